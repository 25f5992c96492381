"""What the player knows before a fight: the game's things, and how his weapons shoot."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress

from painchance.diagnostics import Fault
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.duel import room
from painchance.engines.doom.duel.plan import FightPlan, Repute
from painchance.engines.doom.duel.player import LONGEST_RAISE, RUN, STRAFE
from painchance.engines.doom.duel.staging import PLENTY
from painchance.engines.doom.flinch import codepointer_activity, flinch_ends
from painchance.engines.doom.graph.actors import Actors
from painchance.engines.doom.graph.nodes import Nodes
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import start, ticker
from painchance.engines.doom.sim.content import Content, Frame, ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.math.rng import new_rng
from painchance.engines.doom.sim.observer import Observer
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.sector import NORMAL_FRICTION, NORMAL_GRIP
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.formats.mapdata import MapThing
from painchance.model.effects import BERSERK, PLAIN
from painchance.model.player.arms import SPRAY, Arm
from painchance.model.player.kinds import Body
from painchance.model.player.lore import Lore
from painchance.model.player.room import Room
from painchance.model.setup import Named

_PRACTICE = 6 * 35  # tics
_BURST = 3 * 35  # he lets go after so many, for a weapon that fires only then


def body_of(content: Content) -> Body:
    kind = content.tuning.player or content.kind(kinds.PLAYER)
    agility = 1 - NORMAL_FRICTION / UNIT
    speed = NORMAL_GRIP / UNIT / agility
    height = kind.height / UNIT
    return Body(kind.radius / UNIT, height, height / 2 + 8, RUN * speed, STRAFE * speed, agility)


def new_plan(
    content: Content, rules: Rules, study: Callable[[ThingType], Repute], walls: Room
) -> FightPlan:
    plan = FightPlan(flinch_ends(codepointer_activity), study, walls, body_of(content))
    plan.turn_step = 256 if 0 <= rules.complevel < 21 else 1
    return plan


def _named(kind: ThingType) -> Named:
    return Named("thing", kind.number, kind.name)


def _is_monster(kind: ThingType) -> bool:
    """A shootable barrel is none. One that is not shootable at first may become so."""
    is_alive = kind.flags & flags.COUNTKILL != 0 or kind.see_frame.number != 0
    return is_alive and not kind.flags & flags.MISSILE


class Study:
    def __init__(self, definitions: Definitions, content: Content, rules: Rules) -> None:
        self._content, self._rules = content, rules
        self._actors = Actors(Nodes(definitions, content, rules))
        self._lore = Lore(self._actors.graph)

    def repute(self, kind: ThingType) -> Repute:
        found, named, lore, content = Repute(), _named(kind), self._lore, self._content
        found.is_monster = _is_monster(kind)
        found.breeds = any(_is_monster(content.kind(it.number)) for it in lore.kin(named))
        found.is_harmful = lore.harm_of(named) > 0
        found.splash = lore.splash(named)
        found.signs = lore.signs(named)
        found.attack_frames = {content.frame(it) for it in lore.attack_states(named)}
        return found

    def arm(self, weapon: Named, reach: int) -> Arm:
        """He has fired it at a wall."""
        practice = _Practice(self._content, self._rules)
        with suppress(Fault):  # the fight will come to it too, and report it
            practice.run(weapon.number)
        practice.world.close()
        lore, graph = self._lore, self._actors.graph(weapon)
        states = [state for frame in practice.frames if (state := graph.state(frame.number))]
        unused = PLAIN if weapon.berserk else BERSERK
        effects = [it for state in states for it in state.effects if it.case != unused]
        made = {it.thing.number: it.thing for it in effects if it.thing}
        shots = [it for it in practice.shots if it[0] in made]
        harms = {number: lore.harm_of(it) for number, it in made.items()}
        has_bullets = any(it.kind == "bullet" for it in effects)
        missiles = [it for it in shots if it[2] > 0 and harms[it[0]] > 0]
        telling = [it for it in shots if it[2] == 0] if has_bullets else missiles
        spread = max((stray for _, stray, _ in telling), default=0.0)
        return Arm(
            float(reach),
            spread=SPRAY if any(map(lore.sprays, made.values())) else spread,
            speed=max((speed for *_, speed in telling), default=0.0),
            splash=max(map(lore.splash, made.values()), default=0.0),
            rate=sum(map(lore.harm, effects)) / _PRACTICE or 1e-3,
        )


class _Practice(Observer):
    def __init__(self, content: Content, rules: Rules) -> None:
        geometry = link_level(room.build_room([MapThing(0, 0, 0, 1)], turned=False), rules)
        self.world = World(content, rules, geometry, Settings(), new_rng(rules, 0))
        self.frames: list[Frame] = []
        # Each spawned thing's type, how far it strayed, and its speed if it is a missile.
        self.shots: list[tuple[int, float, float]] = []
        self._spawned: list[Thing] = []

    def run(self, number: int) -> None:
        world, player = self.world, self.world.player
        start.begin(world)
        player.health = player.body.health = PLENTY
        for ammo in range(len(player.ammo)):
            player.ammo[ammo] = PLENTY
        player.give(number)
        player.weapon = world.content.weapons[number]
        weapons.bring_up(world, player)
        while player.hands.drop > weapons.RAISED and world.time < LONGEST_RAISE // 10:
            ticker.tick(world, 0, 0, 0, 0)
        world.observer = self
        for tic in range(_PRACTICE):
            ticker.tick(world, 0, 0, 0, held.FIRE if tic % _BURST else 0)
            self.shots += map(self._measure, self._spawned)
            self._spawned.clear()

    def _measure(self, thing: Thing) -> tuple[int, float, float]:
        body = self.world.player.body
        x, y = thing.momx, thing.momy
        speed = math.hypot(x, y) / UNIT
        if speed == 0:
            x, y = thing.x - body.x, thing.y - body.y
        is_ahead = x > 0 and (speed > 0 or x > 4 * body.radius)
        stray = round(math.degrees(math.atan2(abs(y), x)), 2) if is_ahead else 0.0
        return thing.kind.number, stray, round(speed, 2)

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        self.frames.append(frame)

    def spawned(self, thing: Thing) -> None:
        self._spawned.append(thing)
