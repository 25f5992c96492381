"""What `show` needs to know about an actor, in the same terms for every family of ports."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from painchance.diagnostics import Position
from painchance.engines.doom.sim.content import Frame, ThingType

NEAR, FAR = "in reach", "out of reach"
PLAIN, BERSERK = "without berserk", "berserk"

_DRAWS = 256
_LARGEST = 2**31 - 1


class Span(NamedTuple):
    """A random amount."""

    low: int
    high: int
    mean: float

    def plus(self, other: Span) -> Span:
        return Span(self.low + other.low, self.high + other.high, self.mean + other.mean)

    def times(self, other: Span) -> Span:
        corners = [a * b for a in self[:2] for b in other[:2]]
        return Span(int(min(corners)), int(max(corners)), self.mean * other.mean)


def exactly(amount: int) -> Span:
    return Span(amount, amount, amount)


@cache
def die(faces: int) -> Span:
    """A draw of 0 to 255, modulo the faces: low faces come up a little more often."""
    return Span(1, min(faces, _DRAWS), sum(it % faces + 1 for it in range(_DRAWS)) / _DRAWS)


def dice(base: int, faces: int) -> Span:
    return exactly(base).times(die(faces))


class Effect(NamedTuple):
    """Something that an action does, which may hurt. None is unknown."""

    kind: str  # as in `Hit`
    damage: Span | None = None
    times: int | None = 1
    thing: ThingType | None = None
    radius: int | None = None
    case: str = ""
    note: str = ""

    def checked(self) -> Effect:
        """The engine's sums wrap, and negative damage does something else in each port."""
        if self.damage is None or 0 <= self.damage.low <= self.damage.high <= _LARGEST:
            return self
        return self._replace(damage=None, note="its damage can be negative, or overflow")


def unknown(why: str) -> Effect:
    return Effect("unknown", note=why)


@dataclass(slots=True)
class Step:
    """One frame, as one actor runs it."""

    frame: Frame
    sprite: str
    letter: str
    tics: int | str
    number: int | None = None
    keywords: tuple[str, ...] = ()
    action: str = ""
    arguments: dict[str, str | Frame] = field(default_factory=dict)
    stock: str | None = None
    position: Position | None = None
    jumps: list[Frame] = field(default_factory=list)  # that it may take
    always: Frame | None = None  # the jump that it takes for sure, or while the button is held
    forks: bool = False  # it may jump, though it has its target and its ammunition
    flashes: list[Frame] = field(default_factory=list)  # one of which it starts
    role: Literal["", "chase", "ready", "refire", "end"] = ""
    is_timed: bool = True  # it lasts as long as `frame` says
    mutates: bool = False  # it changes how the thing hurts what it runs into
    effects: list[Effect] = field(default_factory=list)

    @property
    def stays(self) -> bool:
        return self.is_timed and self.frame.tics < 0

    @property
    def targets(self) -> list[Frame]:
        named = [it for it in self.arguments.values() if isinstance(it, Frame)]
        return list(dict.fromkeys([*named, *self.jumps, *self.flashes]))


@dataclass(slots=True)
class Subject:
    """A thing or a weapon."""

    name: str
    labels: dict[str, Frame]  # as they are shown, in the order to show them
    read: Callable[[Frame], Step]
    is_weapon: bool = False
    autofires: bool = True
    can_die: bool = False
    impact: Effect | None = None  # set for a missile that hurts what it runs into
    is_missile: bool = False
    obscure: str = ""  # why nothing can be said of the harm that it does
    _steps: dict[Frame, Step] = field(default_factory=dict)

    def step(self, frame: Frame) -> Step:
        if frame not in self._steps:
            step = self._steps[frame] = self.read(frame)
            step.effects = [it.checked() for it in step.effects if it.times is None or it.times > 0]
        return self._steps[frame]

    def label(self, name: str) -> Frame | None:
        return next((it for label, it in self.labels.items() if label.lower() == name), None)

    def after(self, frame: Frame) -> list[Frame]:
        step = self.step(frame)
        return [*step.jumps, *step.flashes, *(() if step.stays else (frame.next,))]

    def reach(self, starts: Iterable[Frame]) -> dict[Frame, Step]:
        found: dict[Frame, Step] = {}
        waiting = list(starts)[::-1]
        while waiting:
            frame = waiting.pop()
            if frame not in found and exists(frame):
                found[frame] = self.step(frame)
                waiting += self.after(frame)
        return found

    def steps(self) -> list[Step]:
        return list(self.reach(self.labels.values()).values())


def exists(frame: Frame) -> bool:
    return frame.number != 0 and frame.defined
