"""What a fight can come to use, found from the definitions without running anything."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from painchance.engines.doom import defs
from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.arguments import FRAME, THING
from painchance.engines.doom.actions.spec import Spec
from painchance.engines.doom.defs import UNIT, Definitions, FrameDef, ThingDef, WeaponDef
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.ids import flags, kinds

FAR = 2048  # as far as a bullet goes

# The things that a codepointer brings into play with no argument to name them.
_MAKES = {
    "TroopAttack": (kinds.IMP_BALL,),
    "HeadAttack": (kinds.CACODEMON_BALL,),
    "BruisAttack": (kinds.BARON_BALL,),
    "BspiAttack": (kinds.ARACHNOTRON_BALL,),
    "SkelMissile": (kinds.REVENANT_MISSILE,),
    "Tracer": (kinds.SMOKE,),
    "VileTarget": (kinds.VILE_FIRE,),
    "FirePlasma": (kinds.PLASMA_BALL,),
    "FireBFG": (kinds.BFG_BALL,),
    "FireOldBFG": (kinds.BETA_PLASMA_1, kinds.BETA_PLASMA_2),
    "BFGSpray": (kinds.BFG_FLASH,),
    "BrainSpit": (kinds.CUBE,),
    **dict.fromkeys(("PainAttack", "PainDie"), (kinds.LOST_SOUL,)),
    **dict.fromkeys(("FatAttack1", "FatAttack2", "FatAttack3", "Mushroom"), (kinds.MANCUBUS_BALL,)),
    **dict.fromkeys(("CyberAttack", "FireMissile", "BrainScream", "BrainExplode"), (kinds.ROCKET,)),
    **dict.fromkeys(("SpawnFly", "SpawnSound"), (*range(4, 24), kinds.CUBE_FIRE)),
}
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
    waiting, starts = list(things), list(starts)
    while waiting or starts:
        for frame in sequence(definitions, starts, found.frames):
            waiting += made_by(frame)
        starts = []
        for number in set(waiting) - found.things:
            found.things.add(number)
            waiting.append(definitions.things.get(number, ThingDef(number)).drop)
            starts += thing_starts(definitions.things.get(number, ThingDef(number)))
        waiting = [number for number in waiting if number and number not in found.things]
    return found


def reach_of_fight(definitions: Definitions, things: list[int], weapon: WeaponDef | None) -> Reach:
    starts = list(_NAMED_FRAMES)
    if weapon is not None:
        starts += [getattr(weapon, f"{label}_frame") for label in defs.WEAPON_LABELS]
        # The plasma rifle's and the chaingun's pointers pick a flash by adding to its number.
        starts.append(weapon.flash_frame + 1)
        for frame in list(sequence(definitions, starts)):
            if pointer_name(frame) == "FireCGun":
                starts.append(weapon.flash_frame + frame.number - frames.CHAINGUN_FIRE)
    always = [kinds.PLAYER, kinds.PUFF, kinds.BLOOD, kinds.TELEPORT_FOG]
    return reach_of(definitions, things + always, starts)


def thing_starts(thing: ThingDef) -> list[int]:
    return [getattr(thing, f"{label}_frame") for label in defs.THING_LABELS]


def sequence(
    definitions: Definitions, starts: Iterable[int], seen: set[int] | None = None
) -> Iterator[FrameDef]:
    """The frames that follow from these, by `next` or by a jump. `seen` is added to."""
    seen = set() if seen is None else seen
    waiting = list(starts)
    while waiting:
        number = waiting.pop()
        if number not in seen:
            seen.add(number)
            if number != 0 and (frame := definitions.frames.get(number)):
                yield frame
                waiting += [*_arguments(frame, FRAME), frame.next]


def pointer_of(frame: FrameDef) -> Spec | None:
    for pointer in reversed(frame.pointers):
        if not pointer.name:
            break
        if spec := registry.find(pointer.name):
            return spec
    return None


def pointer_name(frame: FrameDef) -> str:
    spec = pointer_of(frame)
    return spec.name if spec else ""


def made_by(frame: FrameDef) -> list[int]:
    """The things that a frame's action spawns."""
    return [*filter(None, _arguments(frame, THING)), *_MAKES.get(pointer_name(frame), ())]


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
        if spec.name in ("Punch", "Saw", "WeaponMeleeAttack"):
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
    spec = pointer_of(frame) if frame.slots else None
    taken = spec.arguments if spec else ()
    return [frame.slots.get(it.slot, it.default) for it in taken if it.meaning == meaning]
