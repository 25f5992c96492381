"""A number of a mod that a DeHackEd patch sets, loaded after the mod."""

from __future__ import annotations

from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.eternity_defs import FIRST_MADE_UP_NUMBER, EdfDefinitions
from painchance.engines.doom.formats.dehacked import fields
from painchance.engines.doom.graph import reach
from painchance.engines.doom.sim.ids import flags
from painchance.formats.archives import Source
from painchance.model.engine import Parameter
from painchance.model.setup import Named

_HEAD = "Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\n"


@dataclass(frozen=True)
class PatchParameter(Parameter):
    block: str  # "Thing" or "Frame"
    numbers: tuple[int, ...]
    slot: str = ""  # of a frame's argument, where it is one

    def patch(self, value: int) -> str:
        table = fields.THING if self.block == "Thing" else fields.FRAME
        key = next(it.key for it in table.values() if it.name == (self.slot or self.field))
        return _HEAD + "\n".join(f"{self.block} {it}\n{key} = {value}\n" for it in self.numbers)

    def source(self, value: int) -> Source:
        return Source("tuned.deh", self.patch(value).encode())

    def check(self, patched: Definitions, value: int) -> None:
        first = self.numbers[0]
        owner = (patched.things if self.block == "Thing" else patched.frames)[first]
        found = (
            patched.frames[first].slots.get(self.slot) if self.slot else getattr(owner, self.field)
        )
        if found != value:
            raise InputError(f"a patch cannot set {self.name} to {value} in this game")


def of_thing(definitions: Definitions, thing: Named, field: str) -> Parameter:
    if thing.kind == "weapon":
        return _of_weapon(definitions, thing)
    if isinstance(definitions, EdfDefinitions) and thing.number >= FIRST_MADE_UP_NUMBER:
        raise InputError(f"{thing.name} has no DeHackEd number: give it a dehackednum in its EDF")
    defined = definitions.things[thing.number]
    value = getattr(defined, field)
    is_fixed = field == "speed" and (defined.flags & flags.MISSILE or abs(value) >= UNIT // 16)
    unit = UNIT if is_fixed else 1
    return PatchParameter(thing.name, field, value, "Thing", (thing.number,), unit=unit)


def _of_weapon(definitions: Definitions, named: Named) -> Parameter:
    """The damage of its bullets or blows, which is an argument of each frame that attacks."""
    weapon = definitions.weapons[named.number]
    found: dict[tuple[str, int], list[int]] = {}
    for frame in reach.sequence(definitions, [weapon.fire_frame, weapon.flash_frame]):
        if (spec := reach.pointer_of(frame)) is None or not spec.attacks:
            continue
        bases = [it.base for it in spec.damage]
        given = next((it for it in spec.arguments if it.name in bases and it.slot), None)
        if given is None or frame.number >= FIRST_MADE_UP_NUMBER:
            raise InputError(
                f"no patch can set the damage of {named.name}, which attacks with {spec.names}: "
                "A_WeaponBulletAttack and A_WeaponMeleeAttack take it as an argument"
            )
        value = frame.slots.get(given.slot, given.default)
        found.setdefault((given.slot, value), []).append(frame.number)
    if len(found) != 1:
        each = "; ".join(f"{value} in frame {it[0]}" for (_, value), it in found.items())
        raise InputError(f"{named.name} has no one damage to set: {each or 'no frame gives one'}")
    [((slot, value), frames)] = found.items()
    return PatchParameter(named.name, "damage", value, "Frame", tuple(sorted(frames)), slot)


def of_frame(definitions: Definitions, number: int) -> Parameter:
    if number not in definitions.frames or not 0 < number < FIRST_MADE_UP_NUMBER:
        raise InputError(f"this game has no frame {number} for a patch to change")
    tics = definitions.frames[number].tics
    return PatchParameter(f"frame.{number}", "tics", tics, "Frame", (number,))
