"""Following each sequence to find what it deals, and how often."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from painchance.engines.doom.sim.content import Frame
from painchance.model.graph import Effect, Step, Subject, exactly, exists, unknown
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.show import Attack
from painchance.show.chain import NOTHING, Chains, add, impact_of, multiply
from painchance.show.layout import Layout

_TRIGGERS = {"fire": "hold", "altfire": "althold"}  # each with where a refire goes
_MONSTERS = ("melee", "missile")

Visit = tuple[Step, int]  # with the tics spent in it, which are none if it jumps


@dataclass(slots=True)
class _Route:
    lead: list[Visit]
    loop: list[Visit]  # empty unless it comes round again


def find_attacks(subject: Subject, layout: Layout, chains: Chains) -> tuple[Attack, ...]:
    return tuple(_Finder(subject, layout, chains).attacks())


class _Finder:
    def __init__(self, subject: Subject, layout: Layout, chains: Chains) -> None:
        self._subject = subject
        self._layout = layout
        self._chains = chains
        self._told: set[Frame] = set()
        self._tried: set[Frame] = set()
        self._idle: set[Frame] = set()  # where a monster's attack is over
        for frame in () if subject.is_weapon else map(subject.label, ("spawn", "see")):
            walk = self._follow([], frame, "") if frame else _Route([], [])
            if any(step.role == "chase" for step, _ in walk.loop):
                self._idle.update(step.frame for step, _ in walk.loop)
            self._idle.update([frame] if frame else [])

    def attacks(self) -> Iterator[Attack]:
        subject = self._subject
        if impact := impact_of(subject):
            yield self._attack("Impact", "", [impact._replace(times=1)], None, False, False, impact)
        starts: set[Frame] = set()
        for trigger in _TRIGGERS if subject.is_weapon else _MONSTERS:
            if (start := subject.label(trigger)) and start not in starts:
                starts.add(start)
                self._tried.discard(start)
                yield from self._from(start, trigger)
        for label, start in subject.labels.items():
            if label.lower() == "spawn" and self._is_skipped(start):
                self._told.add(start)
            elif label.lower() != "flash":
                yield from self._from(start, "")
        for step in subject.steps():
            if step.frame not in self._told and self._harm(step):
                self._tried.discard(step.frame)
                yield from self._from(step.frame, "")

    def _is_skipped(self, spawn: Frame) -> bool:
        """A thing's first action is not run, unless something leads back to that frame."""
        subject = self._subject
        if not exists(spawn) or "nodelay" in subject.step(spawn).keywords:
            return False
        steps = subject.steps()
        returns = any(it.role == "chase" or spawn in subject.after(it.frame) for it in steps)
        is_shared = list(subject.labels.values()).count(spawn) > 1
        return bool(self._harm(subject.step(spawn))) and not returns and not is_shared

    def _harm(self, step: Step) -> list[Effect]:
        return list(filter(self._chains.hurts, step.effects))

    def _from(self, start: Frame, trigger: str) -> Iterator[Attack]:
        """The way that takes no jump, and then each jump that leads to something new."""
        waiting: deque[tuple[list[Visit], int, Frame]] = deque([([], 0, start)])
        while waiting:
            before, length, frame = waiting.popleft()
            if frame in self._tried or (length and frame in self._idle):
                continue
            self._tried.add(frame)
            prefix = [*before[: length - 1], (before[length - 1][0], 0)] if length else []
            route = self._follow(prefix, frame, trigger)
            visits = route.lead + route.loop
            for place, (step, _) in enumerate(visits[length:], length + 1):
                waiting += ((visits, place, it) for it in step.jumps if it is not step.always)
            if trigger and not length:  # it is told even if another sequence shares its frames
                self._told -= self._harmful_frames(visits)
            yield from self._tell(self._layout.heading(frame), route, bool(trigger))

    def _follow(self, prefix: list[Visit], frame: Frame, trigger: str) -> _Route:
        subject, visits = self._subject, list(prefix)
        places = {step.frame: place for place, (step, _) in enumerate(visits)}
        while exists(frame) and frame not in places and not (visits and frame in self._idle):
            step = subject.step(frame)
            places[frame] = len(visits)
            jump = step.always
            if trigger and subject.is_weapon and step.role == "refire":
                jump = jump or subject.label(_TRIGGERS[trigger]) or subject.label(trigger)
            elif trigger and subject.is_weapon and step.role == "ready" and subject.autofires:
                jump = subject.label(trigger)
            ends = step.stays or step.role in ("end", "ready")
            visits.append((step, 0 if jump or ends else frame.tics))
            if jump is None and ends:
                return _Route(visits, [])
            frame = jump or frame.next
        cut = len(visits) if trigger and frame in self._idle else places.get(frame, len(visits))
        return _Route(visits[:cut], visits[cut:])

    def _tell(self, label: str, route: _Route, is_rated: bool) -> Iterator[Attack]:
        for visits, repeats in ((route.lead, False), (route.loop, True)):
            if self._told.issuperset(frames := self._harmful_frames(visits)):
                continue
            self._told.update(frames)
            effects = self._deeds(visits, route)
            harmful = [n for n, (step, _) in enumerate(visits) if step.frame in frames]
            if not repeats:  # once a monster chases again, its attack is over
                chases = (n for n, (step, _) in enumerate(visits) if step.role == "chase")
                visits = visits[: next((n for n in chases if n > harmful[-1]), None)]
            tics = sum(tics for _, tics in visits)
            is_timed = (is_rated or repeats) and all(self._is_timed(step) for step, _ in visits)
            branches = any(step.forks for step, _ in visits)
            cases = list(dict.fromkeys(it.case for it in effects if it.case))
            for case in cases if len(cases) > 1 else [""]:
                chosen = [it for it in effects if not case or it.case in ("", case)]
                length = tics if is_timed and tics > 0 else None
                yield self._attack(label, case, chosen, length, repeats, branches)
            if route.loop:  # it is told apart from the opening
                label = self._layout.heading(route.loop[0][0].frame)

    def _is_timed(self, step: Step) -> bool:
        """A flash that fires the weapon again sets a pace of its own."""
        flash = self._subject.reach(step.flashes).values()
        return step.is_timed and not any(it.role in ("ready", "refire") for it in flash)

    def _harmful_frames(self, visits: list[Visit]) -> set[Frame]:
        flashes = self._subject.reach(it for step, _ in visits for it in step.flashes)
        own = {step.frame for step, _ in visits if self._harm(step)}
        lit = {frame for frame, step in flashes.items() if self._harm(step)}
        return own | lit | {step.frame for step, _ in visits if lit and step.flashes}

    def _deeds(self, visits: list[Visit], route: _Route) -> list[Effect]:
        effects = []
        for place, (step, _) in enumerate(visits):
            effects += self._harm(step)
            if step.flashes:
                onward = visits[place + 1 :] + route.loop
                effects += self._flash(step, [visits[place], *onward])
        return effects

    def _flash(self, starter: Step, onward: list[Visit]) -> list[Effect]:
        """A flash runs beside the weapon, until it ends or another takes its place."""
        steps = list(self._subject.reach(starter.flashes).values())
        if not any(map(self._harm, steps)):
            return []
        ends = (n for n, (step, _) in enumerate(onward) if n and step.flashes)
        allowed = sum(tics for _, tics in onward[: next(ends, len(onward))])
        route = self._follow([], starter.flashes[0], "")
        last = max((n for n, (step, _) in enumerate(route.lead) if self._harm(step)), default=0)
        is_plain = all(it.is_timed and not (it.jumps or it.flashes or it.role) for it in steps)
        is_cut = sum(tics for _, tics in route.lead[:last]) >= max(allowed, 1)
        if len(starter.flashes) > 1 or route.loop or is_cut or not is_plain:
            self._told.difference_update(it.frame for it in steps)
            return [unknown("its flash attacks too, a number of times that is not worked out")]
        return [effect for step, _ in route.lead for effect in self._harm(step)]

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
        rate = mean * TICS_PER_SECOND / tics if mean and tics else None
        figures = low, high, mean, (known.low, known.high), most
        return Attack(label, case, *figures, tics, repeats, rate, branches, tuple(hits))
