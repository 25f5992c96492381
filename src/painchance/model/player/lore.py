"""What a player knows of a game's things from having met them, read off their state graphs."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache

from painchance.model.effects import Effect
from painchance.model.graph import State, StateGraph, reachable
from painchance.model.player.senses import INSTANT, SLOW_TO_STRIKE, TIME_TO_HIDE
from painchance.model.setup import Named

_UNDODGEABLE = ("bullet", "direct")
_DEPTH = 3  # of things that spawn things
_USUAL_HARM = 10.0  # where the graph cannot tell


class Lore:
    def __init__(self, graph_of: Callable[[Named], StateGraph]) -> None:
        self._graph_of = cache(graph_of)
        self._harms: dict[tuple[Named, int], float] = {}

    def attack_states(self, monster: Named) -> set[int]:
        """Those in which it is winding up an attack or making one, but not recovering from it."""
        graph = self._graph_of(monster)
        states = _attack(graph, ["melee", "missile"])
        before: dict[int, list[int]] = {number: [] for number in states}
        for number, state in states.items():
            for after in state.after:
                before.setdefault(after, []).append(number)
        blows = [n for n, it in states.items() if any(self.harm(e) > 0 for e in it.effects)]
        return set(reachable(blows, before.__getitem__))

    def signs(self, monster: Named) -> int:
        """`INSTANT` and `SLOW_TO_STRIKE`, as far as they hold."""
        graph = self._graph_of(monster)
        states = _attack(graph, ["missile"])
        waits = {graph.label("missile") or 0: 0}
        signs = 0
        for number, state in states.items():
            if any(it.kind in _UNDODGEABLE for it in state.effects):
                signs |= INSTANT | (SLOW_TO_STRIKE if waits[number] >= TIME_TO_HIDE else 0)
            else:
                for after in state.after:
                    waits.setdefault(after, waits[number] + max(state.tics, 0))
            for after in state.after:  # the rest of a burst gives no more warning than its start
                waits.setdefault(after, waits[number])
        return signs

    def kin(self, thing: Named) -> list[Named]:
        """All that it can spawn, and that those can."""
        return list(reachable(self._made(thing), self._made))

    def splash(self, thing: Named) -> float:
        """The radius of the widest blast that it makes, or that something it leaves behind does."""
        things = [thing] + [it for it in self._made(thing) if not self._graph_of(it).is_missile]
        effects = [effect for it in things for effect in self._effects(it)]
        return float(max([it.radius or 0 for it in effects if it.kind == "blast"], default=0))

    def sprays(self, missile: Named) -> bool:
        """Whether it does its harm as the BFG's does, in a fan from the player."""
        return any(it.kind == "spray" for it in self._effects(missile))

    def harm(self, effect: Effect, depth: int = _DEPTH) -> float:
        """Roughly the damage if all of it hits, with that of whatever it spawns."""
        each = 0.0 if effect.kind == "spawn" or effect.thing else _USUAL_HARM
        if effect.damage is not None:
            each = float(effect.damage.high if effect.kind == "blast" else effect.damage.mean)
        if effect.thing is not None and depth > 0:
            each += self.harm_of(effect.thing, depth - 1)
        return each * (effect.times or 1)

    def harm_of(self, thing: Named, depth: int = _DEPTH) -> float:
        if (thing, depth) not in self._harms:
            impact = self._graph_of(thing).impact
            effects = self._effects(thing) + ([impact] if impact else [])
            self._harms[thing, depth] = sum([self.harm(it, depth) for it in effects], 0.0)
        return self._harms[thing, depth]

    def _effects(self, thing: Named) -> list[Effect]:
        return [it for state in self._graph_of(thing).states() for it in state.effects]

    def _made(self, thing: Named) -> list[Named]:
        return list(dict.fromkeys([it.thing for it in self._effects(thing) if it.thing]))


def _attack(graph: StateGraph, labels: list[str]) -> dict[int, State]:
    """The states from these labels up to where it goes back to its chase, nearest first."""
    ends = {graph.label("see"), graph.label("spawn")}

    def after(number: int) -> list[int]:
        state = graph.state(number)
        return [] if state is None or is_end(number, state) else state.after

    def is_end(number: int, state: State) -> bool:
        return number in ends or state.role in ("chase", "look")

    starts = [graph.label(it) or 0 for it in labels]
    found: dict[int, State] = {}
    for number in reachable(starts, after, nearest_first=True):
        state = graph.state(number)
        if state is not None and not is_end(number, state):
            found[number] = state
    return found
