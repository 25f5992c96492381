"""Makes a world that is ready for its first tic."""

from __future__ import annotations

from typing import Final

from painchance.diagnostics import InputError
from painchance.engines.zdoom.lumps.unread import acs_that_starts, terrain_under
from painchance.engines.zdoom.sim import events, handles
from painchance.engines.zdoom.sim.actors.map_things import spawn_listed_thing
from painchance.engines.zdoom.sim.fields import (
    get_ref,
    put_bool,
    put_float,
    put_floats,
    put_int,
    put_ref,
    put_text,
)
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.sim.level.exposure import array_of, expose
from painchance.engines.zdoom.sim.level.plan import Plan
from painchance.engines.zdoom.sim.physics.teleport import stomp_monsters
from painchance.engines.zdoom.sim.player.life import spawn_player
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import SKY, World
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.maps import Map
from painchance.engines.zdoom.vm.natives.colors import parse_color
from painchance.engines.zdoom.vm.objects import Obj

PLAYER_START: Final = 1
APPLY: Final = [types.NAME, types.STRING]  # a LevelPostProcessor's parameters
CLASS_CHOICE: Final = handles.generator("RandomPlayerClassChoice")
FONTS: Final = """smallfont smallfont2 bigfont confont newconsolefont newsmallfont intermissionfont
    alternativesmallfont alternativebigfont originalsmallfont originalbigfont"""
# With any of these on, the engine plays by rules that are not simulated.
OTHER_RULES: Final = ("deathmatch", "teamplay", "sv_falldamage", "sv_oldfalldamage")


def empty_world(game: Game, plan: Plan, seed: int) -> World:
    """The level, with nothing in it yet. `populate` does the rest."""
    world = World(game, plan, seed)
    expose(game, world.level)
    if not game.constants:
        _make_constants(game)
    for key, value in game.constants.items():
        put_ref(world.globals, key, value)
    put_ref(world.globals, "level", world.level)
    put_ref(world.globals, "players", world.player)
    put_int(world.globals, "playeringame", 1)
    put_bool(world.globals, "demoplayback", game.is_demo)
    put_int(world.globals, "skyflatnum", SKY)
    put_int(world.globals, "gameticrate", 35)
    put_ref(world.globals, "deh", _dehacked(game))
    _make_services(world)
    return world


def _make_services(world: World) -> None:
    """InitServices: one of each."""
    services = get_ref(world.globals, "allservices")
    if isinstance(services, Map):
        for kind in world.game.services:
            place = services.add(world.program.names.number(kind.name), "")
            services.table.values.refs[place] = kind.defaults.copy()


def populate(world: World) -> None:
    """G_InitNew, from the event handlers to WorldLoaded."""
    settings, data = world.game.settings, world.level.plan.data
    if not settings.lumps.player_classes:
        raise InputError("there is no player class that can be played")
    floors = {it.floor_flat for it in data.sectors}
    for what in world.game.other_rules + terrain_under(settings.lumps.directory, floors):
        world.cannot(what)
    if any([it.special for it in data.lines] + [it.special for it in data.sectors]):
        world.cannot("the map's line and sector specials")
    starts = [it for it in data.things if it.editor_number == PLAYER_START]
    if not starts:
        raise InputError("the map has no start for the first player", data.position)
    if len(starts) > 1:
        world.cannot("a voodoo doll")

    events.register_handlers(world, True)
    events.send(world, events.ON_ENGINE_INITIALIZE, None)
    events.send(world, events.NEW_GAME, None)
    events.register_handlers(world, False)
    events.send_to(world, world.handlers, events.NEW_GAME, None)
    _process_map(world)
    for it in data.things:
        if it is starts[-1]:
            kind = _player_class(world)
            spawn_player(world, kind, float(it.x), float(it.y), float(it.degrees))
        elif it.editor_number != PLAYER_START:
            spawn_listed_thing(world, it)
    player, pawn = world.player, world.player.mo
    if pawn is not None:
        player.ints[player_slots.HEALTH] = pawn.health
        stomp_monsters(world, pawn)
    if world.watcher is not None:
        world.watcher.map_is_spawned()
    events.send_player_event(world, events.PLAYER_ENTERED)
    if events.listens(world, events.WORLD_LOADED):
        events.send(world, events.WORLD_LOADED, events.thing_event(world, None))
    player.floats[player_slots.MIN_PITCH], player.floats[player_slots.MAX_PITCH] = -90.0, 90.0


def _process_map(world: World) -> None:
    """Runs each LevelPostProcessor. What it would change is missing, and so gets reported."""
    for kind in world.game.post_processors:
        function = kind.find("apply")
        if kind.is_opaque:
            world.cannot(f"the LevelPostProcessor {kind.name}")
        elif isinstance(function, Function) and function.owner is kind:
            taken = [it.type for it in function.parameters if not it.is_out]
            if function.implicit != 1 or taken != APPLY or len(function.parameters) != len(APPLY):
                continue
            processor = kind.defaults.copy()
            put_ref(processor, "level", world.level)
            world.push_ref(processor)
            world.push_int(0)  # the map's checksum, which is that of no published map
            world.push_text(world.level.plan.data.name)
            world.call(function)


def _player_class(world: World) -> Class:
    """InitPlayerClasses. A demo that names none gets one at random."""
    keys = world.game.settings.lumps.player_classes
    number = world.random(CLASS_CHOICE) % len(keys) if world.game.is_demo and len(keys) > 1 else 0
    put_int(world.player, "currentplayerclass", number)
    return world.program.classes[keys[number]]


def new_world(game: Game, plan: Plan, seed: int) -> World:
    world = empty_world(game, plan, seed)
    populate(world)
    return world


def _make_constants(game: Game) -> None:
    """The global variables that scripts can only read."""
    lumps = game.settings.lumps
    players: list[Obj] = []
    for key in lumps.player_classes:
        players.append(game.fresh("playerclass"))
        put_ref(players[-1], "type", game.program.classes[key].defaults)
    terrain = game.fresh("terraindef")
    put_int(terrain, "terrainname", game.program.names.number("Solid"))
    put_int(terrain, "splash", -1)
    game.constants = {
        "allactorclasses": array_of([it.defaults for it in game.actor_classes]),
        "allclasses": array_of([it.defaults for it in game.program.classes.values()]),
        "playerclasses": array_of(players),
        "terrains": array_of([terrain]),
        "allskills": array_of([_skill(game, it) for it in range(len(lumps.mapinfo.skills))]),
        "gameinfo": _game_info(game),
        "wp_nochange": game.fresh("weapon"),
        "statusbar": game.fresh("basestatusbar"),
        "bindings": game.fresh("keybindings"),
    }
    game.constants |= dict.fromkeys(FONTS.split(), game.fresh("font"))
    game.other_rules += acs_that_starts(lumps.directory)
    for key, cvar in lumps.cvars.items():
        is_rule = key.startswith(("compat", "dmflags")) or key in OTHER_RULES
        if is_rule and cvar.position is None and cvar.value != cvar.default:
            game.other_rules.append(f"the console variable {cvar.name}")
    game.other_rules += [
        f"MAPINFO's {it}" for it, is_on in game.settings.map.compat.items() if is_on
    ]


def _skill(game: Game, index: int) -> Obj:
    skill, made = game.settings.lumps.mapinfo.skills[index], game.fresh("skillinfo")
    put_int(made, "skillname", game.program.names.number(skill.name))
    put_text(made, "menuname", skill.title)
    put_int(made, "respawncounter", skill.respawn_tics)
    for name in skill.__slots__:
        value = getattr(skill, name)
        if isinstance(value, float):
            put_float(made, name.replace("_", ""), value)
        elif isinstance(value, int):
            put_int(made, name.replace("_", ""), int(value))
    return made


def _game_info(game: Game) -> Obj:
    info, names, made = game.settings.game, game.program.names, game.fresh("gameinfostruct")
    put_int(made, "gametype", 1)
    put_int(made, "backpacktype", names.number(info.backpack_type))
    put_int(made, "basicarmorclass", names.number(info.basic_armor_class))
    put_int(made, "hexenarmorclass", names.number(info.hexen_armor_class))
    put_int(made, "defkickback", info.kickback)
    put_int(made, "defaultdropstyle", info.drop_style)
    put_int(made, "defaultbloodcolor", parse_color(info.blood_color))
    put_bool(made, "intermissioncounter", True)
    put_float(made, "gibfactor", info.gib_factor)
    put_float(made, "telefogheight", info.telefog_height)
    put_floats(made, "normforwardmove", list(info.forward_move))
    put_floats(made, "normsidemove", list(info.side_move))
    return made


def _dehacked(game: Game) -> Obj:
    made = game.fresh("dehinfo")
    put_int(made, "maxsoulsphere", 200)
    put_int(made, "explosionstyle", 255)
    put_int(made, "bfgcells", 40)
    put_int(made, "blueac", 2)
    put_int(made, "maxhealth", 100)
    put_float(made, "explosionalpha", 2 / 3)
    return made
