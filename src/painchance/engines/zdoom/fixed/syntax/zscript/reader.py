"""A ZScript file. Methods are passed over, and only their names are kept."""

from __future__ import annotations

from painchance.diagnostics import InputError, report
from painchance.engines.zdoom.fixed.syntax.decorate.code import CodeReader, read_enum
from painchance.engines.zdoom.fixed.syntax.decorate.reader import read_flag, read_include
from painchance.engines.zdoom.fixed.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.fixed.syntax.decorate.states import read_states
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import ClassDef, Node, Property, Unit


def read_zscript(text: str, file: str) -> Unit:
    scanner = Scanner(text, file)
    unit = Unit()
    while scanner.kind != "end":
        with scanner.item("class", "extend", "#"):
            if scanner.key == "#":
                unit.items.append(read_include(scanner))
            elif scanner.accept("version"):
                scanner.bare_word("a version")
            elif scanner.key in ("class", "struct", "extend", "mixin"):
                if (defined := _type(scanner)) is not None:
                    unit.items.append(defined)
            elif not (_constants(scanner, unit.constants) or scanner.accept(";")):
                raise scanner.expected("'class', 'struct', 'const', 'enum' or '#include'")
    return unit


def _constants(scanner: Scanner, constants: dict[str, Node]) -> bool:
    start = scanner.previous_end
    try:
        if scanner.accept("enum"):
            read_enum(scanner, constants)
        elif scanner.accept("const"):
            name = scanner.name("the constant's name").lower()
            scanner.expect("=")
            value = CodeReader(scanner).expression()
            scanner.expect(";")
            constants[name] = value
        else:
            return False
    except InputError:  # beyond our expressions: whatever uses it will say that it is unknown
        scanner.seek(start)
        _skip_declaration(scanner)
    return True


def _type(scanner: Scanner) -> ClassDef | None:
    prefix = scanner.take().lower() if scanner.key in ("extend", "mixin") else ""
    if scanner.key == "struct":
        _skip_declaration(scanner)
        return None
    scanner.expect("class")
    here = scanner.position
    defined = ClassDef(scanner.name("the class's name"), here, parent="Object", zscript=True)
    if prefix:
        defined.role = "mixin" if prefix == "mixin" else "extension"
    if scanner.accept(":"):
        defined.inherit(scanner.dotted_name("the parent's name"))
    while scanner.key not in ("{", ";"):
        if scanner.accept("replaces"):
            defined.replaces = scanner.name("a name after 'replaces'")
        elif scanner.key == "(":
            scanner.skip_brackets()
        else:
            scanner.name(f"'{{' to open class {defined.name}")
    closer = "}" if scanner.take() == "{" else ""  # after a ';', the class fills the file
    while not scanner.accept(closer):
        if scanner.kind == "end":
            report(InputError(f"class {defined.name} is never closed with '}}'", here))
            break
        with scanner.item():
            _member(scanner, defined)
    return defined


def _member(scanner: Scanner, defined: ClassDef) -> None:
    if scanner.accept("default"):
        _defaults(scanner, defined)
    elif scanner.accept("states"):
        defined.states += read_states(scanner, zscript=True)
    elif scanner.accept("mixin"):
        defined.mixins.append(scanner.name("a mixin's name"))
    elif not (_constants(scanner, defined.constants) or scanner.accept(";")):
        words, method = _skip_declaration(scanner)
        if method:
            defined.methods[method.lower()] = method
            if "override" in words:
                defined.overrides.append(method)
        elif words[:1] in (["int"], ["double"], ["float"], ["bool"]):
            whole = words[0] in ("int", "bool")
            defined.variables.update(dict.fromkeys(words[1:], whole))


def _skip_declaration(scanner: Scanner) -> tuple[list[str], str]:
    """Gives its words outside any bracket, in lower case, and its name if it is a method."""
    words: list[str] = []
    last = method = ""
    while not scanner.accept(";"):
        if scanner.key == "{":
            scanner.skip_brackets()
            break
        if scanner.key in ("(", "["):
            if scanner.key == "(" and last.lower() not in ("deprecated", "version", "action"):
                method = last
            scanner.skip_brackets()
        elif scanner.kind == "end" or scanner.key == "}":
            raise scanner.expected("';' to end a declaration")
        elif scanner.kind == "word":
            last = scanner.take()
            words.append(last.lower())
        else:
            scanner.take()
    return words, method


def _defaults(scanner: Scanner, defined: ClassDef) -> None:
    scanner.expect("{", "after 'Default'")
    while not scanner.accept("}"):
        if scanner.kind == "end":
            raise scanner.expected("a property, a flag or '}'")
        with scanner.item():
            if scanner.key in ("+", "-"):
                defined.properties.append(read_flag(scanner))
            elif not scanner.accept(";"):
                here = scanner.position
                name = scanner.dotted_name("a property, a flag or '}'")
                defined.properties.append(Property(name.lower(), _values(scanner, name), here))


def _values(scanner: Scanner, name: str) -> tuple[Node, ...]:
    start = scanner.previous_end
    values: list[Node] = []
    try:
        while not scanner.accept(";"):
            if values and not scanner.accept(","):
                raise scanner.expected(f"';' after the value of {name}")
            values.append(CodeReader(scanner).expression())
    except InputError:
        if scanner.on_new_line:  # a ';' was forgotten; otherwise it is code that we do not read
            raise
        scanner.seek(start)
        _skip_declaration(scanner)
        return (Node("script", f"ZScript code in {name}"),)
    return tuple(values)
