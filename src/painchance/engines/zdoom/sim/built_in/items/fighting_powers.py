"""The powerups that change how their owner hurts, is hurt or is seen."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags, handles
from painchance.engines.zdoom.sim.actions.status import NORMAL, TRANSLUCENT
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import give_body
from painchance.engines.zdoom.sim.built_in.items import calls, powerups
from painchance.engines.zdoom.sim.built_in.items import item as inv
from painchance.engines.zdoom.sim.combat.factors import apply_damage_factors
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import to_int, wrap

PLAYER_PAWN: Final = handles.kind("PlayerPawn")
INVISIBILITY: Final = handles.kind("PowerInvisibility")
INVUL_MODE: Final = handles.field("PlayerPawn.InvulMode")
DO_EFFECT: Final = handles.hook("Inventory.DoEffect")
RESET_AIR_SUPPLY: Final = handles.hook("PlayerPawn.ResetAirSupply")
REFLECTIVE: Final = handles.name("Reflective")
GHOST: Final = handles.name("Ghost")
CUMULATIVE: Final = handles.name("Cumulative")
DROWNING: Final = handles.name("Drowning")
FIRE: Final = handles.name("Fire")

STYLES: Final = {
    "opaque": NORMAL, "fuzzy": 4, "stencil": 5, "none": TRANSLUCENT, "cumulative": TRANSLUCENT,
    "translucent": TRANSLUCENT, "additive": 7, "translucentstencil": 9, "addstencil": 12,
}  # fmt: skip
FAINT: Final = 0x9800 / 65536
FAINTER: Final = 0x6800 / 65536
CLOAK_FLAGS: Final = [flags.SHADOW, flags.GHOST, flags.CANTSEEK]
PROTECTIVE_FLAGS: Final = [
    flags.NORADIUSDMG, flags.DONTMORPH, flags.DONTSQUASH, flags.DONTBLAST, flags.NOTELEOTHER,
    flags.NOPAIN, flags.DONTRIP,
]  # fmt: skip


def _has_mode(world: World, power: Actor, name: i64) -> bool:
    return world.int_field(power, powerups.MODE) == world.name(name)


def _set_style(actor: Actor, alpha: float, style: i64) -> None:
    actor.floats[at.ALPHA], actor.ints[at.RENDER_STYLE] = min(max(alpha, 0.0), 1.0), style


def _shield(world: World, power: Actor, owner: Actor, is_on: bool) -> None:
    owner.put(flags.INVULNERABLE, is_on)
    if _has_mode(world, power, REFLECTIVE):
        owner.put(flags.REFLECTIVE, is_on)


def start_invulnerability(world: World) -> None:
    power = powerups.started(world)
    owner = inv.holder_of(world, power)
    owner.clear(flags.RESPAWNINVUL)
    if world.int_field(power, powerups.MODE) == 0 and world.is_a(owner, PLAYER_PAWN):
        inv.put(world, power, powerups.MODE, world.int_field(inv.meta_of(owner), INVUL_MODE))
    _shield(world, power, owner, True)


def keep_invulnerability(world: World) -> None:
    power = powerups.working(world)
    owner = inv.owner_of(world, power)
    if owner is not None:
        _shield(world, power, owner, True)
        if _has_mode(world, power, GHOST):
            _flicker(owner, world.map_time)


def _flicker(owner: Actor, time: i64) -> None:
    """Shots pass through him while he is faded out."""
    if owner.has(flags.SHADOW):
        owner.clear(flags.NONSHOOTABLE)
        return
    alpha = owner.floats[at.ALPHA]
    if time & 7 == 0 and 0 < alpha < 1:
        alpha = FAINTER if alpha == FAINT else 0.0
        if alpha == 0:
            owner.set(flags.NONSHOOTABLE)
    if time & 31 == 0:
        if alpha == 0:
            owner.clear(flags.NONSHOOTABLE)
        alpha = FAINTER if alpha == 0 else FAINT
    _set_style(owner, alpha, TRANSLUCENT)


def end_invulnerability(world: World) -> None:
    power = powerups.ended(world)
    owner, player = inv.owner_of(world, power), powerups.player_with(world, power)
    if owner is None:
        return
    owner.clear(flags.RESPAWNINVUL)
    _shield(world, power, owner, False)
    if _has_mode(world, power, GHOST):
        owner.clear(flags.NONSHOOTABLE)
        if not power.has(flags.SHADOW):
            _set_style(owner, 1.0, NORMAL)
    if player is not None:
        player.ints[player_slots.FIXED_COLORMAP] = powerups.NO_COLORMAP


def renew_strength(world: World) -> None:
    power, item = world.take_actor(), world.take_actor()
    if item.kind is power.kind:
        inv.put(world, power, powerups.EFFECT_TICS, 0)
    world.push_bool(powerups.renew(world, power, item))


def tick_strength(world: World) -> None:
    """Its time counts up, so it lasts."""
    power = world.take_actor()
    inv.put(world, power, powerups.EFFECT_TICS, powerups.tics_left(world, power) + 2)
    powerups.count_down(world, power)


def start_invisibility(world: World) -> None:
    """The powerup keeps its owner's old flags in place of its own."""
    power = powerups.started(world)
    owner = inv.owner_of(world, power)
    if owner is not None:
        for flag in CLOAK_FLAGS:
            was_set = owner.has(flag)
            owner.put(flag, power.has(flag))
            power.put(flag, was_set)
        world.invoke(power, DO_EFFECT)


def keep_invisibility(world: World) -> None:
    power = powerups.working(world)
    layers = float(power.ints[at.SPECIAL1] + 1)
    alpha = 1 - world.float_field(power, powerups.STRENGTH) / 100 * layers
    style = STYLES.get(world.program.names.text(world.int_field(power, powerups.MODE)).lower())
    _set_style(inv.holder_of(world, power), 1.0 if style is None else alpha, style or NORMAL)


def end_invisibility(world: World) -> None:
    power = powerups.ended(world)
    owner = inv.owner_of(world, power)
    if owner is None:
        return
    for flag in CLOAK_FLAGS:
        owner.put(flag, power.has(flag))
    _set_style(owner, 1.0, NORMAL)
    for it in inv.carried(world, owner, INVISIBILITY):
        if it is not power:
            world.invoke(it, DO_EFFECT)


def renew_invisibility(world: World) -> None:
    power, item = world.take_actor(), world.take_actor()
    depth = world.float_field(power, powerups.STRENGTH) * float(power.ints[at.SPECIAL1])
    if item.kind is not power.kind or depth >= 1 or not _has_mode(world, power, CUMULATIVE):
        world.push_bool(powerups.renew(world, power, item))
        return
    offered = powerups.tics_left(world, item)
    if offered != 0:
        if offered > powerups.tics_left(world, power):
            powerups.prolong(world, power, item, offered)
        power.ints[at.SPECIAL1] += 1
    inv.accept(world, item)
    world.push_bool(True)


def _absorb(world: World, stops_fire: bool) -> None:
    world.take_ref()
    world.take_int()
    damage_type, holder, slot = world.take_int(), world.take_object(), world.take_int()
    if damage_type == world.name(DROWNING) or (stops_fire and damage_type == world.name(FIRE)):
        holder.ints[slot] = 0


def keep_breathing(world: World) -> None:
    player = inv.holder_of(world, world.take_actor()).player
    if player is not None:
        calls.call(world, calls.present(world, player.mo), RESET_AIR_SUPPLY)


def _frighten(world: World, power: Actor, is_on: bool) -> None:
    player = powerups.player_with(world, power)
    if player is not None:
        others = player.cheats & ~cheats.FRIGHTENING
        player.ints[player_slots.CHEATS] = others | cheats.FRIGHTENING if is_on else others


def _modify_damage(world: World, is_protection: bool) -> None:
    power, damage, damage_type = world.take_actor(), world.take_int(), world.take_int()
    holder, slot = world.take_object(), world.take_int()
    if world.take_bool() == is_protection and damage > 0:
        plain = damage >> 2 if is_protection else wrap(damage * 4)
        changed = apply_damage_factors(world, power.kind, damage_type, damage, plain)
        holder.ints[slot] = max(changed, 0 if is_protection else 1)


def start_protection(world: World) -> None:
    """The powerup keeps only the flags that its owner lacked, to take those away again."""
    power = powerups.started(world)
    owner = inv.owner_of(world, power)
    if owner is not None:
        for flag in PROTECTIVE_FLAGS:
            if owner.has(flag):
                power.clear(flag)
            elif power.has(flag):
                owner.set(flag)


def end_protection(world: World) -> None:
    power = powerups.ended(world)
    owner = inv.owner_of(world, power)
    if owner is not None:
        for flag in PROTECTIVE_FLAGS:
            if power.has(flag):
                owner.clear(flag)


def regenerate(world: World) -> None:
    power = powerups.working(world)
    owner = inv.owner_of(world, power)
    if owner is not None and world.map_time & 31 == 0:
        give_body(world, owner, to_int(world.float_field(power, powerups.STRENGTH)))


NATIVES: Final[dict[str, WorldNative]] = {
    "powerinvulnerable.initeffect": start_invulnerability,
    "powerinvulnerable.doeffect": keep_invulnerability,
    "powerinvulnerable.endeffect": end_invulnerability,
    "powerstrength.handlepickup": renew_strength,
    "powerstrength.tick": tick_strength,
    "powerinvisibility.initeffect": start_invisibility,
    "powerinvisibility.doeffect": keep_invisibility,
    "powerinvisibility.endeffect": end_invisibility,
    "powerinvisibility.handlepickup": renew_invisibility,
    "powerironfeet.absorbdamage": lambda w: _absorb(w, False),
    "powerironfeet.doeffect": keep_breathing,
    "powermask.absorbdamage": lambda w: _absorb(w, True),
    "powermask.doeffect": keep_breathing,
    "powerfrightener.initeffect": lambda w: _frighten(w, powerups.started(w), True),
    "powerfrightener.endeffect": lambda w: _frighten(w, powerups.ended(w), False),
    "powerdamage.initeffect": powerups.init_effect,
    "powerdamage.endeffect": powerups.end_effect,
    "powerdamage.modifydamage": lambda w: _modify_damage(w, False),
    "powerprotection.initeffect": start_protection,
    "powerprotection.endeffect": end_protection,
    "powerprotection.modifydamage": lambda w: _modify_damage(w, True),
    "powerregeneration.doeffect": regenerate,
}
