"""Fills a new world with the map's things and spawns its specials."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import InputError
from painchance.engines.doom.sim import settings, spawning
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.map.geometry import Spot
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.math.fixed import quotient, unsigned
from painchance.engines.doom.sim.monsters import rosters
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.player.player import EYE_HEIGHT, Player
from painchance.engines.doom.sim.specials import machinery
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

# A spot's options.
ON_EASY: Final = 1
ON_MEDIUM: Final = 2
ON_HARD: Final = 4
DEAF: Final = 8
NETGAME_ONLY: Final = 16
FRIENDLY: Final = 128
RESERVED: Final = 256
DORMANT: Final = 512

_DOOM2_ONLY: Final = frozenset([64, 65, 66, 67, 68, 69, 71, 84, 88, 89])  # its monsters
_NOT_THINGS: Final = frozenset([0, 11, 4001, 4002, 4003, 4004])  # starts for other players
_MUSIC_CHANGERS: Final = 14164  # and the 64 numbers below it
# Eternity's things whose editor number also gives an argument.
AMBIENCES: Final = 14000
_RANGES: Final = [
    (1200, 1299, "eeenvirosequence"),
    (1400, 1499, "eesectorsequence"),
    (9027, 9033, "eeparticlefountain"),
    (AMBIENCES + 1, AMBIENCES + 64, "eeambience"),
    (_MUSIC_CHANGERS, _MUSIC_CHANGERS + 1, "eemusicchanger"),
]


def begin(world: World, player: Player | None = None) -> None:
    """P_SetupLevel. `player` comes from the level before, and is reborn if he died there."""
    if player is not None:
        _carry_over(world, player)
    if world.rules.clock_restarts_each_level:
        world.rng.clock = 0
    helpers_placed: set[int] = set()
    for spot in world.geometry.spots:
        number = spot.editor_number
        if number == 1:
            _place_player(world, spot)
        elif 2 <= number <= 4:
            if number <= world.rules.helpers + 1 and number not in helpers_placed:
                helpers_placed.add(number)
                helper = world.content.tuning.helper or world.content.kind(kinds.DOG)
                place(world, helper, spot, True)
        else:
            _place_if_wanted(world, spot)
    body = world.player.body
    if body is world.nobody:
        level = world.geometry
        raise InputError(f"{level.name} has no start for player 1", level.position)
    world.player.eye_z = body.z + world.player.eye_height
    if world.settings.commercial:
        world.cube_targets = [t for t in world.things() if t.kind.number == kinds.CUBE_TARGET]
    machinery.start(world)


def place(world: World, kind: ThingType, spot: Spot, friendly: bool) -> Thing:
    """P_SpawnMapThing. The part after the tests of skill and game mode."""
    if kind.flags2 & flags.SPAWNFLOAT:
        thing = spawning.spawn(world, kind, spot.x << 16, spot.y << 16, spawning.AT_RANDOM_HEIGHT)
    else:
        thing = spawning.spawn_standing(world, kind, spot.x << 16, spot.y << 16)
    if thing.tics > 0 and not thing.flags3 & flags.SYNCHRONIZED:
        thing.tics = world.rng.roll(streams.PLACED_THING, thing.tics)
    if friendly and world.rules.friends and not thing.flags & flags.FRIEND:
        thing.flags |= flags.FRIEND
        rosters.enlist(world, thing)
    if thing.flags & (flags.COUNTKILL | flags.FRIEND) == flags.COUNTKILL:
        world.total_kills += 1
    if thing.flags & flags.COUNTITEM:
        world.total_items += 1
    settle(world, thing, spot)
    if spot.options & (DORMANT | RESERVED) == DORMANT and world.rules.behaviour_by_flags:
        thing.flags2 |= flags.DORMANT
        thing.tics = -1
    return thing


def settle(world: World, thing: Thing, spot: Spot) -> None:
    thing.spot = spot
    thing.angle = _facing(world, spot)
    if spot.options & DEAF:
        thing.flags |= flags.AMBUSH


def _facing(world: World, spot: Spot) -> i64:
    if world.rules.careful_movement and spot.degrees % 45 != 0:
        return unsigned(spot.degrees * trig.DEG1)
    return unsigned(trig.DEG45 * quotient(spot.degrees, 45))


def _carry_over(world: World, player: Player) -> None:
    """G_PlayerFinishLevel."""
    if player.dead or player.wants_rebirth:
        world.player.leftovers = player.leftovers
        return
    world.player = player
    player.body = world.nobody
    player.keys = 0
    player.berserk = False
    player.has_map = False
    player.invulnerable_tics = 0
    player.blur_tics = 0
    player.suit_tics = 0


def _place_player(world: World, spot: Spot) -> None:
    """P_SpawnPlayer. The last start gets the player. Each earlier one is left as a voodoo doll."""
    player = world.player
    kind = world.content.tuning.player or world.content.kind(kinds.PLAYER)
    body = spawning.spawn(world, kind, spot.x << 16, spot.y << 16, spawning.ON_FLOOR)
    body.angle = _facing(world, spot)
    body.health = player.health
    body.player = player
    player.body = body
    player.refires = 0
    player.eye_height = EYE_HEIGHT
    player.effort_x = 0
    player.effort_y = 0
    player.flash.frame = world.content.null_frame
    weapons.bring_up(world, player)


def _named_by_range(world: World, number: i64) -> ThingType | None:
    if world.rules.behaviour_by_flags:
        for first, last, name in _RANGES:
            if first <= number <= last:
                return world.content.kinds_by_name.get(name)
    return None


def _place_if_wanted(world: World, spot: Spot) -> None:
    chosen = world.settings
    number = spot.editor_number
    if number in _NOT_THINGS or (number in _DOOM2_ONLY and not chosen.commercial):
        return
    skill: i64 = ON_MEDIUM
    if chosen.skill != settings.MEDIUM:
        skill = ON_EASY if chosen.skill < settings.MEDIUM else ON_HARD
    if spot.options & NETGAME_ONLY or not spot.options & skill:
        return
    if AMBIENCES < number <= AMBIENCES + 65 and not world.rules.behaviour_by_flags:
        return  # an ambient sound, even where a patch has given its number to a thing
    if _MUSIC_CHANGERS - 64 <= number <= _MUSIC_CHANGERS:
        number = _MUSIC_CHANGERS
    kind = _named_by_range(world, number) or world.content.by_editor_number.get(number)
    if kind is None:
        return
    killable = kind.flags3 & flags.KILLABLE != 0 or kind.number == kinds.LOST_SOUL
    if chosen.no_monsters and (killable or kind.flags & flags.COUNTKILL):
        return
    # Some old editors set every bit that they did not know.
    garbled = spot.options & RESERVED != 0 and world.rules.reserved_spot_flag_clears
    place(world, kind, spot, spot.options & FRIENDLY != 0 and not garbled)
