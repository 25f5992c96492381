"""Constants, enums and user variables."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.code.constants import evaluate
from painchance.engines.zdoom.compiler.declare.layout import add_field
from painchance.engines.zdoom.compiler.declare.typenames import with_sizes
from painchance.engines.zdoom.compiler.decorate.source import Source
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax.decorate import scanner as scan
from painchance.engines.zdoom.syntax.decorate.expressions import whole_node
from painchance.engines.zdoom.syntax.decorate.scanner import ScriptError
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import to_int, wrap
from painchance.engines.zdoom.vm.symbols import Constant, Value
from painchance.engines.zdoom.vm.types import Type


def read_constant(source: Source) -> None:
    """ParseConstant."""
    sc, site = source.scanner, source.lump.site
    type = _number_type(source)
    if type is None:
        sc.put_back()
        raise sc.error("a constant must be an int or a float", "Write const int, or const float.")
    name = sc.need_identifier()
    value = Value(types.UNKNOWN)
    try:
        sc.expect_sign("=")
        value = _value(site, source.expressions.expression(), type)
        sc.expect_sign(";")
    finally:
        _define(site, name, value, sc.where())


def read_enum(source: Source) -> None:
    """ParseEnum."""
    sc, site = source.scanner, source.lump.site
    start, line = sc.at, sc.line
    try:
        _enum_members(source)
    except ScriptError:
        _define_lost_members(source, site, start, line)
        raise


def _enum_members(source: Source) -> None:
    sc, site = source.scanner, source.lump.site
    if not sc.token() or sc.kind != scan.SIGN or sc.key != "{":
        raise sc.expected('"{"', "In DECORATE an enum has no name, so { comes next.")
    value = Value(types.INT)
    while not sc.take_sign("}"):
        name = sc.need_identifier()
        if sc.take_sign("="):
            value = _value(site, source.expressions.expression(), types.INT)
        _define(site, name, value, sc.where())
        if sc.take_sign("}"):
            break
        sc.expect_sign(",")
        value = Value(value.type, wrap(value.whole + 1))
    sc.expect_sign(";")


def _define_lost_members(source: Source, site: Site, start: i64, line: i64) -> None:
    """So that the uses of a broken enum's members are not errors too."""
    text = source.scanner.source
    end = text.find("}", start)
    words = scan.Scanner(text[start : end if end >= 0 else start].replace('"', " "))
    words.is_c_mode = True
    while words.word():
        is_known = site.namespace.find(words.key) or (site.owner and site.owner.find(words.key))
        if words.key.isidentifier() and not is_known:
            _define(site, words.text, Value(types.UNKNOWN), line)


def read_user_variable(source: Source, kind: Class) -> None:
    """ParseUserVariable."""
    sc, site = source.scanner, source.lump.site
    type = _number_type(source)
    if type is None:
        cause = "a user variable must be an int or a float"
        site.error(sc.where(), cause, "Write var int, or var float.")
        type = types.UNKNOWN
    name = sc.need_identifier()
    line = sc.line
    if len(name) < 6 or not sc.key.startswith("user_"):
        site.error(line, f"{name} does not begin with user_", f"Call it user_{name}.")
    if kind.find(sc.key) is not None:
        raise sc.error(
            f"{kind.name} already has {name}, of its own or inherited",
            "Delete this one, or rename it.",
        )
    declared = types.UNKNOWN
    try:
        if sc.take_sign("["):
            size = _value(site, source.expressions.expression(), types.INT)
            sc.expect_sign("]")
            if size.type is types.UNKNOWN:
                type = types.UNKNOWN
            else:
                type = with_sizes(site, type, [whole_node(size.whole, sc.line)])
        declared = type
        sc.expect_sign(";")
    finally:
        add_field(site, kind, name, declared, 0, line)


def _number_type(source: Source) -> Type | None:
    sc = source.scanner
    if sc.token() and sc.kind == scan.KEYWORD and (sc.key == "int" or sc.key == "float"):
        return types.INT if sc.key == "int" else types.DOUBLE
    return None


def _value(site: Site, node: Node, type: Type) -> Value:
    """Any constant will do, even a name, whose number means nothing."""
    found = evaluate(site, node, None)
    if found is None or found.type is types.UNKNOWN:
        return Value(types.UNKNOWN)
    is_real = found.type.form == types.REAL
    made = Value(type)
    if type is types.DOUBLE:
        made.reals = [found.reals[0] if is_real else float(found.whole)]
    elif is_real:
        made.whole = to_int(found.reals[0])
    else:
        made.whole = found.whole
    return made


def _define(site: Site, name: str, value: Value, line: i64) -> None:
    symbols = site.namespace.symbols if site.owner is None else site.owner.symbols
    key = name.lower()
    if key in symbols:
        first = symbols[key]
        cause = f"{name} is already defined, on line {first.line} of {first.file}"
        site.error(line, cause, "Delete one of them, or rename it.")
        return
    made = symbols[key] = Constant(name, value)
    made.file = site.file
    made.line = line
