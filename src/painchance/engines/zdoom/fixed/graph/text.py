"""DECORATE's expressions and statements, written out again."""

from __future__ import annotations

from painchance.engines.zdoom.fixed.syntax.decorate.syntax import Node


def text(node: Node) -> str:
    form, parts = node.form, [text(it) for it in node.parts]
    inner = [
        f"({written})" if it.form in ("binary", "choice") and not _chains(node, it) else written
        for it, written in zip(node.parts, parts, strict=True)
    ]
    match form:
        case "int":
            return str(int(node.number))
        case "float":
            return f"{node.number:g}"
        case "string":
            return f'"{node.text}"'
        case "call":
            return f"{node.text}({', '.join(parts)})"
        case "index":
            return f"{node.text}[{parts[0]}]"
        case "named":
            return f"{node.text}: {parts[0]}"
        case "unary":
            return f"({parts[0]})" if node.text == "(" else node.text + inner[0]
        case "binary":
            return f" {node.text} ".join(inner)
        case "choice":
            return "{} ? {} : {}".format(*inner)
        case "assign":
            return " = ".join(parts)
        case "script":
            return f"<{node.text}>"
        case "name":
            return node.text
    return _statement(node)


def _chains(outer: Node, inner: Node) -> bool:
    return outer.form == inner.form and outer.text == inner.text and outer.text in ("|", "&&", "||")


def _statement(node: Node) -> str:
    def closed(part: Node) -> str:
        return text(part) + ("" if part.form in ("block", "if", "while") else ";")

    parts = node.parts
    if node.form == "block":
        return " ".join(["{", *map(closed, parts), "}"])
    if node.form == "if":
        return f"if ({text(parts[0])}) " + " else ".join(map(closed, parts[1:]))
    if node.form != "while":
        return " ".join([node.form, *map(text, parts)])
    test, body, step, start = parts
    if node.text == "do":
        return f"do {closed(body)} while ({text(test)});"
    if step == start == Node("block"):
        return f"while ({text(test)}) {closed(body)}"
    return f"for ({text(start)}; {text(test)}; {text(step)}) {closed(body)}"
