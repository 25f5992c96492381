"""Decides whether crossing, using or shooting a line sets it off."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.map import geometry
from painchance.engines.doom.sim.map.geometry import Line
from painchance.engines.doom.sim.player import player
from painchance.engines.doom.sim.specials import effect, generalized, numbered
from painchance.engines.doom.sim.specials.effect import Special, Trigger
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# The engine lists these by type, so any other missile does trigger lines.
_IGNORED_MISSILES: Final = (
    kinds.ROCKET,
    kinds.PLASMA_BALL,
    kinds.BFG_BALL,
    kinds.IMP_BALL,
    kinds.CACODEMON_BALL,
    kinds.BARON_BALL,
)
_BARRED_TO_BOSSES: Final = (1, 32, 33, 34, 117, 118, 99, 133, 134, 135, 136, 137)  # doors
_WALL_SCROLLERS: Final = (48, 85)


def cross(world: World, thing: Thing, line: Line, from_behind: bool) -> None:
    """P_CrossSpecialLine."""
    if world.line_specials[line.index] != 0:
        trigger = _trigger(world, thing, line, from_behind)
        _cross(world, trigger)
        world.line_specials[line.index] = trigger.special


def use(world: World, thing: Thing, line: Line, from_behind: bool) -> bool:
    """P_UseSpecialLine. True if the thing could use the line, even if nothing came of it."""
    trigger = _trigger(world, thing, line, from_behind)
    usable = not from_behind and _use(world, trigger)
    world.line_specials[line.index] = trigger.special
    return usable


def shoot(world: World, thing: Thing, line: Line) -> None:
    """P_ShootSpecialLine."""
    if world.line_specials[line.index] == 0:
        return
    trigger = _trigger(world, thing, line, False)
    special = look_up(world, trigger.special)
    if special is not None and special.how == effect.GUN and _is_allowed(world, trigger, special):
        _fire(world, trigger, special)
        world.line_specials[line.index] = trigger.special


def imagine(world: World, thing: Thing, number: i64, tag: i64, by_boss: bool) -> i64:
    """Uses, or failing that crosses, a line that is not in the map. Gives its special after."""
    trigger = imaginary_trigger(world, thing, number, tag)
    trigger.by_boss = by_boss
    if not _use(world, trigger):
        _cross(world, trigger)
    return trigger.special


def imaginary_trigger(world: World, thing: Thing, number: i64, tag: i64) -> Trigger:
    """Where an effect needs a line, the engine uses a copy of the map's first."""
    return Trigger(thing, world.geometry.lines[0], number, tag)


def _trigger(world: World, thing: Thing, line: Line, from_behind: bool) -> Trigger:
    trigger = Trigger(thing, line, world.line_specials[line.index], line.tag)
    trigger.from_behind = from_behind
    return trigger


def look_up(world: World, number: i64) -> Special | None:
    if generalized.is_generalized(number):
        return generalized.decode(number) if world.rules.boom_specials else None
    return numbered.SPECIALS.get(number)


def _cross(world: World, trigger: Trigger) -> None:
    thing = trigger.thing
    number = trigger.special
    if thing.player is None and not trigger.by_boss:
        listed = thing.kind.number in _IGNORED_MISSILES and not world.rules.behaviour_by_flags
        # Eternity forgets the flag where the special is generalized.
        if listed or (thing.flags2 & flags.NOCROSS and not generalized.is_generalized(number)):
            return
    special = look_up(world, number)
    if special is None or special.how != effect.WALK:
        return
    if not generalized.is_generalized(number):
        if trigger.by_boss and numbered.is_teleporter(special.effect):
            return
    elif number < generalized.STAIRS and not world.rules.walk_over_crushers:
        return
    if _is_allowed(world, trigger, special):
        _fire(world, trigger, special)


def _use(world: World, trigger: Trigger) -> bool:
    number = trigger.special
    special = look_up(world, number)
    if special is not None and generalized.is_generalized(number):
        trigger.pushed = special.how == effect.PUSH
        if not trigger.pushed and special.how != effect.SWITCH:
            return False
        if not _is_allowed(world, trigger, special):
            return False
        _fire(world, trigger, special)
        return True

    # A numbered line counts as used even when it is locked or, except for a boss, no switch at all.
    switch = special if special is not None and special.how == effect.SWITCH else None
    if trigger.by_boss:
        if switch is None or numbered.is_teleporter(switch.effect) or number in _BARRED_TO_BOSSES:
            return False
    elif trigger.thing.player is None:
        if switch is None or not switch.for_monsters or trigger.line.flags & geometry.SECRET:
            return False
    needs_tag = special.needs_tag if special is not None else number not in _WALL_SCROLLERS
    if needs_tag and trigger.tag == 0 and not world.rules.untagged_lines_work:
        return False
    if switch is not None:
        if isinstance(switch.effect, numbered.Exit) and switch.effect.is_barred(world, trigger):
            return False
        if _has_keys(world, trigger, switch):
            _fire(world, trigger, switch)
    return True


def _is_allowed(world: World, trigger: Trigger, special: Special) -> bool:
    number = trigger.special
    is_generalized = generalized.is_generalized(number)
    if trigger.by_boss:
        if special.keys:
            return False
    elif trigger.thing.player is None:
        is_door = generalized.DOORS <= number < generalized.CEILINGS
        if not special.for_monsters or (is_door and trigger.line.flags & geometry.SECRET):
            return False
    if special.needs_tag and trigger.tag == 0 and not trigger.pushed:
        if is_generalized or not world.rules.untagged_lines_work:
            return False
    if special.only_for_monsters and trigger.thing.player is not None:
        return False
    return _has_keys(world, trigger, special)


def _has_keys(world: World, trigger: Trigger, special: Special) -> bool:
    holder = trigger.thing.player
    keys: i64 = 0 if holder is None else holder.keys
    if world.rules.three_key_doors_misread and generalized.wants_three_keys(trigger.special):
        keys ^= player.YELLOW_CARD << player.SKULL_SHIFT
    return all(keys & wanted != 0 for wanted in special.keys)


def _fire(world: World, trigger: Trigger, special: Special) -> None:
    if special.needs_boom and not world.rules.boom_specials:
        return
    if world.observer is not None:
        world.observer.triggered(trigger.thing, trigger.special)
    worked = special.effect.run(world, trigger)
    wasted = world.rules.failed_triggers_are_spent and special.how != effect.SWITCH
    if special.once and (worked or wasted):
        trigger.special = 0
