"""Each codepointer does what its Spec declares, when it is run."""

import pytest

from painchance.engines.doom.actions import registry
from painchance.engines.doom.graph.nodes import Nodes
from painchance.engines.doom.graph.states import StateReader
from painchance.engines.doom.mod import read_doom_mod
from painchance.engines.doom.sim import frames, spawning, start
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.math.fixed import UNIT
from painchance.engines.doom.sim.math.rng import new_rng
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.world import World
from tests.engines.doom.sim.rooms import place, world_for

SPECS = [it.spec for it in registry.pointers()]
LABELS = ("Spawn", "See", "Melee", "Missile", "Pain", "Death", "XDeath", "Crash", "Heal", "Yes")
WEAPON_LABELS = ("Ready", "Select", "Deselect", "Fire", "Hold", "Flash", "Yes")
SHOT, PLENTY = 9100, 100_000
BY_MEANING = {"thing": SHOT, "frame": 9101, "label": "Yes"}
BY_NAME = {"damage": 3, "dice": 4, "bullets": 2, "count": 2, "radius": 128, "frames": 1}
BY_NAME |= {
    "chance": 200,
    "berserk_factor": 2,
    "health": 9999,
    "range": 64,
    "codepointer": "PosAttack",
}
# The near one is in melee range. The far one is not, and suits the maulotaur's charge.
TRIALS = [(seed, distance) for seed in range(4) for distance in (50, 200)]


def states(labels):
    return 'states @"\n' + "".join(f"{it}:\nPOSS A -1\nStop\n" for it in labels) + '"@'


def frame_for(spec):
    given = {
        it.slot: BY_MEANING.get(it.meaning)
        or BY_NAME.get(it.name, it.default // UNIT or it.default)
        for it in spec.arguments
        if it.meaning != "angle"
    }
    args = ", ".join(str(given.get(f"arg{n}", 0)) for n in range(1, len(spec.arguments) + 1))
    misc = "".join(f"{slot} = {it}; " for slot, it in given.items() if slot.startswith("misc"))
    misc += f"args = {{ {args} }}; " if "arg1" in given else ""
    return f"frame S_T_{spec.name} {{ sprite = POSS; tics = 9; action = {spec.name}; {misc}}}\n"


MOD = f"""
frame S_YES {{ dehackednum = 9101; sprite = POSS; tics = -1 }}
thingtype Shot {{ dehackednum = {SHOT}; spawnstate = S_YES; speed = 1.0; radius = 1.0 }}
thingtype Rig
{{
  dehackednum = 9000; spawnhealth = 9000; radius = 20.0; height = 64.0; speed = 8; damage = 64
  flags = SOLID|SHOOTABLE; {states(LABELS)}
}}
thingtype Dummy
{{
  dehackednum = 9001; spawnstate = S_YES; spawnhealth = {PLENTY}; radius = 16.0; height = 56.0
  flags = SOLID|SHOOTABLE
}}
weaponinfo Gun {{ dehackednum = 99; {states(WEAPON_LABELS)} }}
{"".join(map(frame_for, SPECS))}
"""


class Record(Observer):
    def __init__(self, doer, victim):
        self.doer, self.victim = doer, victim
        self.made, self.frames, self.hits = set(), set(), []

    def spawned(self, thing):
        self.made.add(thing.kind.number)

    def entered(self, thing, frame):
        if thing is self.doer:
            self.frames.add(frame.number)

    def weapon_entered(self, player, layer, frame):
        self.frames.add(frame.number)

    def hurt(self, victim, inflictor, source, damage):
        if victim is self.victim and (inflictor is None or inflictor.kind.number not in self.made):
            self.hits.append(damage)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    folder = tmp_path_factory.mktemp("effects")
    world = world_for(folder, "eternity", MOD, heretic=True)
    definitions = read_doom_mod([folder / "mod.edf"]).for_eternity(True).definitions()
    return world, Nodes(definitions, world.content, world.rules)


def run(first, frame, weapon, seed, distance):
    rng = new_rng(first.rules, seed)
    world = World(first.content, first.rules, first.geometry, Settings(), rng)
    start.begin(world)
    player, victim = world.player, place(world, "Dummy", distance)
    doer = None
    if weapon:
        player.weapon, player.buttons, player.berserk = weapon, FIRE * (seed % 2), seed > 1
    else:
        spawning.remove(world, player.body)
        doer = place(world, "Rig", 0)
        doer.target = doer.tracer = victim
    world.observer = record = Record(doer, victim)
    if weapon:
        weapons.enter(world, player, player.hands, frame)
    else:
        frames.set_state(world, doer, frame)
    return record


@pytest.mark.parametrize("spec", SPECS, ids=lambda it: it.name)
def test_a_codepointer_does_what_it_declares(game, spec):
    world, nodes = game
    frame = world.content.frames_by_name[f"s_t_{spec.name.lower()}"]
    weapon = list(world.content.weapons)[-1] if registry.is_for_weapons(spec) else None
    owner = weapon or world.content.kinds_by_name["rig"]
    state = StateReader(nodes, owner, "").read(frame.number)
    records = [run(world, frame, weapon, *it) for it in TRIALS]

    labels = {"raise": "select", "lower": "deselect"}
    entered = {it for it in spec.enters if isinstance(it, int)} | {*state.jumps, *state.flashes}
    entered |= {
        it.number for it in map(owner.labels.get, map(labels.get, spec.enters, spec.enters)) if it
    }
    assert set().union(*(it.frames for it in records)) - {frame.number} <= entered

    made = set().union(*(it.made for it in records))
    named = {it.thing.number for it in state.effects if it.thing}
    assert made - {kinds.BLOOD} <= named | set(spec.spawns)

    hits = [amount for it in records for amount in it.hits]
    spans = [it.damage for it in state.effects if it.thing is None]
    if None not in spans:
        assert all(any(it.low <= amount <= it.high for it in spans) for amount in hits)
    # A ram lands later, and the others aim from something else than what calls them.
    if spans and None not in spans and spec.role not in ("spray", "thunk"):
        assert hits or state.effects[0].kind == "ram"
    elif not spans:
        assert made or not named
