"""Old flags that now stand for the value of a property. They work on an actor or its defaults."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.slots import actor as slot
from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.program import Program

# The engine's library gives these numbers in `flagdef Name: none, number`.
FIREDAMAGE: Final = 1
ICEDAMAGE: Final = 2
LOWGRAVITY: Final = 3
LONGMELEERANGE: Final = 4
SHORTMISSILERANGE: Final = 5
PICKUPFLASH: Final = 6
QUARTERGRAVITY: Final = 7
FIRERESIST: Final = 8
HERETICBOUNCE: Final = 9
HEXENBOUNCE: Final = 10
DOOMBOUNCE: Final = 11
INTERHUBSTRIP: Final = 12
HIGHERMPROB: Final = 13
MISSILEMORE: Final = 14
MISSILEEVENMORE: Final = 15


def _bits(*listed: int) -> int:
    return sum(1 << it % 32 for it in listed)


_BOUNCE_SLOT: Final = flags.BOUNCEONWALLS // 32
_PLANES: Final = _bits(flags.BOUNCEONFLOORS, flags.BOUNCEONCEILINGS)
_HERETIC: Final = _PLANES | _bits(flags.BOUNCELIKEHERETIC)
_HEXEN: Final = _PLANES | _bits(flags.BOUNCEONWALLS, flags.ALLOWBOUNCEONACTORS)
_DOOM: Final = _HEXEN | _bits(flags.BOUNCEAUTOOFF)
_MBF: Final = _bits(flags.MBFBOUNCER)
_COMPAT: Final = _bits(flags.USESEESOUND)
_ANY_TYPE: Final = _HERETIC | _DOOM | _MBF | _COMPAT
BOUNCE_TYPES: Final = {
    "None": 0,
    "Doom": _DOOM,
    "Heretic": _HERETIC,
    "Hexen": _HEXEN,
    "DoomCompat": _DOOM | _COMPAT,
    "HereticCompat": _HERETIC | _COMPAT,
    "HexenCompat": _HEXEN | _COMPAT,
    "Grenade": _DOOM | _MBF,
    "Classic": _PLANES | _MBF,
}
_OLD_BOUNCES: Final = {
    HERETICBOUNCE: _HERETIC | _COMPAT,
    HEXENBOUNCE: _HEXEN | _COMPAT,
    DOOMBOUNCE: _DOOM | _COMPAT,
}
# The slot of FLOATS, its value with the flag, and its value without.
_FIGURES: Final = {
    LOWGRAVITY: (slot.GRAVITY, 0.125, 1.0),
    QUARTERGRAVITY: (slot.GRAVITY, 0.25, 1.0),
    LONGMELEERANGE: (slot.MELEE_THRESHOLD, 196.0, 0.0),
    SHORTMISSILERANGE: (slot.MAX_TARGET_RANGE, 896.0, 0.0),
}
_MORE: Final = 0.5
_EVEN_MORE: Final = 0.125
_BOTH: Final = 0.0625


def set_bounce_type(actor: Obj, bits: i64) -> None:
    actor.ints[_BOUNCE_SLOT] = actor.ints[_BOUNCE_SLOT] & ~_ANY_TYPE | bits


def set_deprecated_flag(program: Program, actor: Obj, number: i64, is_on: bool) -> None:
    """HandleDeprecatedFlags. FIRERESIST changes the actor's whole class."""
    kind = actor.kind
    if number in _FIGURES:
        at, on, off = _FIGURES[number]
        actor.floats[at] = on if is_on else off
    elif number in _OLD_BOUNCES:
        set_bounce_type(actor, _OLD_BOUNCES[number] if is_on else 0)
    elif number == FIREDAMAGE or number == ICEDAMAGE:
        actor.ints[slot.DAMAGE_TYPE] = _damage_type(program, number) if is_on else 0
    elif number == FIRERESIST and kind.info is not None:
        kind.info.damage_factors[program.names.number("Fire")] = 0.5 if is_on else 1.0
    elif number == PICKUPFLASH and kind.slot("pickupflash") >= 0:
        actor.refs[kind.slot("pickupflash")] = _pickup_flash(program) if is_on else None
    elif number == INTERHUBSTRIP and kind.slot("interhubamount") >= 0:
        actor.ints[kind.slot("interhubamount")] = 0 if is_on else 1
    elif number == HIGHERMPROB:
        actor.ints[slot.MIN_MISSILE_CHANCE] = 160 if is_on else 200
    elif number == MISSILEMORE or number == MISSILEEVENMORE:
        own, other = (_MORE, _EVEN_MORE) if number == MISSILEMORE else (_EVEN_MORE, _MORE)
        now = actor.floats[slot.MISSILE_CHANCE_MULT]
        if is_on:
            actor.floats[slot.MISSILE_CHANCE_MULT] = _BOTH if now == other else own
        else:
            actor.floats[slot.MISSILE_CHANCE_MULT] = other if now == _BOTH else 1.0


def has_deprecated_flag(program: Program, actor: Obj, number: i64) -> bool:
    """CheckDeprecatedFlags."""
    kind = actor.kind
    if number in _FIGURES:
        at, on, _ = _FIGURES[number]
        return actor.floats[at] == on
    if number in _OLD_BOUNCES:
        return actor.ints[_BOUNCE_SLOT] & _ANY_TYPE == _OLD_BOUNCES[number]
    if number == FIREDAMAGE or number == ICEDAMAGE:
        return actor.ints[slot.DAMAGE_TYPE] == _damage_type(program, number)
    if number == FIRERESIST and kind.info is not None:
        return kind.info.damage_factors.get(program.names.number("Fire"), 1.0) == 0.5
    if number == PICKUPFLASH and kind.slot("pickupflash") >= 0:
        return actor.refs[kind.slot("pickupflash")] is _pickup_flash(program)
    if number == INTERHUBSTRIP and kind.slot("interhubamount") >= 0:
        return actor.ints[kind.slot("interhubamount")] == 0
    if number == HIGHERMPROB:
        return actor.ints[slot.MIN_MISSILE_CHANCE] <= 160
    if number == MISSILEMORE or number == MISSILEEVENMORE:
        now = actor.floats[slot.MISSILE_CHANCE_MULT]
        return now == _BOTH or now == (_MORE if number == MISSILEMORE else _EVEN_MORE)
    return False


def _damage_type(program: Program, number: i64) -> i64:
    return program.names.number("Fire" if number == FIREDAMAGE else "Ice")


def _pickup_flash(program: Program) -> Obj | None:
    found = program.classes.get("pickupflash")
    return None if found is None else found.defaults


def get_flag_field(machine: Machine) -> None:
    """The field's slot is the flag's number."""
    actor = machine.take_object()
    machine.push_bool(has_deprecated_flag(machine.program, actor, machine.take_int()))


def set_flag_field(machine: Machine) -> None:
    actor = machine.take_object()
    number = machine.take_int()
    set_deprecated_flag(machine.program, actor, number, machine.take_bool())


NATIVES: Final[dict[str, Native]] = {
    "actor.bmissilemore:get": get_flag_field,
    "actor.bmissilemore:set": set_flag_field,
    "actor.bmissileevenmore:get": get_flag_field,
    "actor.bmissileevenmore:set": set_flag_field,
}
