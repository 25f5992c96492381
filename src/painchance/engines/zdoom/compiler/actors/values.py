"""The values of a ZScript property, worked out to fit its shape."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code.constants import evaluate
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.declarations import Setting
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.symbols import Field, Value


def whole_constant(site: Site, node: Node) -> i64:
    """IntConstFromNode. It is 0 after an error."""
    if node.form == tree.INT:
        return node.whole
    value = _value(site, node, "I")
    return 0 if value is None else value.whole


def _value(site: Site, node: Node, letter: str) -> Value | None:
    """Nearly all are plain numbers and strings, which need no compiler."""
    form = node.form
    if letter == "F":
        if form != tree.INT and form != tree.FLOAT:
            return evaluate(site, node, types.DOUBLE)
        made = Value(types.DOUBLE)
        made.reals.append(float(node.whole) if form == tree.INT else node.real)
        return made
    if letter in "STCP":
        if form == tree.STRING:
            return Value(types.STRING, 0, node.text)
        return evaluate(site, node, types.STRING)
    if form == tree.INT:
        return Value(types.INT, node.whole)
    return evaluate(site, node, types.INT)


def _letter_for(site: Site, node: Node) -> str:
    """Of a value that may be a string or a number: S, I, or "" after an error."""
    if node.form == tree.STRING:
        return "S"
    if node.form == tree.INT or node.form == tree.FLOAT:
        return "I"
    value = evaluate(site, node, None)
    return "" if value is None else "S" if value.type is types.STRING else "I"


def native_values(site: Site, setting: Setting, shape: str) -> list[Value] | None:
    """DispatchProperty. One that takes no values ignores any that it is given."""
    nodes = setting.values
    values: list[Value] = []
    for letter in shape:
        if letter == "_":
            continue
        if len(values) == len(nodes):
            if letter.islower():
                break
            _miscount(site, setting, setting.line, "too few", shape)
            return None
        node = nodes[len(values)]
        letter = letter.upper()
        count = 1
        if letter == "Z" or letter == "L":
            actual = _letter_for(site, node)
            if not actual:
                return None
            if actual == "I" and letter == "Z":
                continue
            if actual == "S" and letter == "L":
                count = len(nodes)
            letter = actual
        for _ in range(count):
            value = _value(site, nodes[len(values)], letter)
            if value is None:
                return None
            values.append(value)
    if shape and len(values) < len(nodes):
        _miscount(site, setting, setting.line, "too many", shape)
        return None
    return values


def declared_values(
    site: Site, setting: Setting, shape: str, fields: list[Field]
) -> list[Value] | None:
    """DispatchScriptProperty."""
    nodes = setting.values
    if not nodes and shape == "B":
        return [Value(types.INT, 1)]
    if len(nodes) != len(shape):
        line = nodes[-1].line if nodes else setting.line
        _miscount(site, setting, line, "too few" if len(nodes) < len(shape) else "too many", shape)
        return None
    values: list[Value] = []
    for index, node in enumerate(nodes):
        letter = _letter_for(site, node) if shape[index] == "K" else shape[index]
        if letter == "V" or letter == "?":
            value = _vector(site, setting, node, fields[index]) if fields else None
        else:
            value = _value(site, node, letter) if letter else None
        if value is None:
            return None
        values.append(value)
    return values


def _vector(site: Site, setting: Setting, node: Node, field: Field) -> Value | None:
    """The only values of other types that a property takes are vectors of doubles."""
    type = field.type
    value = evaluate(site, node, None)
    if value is None or type is types.UNKNOWN:
        return None
    if type.form == types.VECTOR and value.type is type:
        return value
    if type is types.VECTOR2 or type is types.VECTOR3 or type is types.VECTOR4:
        cause = f"{setting.name} takes a {type.name}, not {value.type.name}"
        site.error(node.line, cause, f"Write {type.width} numbers in parentheses.")
    else:
        cause = f"a property cannot set {field.name}, whose type is {type.name}"
        site.error(setting.line, cause, "Set it in BeginPlay instead.")
    return None


def _miscount(site: Site, setting: Setting, line: i64, how: str, shape: str) -> None:
    least = len([it for it in shape if it.isupper() and it != "Z"])
    most = len(shape.replace("_", ""))
    count = f"{least}" if least == most else f"{least} to {most}"
    site.error(line, f"{setting.name} has {how} values", f"Give it {count}.")
