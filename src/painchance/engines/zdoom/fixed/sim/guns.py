"""The weapon in the player's hands: its states, its ammunition and its trigger."""

from __future__ import annotations

from mypy_extensions import i64

from painchance.diagnostics import Problem
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.player.player import FIRE, Layer
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import chasing, items, marks, states
from painchance.engines.zdoom.fixed.sim.actor import actor_of, scene_of, traits_of
from painchance.engines.zdoom.fixed.vm import code


def enter(world: World, layer: Layer, state: Frame | None) -> None:
    scene = scene_of(world)
    player = world.player
    weapon = scene.weapon
    frame = state or world.content.null_frame
    while weapon is not None and frame.number != 0:
        states.count_step(world, frame)
        if layer is player.hands:
            scene.is_ready = False
        layer.frame = frame
        layer.tics = frame.tics
        if world.observer is not None:
            world.observer.weapon_entered(player, layer, frame)
        jump = code.perform(world, player.body, frame, layer, weapon)
        if jump is None and (layer.tics != 0 or layer.frame.number == 0):
            return
        frame = layer.frame.next if jump is None else jump
    layer.frame = world.content.null_frame


def animate(world: World) -> None:
    """Any tic of a state that made the weapon ready can start an attack."""
    player = world.player
    scene = scene_of(world)
    weapon = scene.weapon
    if weapon is None:
        return
    flash = player.flash.frame
    _advance(world, player.hands)
    if player.flash.frame is flash:  # one that has only just started keeps its first tic
        _advance(world, player.flash)
    if not scene.is_ready:
        return
    if not player.buttons & FIRE:
        player.attack_held = False
    elif not has_ammo(world, weapon, False):
        _reload(world, weapon)
    elif not (player.attack_held and traits_of(weapon).has(marks.NOAUTOFIRE)):
        player.attack_held = True
        fire(world, weapon, None)


def _advance(world: World, layer: Layer) -> None:
    if layer.frame.number != 0 and layer.tics != -1:
        layer.tics -= 1
        if layer.tics <= 0:
            enter(world, layer, layer.frame.next)


def _reload(world: World, weapon: ThingType) -> None:
    frame = states.exactly(weapon, "reload")
    if frame is None:
        world.warn(
            Problem(
                "runs-dry",
                f"{weapon.name} runs dry with no Reload state, so the engine would put it away",
            )
        )
    else:
        enter(world, world.player.hands, frame)


def fire(world: World, weapon: ThingType, state: Frame | None) -> None:
    if not has_ammo(world, weapon, False):
        return
    player = world.player
    if state is None and player.refires:
        state = states.exactly(weapon, "hold")
    enter(world, player.hands, state or states.exactly(weapon, "fire"))
    if not traits_of(weapon).has(marks.NOALERT):
        chasing.alert(world, player.body)


def _has(world: World, ammo: ThingType | None, amount: i64) -> bool:
    return amount <= (0 if ammo is None else items.count(world.player.body, ammo))


def has_ammo(world: World, weapon: ThingType, strictly: bool) -> bool:
    traits = traits_of(weapon)
    if traits.has(marks.AMMO_OPTIONAL) and not strictly:
        return True
    first = _has(world, traits.ammo, traits.ammo_use)
    second = _has(world, traits.second_ammo, traits.second_ammo_use)
    if traits.has(marks.AMMO_CHECKBOTH):
        return first or second
    return first and (second or not traits.has(marks.PRIMARY_USES_BOTH))


def spend(world: World) -> bool:
    """Takes a shot's worth, if there is one."""
    weapon = scene_of(world).weapon
    if weapon is None or not has_ammo(world, weapon, False):
        return False
    traits = traits_of(weapon)
    body = world.player.body
    if traits.ammo is not None and traits.ammo_use > 0:
        items.take(world, body, traits.ammo, traits.ammo_use)
    if traits.has(marks.PRIMARY_USES_BOTH) and traits.second_ammo is not None:
        if traits.second_ammo_use > 0:
            items.take(world, body, traits.second_ammo, traits.second_ammo_use)
    return True


def arm(world: World, weapon: ThingType, ammo: list[ThingType], endless: set[ThingType]) -> None:
    """Starts to raise a weapon, with all that he can carry of each of `ammo`."""
    scene = scene_of(world)
    player = world.player
    states.usable(world, weapon)
    scene.weapon = weapon
    scene.endless = endless
    owned = actor_of(player.body).owned()
    owned.items[weapon] = 1
    for kind in ammo:
        owned.items[kind] = traits_of(kind).max_amount
    player.hands.drop = 128
    enter(world, player.hands, states.exactly(weapon, "select"))
