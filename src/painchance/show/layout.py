"""A web of frames becomes labelled sequences."""

from __future__ import annotations

from collections import Counter, deque
from dataclasses import replace

from painchance.model.graph import NULL, State, StateGraph
from painchance.results.show import Line, Sequence


class Layout:
    def __init__(self, graph: StateGraph) -> None:
        self._graph = graph
        self._labels: dict[int, list[str]] = {}
        for label, frame in graph.labels.items():
            self._labels.setdefault(frame, []).append(label)
        self._entries = set(self._labels)
        self._owners: dict[int, tuple[str, State]] = {}  # in the order in which they are shown
        self._targets: set[int] = set()
        for frame, labels in self._labels.items():
            self._gather(frame, labels[0])
        self._runs: list[list[State]] = []
        self._places: dict[int, str] = {}
        self._split()

    def name(self, frame: int) -> str:
        """Its label, or its distance from the last one."""
        if frame == NULL:
            return "Null"
        return self._places.get(frame, f"missing-frame-{frame}")

    def heading(self, frame: int) -> str:
        return "/".join(self._labels.get(frame, [self.name(frame)]))

    def sequences(self) -> tuple[Sequence, ...]:
        missing = (it for it in self._labels if self._graph.state(it) is None)
        return (
            *map(self._sequence, self._runs),
            *(Sequence(tuple(self._labels[it]), True, (), "goto", self.name(it)) for it in missing),
        )

    def _gather(self, entry: int, owner: str) -> None:
        waiting = deque([entry])
        while waiting:
            frame = waiting.popleft()
            self._targets.add(frame)
            while frame not in self._owners and (state := self._graph.state(frame)):
                if frame in self._entries and frame != entry:
                    break
                self._owners[frame] = owner, state
                waiting += state.targets
                if state.stays:
                    break
                frame = state.next
            else:
                self._targets.add(frame)

    def _split(self) -> None:
        counts: Counter[str] = Counter()
        taken = {label.lower() for label in self._graph.labels}
        for frame, (owner, state) in self._owners.items():
            if frame in self._targets:
                while frame not in self._labels:
                    counts[owner] += 1
                    if (label := f"{owner}_{counts[owner] + 1}").lower() not in taken:
                        self._labels[frame] = [label]
                self._runs.append([])
            run = self._runs[-1]
            run.append(state)
            label = self._labels[run[0].number][0]
            self._places[frame] = f"{label}+{len(run) - 1}" if len(run) > 1 else label

    def _sequence(self, run: list[State]) -> Sequence:
        lines: list[Line] = []
        for line in map(self._line, run):
            if lines and _are_alike(last := lines[-1], line):
                frames, letters = last.frames + line.frames, last.letters + line.letters
                lines[-1] = replace(last, frames=frames, letters=letters)
            else:
                lines.append(line)
        first, following = run[0].number, run[-1].next
        end = "stay" if run[-1].stays else "stop" if following == NULL else "goto"
        goes_to = self.name(following) if end == "goto" else None
        end = "loop" if end == "goto" and following == first else end
        labels = tuple(self._labels[first])
        return Sequence(labels, first in self._entries, tuple(lines), end, goes_to)

    def _line(self, state: State) -> Line:
        given = state.arguments.items()
        return Line(
            (state.number,) if state.shows_number else (),
            state.sprite,
            state.letter,
            state.duration or state.tics,
            state.keywords,
            state.action,
            {name: self.name(it) if isinstance(it, int) else it for name, it in given},
            tuple(map(self.name, state.targets)),
            state.stock,
            state.position,
        )


def _are_alike(one: Line, other: Line) -> bool:
    def essence(it: Line) -> tuple[object, ...]:
        file = it.position and it.position.file
        return it.sprite, it.tics, it.keywords, it.action, it.arguments, it.jumps, it.stock, file

    return essence(one) == essence(other)
