"""A DECORATE file: actors, constants, damage types and includes."""

from __future__ import annotations

import re

from painchance.diagnostics import InputError, report
from painchance.engines.zdoom.fixed.syntax.decorate.code import CodeReader, number, read_enum
from painchance.engines.zdoom.fixed.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.fixed.syntax.decorate.states import read_states
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import (
    ClassDef,
    DamageTypeDef,
    Include,
    Node,
    Property,
    Unit,
)

_WITHOUT_VALUES = (
    *("monster", "projectile", "clearflags", "skip_super", "donthurtshooter", "defaultalpha"),
    *("leanroll", "inventory.defmaxamount", "weapon.defaultkickback"),
)
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{0,20})?")


def read_decorate(text: str, file: str) -> Unit:
    scanner = Scanner(text, file)
    unit = Unit()
    while scanner.kind != "end":
        with scanner.item("actor", "#"):
            if scanner.key == "#":
                unit.items.append(read_include(scanner))
            elif scanner.accept("actor"):
                unit.items.append(_actor(scanner))
            elif scanner.accept("damagetype"):
                unit.items.append(read_damage_type(scanner))
            elif not (_constants(scanner, unit.constants) or scanner.accept(";")):
                unit.items.append(_old_style(scanner))
    return unit


def read_include(scanner: Scanner) -> Include:
    here = scanner.position
    scanner.take()
    scanner.expect("include", "after '#'")
    return Include(scanner.outer_word("a file name"), here)


def read_flag(scanner: Scanner) -> Property:
    here = scanner.position
    return Property(scanner.take() + scanner.dotted_name("a flag's name").lower(), (), here)


def read_damage_type(scanner: Scanner) -> DamageTypeDef:
    """After the word `DamageType`. MAPINFO writes the same, with '=' before a value."""
    defined = DamageTypeDef(scanner.name("a damage type's name").lower())
    scanner.expect("{")
    while not scanner.accept("}"):
        if scanner.accept("factor"):
            scanner.accept("=")
            if scanner.kind not in ("int", "float"):
                raise scanner.expected("a number after 'Factor'")
            defined.factor = number(scanner).number
            defined.replaces_factor |= defined.factor == 0
        elif scanner.accept("replacefactor"):
            defined.replaces_factor = True
        elif scanner.accept("noarmor"):
            defined.ignores_armor = True
        elif scanner.accept("obituary"):
            scanner.accept("=")
            scanner.name("an obituary")
        else:
            raise scanner.expected("Factor, ReplaceFactor, NoArmor or '}'")
    return defined


def _constants(scanner: Scanner, constants: dict[str, Node]) -> bool:
    if scanner.accept("enum"):
        read_enum(scanner, constants)
        return True
    if not scanner.accept("const"):
        return False
    if scanner.key not in ("int", "float"):
        raise scanner.expected("'int' or 'float' after 'const'")
    cast = scanner.take().lower()
    name = scanner.name("the constant's name").lower()
    scanner.expect("=", "after a constant's name")
    constants[name] = Node("call", cast, (CodeReader(scanner).expression(),))
    scanner.expect(";", "after a constant")
    return True


def _old_style(scanner: Scanner) -> ClassDef:
    """The first DECORATE had no word `actor`. Such a thing loads, but cannot be used."""
    here, start = scanner.position, scanner.previous_end
    if scanner.kind == "word":
        if scanner.key in ("pickup", "breakable", "projectile"):
            scanner.take()
        name = scanner.take()
        if scanner.key == "{":
            scanner.skip_brackets()
            return ClassDef(name, here, parent="(DECORATE's old format)")
    scanner.seek(start)
    raise scanner.expected("'actor', 'const', 'enum', 'damagetype' or '#include'")


def _actor(scanner: Scanner) -> ClassDef:
    here = scanner.position
    actor = ClassDef(scanner.outer_word("the actor's name"), here, parent="Actor")
    if scanner.accept(":"):
        actor.inherit(scanner.outer_word("the parent's name"))
    if scanner.accept("replaces"):
        actor.replaces = scanner.outer_word("a name after 'replaces'")
    negative = scanner.accept("-")
    if scanner.kind == "int":
        editor_number = int(number(scanner).number)
        actor.editor_number = -1 if negative else editor_number
    scanner.accept("native")
    scanner.expect("{", f"to open actor {actor.name}")
    while not scanner.accept("}"):
        if scanner.kind == "end" or scanner.key == "actor":
            report(InputError(f"actor {actor.name} is never closed with '}}'", here))
            break
        with scanner.item():
            _member(scanner, actor)
    return actor


def _member(scanner: Scanner, actor: ClassDef) -> None:
    if scanner.key in ("+", "-"):
        actor.properties.append(read_flag(scanner))
    elif scanner.accept("states"):
        actor.states += read_states(scanner, zscript=False)
    elif scanner.accept("var"):
        whole = scanner.name("a variable's type").lower() != "float"
        actor.variables[scanner.name("a variable's name").lower()] = whole
        if scanner.key == "[":
            scanner.skip_brackets()
        scanner.expect(";", "after a variable")
    elif scanner.key in ("action", "native"):
        while scanner.kind != "end" and scanner.take() != ";":
            pass
    elif not (_constants(scanner, actor.constants) or scanner.accept(";")):
        actor.properties.append(_property(scanner))


def _property(scanner: Scanner) -> Property:
    """Nothing ends a property: a further value follows a comma, or cannot be a property's name."""
    here = scanner.position
    if scanner.kind != "word":
        raise scanner.expected("a property, a flag, 'States' or '}'")
    name = scanner.dotted_name("a property")
    values = []
    if name.lower() not in _WITHOUT_VALUES:
        values.append(_value(scanner, name))
        while scanner.accept(",") or scanner.accept("|") or _at_literal(scanner):
            values.append(_value(scanner, name))
    return Property(name.lower(), tuple(values), here)


def _at_literal(scanner: Scanner) -> bool:
    if scanner.key == "-":
        return scanner.source[scanner.end : scanner.end + 2].removeprefix(".")[:1].isdigit()
    return scanner.kind in ("int", "float", "string")


def _value(scanner: Scanner, name: str) -> Node:
    if scanner.accept("("):
        value = CodeReader(scanner).expression()
        scanner.expect(")", f"to end the value of {name}")
        return Node("unary", "(", (value,))
    negative = scanner.key in ("-", "+") and scanner.take() == "-"
    if scanner.kind in ("int", "float"):
        value = number(scanner)
        return value._replace(number=-value.number) if negative else value
    if scanner.text == "MAXINT":
        return Node("int", scanner.take(), number=(1 << 31) - 1)
    if scanner.kind == "string":
        text = scanner.take()[1:-1]
        if _NUMBER.fullmatch(text):  # the engine takes a number in quotes too
            return Node("float" if "." in text else "int", text, number=float(text))
        return Node("string", text)
    value = Node("name", scanner.inner_word(f"a value for {name}"))
    return Node("unary", "-", (value,)) if negative else value
