"""A number of a mod, for `tune` and `duel --sweep` to turn."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from painchance.diagnostics import InputError
from painchance.engines.doom.engine import DoomEngine
from painchance.engines.doom.eternity_defs import FIRST_MADE_UP_NUMBER
from painchance.engines.doom.formats.dehacked import fields
from painchance.engines.doom.names import name_key, resolve_thing
from painchance.formats.archives import Source
from painchance.model.setup import DuelSetup, check_whole

_HEAD = "Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\n"
_LARGEST = 2**31 - 1
# Each field's least value, and the least top of the range that `tune` searches.
_THING = {
    "health": (1, 1000),
    "pain_chance": (0, 256),
    "speed": (0, 30),
    "mass": (1, 1000),
    "reaction_time": (0, 100),
    "damage": (0, 100),
}
_FRAME = re.compile(r"frame[ .-]?([0-9]{1,9})\.(?:tics|duration)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Parameter(ABC):
    owner: str
    field: str
    least: int
    usual_top: int

    @property
    def name(self) -> str:
        """As it would be typed."""
        return f"{self.owner}.{self.field.replace('_', '-')}"

    @abstractmethod
    def value_in(self, ring: DoomEngine) -> int: ...

    @abstractmethod
    def patch(self, value: int) -> str:
        """The lines that set it, after any heading and a blank line."""

    @abstractmethod
    def _set(self, ring: DoomEngine, value: int) -> DoomEngine: ...

    def turned(self, ring: DoomEngine, value: int) -> DoomEngine:
        check_whole(self.name, value, self.least, _LARGEST)
        turned = self._set(ring, value)
        if self.value_in(turned) != value:
            raise InputError(f"a patch cannot set {self.name} to {value} in this game")
        return turned


@dataclass(frozen=True, slots=True)
class _PatchKnob(Parameter):
    """Set by a whole DeHackEd patch, loaded after the mod."""

    block: str  # "Thing" or "Frame"
    number: int

    def value_in(self, ring: DoomEngine) -> int:
        known = ring.definitions
        owner = (known.things if self.block == "Thing" else known.frames)[self.number]
        return int(getattr(owner, self.field))

    def patch(self, value: int) -> str:
        table = fields.THING if self.block == "Thing" else fields.FRAME
        key = next(it.key for it in table.values() if it.name == self.field)
        return f"{_HEAD}{self.block} {self.number}\n{key} = {value}\n"

    def _set(self, ring: DoomEngine, value: int) -> DoomEngine:
        patch = Source("tuned.deh", self.patch(value).encode())
        return replace(ring, mod=replace(ring.mod, patches=[*ring.mod.patches, patch]))


def read_knob(ring: DoomEngine, setting: DuelSetup, text: str) -> Parameter:
    """`health` for B's, `imp-ball.damage` for any thing's, or `frame.504.tics`."""
    if match := _FRAME.fullmatch(text.strip()):
        number = int(match[1])
        if ring.zdoom is not None:
            raise InputError(f"under the {ring.rules.name} rules frames have no numbers")
        if number not in ring.definitions.frames or not 0 < number < FIRST_MADE_UP_NUMBER:
            raise InputError(f"this game has no frame {number} for a patch to change")
        return _PatchKnob(f"frame.{number}", "tics", 0, 70, "Frame", number)
    owner, _, wanted = text.rpartition(".")
    known = {name_key(it): it for it in _THING} | {"hitpoints": "health"}
    if (field := known.get(name_key(wanted))) is None:
        choices = ", ".join(it.replace("_", "-") for it in _THING)
        raise InputError(
            f"there is no property {text!r}: choose {choices} (B's, or another thing's as in "
            "imp.health), or a frame's tics as in frame.504.tics"
        )
    if not owner and len(set(setting.b.things)) > 1:
        example = f"{setting.b.members[0].name}.{wanted}"
        raise InputError(f"B has monsters of several kinds: say whose, as in {example}")
    if ring.zdoom is not None:
        from painchance.engines.zdoom.parameters import read_class_knob

        return read_class_knob(ring.zdoom, owner or setting.b.members[0].name, field, _THING[field])
    thing = resolve_thing(ring.definitions, owner) if owner else setting.b.members[0]
    if ring.mod.family == "eternity" and thing.number >= FIRST_MADE_UP_NUMBER:
        raise InputError(f"{thing.name} has no DeHackEd number: give it a dehackednum in its EDF")
    return _PatchKnob(thing.name, field, *_THING[field], "Thing", thing.number)
