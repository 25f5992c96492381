"""An actor's states and where each can lead, in the same terms for every engine."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import KW_ONLY, dataclass, field
from typing import TypeVar

from painchance.diagnostics import Position
from painchance.model.effects import ActionRole, Effect
from painchance.results.check import Finding
from painchance.results.codes import found

NULL = 0  # the state that removes whatever enters it

T = TypeVar("T", bound=Hashable)


def reachable(
    starts: Iterable[T],
    after: Callable[[T], Iterable[T]],
    seen: set[T] | None = None,
    nearest_first: bool = False,
) -> Iterator[T]:
    """The starts and all that follows from them, but for what is in `seen`, which is added to.

    Unless it is `nearest_first`, it follows the last thing that `after` gives to its end.
    """
    seen = set() if seen is None else seen
    waiting = deque(starts if nearest_first else reversed(list(starts)))
    take = waiting.popleft if nearest_first else waiting.pop
    while waiting:
        if (each := take()) not in seen:
            seen.add(each)
            yield each
            waiting.extend(after(each))


def zero_tic_cycles(starts: Iterable[T], at_once: Callable[[T], T | None]) -> Iterator[list[T]]:
    """`at_once` gives the state that follows another in the same tic, if one does."""
    done: set[T] = set()
    for start in starts:
        trail: dict[T, int] = {}
        state: T | None = start
        while state is not None and state not in done:
            done.add(state)
            trail[state] = len(trail)
            state = at_once(state)
        if state is not None and state in trail:
            yield list(trail)[trail[state] :]


@dataclass(slots=True)
class State:
    """One frame, as one actor runs it. Other states go by their numbers."""

    number: int
    tics: int  # it stays for ever if they are negative
    next: int = NULL
    _: KW_ONLY
    role: ActionRole = ""
    effects: list[Effect] = field(default_factory=list)
    jumps: list[int] = field(default_factory=list)  # that it may take
    always: int | None = None  # the jump that it takes for sure, or while the button is held
    forks: bool = False  # it may jump, though it has its target and its ammunition
    flashes: list[int] = field(default_factory=list)  # one of which it starts
    is_timed: bool = True  # it lasts as long as `tics` says
    is_opaque: bool = False  # its action is not simulated, so it may do anything
    mutates: bool = False  # it changes how the thing hurts what it runs into
    position: Position | None = None
    # How it is written.
    sprite: str = "TNT1"
    letter: str = "A"
    duration: str = ""  # where an expression decides
    keywords: tuple[str, ...] = ()
    action: str = ""
    arguments: dict[str, str | int] = field(default_factory=dict)  # a number is a state
    shows_number: bool = False  # a patch can refer to it
    stock: str | None = None  # what it was, where a mod changed it

    @property
    def stays(self) -> bool:
        return self.is_timed and self.tics < 0

    @property
    def after(self) -> list[int]:
        return [*self.jumps, *self.flashes, *(() if self.stays else (self.next,))]

    @property
    def targets(self) -> list[int]:
        named = [it for it in self.arguments.values() if isinstance(it, int)]
        return list(dict.fromkeys([*named, *self.jumps, *self.flashes]))


@dataclass(eq=False)
class StateGraph:
    """A thing or a weapon. By hand: `StateGraph("imp", {"Spawn": 1}, {1: State(1, 10, 1)}.get)`."""

    name: str
    labels: dict[str, int]  # as they are shown, in the order to show them
    read: Callable[[int], State | None]  # None for a state that does not exist
    _: KW_ONLY
    is_weapon: bool = False
    autofires: bool = True
    can_die: bool = True
    is_missile: bool = False
    impact: Effect | None = None  # set for a missile that hurts what it runs into
    obscure: str = ""  # why nothing can be said of the harm that it does
    _states: dict[int, State | None] = field(default_factory=dict, init=False)

    def state(self, number: int) -> State | None:
        if number not in self._states:
            self._states[number] = state = None if number == NULL else self.read(number)
            if state is not None:
                done = (it for it in state.effects if it.times is None or it.times > 0)
                state.effects = [it.checked() for it in done]
        return self._states[number]

    def label(self, name: str) -> int | None:
        return next((it for label, it in self.labels.items() if label.lower() == name), None)

    def reach(self, starts: Iterable[int]) -> dict[int, State]:
        numbers = reachable(starts, lambda it: state.after if (state := self.state(it)) else ())
        return {it: state for it in numbers if (state := self.state(it))}

    def states(self) -> list[State]:
        return list(self.reach(self.labels.values()).values())

    # What `check` asks. An engine overrides these where it knows more, or words it in its own way.

    def entered(self) -> Iterable[int]:
        """The states that play can come to."""
        return self.reach(self.labels.values())

    def at_once(self, number: int) -> int | None:
        """The state that follows in the same tic, if that is sure."""
        state = self.state(number)
        if state is None or state.tics != 0 or state.jumps or state.role or state.is_opaque:
            return None
        return state.next

    def roles_from(self, label: str) -> set[str] | None:
        """Of all the actions that a label leads to. None if that cannot be known."""
        states = self.reach([self.label(label) or NULL]).values()
        is_known = states and not any(it.is_opaque for it in states)
        return {it.role for it in states} if is_known else None

    def blame_loop(self, cycle: list[int]) -> Iterable[Finding]:
        message = f"the states of {self.name} loop with no time passing: the game hangs"
        yield found("zero-tic-loop", self.reach(cycle)[cycle[0]].position, message)

    def blame_weapon(self, code: str, label: str, role: str) -> Finding:
        """No action of this role follows from the label."""
        first = self.state(self.label(label) or NULL)
        message = f"the {label} states of {self.name} have no {role} action, so the player is stuck"
        return found(code, first.position if first else None, message)

    def findings(self) -> Iterable[Finding]:
        """The faults of this actor that only its engine can find."""
        return ()
