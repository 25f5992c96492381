"""A number of a mod that a DeHackEd patch sets, loaded after the mod."""

from __future__ import annotations

from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.eternity_defs import FIRST_MADE_UP_NUMBER, EdfDefinitions
from painchance.engines.doom.formats.dehacked import fields
from painchance.formats.archives import Source
from painchance.model.engine import Parameter
from painchance.model.setup import Named

_HEAD = "Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\n"


@dataclass(frozen=True)
class PatchParameter(Parameter):
    block: str  # "Thing" or "Frame"
    number: int

    def patch(self, value: int) -> str:
        table = fields.THING if self.block == "Thing" else fields.FRAME
        key = next(it.key for it in table.values() if it.name == self.field)
        return f"{_HEAD}{self.block} {self.number}\n{key} = {value}\n"

    def source(self, value: int) -> Source:
        return Source("tuned.deh", self.patch(value).encode())

    def check(self, patched: Definitions, value: int) -> None:
        owner = (patched.things if self.block == "Thing" else patched.frames)[self.number]
        if getattr(owner, self.field) != value:
            raise InputError(f"a patch cannot set {self.name} to {value} in this game")


def of_thing(definitions: Definitions, thing: Named, field: str) -> Parameter:
    if isinstance(definitions, EdfDefinitions) and thing.number >= FIRST_MADE_UP_NUMBER:
        raise InputError(f"{thing.name} has no DeHackEd number: give it a dehackednum in its EDF")
    value = getattr(definitions.things[thing.number], field)
    return PatchParameter(thing.name, field, value, "Thing", thing.number)


def of_frame(definitions: Definitions, number: int) -> Parameter:
    if number not in definitions.frames or not 0 < number < FIRST_MADE_UP_NUMBER:
        raise InputError(f"this game has no frame {number} for a patch to change")
    tics = definitions.frames[number].tics
    return PatchParameter(f"frame.{number}", "tics", tics, "Frame", number)
