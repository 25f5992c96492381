"""Writing the DeHackEd patch that goes on top of a mod to set a duel up."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import chain, count
from typing import NamedTuple

from painchance.engines.doom import defs
from painchance.engines.doom.actions import registry
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.formats.dehacked import fields
from painchance.engines.doom.graph.reach import Reach

_HEAD = """Patch File for DeHackEd v3.0
# Sets up {}. Load it last.
Doom version = 21
Patch format = 6"""
_TABLES = {
    "Thing": fields.THING,
    "Frame": fields.FRAME,
    "Weapon": fields.WEAPON,
    "Ammo": fields.AMMO,
    "Misc": fields.MISC,
}
# The stock pickups and scenery, which the engine never names in its own code.
SPARE_THINGS = range(44, 138)
SPARE_FRAMES = range(802, 967)
_FIRST_EDITOR_NUMBER = 20000
_BLANK_SPRITE = defs.INVISIBLE_SPRITE

LOOK, CHASE, READY, LOWER = "Look", "Chase", "WeaponReady", "Lower"
# The attacks that can carry an opening shot, with the missile that each fires.
OPENERS = {
    name: spec.spawns[0]
    for name in ("BspiAttack", "CyberAttack", "HeadAttack", "BruisAttack", "TroopAttack")
    if (spec := registry.find(name))
}


class Step(NamedTuple):
    """A frame that is yet to be given a number."""

    tics: int
    pointer: str = ""
    sprite: int = _BLANK_SPRITE
    subframe: int = 0


class PatchWriter:
    """New things and frames take stock slots that the fight cannot reach, while those last.

    Higher numbers would do in dsda-doom, but they make its table of frames grow, and so would
    hide a mod's jump to a frame that does not exist.
    """

    def __init__(self, definitions: Definitions, used: Reach) -> None:
        self._definitions = definitions
        self._blocks: dict[tuple[str, int], dict[str, int]] = {}
        self._pointers: dict[int, str] = {}
        things, frames = definitions.things, definitions.frames
        self._things: Iterator[int] = chain(
            (n for n in SPARE_THINGS if n not in used.things and not things[n].origins),
            count(max(*things, *used.things) + 1),
        )
        self._frames: Iterator[int] = chain(
            (n for n in SPARE_FRAMES if n not in used.frames and not frames[n].slots),
            count(max(*frames, *used.frames) + 1),
        )
        taken = {thing.editor_number for thing in things.values()}
        self._editor_numbers = (n for n in count(_FIRST_EDITOR_NUMBER) if n not in taken)

    def set(self, block: str, number: int, **values: int) -> None:
        """The keywords are the names of a definition's fields."""
        self._blocks.setdefault((block, number), {}).update(values)

    def change_flags(self, thing: int, add: int = 0, remove: int = 0) -> None:
        given = self._blocks.get(("Thing", thing), {})
        before = given.get("flags", self._definitions.things[thing].flags)
        if (before | add) & ~remove != before:
            self.set("Thing", thing, flags=(before | add) & ~remove)

    def editor_number(self, thing: int) -> int:
        """A number that places this thing and no other, whatever the mod gave it."""
        if "editor_number" not in self._blocks.get(("Thing", thing), {}):
            self.set("Thing", thing, editor_number=next(self._editor_numbers))
        return self._blocks["Thing", thing]["editor_number"]

    def frames(self, steps: Sequence[Step], then: int | None = 0) -> int:
        """Adds a run of frames, and gives the first. With `then` None, the last one repeats."""
        numbers = [next(self._frames) for _ in steps]
        following = [*numbers[1:], numbers[-1] if then is None else then]
        for number, after, step in zip(numbers, following, steps, strict=True):
            looks = {"sprite": step.sprite, "subframe": step.subframe}
            self.set("Frame", number, **looks, tics=step.tics, next=after)
            old = self._definitions.frames.get(number)
            if old is not None and old.flags:
                self.set("Frame", number, flags=0)
            if step.pointer or (old is not None and old.pointers):
                self._pointers[number] = step.pointer or "NULL"
        return numbers[0]

    def prop(self, step: Step, flags: int) -> int:
        """Adds a thing of one frame, and gives its editor number."""
        number = next(self._things)
        size = 16 * defs.UNIT
        frame = self.frames([step])
        self.set("Thing", number, spawn_frame=frame, flags=flags, radius=size, height=size)
        return self.editor_number(number)

    def text(self, purpose: str = "a duel") -> str:
        paragraphs = [_HEAD.format(purpose)]
        for (block, number), values in self._blocks.items():
            known = {it.name: it for it in _TABLES[block].values()}
            lines = [_line(known[name], value) for name, value in values.items()]
            paragraphs.append("\n".join([f"{block} {number}", *lines]))
        if self._pointers:
            lines = [f"FRAME {number} = {name}" for number, name in self._pointers.items()]
            paragraphs.append("\n".join(["[CODEPTR]", *lines]))
        return "\n\n".join(paragraphs) + "\n"


def _line(field: fields.Field, value: int) -> str:
    if field is fields.THING["bits"] and value:  # ports disagree about the top bits' numbers
        return f"{field.key} = {'+'.join(defs.flag_names(value, defs.THING_FLAGS))}"
    return f"{field.key} = {value}"
