"""Following each sequence to find what it deals, and how often."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from painchance.model.effects import Effect, exactly, unknown
from painchance.model.graph import State, StateGraph
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.show import Attack
from painchance.show.chain import NOTHING, Chains, add, impact_of, landing, multiply
from painchance.show.layout import Layout

_TRIGGERS = {"fire": "hold", "altfire": "althold"}  # each with where a refire goes
_STEERING = ("chase", "ready", "refire", "die")
_MONSTERS = ("melee", "missile")

Visit = tuple[State, int]  # with the tics spent in it, which are none if it jumps


@dataclass(slots=True)
class _Route:
    lead: list[Visit]
    loop: list[Visit]  # empty unless it comes round again


def find_attacks(graph: StateGraph, layout: Layout, chains: Chains) -> tuple[Attack, ...]:
    return tuple(_Finder(graph, layout, chains).attacks())


class _Finder:
    def __init__(self, graph: StateGraph, layout: Layout, chains: Chains) -> None:
        self._graph = graph
        self._layout = layout
        self._chains = chains
        self._told: set[int] = set()
        self._tried: set[int] = set()
        self._idle: set[int] = set()  # where a monster's attack is over
        for frame in () if graph.is_weapon else map(graph.label, ("spawn", "see")):
            walk = self._follow([], frame, "") if frame else _Route([], [])
            if any(state.role == "chase" for state, _ in walk.loop):
                self._idle.update(state.number for state, _ in walk.loop)
            self._idle.update([frame] if frame else [])

    def attacks(self) -> Iterator[Attack]:
        graph = self._graph
        if impact := impact_of(graph):
            yield self._attack("Impact", "", [impact._replace(times=1)], None, False, False, impact)
        starts: set[int] = set()
        for trigger in _TRIGGERS if graph.is_weapon else _MONSTERS:
            if (start := graph.label(trigger)) and start not in starts:
                starts.add(start)
                self._tried.discard(start)
                yield from self._from(start, trigger)
        for label, start in graph.labels.items():
            if label.lower() == "spawn" and self._is_skipped(start):
                self._told.add(start)
            elif label.lower() != "flash":
                yield from self._from(start, "")
        for state in graph.states():
            if state.number not in self._told and self._harm(state):
                self._tried.discard(state.number)
                yield from self._from(state.number, "")

    def _is_skipped(self, spawn: int) -> bool:
        """A thing's first action is not run, unless something leads back to that frame."""
        graph = self._graph
        first = graph.state(spawn)
        if first is None or "nodelay" in first.keywords:
            return False
        states = graph.states()
        returns = any(it.role == "chase" or spawn in it.after for it in states)
        is_shared = list(graph.labels.values()).count(spawn) > 1
        return bool(self._harm(first)) and not returns and not is_shared

    def _harm(self, state: State) -> list[Effect]:
        return list(filter(self._chains.hurts, state.effects))

    def _from(self, start: int, trigger: str) -> Iterator[Attack]:
        """The way that takes no jump, and then each jump that leads to something new."""
        waiting: deque[tuple[list[Visit], int, int]] = deque([([], 0, start)])
        while waiting:
            before, length, frame = waiting.popleft()
            if frame in self._tried or (length and frame in self._idle):
                continue
            self._tried.add(frame)
            prefix = [*before[: length - 1], (before[length - 1][0], 0)] if length else []
            route = self._follow(prefix, frame, trigger)
            visits = route.lead + route.loop
            for place, (state, _) in enumerate(visits[length:], length + 1):
                waiting += ((visits, place, it) for it in state.jumps if it != state.always)
            if trigger and not length:  # it is told even if another sequence shares its frames
                self._told -= self._harmful_frames(visits)
            yield from self._tell(self._layout.heading(frame), route, bool(trigger))

    def _follow(self, prefix: list[Visit], frame: int, trigger: str) -> _Route:
        graph, visits = self._graph, list(prefix)
        places = {state.number: place for place, (state, _) in enumerate(visits)}
        while frame not in places and not (visits and frame in self._idle):
            if (state := graph.state(frame)) is None:
                break
            places[frame] = len(visits)
            jump = state.always
            if trigger and graph.is_weapon and state.role == "refire" and jump is None:
                jump = graph.label(_TRIGGERS[trigger]) or graph.label(trigger)
            elif trigger and graph.is_weapon and state.role == "ready" and graph.autofires:
                jump = graph.label(trigger)
            ends = state.stays or state.role in ("die", "ready")
            visits.append((state, 0 if jump is not None or ends else state.tics))
            if jump is None and ends:
                return _Route(visits, [])
            frame = state.next if jump is None else jump
        cut = len(visits) if trigger and frame in self._idle else places.get(frame, len(visits))
        return _Route(visits[:cut], visits[cut:])

    def _tell(self, label: str, route: _Route, is_rated: bool) -> Iterator[Attack]:
        for visits, repeats in ((route.lead, False), (route.loop, True)):
            if self._told.issuperset(frames := self._harmful_frames(visits)):
                continue
            self._told.update(frames)
            effects = self._effects(visits, route)
            harmful = [n for n, (state, _) in enumerate(visits) if state.number in frames]
            if not repeats:  # once a monster chases again, its attack is over
                chases = (n for n, (state, _) in enumerate(visits) if state.role == "chase")
                visits = visits[: next((n for n in chases if n > harmful[-1]), None)]
            tics = sum(tics for _, tics in visits)
            is_timed = (is_rated or repeats) and all(self._is_timed(state) for state, _ in visits)
            branches = any(state.forks for state, _ in visits)
            cases = list(dict.fromkeys(it.case for it in effects if it.case))
            for case in cases if len(cases) > 1 else [""]:
                chosen = [it for it in effects if not case or it.case in ("", case)]
                length = tics if is_timed and tics > 0 else None
                yield self._attack(label, case, chosen, length, repeats, branches)
            if route.loop:  # it is told apart from the opening
                label = self._layout.heading(route.loop[0][0].number)

    def _is_timed(self, state: State) -> bool:
        """A flash that fires the weapon again sets a pace of its own."""
        flash = self._graph.reach(state.flashes).values()
        return state.is_timed and not any(it.role in ("ready", "refire") for it in flash)

    def _harmful_frames(self, visits: list[Visit]) -> set[int]:
        flashes = self._graph.reach(it for state, _ in visits for it in state.flashes)
        own = {state.number for state, _ in visits if self._harm(state)}
        lit = {frame for frame, state in flashes.items() if self._harm(state)}
        return own | lit | {state.number for state, _ in visits if lit and state.flashes}

    def _effects(self, visits: list[Visit], route: _Route) -> list[Effect]:
        effects = []
        for place, (state, _) in enumerate(visits):
            effects += self._harm(state)
            if state.flashes:
                onward = visits[place + 1 :] + route.loop
                effects += self._flash(state, [visits[place], *onward])
        return effects

    def _flash(self, starter: State, onward: list[Visit]) -> list[Effect]:
        """A flash runs beside the weapon, until it ends or another takes its place."""
        states = list(self._graph.reach(starter.flashes).values())
        if not any(map(self._harm, states)):
            return []
        ends = (n for n, (state, _) in enumerate(onward) if n and state.flashes)
        allowed = sum(tics for _, tics in onward[: next(ends, len(onward))])
        route = self._follow([], starter.flashes[0], "")
        last = max((n for n, (state, _) in enumerate(route.lead) if self._harm(state)), default=0)
        is_plain = all(
            it.is_timed and not (it.jumps or it.flashes or it.role in _STEERING) for it in states
        )
        is_cut = sum(tics for _, tics in route.lead[:last]) >= max(allowed, 1)
        if len(starter.flashes) > 1 or route.loop or is_cut or not is_plain:
            self._told.difference_update(it.number for it in states)
            return [unknown("its flash attacks too, a number of times that is not worked out")]
        return [effect for state, _ in route.lead for effect in self._harm(state)]

    def _attack(
        self,
        label: str,
        case: str,
        effects: list[Effect],
        tics: int | None,
        repeats: bool,
        branches: bool,
        impact: Effect | None = None,
    ) -> Attack:
        counts: dict[Effect, int | None] = {}
        for effect in effects:
            key = effect._replace(times=1, case="")
            counts[key] = add(counts.get(key, 0), effect.times)
        known, is_whole = NOTHING, True
        most: int | None = 0
        hits = []
        for effect, count in counts.items():
            hit, direct, bound = self._chains.outcome(impact or effect)
            hits.append(replace(hit, count=count))
            most = add(most, multiply(bound, count))
            if direct and count:
                known = known.plus(direct.times(exactly(count)))
            elif direct != NOTHING:
                is_whole = False
        if any(it.kind == "ram" for it in effects):
            tics = None  # a charge lasts until it hits
        low, high, mean = known if is_whole else (None, None, None)
        whole = mean
        if mean is not None and high is not None and most is not None and most > high:
            # The sum counts every branch of a spawned thing's life, where `most` takes one.
            whole = min(sum(map(landing, hits)), mean + most - high)
        rate, direct_rate = (
            it * TICS_PER_SECOND / tics if it and tics else None for it in (whole, mean)
        )
        figures = low, high, mean, (known.low, known.high), most
        return Attack(
            label, case, *figures, tics, repeats, rate, branches, tuple(hits), direct_rate
        )
