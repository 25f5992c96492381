"""A bare world in the duels' room, with a mod given as text."""

from painchance.formats.mapdata import MapThing
from painchance.lab.room import build_room
from painchance.link.content import link_content
from painchance.link.level import link_level
from painchance.link.mod import read_mod
from painchance.rules import PRESETS, with_options
from painchance.sim import spawning, start, ticker, trig
from painchance.sim.dice import new_dice
from painchance.sim.fixed import UNIT
from painchance.sim.player import FIRE
from painchance.sim.settings import Settings
from painchance.sim.world import World


def world_for(folder, rules, text="", name="mod.edf", heretic=False, seed=1, **options):
    path = folder / name
    path.write_text(text)
    mod = read_mod([path] if text else [])
    if rules.startswith("eternity"):
        mod = mod.for_eternity(heretic)
    chosen = with_options(PRESETS[rules], options)
    level = link_level(build_room([MapThing(0, 0, 0, 1)], turned=False), chosen)
    content = link_content(mod.definitions(), chosen)
    world = World(content, chosen, level, Settings(), new_dice(chosen, seed))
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
