"""Inventory: tokens, ammunition, armor, powerups, and items that run states of their own."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import actor as roles
from painchance.engines.zdoom.fixed.sim import harm, marks, states
from painchance.engines.zdoom.fixed.sim.actor import Actor, Power, actor_of, scene_of, traits_of
from painchance.engines.zdoom.fixed.vm import code

FOR_EVER: Final = 0x7FFFFFFF

_LONGEST_CHAIN: Final = 10_000


def count(thing: Thing, kind: ThingType) -> i64:
    actor = actor_of(thing)
    if traits_of(kind).name == "BasicArmor":
        return actor.armor
    return 0 if actor.belongings is None else actor.belongings.items.get(kind, 0)


def give(world: World, thing: Thing, kind: ThingType, amount: i64) -> bool:
    if not states.usable(world, kind):
        return False
    traits = traits_of(kind)
    role = traits.role
    actor = actor_of(thing)
    amount = max(amount, i64(1))
    if role == roles.NO_ITEM:
        return False
    if role == roles.HEALTH:
        return harm.heal(thing, traits.amount * amount, traits.max_amount)
    if role == roles.ARMOR_SUIT or role == roles.ARMOR_BONUS:
        return _wear(actor, kind, amount)
    if role >= roles.TIMER:
        return empower(actor, kind, traits.duration, kind)
    activates = traits.has(marks.AUTOACTIVATE)
    if role == roles.POWER_GIVER and traits.power is not None and activates:
        tics = traits.duration or traits_of(traits.power).duration
        return states.usable(world, traits.power) and empower(actor, traits.power, tics, kind)
    if role == roles.SCRIPTED:
        pickup = states.exactly(kind, "pickup")
        use = states.exactly(kind, "use")
        taken = pickup is None or _run_chain(world, thing, kind, pickup)
        if use is None or not taken or (activates and _run_chain(world, thing, kind, use)):
            return taken or traits.has(marks.ALWAYSPICKUP)
    kept = traits.stock or kind
    before = count(thing, kept)
    most = traits_of(kept).max_amount
    limited = min(before + amount, most)
    if limited > before:
        actor.owned().items[kept] = limited
    return limited > before or traits.has(marks.ALWAYSPICKUP)


def take(world: World, thing: Thing, kind: ThingType, amount: i64) -> bool:
    """An `amount` of 0 is all of it."""
    before = count(thing, kind)
    if before <= 0:
        return False
    actor = actor_of(thing)
    scene = scene_of(world)
    left = max(before - abs(amount), i64(0)) if amount else 0
    if traits_of(kind).name == "BasicArmor":
        actor.armor = left
    elif thing.player is not None and kind in scene.endless:
        scene.ammo_spent += before - left
    else:
        actor.owned().items[kind] = left
        for power in actor.owned().powers:
            if power.kind is kind and left == 0:
                _end(actor, power)
    return True


def _wear(actor: Actor, kind: ThingType, amount: i64) -> bool:
    traits = traits_of(kind)
    is_bonus = traits.role == roles.ARMOR_BONUS
    points = traits.armor * amount if is_bonus else traits.armor
    if is_bonus:
        points = min(actor.armor + points, traits.most_armor)
    if points <= actor.armor:
        return False
    if not is_bonus or actor.armor_kind is None:
        actor.armor_kind = kind
        actor.armor_percent = traits.armor_percent
    actor.armor = points
    return True


def empower(actor: Actor, kind: ThingType, tics: i64, giver: ThingType) -> bool:
    owned = actor.owned()
    traits = traits_of(kind)
    if traits.role == roles.STRENGTH:
        tics = FOR_EVER
    for power in owned.powers:
        if power.kind is kind:
            if traits_of(giver).has(marks.ADDITIVETIME):
                power.tics = min(power.tics + tics, i64(FOR_EVER))
            elif power.tics <= 128 or traits_of(giver).has(marks.ALWAYSPICKUP):
                power.tics = max(power.tics, tics)
            return True
    owned.powers = [*owned.powers, Power(kind, tics)]
    owned.items[kind] = 1
    _lend_flags(actor, kind, True)
    return True


def _lend_flags(actor: Actor, kind: ThingType, on: bool) -> None:
    traits = traits_of(kind)
    if traits.role == roles.INVULNERABILITY:
        actor.put(marks.INVULNERABLE, on)
    elif traits.role == roles.PROTECTION:
        for mark in (marks.NOPAIN, marks.NORADIUSDMG, marks.DONTRIP):
            if traits.has(mark) and not actor.traits.has(mark):
                actor.put(mark, on)


def run_down(actor: Actor) -> None:
    for power in actor.owned().powers:
        power.tics -= 1
        if power.tics <= 0:
            _end(actor, power)


def _end(actor: Actor, power: Power) -> None:
    owned = actor.owned()
    owned.powers = [each for each in owned.powers if each is not power]
    owned.items[power.kind] = 0
    _lend_flags(actor, power.kind, False)


def _run_chain(world: World, thing: Thing, item: ThingType, start: Frame) -> bool:
    """All of an item's states at once. It succeeds if any action that is no jump does."""
    frame = start
    succeeded = False
    for _ in range(i64(_LONGEST_CHAIN)):
        states.count_step(world, frame)
        script = frame.action
        jump: Frame | None = None
        if isinstance(script, code.Script):
            call = code.Call(world, thing, frame, None, item)
            call.result = 1.0
            jump = code.run(call, script)
            succeeded = succeeded or (jump is None and call.result != 0.0)
        if jump is None and frame.next is frame:
            return False
        frame = frame.next if jump is None else jump
        if frame.number == 0:
            break
    return succeeded
