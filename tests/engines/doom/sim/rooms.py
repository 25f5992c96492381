"""A bare world in the duels' room, with a mod given as text."""

from painchance.engines.doom.duel.room import build_room
from painchance.engines.doom.link.content import link_content
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.presets import PRESETS, with_options
from painchance.engines.doom.sim import spawning, start, ticker
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.math.rng import new_rng
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.world import World
from painchance.formats.mapdata import MapThing


def world_for(folder, rules, text="", name="mod.edf", heretic=False, seed=1, **options):
    path = folder / name
    path.write_text(text)
    mod = read_doom_mod([path] if text else [])
    if rules.startswith("eternity"):
        mod = mod.for_eternity(heretic)
    chosen = with_options(PRESETS[rules], options)
    level = link_level(build_room([MapThing(0, 0, 0, 1)], turned=False), chosen)
    content = link_content(mod.definitions(), chosen)
    world = World(content, chosen, level, Settings(), new_rng(chosen, seed))
    start.begin(world)
    return world


def place(world, kind, x=200, y=0):
    """Facing the player, with him as its target."""
    content = world.content
    kind = content.kind(kind) if isinstance(kind, int) else content.kinds_by_name[kind.lower()]
    thing = spawning.spawn_standing(world, kind, x * UNIT, y * UNIT)
    thing.angle = trig.direction(-thing.x, -thing.y)
    thing.target = world.player.body
    return thing


def run(world, tics, fire=False):
    for _ in range(tics):
        ticker.tick(world, 0, 0, 0, FIRE if fire else 0)


def named(world, name):
    kind = world.content.kinds_by_name[name.lower()]
    return [thing for thing in world.things() if thing.kind is kind]
