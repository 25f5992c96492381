"""Every class, constant and damage type that a mod declares, on top of the stock ones."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from painchance import spelling
from painchance.diagnostics import InputError, Notice, Position, report
from painchance.engines.doom import stock as doom
from painchance.engines.doom.mod import DoomMod
from painchance.engines.zdoom.fixed.compiler import stock
from painchance.engines.zdoom.fixed.syntax.decorate.reader import read_damage_type, read_decorate
from painchance.engines.zdoom.fixed.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import (
    ClassDef,
    DamageTypeDef,
    Include,
    Node,
    Property,
)
from painchance.engines.zdoom.fixed.syntax.zscript.reader import read_zscript
from painchance.formats.archives import Source
from painchance.formats.forms import form_notices
from painchance.formats.limits import MAX_THINGS, TextBudget, check_count
from painchance.formats.text import decode_text, skim
from painchance.mods.members import Members

MAX_INCLUDE_DEPTH = 64
MAX_ANCESTRY = 128
MAX_MIXED_IN = 1_000_000
# The parts of a class that a mixin or an extension adds to.
_LISTS, _TABLES = ("properties", "states", "overrides"), ("constants", "variables", "methods")
TUNED = "Tuned"  # begins the name of the heir that replaces a tuned stock class
_WORLD_EVENTS = ("worldthing", "worldtick", "checkreplace", "worldhitscan", "worldrailgun")


@dataclass(slots=True)
class Catalog:
    """Keys are names in lower case."""

    classes: dict[str, ClassDef] = field(default_factory=lambda: dict(stock.classes()))
    constants: dict[str, Node] = field(default_factory=lambda: dict(stock.constants()))
    damage_types: dict[str, DamageTypeDef] = field(default_factory=dict)
    replacements: dict[str, str] = field(default_factory=dict)
    redefined: dict[str, str] = field(default_factory=dict)  # the key of a name's latest class
    patched: set[str] = field(default_factory=set)  # stock classes that DeHackEd changes
    notices: list[Notice] = field(default_factory=list)

    def ancestry(self, key: str) -> tuple[list[ClassDef], str]:
        """The class and its ancestors, eldest first, and why the line breaks off, if it does."""
        line = [self.classes[key]]
        while parent := line[-1].parent:
            child = line[-1]
            if parent.lower() not in self.classes:
                lack = f"{child.name} inherits from {parent}, which is not defined"
                return line[::-1], lack if child is line[0] else f"{line[0].name}'s ancestor {lack}"
            if len(line) > MAX_ANCESTRY:
                return line[:1], (
                    f"the ancestry of {line[0].name} is circular, or past the limit of "
                    f"{MAX_ANCESTRY} classes"
                )
            line.append(self.classes[parent.lower()])
        return line[::-1], ""

    def replacement(self, key: str) -> str:
        seen = {key}
        while (successor := self.replacements.get(key, key)) not in seen:
            seen.add(key := successor)
            if len(seen) > MAX_ANCESTRY + 1:
                cause = f"more than the limit of {MAX_ANCESTRY} classes replace each other in turn"
                raise InputError(cause, self.classes[key].position)
        return key


def read_catalog(mod: DoomMod, tuning: Tuning | None = None) -> Catalog:
    """As in the engine, all ZScript comes before any DECORATE."""
    catalog = Catalog()
    found: list[ClassDef] = []
    for language in ("ZScript", "DECORATE"):
        budget = TextBudget()
        for members in mod.members:
            reader = _Reader(catalog, members, language, budget, found)
            for root in members.roots:
                if root.language == language:
                    reader.read(root.path, root.source, 0)
    for members in mod.members:
        _read_mapinfo(catalog, members)
    _enrol(catalog, found)
    if tuning is not None:
        _tune(catalog, tuning)
    if mod.patches:
        catalog.patched = set(_patched_classes(mod))
    return catalog


@dataclass(slots=True)
class _Reader:
    catalog: Catalog
    members: Members
    language: str
    budget: TextBudget
    found: list[ClassDef]
    seen: set[str] = field(default_factory=set)

    def read(self, key: str, source: Source, depth: int) -> None:
        if key:  # a WAD's root lumps have none, and may share a name
            if source.name in self.seen:
                return
            self.seen.add(source.name)
        self.budget.charge(len(source.data), source.name)
        text = decode_text(source.data, source.name)
        self.catalog.notices += form_notices(self.language, text, source.name)
        read = read_zscript if self.language == "ZScript" else read_decorate
        unit = read(text.text, source.name)
        self.catalog.constants.update(unit.constants)
        for item in unit.items:
            if isinstance(item, Include):
                self._include(item, key, depth)
            elif isinstance(item, DamageTypeDef):
                self.catalog.damage_types[item.name] = item
            else:
                self.found.append(item)
                check_count(len(self.found), MAX_THINGS, "classes", item.position)

    def _include(self, include: Include, beside: str, depth: int) -> None:
        if depth >= MAX_INCLUDE_DEPTH:
            raise InputError(f"includes nest more than {MAX_INCLUDE_DEPTH} deep", include.position)
        path, members = include.path, self.members
        found = members.find(path, beside if path.startswith(".") else "")
        found = found or members.find(path, beside)
        if found is None and (lump := members.lumps.get(path.upper())):
            found = f":{path.upper()}", lump
        if found is None:
            message = f"the included file {path!r} is not there, so what it defines is missing"
            self.catalog.notices.append(Notice("missing-include", message, include.position))
        else:
            self.read(*found, depth + 1)


def _read_mapinfo(catalog: Catalog, members: Members) -> None:
    source = members.lumps.get("ZMAPINFO") or members.lumps.get("MAPINFO")
    if source is None or not re.search("damagetype", skim(source.data), re.IGNORECASE):
        return
    text = decode_text(source.data, source.name)
    catalog.notices += form_notices("MAPINFO", text, source.name)
    scanner = Scanner(text.text, source.name)
    while scanner.kind != "end":
        if scanner.key == "{":
            scanner.skip_brackets()
        elif scanner.take().lower() == "damagetype":
            defined = read_damage_type(scanner)
            catalog.damage_types[defined.name] = defined


def _enrol(catalog: Catalog, found: list[ClassDef]) -> None:
    mixins = {it.name.lower(): it for it in found if it.role == "mixin"}
    copied = 0  # a mixin that takes another twice doubles it
    for defined in found:
        for name in defined.mixins:
            if name.lower() not in mixins:
                hint = spelling.hint(name, (it.name for it in mixins.values()))
                report(InputError(f"there is no mixin {name}{hint}", defined.position))
                continue
            copied += sum(len(getattr(mixins[name.lower()], part)) for part in _LISTS + _TABLES)
            check_count(copied, MAX_MIXED_IN, "lines taken from mixins", defined.position)
            _merge(defined, mixins[name.lower()])
    for place, defined in enumerate(it for it in found if it.role == "class"):
        key = name = defined.name.lower()
        if name in catalog.classes:
            # The engine renames the newcomer, and other classes go on meaning the first.
            key = catalog.redefined[name] = f"{name}'{place}'"
            message = f"{defined.name} is defined again: asking for it by name gives this one"
            catalog.notices.append(Notice("class-redefined", message, defined.position))
        catalog.classes[key] = defined
        if defined.replaces:
            catalog.replacements[defined.replaces.lower()] = key
        events = [it for it in defined.overrides if it.lower().startswith(_WORLD_EVENTS)]
        if events:
            message = f"{defined.name} handles {', '.join(events)} in ZScript, which is not run"
            catalog.notices.append(Notice("event-handler", message, defined.position))
    for extension in (it for it in found if it.role == "extension"):
        key = extension.name.lower()
        if key not in catalog.classes:
            message = f"there is no class {extension.name} to extend"
            catalog.notices.append(Notice("missing-class", message, extension.position))
            continue
        if catalog.classes[key] is stock.classes().get(key):  # which every game shares
            parts = {it: getattr(catalog.classes[key], it).copy() for it in _LISTS + _TABLES}
            catalog.classes[key] = replace(catalog.classes[key], **parts)
        _merge(catalog.classes[key], extension)


def _tune(catalog: Catalog, tuning: Tuning) -> None:
    defined, position = catalog.classes[tuning.key], Position("tuned.dec")
    line = Property(tuning.name, (Node("int", number=tuning.value),), position)
    if is_stock(defined.position):
        name = defined.name
        _enrol(catalog, [ClassDef(TUNED + name, position, name, name, properties=[line])])
    else:
        catalog.classes[tuning.key] = replace(defined, properties=[*defined.properties, line])


def _merge(defined: ClassDef, more: ClassDef) -> None:
    for part in _LISTS:
        getattr(defined, part).extend(getattr(more, part))
    for part in _TABLES:
        getattr(defined, part).update(getattr(more, part))


def _patched_classes(mod: DoomMod) -> Iterator[str]:
    before, after = doom.doom(), mod.definitions()
    frames = (it for it in before.frames.values() if after.frames[it.number].differences(it))
    owners = {frame.label.partition(".")[0] for frame in frames}
    for thing in before.things.values():
        if thing.name in owners or after.things[thing.number].differences(thing):
            yield thing.class_name.lower()
    for weapon in before.weapons:
        if weapon.name in owners or after.weapons[weapon.number].differences(weapon):
            yield weapon.class_name.lower()


def is_stock(position: Position) -> bool:
    return position.file == stock.STOCK.file


class Tuning(NamedTuple):
    """A property of a ZDoom class, set as if after all that the mod says. Names are lower case."""

    key: str
    name: str
    value: int
