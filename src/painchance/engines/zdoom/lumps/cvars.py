"""Console variables: the engine's own, those of CVARINFO, and the values that a user gives."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from importlib import resources
from typing import get_args

from painchance import spelling
from painchance.diagnostics import InputError
from painchance.engines.zdoom.lumps.scanner import LumpError, Scanner, real, whole
from painchance.engines.zdoom.lumps.settings import CVar, CVarType
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.vm.maths import single
from painchance.engines.zdoom.vm.natives.colors import parse_color

_TYPES: dict[str, CVarType] = {it: it for it in get_args(CVarType)}
_OWNERS = ("server", "user", "nosave")
_ATTRIBUTES = (*_OWNERS, "noarchive", "cheat", "latch", "handlerclass")
_FORM = "Write it as in `server int my_count = 3;`."
_LARGEST_FLOAT = 3.4028234e38


@cache
def engine_cvars() -> dict[str, CVar]:
    """By key. Copy it before changing it."""
    found = {}
    listed = resources.files(__package__).joinpath("cvars.txt").read_text(encoding="utf-8")
    for section in listed.split("[")[1:]:
        heading, _, words = section.partition("]")
        type = _TYPES[heading.split()[-1]]
        for word in words.split():
            name, _, text = word.partition("=")
            value = int(text or "0", 0) if type == "color" else _value(type, text) or _ZERO[type]
            found[name.lower()] = CVar(name, type, value, value, heading.startswith("user"))
    return found


_ZERO: dict[CVarType, bool | int | float | str] = {
    "bool": False,
    "int": 0,
    "float": 0.0,
    "string": "",
    "color": 0,
}


def _value(type: CVarType, text: str) -> bool | int | float | str | None:
    if type == "string":
        return text
    if type == "color":
        return parse_color(text)
    number = {"true": 1, "false": 0}.get(text.lower(), real(text) if type != "int" else whole(text))
    if number is None or type == "int":
        return number
    if type == "bool":
        return number != 0
    clamped = min(max(number, -_LARGEST_FLOAT), _LARGEST_FLOAT)
    return single(float(clamped))


def read_cvarinfo(text: str, file: str, cvars: dict[str, CVar], log: Log) -> bool:
    """ParseCVarInfo. Gives False if an error left a variable out."""
    scanner, is_whole = Scanner(text, file, is_c=True), True
    scanner.strings_span_lines = True
    while scanner.next():
        try:
            cvar = _declaration(scanner)
        except LumpError as error:
            log.error(file, error.where.line, error.cause, error.fix)
            is_whole = False
            while scanner.word != ";" and scanner.next():
                pass
            continue
        earlier = cvars.setdefault(cvar.name.lower(), cvar)
        if earlier is not cvar and cvar.position:
            whose = f"at {earlier.position}" if earlier.position else "by the engine"
            cause = f"the cvar {cvar.name} is already declared {whose}"
            log.error(file, cvar.position.line, cause, "Give it a name with the mod's own prefix.")
    return is_whole


def _declaration(scanner: Scanner) -> CVar:
    attributes = set()
    while (key := scanner.word.lower()) in _ATTRIBUTES:
        attributes.add(key)
        if key == "handlerclass":
            scanner.expect("(")
            scanner.take("a class")
            scanner.expect(")")
        scanner.take("a type")
    if key not in _TYPES:
        near = spelling.closest(key, (*_TYPES, *_ATTRIBUTES))
        fix = f"Did you mean {near[0]}?" if near else _FORM
        raise scanner.error(f"{scanner.quoted} is neither a cvar's type nor an attribute", fix)
    if "nosave" not in attributes and ("server" in attributes) == ("user" in attributes):
        raise scanner.error("a cvar needs exactly one of server, user and nosave", _FORM)
    type, name = _TYPES[key], scanner.take("the cvar's name")
    position, value = scanner.position, _ZERO[type]
    if scanner.is_quoted or not name.isidentifier():
        raise scanner.error(f"{scanner.quoted} cannot be a cvar's name", _FORM)
    if scanner.accept("="):
        if type == "int":
            scanner.whole()
        elif type == "float":
            scanner.real()
        elif scanner.take().lower() not in ("true", "false") and type == "bool":
            raise scanner.error(f"a bool cannot be {scanner.quoted}", "Write true or false.")
        value = _value(type, scanner.word) or value
    scanner.expect(";")
    is_user = "user" in attributes and "nosave" not in attributes
    return CVar(name, type, value, value, is_user, position)


def set_cvars(cvars: dict[str, CVar], given: Iterable[tuple[str, str]]) -> None:
    """Raises InputError for a name or a value that will not do."""
    for name, text in given:
        cvar = cvars.get(name.lower())
        if cvar is None:
            hint = spelling.hint(name, (it.name for it in cvars.values()))
            raise InputError(f"there is no cvar {name!r}{hint}")
        value = _value(cvar.type, text.encode(errors="replace").decode("latin-1"))
        if value is None:
            raise InputError(f"the cvar {cvar.name} is of type {cvar.type}, so not {text!r}")
        cvars[name.lower()] = cvar._replace(value=value)
