"""A script's expressions and statements, written out again on one line."""

from __future__ import annotations

from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node, TypeName

_COMPOUND = (tree.BINARY, tree.CHOICE, tree.ASSIGN)
_CHAINING = ("|", "&&", "||", "..")
_UNCLOSED = (
    *(tree.BLOCK, tree.IF, tree.WHILE, tree.FOR, tree.FOREACH, tree.TYPED_FOREACH, tree.SWITCH),
    tree.CASE,
)


def number(value: float) -> str:
    return repr(value).removesuffix(".0")


def quoted(words: str) -> str:
    return '"{}"'.format(words.replace("\n", "\\n").replace('"', '\\"'))


def text(node: Node) -> str:
    if node.form >= tree.BLOCK:
        return _statement(node)
    parts = [text(it) for it in node.parts]
    inner = [
        f"({written})" if it.form in _COMPOUND and not _chains(node, it) else written
        for it, written in zip(node.parts, parts, strict=True)
    ]
    match node.form:
        case tree.INT | tree.UINT:
            return str(node.whole)
        case tree.FLOAT:
            return number(node.real)
        case tree.BOOL:
            return "true" if node.whole else "false"
        case tree.STRING:
            return quoted(node.text)
        case tree.NAME:
            return f"'{node.text}'"
        case tree.NULL:
            return "null"
        case tree.SUPER:
            return "Super"
        case tree.MEMBER:
            return f"{inner[0]}.{node.text}"
        case tree.INDEX:
            return f"{inner[0]}[{parts[1]}]"
        case tree.CALL:
            return f"{node.text}({', '.join(parts)})"
        case tree.GENERATOR_CALL:
            return f"{node.text}[{parts[0]}]({', '.join(parts[1:])})"
        case tree.METHOD_CALL:
            return f"{inner[0]}.{node.text}({', '.join(parts[1:])})"
        case tree.NAMED:
            return f"{node.text}: {parts[0]}"
        case tree.UNARY | tree.PREFIX:
            return node.key + " " * node.key.isalpha() + inner[0]
        case tree.POSTFIX:
            return inner[0] + node.key
        case tree.BINARY:
            return f" {node.key} ".join(inner)
        case tree.ASSIGN:
            return f" {node.key}= ".join(parts)
        case tree.CHOICE:
            return "{} ? {} : {}".format(*inner)
        case tree.VECTOR:
            return f"({', '.join(parts)})"
        case tree.CLASS_CAST:
            return f"(class<{node.text}>)({', '.join(parts)})"
        case tree.FUNCTION_CAST:
            return f"({_type(node.type)})({parts[0]})"
    return node.text


def _chains(outer: Node, inner: Node) -> bool:
    return outer.form == inner.form and outer.key == inner.key and outer.key in _CHAINING


def _type(name: TypeName | None) -> str:
    if name is None:
        return ""
    arguments = f"<{', '.join(map(_type, name.arguments))}>" if name.arguments else ""
    return ".".join(name.words) + arguments + "".join(f"[{text(it)}]" for it in name.sizes)


def _closed(node: Node) -> str:
    return text(node) + ("" if node.form in _UNCLOSED else ";")


def _listed(nodes: list[Node]) -> str:
    return ", ".join(map(text, nodes))


def _statement(node: Node) -> str:
    parts = node.parts
    match node.form:
        case tree.BLOCK:
            return " ".join(["{", *map(_closed, parts), "}"])
        case tree.IF:
            return f"if ({text(parts[0])}) " + " else ".join(map(_closed, parts[1:]))
        case tree.WHILE | tree.SWITCH:
            word = "while" if node.form == tree.WHILE else "switch"
            return f"{word} ({text(parts[0])}) {_closed(parts[1])}"
        case tree.DO:
            return f"do {_closed(parts[1])} while ({text(parts[0])})"
        case tree.FOR:
            return f"for ({'; '.join(map(text, parts[:3]))}) {_closed(parts[3])}"
        case tree.FOREACH | tree.TYPED_FOREACH:
            return f"foreach ({_listed(parts[2:])} : {text(parts[0])}) {_closed(parts[1])}"
        case tree.CASE:
            return f"case {text(parts[0])}:" if parts else "default:"
        case tree.BREAK | tree.CONTINUE:
            return "break" if node.form == tree.BREAK else "continue"
        case tree.RETURN:
            return f"return {_listed(parts)}".rstrip()
        case tree.DECLARE:
            return f"{_type(node.type)} {_listed(parts)}"
        case tree.VARIABLE:
            name = node.text + "".join(f"[{text(it)}]" for it in parts[1:])
            return name if parts[0].form == tree.EMPTY else f"{name} = {text(parts[0])}"
        case tree.LIST:
            return f"{{{_listed(parts)}}}"
        case tree.STATIC_ARRAY:
            return f"static const {_type(node.type)} {node.text}[] = {{{_listed(parts)}}}"
        case tree.MULTI_ASSIGN | tree.MULTI_DECLARE:
            word = "let " * (node.form == tree.MULTI_DECLARE)
            return f"{word}[{_listed(parts[1:])}] = {text(parts[0])}"
    return _listed(parts)
