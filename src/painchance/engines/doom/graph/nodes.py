"""One frame's codepointer, its arguments, and where they can lead."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from painchance.diagnostics import Position
from painchance.engines.doom.actions import arguments
from painchance.engines.doom.actions.arguments import Arguments, frame_in_order
from painchance.engines.doom.actions.spec import DECLARED, WeaponPointer
from painchance.engines.doom.defs import Definitions, FrameDef
from painchance.engines.doom.graph import reach
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Content, ThingType, Weapon
from painchance.model.effects import Argument, Spec
from painchance.model.graph import reachable

NOTHING = Spec("", cosmetic=True)  # for a frame with no codepointer that works
_CERTAIN = 256

Owner = ThingType | Weapon


class Jump(NamedTuple):
    argument: Argument
    frame: int | None  # None for a label, which depends on who jumps
    label: str = ""


class Node:
    """A frame that exists. DeHackEd's numbered arguments and Eternity's texts read alike here."""

    def __init__(self, definition: FrameDef, content: Content, rules: Rules) -> None:
        self.definition = definition
        self.number, self.tics, self.next = definition.number, definition.tics, definition.next
        self.frame = frame = content.frame(self.number)
        pointer = None if frame.action is None else DECLARED.get(frame.action.name.lower())
        self.is_opaque = frame.action is not None and pointer is None  # it may do anything
        written = pointer.spec if pointer else NOTHING
        self.spec = spec = written if written.origin in rules.pointer_sets else NOTHING
        self.name = spec.name
        self.for_weapons = pointer is not None and issubclass(pointer, WeaponPointer)
        is_text, declared = rules.arguments_are_text, written.arguments + written.extras
        taken = {it.slot for it in written.arguments}
        slots = {slot: it for slot, it in definition.slots.items() if slot in taken}
        self.given = Arguments(written.name, declared, slots, frame if is_text else None, content)
        self.arguments = spec.arguments + (spec.extras if is_text else ())
        self.named = [jump for it in declared for jump in self._named(it)]  # even if it is inert
        jumps = self.name and spec.jumps != "never"
        jumps = jumps and (spec.jumps != "chance" or self.value("chance") > 0)
        self.jumps = [it for first in self.named for it in self._run(first)] if jumps else []
        self.always_jumps = (
            bool(self.jumps) and spec.jumps == "chance" and self.value("chance") >= _CERTAIN
        )
        things = (it for it in self.arguments if it.meaning == "thing")
        # Each thing that it spawns, by slot.
        self.made = [(it.slot, kind.number) for it in things if (kind := self.given.kind(it.name))]
        if self.name and not self.made:
            usual = reach.made_by(definition)
            self.made = [("action", it) for it in usual if not is_text or it in content.kinds]

    def value(self, name: str) -> int:
        return self.given.value(name)

    def origin(self, field: str = "action") -> Position | None:
        """The line that set a field, a slot or a named argument, if a mod did."""
        field = next((it.slot for it in self.arguments if it.name == field), field)
        pointers = self.definition.pointers
        if field == "action" and pointers:
            return pointers[-1].position
        return self.definition.origins.get(field)

    def blame(self, field: str) -> Position | None:
        return self.origin(field) or self.origin() or self.definition.position

    def flash_offsets(self) -> list[int]:
        """From the weapon's flash frame to those at which the codepointer may start the flash."""
        if "flash by frame" in self.spec.traits:
            return [self.number - frames.CHAINGUN_FIRE]
        if "two flashes" in self.spec.traits:
            return [0, 1]
        return [0] if "flash" in self.spec.enters and self.spec.jumps != "flash" else []

    def _named(self, argument: Argument) -> Iterator[Jump]:
        if argument.meaning not in ("frame", "label"):
            return
        given, is_list = self.given, argument.name == "labels"
        first = int(argument.slot[3:]) if is_list else 0
        for it in given.labels_from(first) if is_list else [given.destination(argument.name)]:
            frame = it.frame
            if frame is None and it.is_offset:
                place = self.frame.order + arguments.leading_integer(it.label)
                frame = frame_in_order(given.content, place)
            yield Jump(argument, frame.number if frame else None, it.label)

    def _run(self, jump: Jump) -> list[Jump]:
        """A switch goes to any of a run of frames."""
        if jump.frame is None:
            return [jump] if jump.label and not arguments.is_integer(jump.label) else []
        if jump.argument.name != "first_frame":
            return [jump]
        place = self.given.content.frame(jump.frame).order
        run = self.given.content.frames_in_order[place + 1 : place + max(self.value("frames"), 1)]
        return [jump, *(Jump(jump.argument, it.number) for it in run)]


class Nodes:
    """The frames of one game, each read when it is first asked for."""

    def __init__(self, definitions: Definitions, content: Content, rules: Rules) -> None:
        self.definitions, self.content, self.rules = definitions, content, rules
        self.is_eternity = rules.arguments_are_text
        self._nodes: dict[int, Node | None] = {0: None}

    def node(self, number: int) -> Node | None:
        """None for frame 0, and for one that does not exist."""
        if number not in self._nodes:
            definition = self.definitions.frames.get(number)
            if definition is None and 0 < number < self.definitions.frame_count:
                definition = FrameDef(number, number)
            self._nodes[number] = Node(definition, self.content, self.rules) if definition else None
        return self._nodes[number]

    def target(self, owner: Owner | None, jump: Jump) -> int | None:
        if jump.frame is not None:
            return jump.frame
        scope, _, label = jump.label.rpartition("::")
        if scope and isinstance(owner, ThingType):
            owner = owner.parent if scope == "super" else self.content.kinds_by_name.get(scope)
        return owner.labels[label].number if owner and label in owner.labels else None

    def sequence(self, owner: Owner, *labels: str) -> Iterator[Node]:
        """The frames that follow from some of Eternity's labels, and any that those name."""

        def after(number: int) -> list[int]:
            node = self.node(number)
            return [node.next, *(self.target(owner, it) or 0 for it in node.named)] if node else []

        starts = [owner.labels[it].number for it in labels if it in owner.labels]
        return filter(None, map(self.node, reachable(starts, after)))
