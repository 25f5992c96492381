"""What a fight can come to use, found from the definitions without running anything."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field

from painchance.engines.doom import defs
from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.spec import Spec
from painchance.engines.doom.defs import UNIT, Definitions, FrameDef, ThingDef, WeaponDef
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.model.graph import reachable

FAR = 2048  # as far as a bullet goes

# The frames that the engine enters by their numbers.
_NAMED_FRAMES = (
    *(frames.SMALL_BLOOD, frames.SMALLEST_BLOOD, frames.MELEE_PUFF, frames.CRUSHED),
    *(frames.PLAYER_STAND, frames.PLAYER_RUN, frames.PLAYER_AIM, frames.PLAYER_SHOOT),
    *(frames.VILE_HEAL, frames.BRAIN_EXPLODE),
)
_FASTEST = 30  # units that anything moves in a tic


@dataclass(slots=True)
class Reach:
    things: set[int] = field(default_factory=set)
    frames: set[int] = field(default_factory=set)


def reach_of(definitions: Definitions, things: Iterable[int], starts: Iterable[int] = ()) -> Reach:
    """These things and frames, with all that they can lead to, spawn or drop."""
    found = Reach()

    def made_from(first: Iterable[int]) -> list[int]:
        return [it for frame in sequence(definitions, first, found.frames) for it in made_by(frame)]

    def after(number: int) -> Iterable[int]:
        thing = definitions.things.get(number) or ThingDef(number)
        return filter(None, [thing.drop, *made_from(thing_starts(thing))])

    found.things = set(reachable([*things, *made_from(starts)], after))
    return found


def reach_of_fight(definitions: Definitions, things: list[int], weapons: list[WeaponDef]) -> Reach:
    starts = list(_NAMED_FRAMES)
    for weapon in weapons:
        starts += [getattr(weapon, f"{label}_frame") for label in defs.WEAPON_LABELS]
        # The plasma rifle's and the chaingun's pointers pick a flash by adding to its number.
        starts.append(weapon.flash_frame + 1)
        for frame in list(sequence(definitions, starts)):
            if (spec := pointer_of(frame)) and "flash by frame" in spec.traits:
                starts.append(weapon.flash_frame + frame.number - frames.CHAINGUN_FIRE)
    always = [kinds.PLAYER, kinds.PUFF, kinds.BLOOD, kinds.TELEPORT_FOG]
    return reach_of(definitions, things + always, starts)


class Uses:
    """`reach_of_fight` for the many duels of one game, which share their monsters and weapons."""

    def __init__(self) -> None:
        self._of_things: dict[tuple[int, ...], Reach] = {}
        self._of_weapons: dict[tuple[int, ...], Reach] = {}

    def of_fight(self, game: Definitions, things: Sequence[int], weapons: Sequence[int]) -> Reach:
        things, weapons = tuple(things), tuple(weapons)
        if things not in self._of_things:
            self._of_things[things] = reach_of(game, things)
        if weapons not in self._of_weapons:
            held = [game.weapons[it] for it in weapons]
            self._of_weapons[weapons] = reach_of_fight(game, [], held)
        one, other = self._of_things[things], self._of_weapons[weapons]
        return Reach(one.things | other.things, one.frames | other.frames)


def thing_starts(thing: ThingDef) -> list[int]:
    return [getattr(thing, f"{label}_frame") for label in defs.THING_LABELS]


def sequence(
    definitions: Definitions, starts: Iterable[int], seen: set[int] | None = None
) -> Iterator[FrameDef]:
    """The frames that follow from these, by `next` or by a jump. `seen` is added to."""
    defined = definitions.frames

    def after(number: int) -> list[int]:
        frame = defined.get(number) if number else None
        return [*_arguments(frame, "frame"), frame.next] if frame else []

    return (defined[it] for it in reachable(starts, after, seen) if it and it in defined)


def pointer_of(frame: FrameDef) -> Spec | None:
    for pointer in reversed(frame.pointers):
        if not pointer.name:
            break
        if spec := registry.find(pointer.name):
            return spec
    return None


def made_by(frame: FrameDef) -> list[int]:
    """The things that a frame's action spawns, but for those that only Eternity has numbers for."""
    if not frame.pointers or (spec := pointer_of(frame)) is None:
        return []
    usual = () if spec.origin == "eternity" else spec.spawns
    return [*filter(None, _arguments(frame, "thing")), *usual]


def weapon_range(definitions: Definitions, weapon: WeaponDef) -> int:
    """How far the weapon can hurt, going by its frames and not by its slot."""
    arm = definitions.things[kinds.PLAYER].melee_range // UNIT
    ranges = []
    for frame in sequence(definitions, [weapon.flash_frame, weapon.fire_frame]):
        spec = pointer_of(frame)
        if spec is None or not spec.attacks:
            continue
        values = {it.name: frame.slots.get(it.slot, it.default) for it in spec.arguments}
        if values.get("damage") == 0:
            continue
        if spec.role == "melee" and spec.origin != "eternity" and registry.is_for_weapons(spec):
            ranges.append(values.get("range", 0) // UNIT or arm)
        else:
            ranges += [flight(definitions, number) for number in made_by(frame)] or [FAR]
    return max(ranges, default=0) or FAR


def flight(definitions: Definitions, number: int) -> int:
    """How far a missile flies before it is gone, or 0 for one that is only for show."""
    missile = definitions.things.get(number, ThingDef(number))
    life = list(sequence(definitions, [missile.spawn_frame]))
    whole = sequence(definitions, [missile.spawn_frame, missile.death_frame])
    acts = any(spec is not None and not spec.cosmetic for spec in map(pointer_of, whole))
    if not acts and not (missile.damage and missile.flags & flags.MISSILE):
        return 0
    if acts or not life or life[-1].next != 0 or any(frame.tics < 0 for frame in life):
        return FAR
    speed = missile.speed // UNIT
    return speed // 2 + min(speed, _FASTEST) * sum(frame.tics for frame in life)


def _arguments(frame: FrameDef, meaning: str) -> list[int]:
    if not frame.slots or (spec := pointer_of(frame)) is None:
        return []
    return [frame.slots.get(it.slot, it.default) for it in spec.arguments if it.meaning == meaning]
