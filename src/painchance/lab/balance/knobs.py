"""A number of a mod that a patch can set, for `tune` and `duel --sweep` to turn."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace

from painchance.diagnostics import InputError
from painchance.eternity_defs import FIRST_MADE_UP_NUMBER
from painchance.formats.archives import Source
from painchance.formats.dehacked import fields
from painchance.lab.ring import Ring
from painchance.lab.setting import Setting, check_whole
from painchance.link.names import name_key, resolve_thing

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
class Knob:
    name: str  # as it would be typed
    block: str  # "Thing" or "Frame"
    number: int
    field: str
    least: int
    usual_top: int

    def value_in(self, ring: Ring) -> int:
        known = ring.definitions
        owner = (known.things if self.block == "Thing" else known.frames)[self.number]
        return int(getattr(owner, self.field))

    def patch(self, value: int) -> str:
        """A whole DeHackEd patch, to load after the mod."""
        table = fields.THING if self.block == "Thing" else fields.FRAME
        key = next(it.key for it in table.values() if it.name == self.field)
        return f"{_HEAD}{self.block} {self.number}\n{key} = {value}\n"

    def turned(self, ring: Ring, value: int) -> Ring:
        check_whole(self.name, value, self.least, _LARGEST)
        patch = Source("tuned.deh", self.patch(value).encode())
        turned = replace(ring, mod=replace(ring.mod, patches=[*ring.mod.patches, patch]))
        if self.value_in(turned) != value:
            raise InputError(f"a patch cannot set {self.name} to {value} in this game")
        return turned


def read_knob(ring: Ring, setting: Setting, text: str) -> Knob:
    """`health` for B's, `imp-ball.damage` for any thing's, or `frame.504.tics`."""
    if ring.zdoom is not None:
        cause = f"{text!r} would be set by a DeHackEd patch"
        raise InputError(f"{cause}, which the {ring.rules.name} rules do not play")
    if match := _FRAME.fullmatch(text.strip()):
        number = int(match[1])
        if number not in ring.definitions.frames or not 0 < number < FIRST_MADE_UP_NUMBER:
            raise InputError(f"this game has no frame {number} for a patch to change")
        return Knob(f"frame.{number}.tics", "Frame", number, "tics", 0, 70)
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
    thing = resolve_thing(ring.definitions, owner) if owner else setting.b.members[0]
    if ring.mod.family == "eternity" and thing.number >= FIRST_MADE_UP_NUMBER:
        raise InputError(f"{thing.name} has no DeHackEd number: give it a dehackednum in its EDF")
    name = f"{thing.name}.{field.replace('_', '-')}"
    return Knob(name, "Thing", thing.number, field, *_THING[field])
