"""One frame as the checks see it: its codepointer, and where that can lead."""

from __future__ import annotations

from typing import NamedTuple

from painchance.diagnostics import Position
from painchance.engines.doom.actions import arguments
from painchance.engines.doom.actions.arguments import Argument, Arguments
from painchance.engines.doom.actions.spec import DECLARED, Spec, WeaponPointer
from painchance.engines.doom.defs import FrameDef
from painchance.engines.doom.graph import reach
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Content, Frame

_BY_CHANCE = ("RandomJump", "WeaponJump", "Jump")
_NOT_JUMPS = ("PlayerThunk", "SpawnAbove")  # their frame is for another's use
_CERTAIN = 256


class Jump(NamedTuple):
    slot: str
    frame: int | None  # None for a label, which depends on who jumps
    label: str = ""


class Node:
    """A frame that exists. DeHackEd's numbered arguments and Eternity's texts read alike here."""

    __slots__ = (
        *("_texts", "always_jumps", "definition", "for_weapons", "frame", "is_opaque", "jumps"),
        *("made", "name", "next", "number", "spec", "tics"),
    )

    def __init__(self, definition: FrameDef, content: Content, rules: Rules) -> None:
        self.definition = definition
        self.number, self.tics, self.next = definition.number, definition.tics, definition.next
        self.frame = content.frame(self.number)
        action = self.frame.action
        pointer = None if action is None else DECLARED.get(action.name.lower())
        self.is_opaque = action is not None and pointer is None  # it may do anything
        if pointer is not None and pointer.spec.origin not in rules.pointer_sets:
            pointer = None
        self.spec: Spec | None = pointer.spec if pointer else None
        self.name = self.spec.name if self.spec else ""
        self.for_weapons = pointer is not None and issubclass(pointer, WeaponPointer)
        self.jumps: list[Jump] = []
        self.made: list[tuple[str, int]] = []  # each thing that it spawns, by slot
        self.always_jumps = False
        self._texts: Arguments | None = None
        if self.spec is not None:
            if rules.arguments_are_text:
                declared = self.spec.arguments + self.spec.extras
                self._texts = Arguments(self.name, declared, {}, self.frame, content)
            self._follow(content)

    @property
    def arguments(self) -> tuple[Argument, ...]:
        if self.spec is None:
            return ()
        return self.spec.arguments + (self.spec.extras if self._texts else ())

    def value(self, name: str) -> int:
        if self._texts is not None:
            return self._texts.value(name)
        argument = next(it for it in self.arguments if it.name == name)
        return self.definition.slots.get(argument.slot, argument.default)

    def text(self, name: str) -> str:
        return self._texts.text(name) if self._texts is not None else str(self.value(name))

    def origin(self, field: str = "action") -> Position | None:
        """The line that set a field, a slot or a named argument, if a mod did."""
        field = next((it.slot for it in self.arguments if it.name == field), field)
        pointers = self.definition.pointers
        if field == "action" and pointers:
            return pointers[-1].position
        return self.definition.origins.get(field)

    def blame(self, field: str) -> Position | None:
        return self.origin(field) or self.origin() or self.definition.position

    def _follow(self, content: Content) -> None:
        for argument in self.arguments:
            if argument.meaning == arguments.THING:
                self.made += [(argument.slot, it) for it in self._things(argument)]
            elif argument.meaning in (arguments.FRAME, arguments.LABEL):
                if self.name not in _NOT_JUMPS:
                    self.jumps += self._jumps(argument, content)
        if not self.made:
            self.made = [("action", it) for it in reach.made_by(self.definition) if self._is(it)]
        if self.name in _BY_CHANCE:
            chance = self.value("chance")
            self.jumps = self.jumps if chance > 0 else []
            self.always_jumps = chance >= _CERTAIN and bool(self.jumps)

    def _is(self, thing: int) -> bool:
        return self._texts is None or thing in self._texts.content.kinds

    def _things(self, argument: Argument) -> list[int]:
        if self._texts is None:
            number = self.definition.slots.get(argument.slot, 0)
            return [number] if number else []
        kind = self._texts.kind(argument.name)
        return [] if kind is None else [kind.number]

    def _jumps(self, argument: Argument, content: Content) -> list[Jump]:
        slot, texts = argument.slot, self._texts
        if texts is None:
            return [Jump(slot, self.definition.slots.get(slot, 0))]
        if argument.name == "labels":
            destinations = texts.labels_from(int(slot.removeprefix("arg")))
        else:
            destinations = [texts.destination(argument.name)]
        jumps = []
        for it in destinations:
            frame = it.frame
            if frame is None and it.is_offset:
                frame = _onward(content, self.frame, arguments.leading_integer(it.label))
            if frame is None:
                jumps += [Jump(slot, None, it.label)] if it.label and not it.is_offset else []
                continue
            count = self.value("frames") if argument.name == "first_frame" else 1
            places = range(1, min(count, len(content.frames_in_order)))
            run = filter(None, (frame, *(_onward(content, frame, n) for n in places)))
            jumps += [Jump(slot, each.number) for each in run]
        return jumps


def _onward(content: Content, frame: Frame, count: int) -> Frame | None:
    return arguments.frame_in_order(content, frame.order + count)
