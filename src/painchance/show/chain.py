"""What comes of a deed: a missile's impact, its blast, and whatever it spawns in turn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.model.graph import Effect, Span, Subject
from painchance.results.show import Hit

_DIRECT = ("bullet", "melee", "missile", "ram", "direct", "unknown")
_DEATHS = ("death", "xdeath", "crash")
_DEEPEST = 12
_MOST_HITS = 40  # under one thing; a chain that forks at every link would otherwise be vast
NOTHING = Span(0, 0, 0)


class Outcome(NamedTuple):
    """Of doing a deed once."""

    hit: Hit
    direct: Span | None
    most: int | None


class Chains:
    def __init__(self, subject_of: Callable[[ThingType], Subject]) -> None:
        self._subject_of = subject_of
        self._lives: dict[ThingType, tuple[tuple[Hit, ...], int | None]] = {}
        self._harmful: dict[ThingType, bool] = {}
        self._open: list[ThingType] = []

    def hurts(self, effect: Effect) -> bool:
        if effect.thing is None:
            return effect.damage is None or effect.damage.high > 0
        return self._is_harmful(effect.thing)

    def outcome(self, effect: Effect) -> Outcome:
        if effect.thing is None:
            return _simple(effect)
        subject = self._subject_of(effect.thing)
        blank = Hit("spawn", subject.name, 1, None, None, None)
        unsure = None if effect.kind == "missile" else NOTHING
        if subject.obscure:
            return Outcome(replace(blank, kind="unknown", note=subject.obscure), unsure, None)
        if _is_monster(subject):
            return Outcome(replace(blank, kind="monster", note="fights by itself"), unsure, None)
        impact = impact_of(subject)
        hit, direct, most = _simple(impact or Effect("spawn", NOTHING))
        then, later = self._life(effect.thing)
        hit = replace(hit, thing=subject.name, then=then)
        return Outcome(hit, direct if effect.kind == "missile" else NOTHING, add(most, later))

    def _is_harmful(self, kind: ThingType) -> bool:
        if kind not in self._harmful:
            seen, waiting, found = {kind}, [kind], False
            while waiting and not found:
                subject = self._subject_of(waiting.pop())
                effects = [it for step in subject.steps() for it in step.effects]
                found = bool(subject.obscure or impact_of(subject))
                found = found or any(it.thing is None and self.hurts(it) for it in effects)
                made = {it.thing for it in effects if it.thing} - seen
                seen |= made
                waiting += made
            self._harmful.update({kind: True} if found else dict.fromkeys(seen, False))
        return self._harmful[kind]

    def _life(self, kind: ThingType) -> tuple[tuple[Hit, ...], int | None]:
        subject = self._subject_of(kind)
        more = Hit("unknown", None, 1, None, None, None, note=f"and so on: see {subject.name}")
        if kind in self._open or len(self._open) >= _DEEPEST:
            return (more,), None
        if kind not in self._lives:
            self._open.append(kind)
            hits: list[Hit] = []
            most: int | None = 0
            for when, starts, once in _phases(subject):
                found, bound = self._phase(subject, starts, once)
                hits += [replace(it, when=when) for it in found]
                most = add(most, bound)
            self._open.pop()
            self._lives[kind] = (tuple(hits) if _size(hits) <= _MOST_HITS else (more,)), most
        return self._lives[kind]

    def _phase(
        self, subject: Subject, starts: list[Frame], once: bool
    ) -> tuple[list[Hit], int | None]:
        """The most that any one way through these frames can do."""
        steps = subject.reach(starts).items()
        effects = {frame: list(filter(self.hurts, step.effects)) for frame, step in steps}
        later = {it: set(subject.reach(subject.after(it))) for it in effects if effects[it]}
        order = sorted(later, key=lambda it: len(later[it]))

        def heaviest(weights: Mapping[Frame, int | None]) -> int | None:
            if not once or any(it in later[it] or weights[it] is None for it in weights):
                return None
            best: dict[Frame, int] = {}
            for frame in (it for it in order if it in weights):
                onward = (best[it] for it in best if it in later[frame])
                best[frame] = (weights[frame] or 0) + max(onward, default=0)
            return max(best.values(), default=0)

        counts: dict[Effect, dict[Frame, int | None]] = {}
        bounds: dict[Frame, int | None] = {}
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


def impact_of(subject: Subject) -> Effect | None:
    if any(step.mutates for step in subject.steps()):
        return Effect("missile", note="its frames change how it hits")
    return subject.impact and subject.impact.checked()


def _simple(effect: Effect) -> Outcome:
    low, high, mean = effect.damage or (None, None, None)
    if effect.kind == "blast":
        mean = None  # it depends on where the victim stands
    hit = Hit(effect.kind, None, 1, low, high, mean, effect.radius, effect.note)
    if effect.kind == "missile" and effect.times is None:  # a ripper
        return Outcome(hit, None, None)
    return Outcome(hit, effect.damage if effect.kind in _DIRECT else NOTHING, high)


def _is_monster(subject: Subject) -> bool:
    attacks = subject.label("melee") or subject.label("missile")
    return bool(attacks) and any(step.role == "chase" for step in subject.steps())


def _phases(subject: Subject) -> list[tuple[str, list[Frame], bool]]:
    """The parts of a spawned thing's life, each with its starts and whether it comes just once."""
    labels = {label.lower(): frame for label, frame in subject.labels.items()}
    spawn = labels.pop("spawn", None)
    deaths = [labels.pop(it) for it in _DEATHS if it in labels] if subject.can_die else []
    if not subject.can_die:
        labels.pop("death", None)
    born = [] if spawn is None else [spawn]
    if spawn is not None and "nodelay" not in subject.step(spawn).keywords:
        born = [] if subject.step(spawn).stays else [spawn.next]  # its action is not run
    known = subject.reach([*born, *deaths])
    return [
        ("in flight" if subject.is_missile else "", born, True),
        ("on impact" if subject.is_missile else "on dying", deaths, True),
        ("in other states", [it for it in labels.values() if it not in known], False),
    ]


def _size(hits: Iterable[Hit]) -> int:
    return sum(1 + _size(it.then) for it in hits)
