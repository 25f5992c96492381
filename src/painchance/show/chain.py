"""What comes of an effect: a missile's impact, its blast, and whatever it spawns in turn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from painchance.model.effects import Effect, Span
from painchance.model.graph import NULL, StateGraph, reachable
from painchance.model.setup import Named
from painchance.results.show import Hit

_DIRECT = ("bullet", "melee", "missile", "ram", "direct", "unknown")
_DEATHS = ("death", "xdeath", "crash")
_DEEPEST = 12
_MOST_HITS = 40  # under one thing; a chain that forks at every link would otherwise be vast
NOTHING = Span(0, 0, 0)


class Outcome(NamedTuple):
    """Of one effect."""

    hit: Hit
    direct: Span | None
    most: int | None


class Chains:
    def __init__(self, graph_of: Callable[[Named], StateGraph]) -> None:
        self._graph_of = graph_of
        self._lives: dict[Named, tuple[tuple[Hit, ...], int | None]] = {}
        self._harmful: dict[Named, bool] = {}
        self._open: list[Named] = []

    def hurts(self, effect: Effect) -> bool:
        if effect.thing is None:
            return effect.damage is None or effect.damage.high > 0
        return self._is_harmful(effect.thing)

    def outcome(self, effect: Effect) -> Outcome:
        if effect.thing is None:
            return _simple(effect)
        graph = self._graph_of(effect.thing)
        blank = Hit("spawn", graph.name, 1, None, None, None)
        unsure = None if effect.kind == "missile" else NOTHING
        if graph.obscure:
            return Outcome(replace(blank, kind="unknown", note=graph.obscure), unsure, None)
        if _is_monster(graph):
            return Outcome(replace(blank, kind="monster", note="fights by itself"), unsure, None)
        impact = impact_of(graph)
        hit, direct, most = _simple(impact or Effect("spawn", NOTHING))
        then, later = self._life(effect.thing)
        hit = replace(hit, thing=graph.name, then=then)
        return Outcome(hit, direct if effect.kind == "missile" else NOTHING, add(most, later))

    def _is_harmful(self, kind: Named) -> bool:
        if kind not in self._harmful:
            seen: set[Named] = set()
            family = reachable([kind], lambda it: [e.thing for e in self._all(it) if e.thing], seen)
            found = any(map(self._hurts_by_itself, family))
            self._harmful.update({kind: True} if found else dict.fromkeys(seen, False))
        return self._harmful[kind]

    def _all(self, kind: Named) -> list[Effect]:
        return [it for state in self._graph_of(kind).states() for it in state.effects]

    def _hurts_by_itself(self, kind: Named) -> bool:
        graph = self._graph_of(kind)
        direct = (it for it in self._all(kind) if it.thing is None)
        return bool(graph.obscure or impact_of(graph)) or any(map(self.hurts, direct))

    def _life(self, kind: Named) -> tuple[tuple[Hit, ...], int | None]:
        graph = self._graph_of(kind)
        more = Hit("unknown", None, 1, None, None, None, note=f"and so on: see {graph.name}")
        if kind in self._open or len(self._open) >= _DEEPEST:
            return (more,), None
        if kind not in self._lives:
            self._open.append(kind)
            hits: list[Hit] = []
            most: int | None = 0
            for when, starts, once in _phases(graph):
                found, bound = self._phase(graph, starts, once)
                hits += [replace(it, when=when) for it in found]
                most = add(most, bound)
            self._open.pop()
            self._lives[kind] = (tuple(hits) if _size(hits) <= _MOST_HITS else (more,)), most
        return self._lives[kind]

    def _phase(
        self, graph: StateGraph, starts: list[int], once: bool
    ) -> tuple[list[Hit], int | None]:
        """The most that any one way through these frames can do."""
        states = graph.reach(starts).items()
        effects = {frame: list(filter(self.hurts, state.effects)) for frame, state in states}
        later = {it: set(graph.reach(state.after)) for it, state in states if effects[it]}
        order = sorted(later, key=lambda it: len(later[it]))

        def heaviest(weights: Mapping[int, int | None]) -> int | None:
            if not once or any(it in later[it] or weights[it] is None for it in weights):
                return None
            best: dict[int, int] = {}
            for frame in (it for it in order if it in weights):
                onward = (best[it] for it in best if it in later[frame])
                best[frame] = (weights[frame] or 0) + max(onward, default=0)
            return max(best.values(), default=0)

        counts: dict[Effect, dict[int, int | None]] = {}
        bounds: dict[int, int | None] = {}
        for frame in later:
            for effect in effects[frame]:
                places = counts.setdefault(effect._replace(times=1), {})
                places[frame] = add(places.get(frame, 0), effect.times)
                bound = multiply(self.outcome(effect).most, effect.times)
                bounds[frame] = add(bounds.get(frame, 0), bound)
        hits = [replace(self.outcome(it).hit, count=heaviest(counts[it])) for it in counts]
        return hits, heaviest(bounds) if bounds else 0


def add(one: int | None, other: int | None) -> int | None:
    return None if one is None or other is None else one + other


def multiply(one: int | None, other: int | None) -> int | None:
    return None if one is None or other is None else one * other


def landing(hit: Hit) -> float:
    """The mean damage of a hit and all that follows it, if all lands and blasts do their most."""
    own = hit.max if hit.mean is None else hit.mean
    return (hit.count or 0) * ((own or 0) + sum(map(landing, hit.then)))


def impact_of(graph: StateGraph) -> Effect | None:
    if any(state.mutates for state in graph.states()):
        return Effect("missile", note="its frames change how it hits")
    return graph.impact and graph.impact.checked()


def _simple(effect: Effect) -> Outcome:
    low, high, mean = effect.damage or (None, None, None)
    if effect.kind == "blast":
        mean = None  # it depends on where the victim stands
    hit = Hit(effect.kind, None, 1, low, high, mean, effect.radius, effect.note)
    if effect.kind == "missile" and effect.times is None:  # a ripper
        return Outcome(hit, None, None)
    return Outcome(hit, effect.damage if effect.kind in _DIRECT else NOTHING, high)


def _is_monster(graph: StateGraph) -> bool:
    attacks = graph.label("melee") or graph.label("missile")
    return bool(attacks) and any(state.role == "chase" for state in graph.states())


def _phases(graph: StateGraph) -> list[tuple[str, list[int], bool]]:
    """The parts of a spawned thing's life, each with its starts and whether it comes just once."""
    labels = {label.lower(): frame for label, frame in graph.labels.items()}
    first = graph.state(labels.pop("spawn", NULL))
    deaths = [labels.pop(it) for it in _DEATHS if it in labels] if graph.can_die else []
    if not graph.can_die:
        labels.pop("death", None)
    born = [] if first is None else [first.number]
    if first is not None and "nodelay" not in first.keywords:
        born = [] if first.stays else [first.next]  # its action is not run
    known = graph.reach([*born, *deaths])
    return [
        ("in flight" if graph.is_missile else "", born, True),
        ("on impact" if graph.is_missile else "on dying", deaths, True),
        ("in other states", [it for it in labels.values() if it not in known], False),
    ]


def _size(hits: Iterable[Hit]) -> int:
    return sum(1 + _size(it.then) for it in hits)
