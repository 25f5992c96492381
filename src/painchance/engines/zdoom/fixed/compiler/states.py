"""A class's `States` become frames that point at each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from painchance import spelling
from painchance.diagnostics import InputError, Notice, Position, recoverable
from painchance.engines.doom.sim.content import Frame
from painchance.engines.zdoom.fixed.compiler.catalog import is_stock
from painchance.engines.zdoom.fixed.compiler.code import Scope, label_key, unsupported
from painchance.engines.zdoom.fixed.sim.units import whole
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import ClassDef, Flow, Frames, Label
from painchance.engines.zdoom.fixed.vm import code as forms
from painchance.engines.zdoom.fixed.vm.code import Code, Script
from painchance.formats.limits import check_count

if TYPE_CHECKING:
    from painchance.engines.zdoom.fixed.compiler.game import ClassLinker

_LONGEST_ALIAS = 64
MAX_STATES = 1_000_000  # in all the classes that have been linked


class Layout:
    """The frames of one class, and all its labels, inherited too. Its subclasses share them."""

    def __init__(self, game: ClassLinker, line: list[ClassDef]) -> None:
        self._game = game
        self._line = line
        self._name = line[-1].name
        self._null = game.content.null_frame
        inherited = game.layout(line[:-1]) if len(line) > 1 else None
        self.frames: list[Frame] = []
        self.labels: dict[str, Frame] = dict(inherited.labels) if inherited else {}
        self.spellings: dict[str, str] = dict(inherited.spellings) if inherited else {}
        self.sequences: dict[Frame, str] = {}  # the label that each frame is written under
        self._written: list[Frames] = []
        self._gotos: dict[str | Frame, Flow] = {}  # by the label or frame that each continues
        count = sum(len(it.letters) for it in line[-1].states if isinstance(it, Frames))
        check_count(len(game.positions) + count, MAX_STATES, "states", line[-1].position)
        self._lay_out()
        for slot, flow in list(self._gotos.items()):
            self._fill([slot], self._destination(flow, 0))
        self._at = 0
        self._is_relative = False
        self._bind()

    def _lay_out(self) -> None:
        waiting: list[str | Frame] = []  # the labels and the frame that the next line continues
        closed = False
        label, start = "", 0
        for item in self._line[-1].states:
            if closed and not isinstance(item, Flow):
                waiting, closed = [], False
            if isinstance(item, Label):
                label, start = item.name, len(self.frames)
                self.spellings[label_key(label)] = label
                waiting.append(label_key(label))
            elif isinstance(item, Frames):
                for _ in item.letters:
                    offset = len(self.frames) - start
                    frame = self._frame(f"{label}+{offset}" if offset else label, item.position)
                    frame.sprite = item.sprite
                    self._game.places[frame] = self.frames, len(self.frames)
                    self.frames.append(frame)
                    self.sequences[frame] = label
                    self._written.append(item)
                    self._fill(waiting, frame)
                    waiting = [frame]
            else:
                with recoverable():
                    self._close(waiting, item, start)
                closed = True
        if not closed:
            self._fill(waiting, self._null)

    def _close(self, waiting: list[str | Frame], flow: Flow, start: int) -> None:
        if not waiting or (flow.word in ("loop", "wait") and isinstance(waiting[-1], str)):
            raise InputError(f"'{flow.word.title()}' must follow a state", flow.position)
        if flow.word == "goto":
            self._gotos.update(dict.fromkeys(waiting, flow))
        elif flow.word == "stop":
            self._fill(waiting, self._null)
        else:
            self._fill(waiting, self.frames[start if flow.word == "loop" else -1])

    def _fill(self, slots: list[str | Frame], frame: Frame) -> None:
        for slot in slots:
            self._gotos.pop(slot, None)
            if isinstance(slot, str):
                self.labels[slot] = frame
            else:
                slot.next = frame

    def _frame(self, label: str, position: Position) -> Frame:
        frame = self._game.new_frame(position)
        place = "" if is_stock(position) else f" ({position})"
        frame.name = f"{self._name}.{label}{place}"
        frame.next = self._null
        return frame

    def _destination(self, flow: Flow, depth: int) -> Frame:
        found = self._labelled(flow.label, depth)
        if found is not None and flow.offset:
            found = self._after(found, flow.offset)
        if found is not None:
            return found
        goto = f"{flow.label}+{flow.offset}" if flow.offset else flow.label
        message = f"{self._name} goes to the state {goto}, which does not exist"
        if not flow.offset:
            message += spelling.hint(flow.label, self.spellings.values())
        self._game.notices.append(Notice("missing-state", message, flow.position))
        stand_in = self._frame(goto, flow.position)
        stand_in.tics = stand_in.fast_tics = 0
        stand_in.action = Script("", stand_in, unsupported(message), None)
        return stand_in

    def _labelled(self, label: str, depth: int) -> Frame | None:
        owner, _, label = label.rpartition("::")
        key = label_key(label)
        names = [it.name.lower() for it in self._line]
        if owner and owner.lower() != names[-1]:
            if owner.lower() not in (*names, "super") or len(names) < 2:
                return None
            end = -1 if owner.lower() == "super" else names.index(owner.lower()) + 1
            return self._game.layout(self._line[:end]).labels.get(key)
        if key in self._gotos:
            return (
                self._destination(self._gotos[key], depth + 1) if depth < _LONGEST_ALIAS else None
            )
        return self.labels.get(key)

    def _after(self, frame: Frame, count: int) -> Frame | None:
        frames, index = self._game.places.get(frame, ([], 0))
        return frames[index + count] if 0 <= index + count < len(frames) else None

    def _find_state(self, where: str | int) -> Frame | None:
        if isinstance(where, str):
            return self._labelled(where, 0)
        self._is_relative = True
        return self._after(self.frames[self._at], where)

    def _bind(self) -> None:
        scope = Scope(self._game, self._line, self._find_state)
        body: Code | None = None
        for at, (frame, item) in enumerate(zip(self.frames, self._written, strict=True)):
            self._at = at
            if self._is_relative or at == 0 or item is not self._written[at - 1]:
                self._is_relative = False
                body = None if item.action is None else scope.action(item.action)
            tics = scope.value(item.tics)
            is_fixed = tics.form == forms.NUMBER
            frame.tics = frame.fast_tics = (
                max(-1, min(whole(tics.number), 32767)) if is_fixed else 1
            )
            if "fast" in item.keywords and frame.tics > 0:
                frame.fast_tics = frame.tics - (frame.tics >> 1)
            if body is not None or not is_fixed:
                name = item.action.text if item.action else ""
                script = frame.action = Script(name, frame, body, None if is_fixed else tics)
                script.no_delay = "nodelay" in item.keywords
