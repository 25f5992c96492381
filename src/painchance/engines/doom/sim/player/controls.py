"""What the player's command does each tic: moving, changing weapon and using lines."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import path, sides
from painchance.engines.doom.sim.map.geometry import PASSES_USE
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, unsigned, wrap
from painchance.engines.doom.sim.physics import collision, friction, stacking
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player import view, weapons
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.sector import NORMAL_FRICTION, NORMAL_GRIP
from painchance.engines.doom.sim.specials import hazards, triggers
from painchance.engines.doom.sim.world import World

_USE_RANGE: Final = 64
_SAW_PULL: Final = 100  # the engine's 0xc800 / 512
_JUMP_SPEED: Final = 8 << 16
_JUMP_TICS: Final = 18
_DYING_TURN: Final[i64] = trig.DEG90 // 18  # 5 degrees


def take_turn(world: World, player: Player) -> None:
    """P_PlayerThink."""
    body = player.body
    body.flags &= ~flags.NOCLIP
    if body.flags & flags.JUSTATTACKED:  # the chainsaw drags him forward
        body.flags &= ~flags.JUSTATTACKED
        player.forward = _SAW_PULL
        player.side = 0
        player.turn = 0
    if player.dead:
        _lie_dead(world, player)
        return
    if body.reaction_time:
        body.reaction_time -= 1
    else:
        _move(world, player)
    view.update(world, player)
    hazards.stand_in_sector(world, player)
    if player.jump_tics:
        player.jump_tics -= 1
    if player.jumps and player.on_ground and not player.jump_tics:
        body.momz = _JUMP_SPEED
        player.jump_tics = _JUMP_TICS
    if player.asked_weapon:
        for weapon in world.content.weapons:
            if weapon.id == player.asked_weapon - 1:
                player.next_weapon = weapon
        player.asked_weapon = 0
    elif player.buttons & held.CHANGE_WEAPON:
        _ask_for_weapon(world, player, player.buttons >> held.WEAPON_SHIFT & 15)
    if player.buttons & held.USE and not player.use_held:
        _use_lines(world, player)
    player.use_held = player.buttons & held.USE != 0
    weapons.animate(world, player)
    _run_down_powers(player)


def _move(world: World, player: Player) -> None:
    """P_MovePlayer."""
    rules = world.rules
    body = player.body
    body.angle = unsigned(body.angle + (player.turn << 16))
    player.on_ground = stacking.is_supported(body)
    if player.forward == 0 and player.side == 0 and not rules.always_running:
        return
    has_footing = player.on_ground or body.flags & flags.BOUNCES != 0
    if has_footing or world.settings.air_control:
        if rules.friction_for_all:
            grip = friction.grip_under(world, body)
        else:
            grip = friction.take_handed_grip(world, body)
        if not has_footing:
            grip >>= 8
        effort: i64 = 0
        if rules.bobs_by_effort:
            in_mud = friction.friction_under(world, body) < NORMAL_FRICTION
            effort = grip if in_mud or not has_footing else i64(NORMAL_GRIP)
        _push(player, body.angle, player.forward, grip, effort)
        _push(player, body.angle - trig.DEG90, player.side, grip, effort)
    if body.frame.number == frames.PLAYER_STAND:
        frames.set_state(world, body, world.content.frame(frames.PLAYER_RUN))


def _push(player: Player, angle: i64, command: i64, grip: i64, effort: i64) -> None:
    """P_Bob. The thrust itself follows."""
    if command != 0:
        player.effort_x = wrap(player.effort_x + mul(command * effort, trig.cosine(angle)))
        player.effort_y = wrap(player.effort_y + mul(command * effort, trig.sine(angle)))
        damage.thrust(player.body, angle, wrap(command * grip))


def _lie_dead(world: World, player: Player) -> None:
    """P_DeathThink."""
    weapons.animate(world, player)
    body = player.body
    player.on_ground = body.z <= body.floor
    player.eye_height = max(player.eye_height - UNIT, i64(6 * UNIT))
    player.eye_speed = 0
    view.update(world, player)
    killer = player.attacker
    if killer is not None and killer is not body:
        bearing = trig.direction(killer.x - body.x, killer.y - body.y)
        turn = wrap(bearing - body.angle)
        if abs(turn) >= _DYING_TURN:
            turn = _DYING_TURN if turn > 0 else -_DYING_TURN
        body.angle = unsigned(body.angle + turn)
    if player.buttons & held.USE:
        player.wants_rebirth = True


def _ask_for_weapon(world: World, player: Player, number: i64) -> None:
    in_hand = player.weapon.number
    if world.rules.engine_picks_weapon:  # one key serves for two weapons
        number &= 7
        if number == held.FIST and player.owns(held.CHAINSAW):
            if in_hand != held.CHAINSAW or not player.berserk:
                number = held.CHAINSAW
        elif number == held.SHOTGUN and player.owns(held.SUPER_SHOTGUN):
            if in_hand != held.SUPER_SHOTGUN and world.settings.commercial:
                number = held.SUPER_SHOTGUN
    withheld = world.settings.shareware and (number == held.PLASMA_RIFLE or number == held.BFG)
    if player.owns(number) and number != in_hand and not withheld:
        player.next_weapon = world.content.weapons[number]


def _use_lines(world: World, player: Player) -> None:
    """P_UseLines, PTR_UseTraverse."""
    body = player.body
    if world.rules.eternity_pointers:  # a revenant's missile then smokes as a punch does
        player.leftovers.attack_range = _USE_RANGE * UNIT
    end_x = body.x + _USE_RANGE * trig.cosine(body.angle)
    end_y = body.y + _USE_RANGE * trig.sine(body.angle)
    ahead = path.trace(world, body.x, body.y, end_x, end_y, False)
    for line in [path.line_at(world, index) for index in range(ahead.count)]:
        if world.line_specials[line.index] != 0:
            triggers.use(world, body, line, sides.is_behind(body.x, body.y, line))
            if not (world.rules.boom_specials and collision.flags_of(world, line) & PASSES_USE):
                return
        elif not world.is_open(line):
            return


def _run_down_powers(player: Player) -> None:
    if player.invulnerable_tics:
        player.invulnerable_tics -= 1
    if player.suit_tics:
        player.suit_tics -= 1
    if player.blur_tics:
        player.blur_tics -= 1
        if player.blur_tics == 0:
            player.body.flags &= ~flags.SHADOW
