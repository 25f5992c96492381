"""What is the same in every fight of a duel, and how each fight's level is brought to its start."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.quake.sim import gunner
from painchance.engines.quake.sim.gunner import Handling
from painchance.engines.quake.sim.rng import DUELLING
from painchance.engines.quake.sim.server import MapEntity, Server
from painchance.engines.quake.vm.state import PLAYER, State
from painchance.engines.quake.vm.words import whole, word
from painchance.model.player.arms import Arm
from painchance.model.player.room import Room

# Quake's three armours: the most points that each has, and the share of a hit that it takes.
_ARMORS: Final = ((100, 0.3), (150, 0.6), (200, 0.8))


@final
class Plan:
    def __init__(self, skill: int, seed: i64, max_tics: i64, room: Room) -> None:
        self.skill = skill
        self.seed = seed
        self.max_tics = max_tics
        self.room = room
        self.things: list[MapEntity] = []  # A's first. The player's is his start.
        self.a_count: i64 = 0
        self.healths: dict[str, float] = {}  # by class, in place of the mod's own
        self.world: State | None = None  # after `worldspawn`, unless that rolls dice

        self.player = "turret"
        self.handlings: list[Handling] = []  # none in an infight
        self.arms: list[Arm] = []
        self.health = 0.0  # 0: he outlasts the fight
        self.armor: i64 = -1  # -1: whatever the mod gives with the weapons
        self.distance = 0.0
        self.is_awake = False
        self.kills_all = False
        self.holds_fire = False
        self.endures = False
        self.keeps_range = False

        # What a player knows of the monsters.
        self.splashes: dict[float, float] = {}  # the radius, by a missile's model
        self.signs: dict[str, int] = {}  # the bits of `senses` that a class is known for


def stage(server: Server, plan: Plan, trial: i64) -> list[int]:
    """Plays up to the start, and gives the entity of each of `things`.

    Quake's monsters put off their first think by a roll, and one in 32,768 rolls 0 and never
    thinks. Woken by us, it could not be hurt, so the level is loaded again.
    """
    server.rng.begin(plan.seed, DUELLING, trial)
    entities = _load(server, plan)
    if any(_never_started(server.state, entity) for entity in entities):
        entities = _load(server, plan)
    return entities


def _never_started(state: State, entity: i64) -> bool:
    at = state.program.fields
    is_idle = state.get(entity, at.nextthink) == 0.0 and state.get(entity, at.takedamage) == 0.0
    return is_idle and state.is_alive(entity)


def _load(server: Server, plan: Plan) -> list[int]:
    if plan.world is None:
        server.load_world(plan.skill)
    else:
        server.restore(plan.world)
    entities = [int(server.place(thing)) for thing in plan.things]
    last: i64 = len(server.state.freed_at) - 1
    server.settle()
    if plan.handlings:
        entities[0] = PLAYER
        gunner.run_until(server, gunner.JOINS_AT)
        gunner.join(server)
        gunner.run_until(server, gunner.SELECTS_AT)
        gunner.take_up(server, plan.handlings[0])
    gunner.run_until(server, gunner.start_time(server.rules))
    server.pause_after(last)
    return entities


def equip(state: State, plan: Plan) -> None:
    at = state.program.fields
    if plan.health > 0.0:
        state.put(PLAYER, at.health, plan.health)
        state.put(PLAYER, at.max_health, max(plan.health, state.get(PLAYER, at.max_health)))
    else:
        gunner.keep_alive(state)
    if plan.armor >= 0:
        shares = [share for most, share in _ARMORS if plan.armor <= most]
        state.put(PLAYER, at.armorvalue, float(plan.armor))
        state.put(PLAYER, at.armortype, (shares[0] if shares else 0.8) if plan.armor else 0.0)


def provoke(server: Server, monster: i64, foe: i64) -> None:
    """As if it had seen its foe."""
    state = server.state
    at = state.program.fields
    state.put(monster, at.enemy, word(foe))
    if state.get(monster, at.th_run) == 0.0:
        return  # it never hunts, and FoundTarget would leave it with no think
    found_target: i64 = state.program.find("FoundTarget")
    if found_target:
        state.act_as(monster, state.clock)
        server.call(found_target)
    else:
        state.put(monster, at.goalentity, word(foe))
        state.put(monster, at.think, state.get(monster, at.th_run))
        state.put(monster, at.nextthink, state.clock + 0.1)


def rounded(amount: float) -> i64:
    return max(whole(min(amount, 1e9) + 0.5), i64(0))
