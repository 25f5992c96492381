"""A whole engine in one file: guns that roll a die, and monsters that stand and bite.

It shows what a new engine must supply, and that no command needs to know of it.
"""

import random
from dataclasses import dataclass, replace

from painchance.diagnostics import Fault, InputError, Position, Problem, UnknownName
from painchance.engines import Row
from painchance.model.duel import Duel
from painchance.model.effects import Effect, Span
from painchance.model.engine import Engine, EngineInfo, Parameter
from painchance.model.graph import State, StateGraph
from painchance.model.score import GOING, Score
from painchance.model.setup import ENDURING_HEALTH, Named
from painchance.model.simulation import Simulation, ThingView
from painchance.mods.mod import Mod
from painchance.results.events import Event
from painchance.results.show import Entry
from painchance.stats import mix

ROW = Row("tests.engines.toy:ToyEngine", ("toy",))


@dataclass(frozen=True)
class Toy:
    name: str
    kind: str
    damage: int  # the faces of its die
    tics: int  # between attacks
    health: int = 0


TOYS = (
    Toy("popgun", "weapon", 6, 5),
    Toy("slime", "monster", 4, 10, health=20),
    Toy("spinner", "monster", 4, 0, health=20),  # its attack takes no time, so it hangs the game
)
SOURCE = Position("toys", 1)


@dataclass(frozen=True)
class ToyParameter(Parameter):
    def patch(self, value):
        return f"{self.owner} {self.field} {value}\n"


@dataclass(frozen=True)
class ToyEngine(Engine):
    mod: Mod
    toys: tuple = TOYS

    features = ("duel", "diff", "arena", "show", "check")
    info = EngineInfo("toy", "mersenne")

    @classmethod
    def load(cls, mod, rules, options):
        return cls(mod)

    def resolve(self, text, role):
        for number, toy in enumerate(self.toys):
            is_weapon = toy.kind == "weapon"
            if toy.name == text and (role == "fighter" or is_weapon == (role == "weapon")):
                return Named("weapon" if is_weapon else "thing", number, toy.name)
        raise UnknownName(f"no toy is named {text!r}")

    def actors(self):
        return [
            Entry(it.kind, it.name, "", None, it.health or None, "new", SOURCE) for it in self.toys
        ]

    def state_graph(self, actor):
        toy = self.toys[actor.number]
        hit = [Effect("melee", Span(1, toy.damage, (toy.damage + 1) / 2))]
        if toy.kind == "monster":
            states = {1: State(1, toy.tics, 1, effects=hit, position=SOURCE)}
            return StateGraph(toy.name, {"Melee": 1}, states.get)
        states = {1: State(1, 1, 1, role="ready"), 2: State(2, toy.tics, 1, effects=hit)}
        return StateGraph(toy.name, {"Ready": 1, "Fire": 2}, states.get, is_weapon=True)

    def parameter(self, actor, field):
        if field not in ("health", "damage"):
            raise InputError(f"a toy has no {field}")
        return ToyParameter(actor.name, field, getattr(self.toys[actor.number], field))

    def with_parameter(self, parameter, value):
        change = {parameter.owner: {parameter.field: value}}
        return replace(self, toys=tuple(replace(it, **change.get(it.name, {})) for it in self.toys))

    def duel(self, setup):
        return ToyDuel(self.toys, setup)

    def start(self, seed, skill, fast):
        return ToySimulation(self.toys, seed)


class ToyDuel(Duel):
    def __init__(self, toys, setup):
        self.toys, self.setup, self.distance = toys, setup, setup.distance or 256

    def fight(self, trial):
        setup, world = self.setup, ToySimulation(self.toys, mix(self.setup.seed, trial))
        world.wield(setup.a.weapon, None)
        world.health[world.player] = setup.health or 10**6
        for monster in setup.b.members:
            world.spawn(monster, self.distance, 0, None, False)
        score = Score(setup.max_tics)
        fighters = {it: score.enlist(it == world.player) for it in world.things()}
        score.runs_out = setup.holds_fire or setup.endures
        score.start_clock(0)
        while score.outcome == GOING:
            if setup.endures:
                world.health |= {it: ENDURING_HEALTH for it in fighters if it != world.player}
            world.run_tic(fire=not setup.holds_fire)
            for event in world.events():
                score.attack(fighters[event.by_id], event.tic)
                score.hurt(fighters[event.id], event.detail, world.health[event.id], False)
                if world.health[event.id] <= 0:
                    score.kill(fighters[event.id])
            score.end_tic(world.tic)
        return score


class ToySimulation(Simulation):
    player = 1
    tic = 0

    def __init__(self, toys, seed):
        self.toys, self.rng, self.log = toys, random.Random(seed), []
        self.kinds, self.health, self.places = {1: toys[0]}, {1: 100}, {1: (0, 0)}

    def things(self):
        return list(self.kinds)

    def view(self, thing):
        name, health = "player" if thing == 1 else self.kinds[thing].name, self.health[thing]
        return ThingView(name, health, health > 0, 1, 0, *self.places[thing], 0, 0, None)

    def state(self, thing):
        return "Melee" if self.health[thing] > 0 else "Death"

    def flags(self, thing):
        return ["SHOOTABLE"] * (self.health[thing] > 0)

    def spawn(self, actor, x, y, angle, friendly):
        new = len(self.kinds) + 1
        self.kinds[new], self.places[new] = self.toys[actor.number], (x, y)
        self.health[new] = self.kinds[new].health
        return new

    def hurt(self, victim, amount, source):
        self.health[victim] -= amount
        self.log.append(Event(self.tic, "hurt", victim, self.view(victim).name, source, "", amount))

    def wield(self, weapon, ammo):
        self.kinds[self.player] = self.toys[weapon.number]

    def step(self, command, tics):
        for _ in range(tics):
            self.run_tic(command.fire)

    def run_tic(self, fire):
        for thing, toy in self.kinds.items():
            foes = [it for it in self.kinds if self.health[it] > 0 and (it == 1) != (thing == 1)]
            if toy.tics == 0:
                raise Fault(Problem("zero-tic-loop", "it never stops", toy.name, position=SOURCE))
            if (
                foes
                and self.health[thing] > 0
                and self.tic % toy.tics == 0
                and (fire or thing != 1)
            ):
                self.hurt(foes[0], self.rng.randint(1, toy.damage), thing)
        self.tic += 1

    def events(self):
        taken, self.log = self.log, []
        return taken
