"""A web of frames becomes labelled sequences."""

from __future__ import annotations

from collections import Counter, deque
from dataclasses import replace

from painchance.engines.doom.sim.content import Frame
from painchance.model.graph import Step, Subject, exists
from painchance.results.show import Line, Sequence


class Layout:
    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._labels: dict[Frame, list[str]] = {}
        for label, frame in subject.labels.items():
            self._labels.setdefault(frame, []).append(label)
        self._entries = set(self._labels)
        self._owners: dict[Frame, str] = {}  # in the order in which they are shown
        self._targets: set[Frame] = set()
        for frame, labels in self._labels.items():
            self._gather(frame, labels[0])
        self._runs: list[list[Step]] = []
        self._places: dict[Frame, str] = {}
        self._split()

    def name(self, frame: Frame) -> str:
        """Its label, or its distance from the last one."""
        if frame.number == 0:
            return "Null"
        return self._places.get(frame, f"missing-frame-{frame.number}")

    def heading(self, frame: Frame) -> str:
        return "/".join(self._labels.get(frame, [self.name(frame)]))

    def sequences(self) -> tuple[Sequence, ...]:
        missing = (it for it in self._labels if not exists(it))
        return (
            *map(self._sequence, self._runs),
            *(Sequence(tuple(self._labels[it]), True, (), "goto", self.name(it)) for it in missing),
        )

    def _gather(self, entry: Frame, owner: str) -> None:
        waiting = deque([entry])
        while waiting:
            frame = waiting.popleft()
            self._targets.add(frame)
            while exists(frame) and frame not in self._owners:
                if frame in self._entries and frame is not entry:
                    break
                self._owners[frame] = owner
                step = self._subject.step(frame)
                waiting += step.targets
                if step.stays:
                    break
                frame = frame.next
            else:
                self._targets.add(frame)

    def _split(self) -> None:
        counts: Counter[str] = Counter()
        taken = {label.lower() for label in self._subject.labels}
        for frame, owner in self._owners.items():
            if frame in self._targets:
                while frame not in self._labels:
                    counts[owner] += 1
                    if (label := f"{owner}_{counts[owner] + 1}").lower() not in taken:
                        self._labels[frame] = [label]
                self._runs.append([])
            run = self._runs[-1]
            run.append(self._subject.step(frame))
            label = self._labels[run[0].frame][0]
            self._places[frame] = f"{label}+{len(run) - 1}" if len(run) > 1 else label

    def _sequence(self, run: list[Step]) -> Sequence:
        lines: list[Line] = []
        for line in map(self._line, run):
            if lines and _are_alike(last := lines[-1], line):
                frames, letters = last.frames + line.frames, last.letters + line.letters
                lines[-1] = replace(last, frames=frames, letters=letters)
            else:
                lines.append(line)
        first, following = run[0].frame, run[-1].frame.next
        end = "stay" if run[-1].stays else "stop" if following.number == 0 else "goto"
        goes_to = self.name(following) if end == "goto" else None
        end = "loop" if end == "goto" and following is first else end
        labels = tuple(self._labels[first])
        return Sequence(labels, first in self._entries, tuple(lines), end, goes_to)

    def _line(self, step: Step) -> Line:
        given = step.arguments.items()
        return Line(
            () if step.number is None else (step.number,),
            step.sprite,
            step.letter,
            step.tics,
            step.keywords,
            step.action,
            {name: self.name(it) if isinstance(it, Frame) else it for name, it in given},
            tuple(map(self.name, step.targets)),
            step.stock,
            step.position,
        )


def _are_alike(one: Line, other: Line) -> bool:
    def essence(it: Line) -> tuple[object, ...]:
        file = it.position and it.position.file
        return it.sprite, it.tics, it.keywords, it.action, it.arguments, it.jumps, it.stock, file

    return essence(one) == essence(other)
