"""A number of a mod that a DeHackEd patch sets, loaded after the mod, or that EDF gives."""

from __future__ import annotations

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from painchance.diagnostics import InputError
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.eternity_defs import (
    FIRST_MADE_UP_NUMBER,
    EdfDefinitions,
    EdfFrame,
    as_frame,
)
from painchance.engines.doom.formats.dehacked import fields
from painchance.engines.doom.graph.nodes import Node, Nodes
from painchance.engines.doom.graph.states import decimal
from painchance.engines.doom.sim.ids import flags
from painchance.formats.archives import Source
from painchance.model.effects import Argument
from painchance.model.engine import Parameter
from painchance.model.graph import StateGraph, reachable
from painchance.model.setup import Named
from painchance.spelling import name_key

_HEAD = "Patch File for DeHackEd v3.0\nDoom version = 21\nPatch format = 6\n\n"
_AMOUNTS = ("integer", "fixed", "fixed degrees", "degrees", "angle")
_NO_NUMBERS = ("thing", "frame", "label", "text")  # for which no number means "left out"
# The names in MBF21's specification, and ours.
_OTHER_NAMES = {"damagebase": "damage", "damagedice": "dice", "numbullets": "bullets"}
_OTHER_NAMES |= {"hspread": "horizontalspread", "vspread": "verticalspread"}
_OTHER_NAMES |= {"hoffset": "right", "voffset": "up", "zerkfactor": "berserkfactor"}


@dataclass(frozen=True)
class PatchParameter(Parameter):
    block: str  # "Thing" or "Frame"
    numbers: tuple[int, ...]
    slot: str = ""  # of a frame's argument, where it is one

    def patch(self, value: int) -> str:
        table = fields.THING if self.block == "Thing" else fields.FRAME
        key = next(it.key for it in table.values() if it.name == (self.slot or self.field))
        return _HEAD + "\n".join(f"{self.block} {it}\n{key} = {value}\n" for it in self.numbers)

    def source(self, value: int) -> Source:
        return Source("tuned.deh", self.patch(value).encode())

    def check(self, patched: Definitions, value: int) -> None:
        first = self.numbers[0]
        owner = (patched.things if self.block == "Thing" else patched.frames)[first]
        if not self.slot:
            found = getattr(owner, self.field)
        elif isinstance(owner, EdfFrame) and self.slot.startswith("arg"):
            found = int(owner.args[int(self.slot[3:]) - 1])
        else:
            found = patched.frames[first].slots.get(self.slot)
        if found != value:
            raise InputError(f"a patch cannot set {self.name} to {value} in this game")


class _Call(NamedTuple):
    frame: int
    edf_name: str  # empty for a frame of a `states` block, which nothing can refer to
    place: str
    pointer: str
    arguments: tuple[str, ...]


Tuning = tuple[int, tuple[str, ...]]  # a frame, and all of its arguments


@dataclass(frozen=True)
class EdfParameter(Parameter):
    """An argument that EDF gives as text."""

    calls: tuple[_Call, ...]
    index: int

    def patch(self, value: int) -> str:
        lines = []
        for call, (_, texts) in zip(self.calls, self.tunings(value), strict=True):
            listed = ", ".join(map(_quoted, texts))
            if call.edf_name:
                lines.append(
                    f"framedelta {{ name = {_quoted(call.edf_name)}; args = {{ {listed} }} }}\n"
                )
            else:
                lines.append(f"// At {call.place}:\n{call.pointer}({listed})\n")
        return "".join(dict.fromkeys(lines))

    def tunings(self, value: int) -> tuple[Tuning, ...]:
        text, at = _shown(value, self.unit), self.index
        return tuple(
            (it.frame, (*it.arguments[:at], text, *it.arguments[at + 1 :])) for it in self.calls
        )


def _quoted(text: str) -> str:
    return text if re.fullmatch(r"-?[\w.]+", text, re.ASCII) else f'"{text}"'


def tuned(definitions: Definitions, tunings: Iterable[Tuning]) -> Definitions:
    for number, texts in tunings:
        as_frame(definitions.edit_frame(number)).args = texts
    return definitions


def of_thing(definitions: Definitions, thing: Named, field: str) -> Parameter:
    if isinstance(definitions, EdfDefinitions) and thing.number >= FIRST_MADE_UP_NUMBER:
        raise InputError(f"{thing.name} has no DeHackEd number: give it a dehackednum in its EDF")
    defined = definitions.things[thing.number]
    value = getattr(defined, field)
    is_fixed = field == "speed" and (defined.flags & flags.MISSILE or abs(value) >= UNIT // 16)
    unit = UNIT if is_fixed else 1
    return PatchParameter(thing.name, field, value, "Thing", (thing.number,), unit=unit)


def of_frame(nodes: Nodes, number: int, field: str) -> Parameter:
    """Its tics, or an argument of its codepointer."""
    frames = nodes.definitions.frames
    if number not in frames or not 0 < number < FIRST_MADE_UP_NUMBER:
        raise InputError(f"this game has no frame {number} for a patch to change")
    if name_key(field) in ("tics", "duration"):
        return PatchParameter(f"frame.{number}", "tics", frames[number].tics, "Frame", (number,))
    return _named_in(nodes, [number], f"frame.{number}", field)


def of_sequence(nodes: Nodes, graph: StateGraph, label: str, field: str) -> Parameter:
    """An argument of every frame that has it, from one label up to any other."""
    labels = {name_key(it): it for it in graph.labels}
    if name_key(label) not in labels:
        known = ", ".join(it.lower() for it in graph.labels)
        raise InputError(f"{graph.name} has no label {label!r}: it has {known}")
    label = labels[name_key(label)]
    others = set(graph.labels.values())

    def after(number: int) -> list[int]:
        state = graph.state(number)
        return [it for it in state.after if it not in others] if state else []

    numbers = reachable([graph.labels[label]], after)
    return _named_in(nodes, numbers, f"{graph.name}.{label.lower()}", field)


def of_weapon(nodes: Nodes, graph: StateGraph) -> Parameter:
    """The damage of its bullets or blows, which is an argument of each frame that attacks."""
    found = []
    firing = graph.reach(filter(None, map(graph.label, ("fire", "flash"))))
    for node in filter(None, map(nodes.node, firing)):
        if not node.spec.attacks:
            continue
        bases = [it.base for it in node.spec.damage]
        given = next((it for it in node.arguments if it.name in bases and it.slot), None)
        if given is None:
            raise InputError(
                f"no patch can set the damage of {graph.name}, which attacks with "
                f"{node.spec.names}: A_WeaponBulletAttack and A_WeaponMeleeAttack take it as an "
                "argument"
            )
        found.append((node, given))
    if not found:
        raise InputError(f"{graph.name} has no one damage to set: no frame gives one")
    return _of_argument(graph.name, found)


def _named_in(nodes: Nodes, numbers: Iterable[int], owner: str, field: str) -> Parameter:
    every = [(it, each) for it in filter(None, map(nodes.node, numbers)) for each in it.arguments]
    usable = [(node, it) for node, it in every if it.meaning in _AMOUNTS]
    key = _OTHER_NAMES.get(name_key(field), name_key(field)).replace("args", "arg")
    if found := [(node, it) for node, it in usable if key in (name_key(it.name), it.slot)]:
        return _of_argument(owner, found)
    if not usable:
        rules = nodes.rules.name
        raise InputError(f"under the {rules} rules no codepointer of {owner} takes an amount")
    choices = ", ".join(dict.fromkeys(it.name.replace("_", "-") for _, it in usable))
    raise InputError(f"{owner} has no amount named {field!r}: choose {choices}")


def _of_argument(owner: str, found: list[tuple[Node, Argument]]) -> Parameter:
    kinds = {(it.slot, _is_edfs(node, it), *_amount(node, it)): node for node, it in found}
    first, argument = found[0]
    if len(kinds) > 1:
        each = "; ".join(f"{_shown(*it[2:])} in {_place(node)}" for it, node in kinds.items())
        raise InputError(f"{owner} has no one {argument.name} to set: {each}")
    [(slot, is_edfs, value, unit)] = kinds
    if not is_edfs:
        if first.number >= FIRST_MADE_UP_NUMBER:
            raise InputError(f"no patch can set {argument.name} in {_place(first)}")
        numbers = tuple(sorted(node.number for node, _ in found))
        return PatchParameter(owner, argument.name, value, "Frame", numbers, slot, unit=unit)
    calls = tuple(_call(node, it) for node, it in found)
    return EdfParameter(owner, argument.name, value, calls, int(slot[3:]) - 1, unit=unit)


def _is_edfs(node: Node, argument: Argument) -> bool:
    """A patch that set one of EDF's arguments would change how Eternity reads the others."""
    frame = node.definition
    if not isinstance(frame, EdfFrame) or frame.args_from_patch or argument.slot[0] != "a":
        return False
    return bool(frame.args) or frame.number >= FIRST_MADE_UP_NUMBER


def _amount(node: Node, argument: Argument) -> tuple[int, int]:
    """Its value, and the unit of that."""
    if argument.meaning == "angle":  # which is read as a fraction of a circle
        degrees = node.value(argument.name) % 2**32 * 360 / 2**32
        return (round(degrees * UNIT), UNIT) if _is_edfs(node, argument) else (round(degrees), 1)
    return node.value(argument.name), UNIT if argument.meaning.startswith("fixed") else 1


def _shown(value: int, unit: int) -> str:
    return str(value) if unit == 1 else decimal(value)


def _place(node: Node) -> str:
    if node.number < FIRST_MADE_UP_NUMBER:
        return f"frame {node.number}"
    return as_frame(node.definition).edf_name or str(node.origin() or node.definition.label)


def _call(node: Node, argument: Argument) -> _Call:
    """With the defaults of any earlier arguments that were left out, since each needs its place."""
    frame = as_frame(node.definition)
    texts = list(frame.args)
    by_slot = {it.slot: it for it in node.arguments}
    for place in range(len(texts), int(argument.slot[3:])):
        missing = by_slot.get(f"arg{place + 1}") or Argument(f"argument {place + 1}", "text")
        if missing.meaning in _NO_NUMBERS:
            cause = f"{node.spec.names} has no {missing.name}, which comes before {argument.name}"
            raise InputError(f"{cause}: write one", node.origin())
        texts.append(_shown(*_amount(node, missing)))
    return _Call(node.number, frame.edf_name, _place(node), node.spec.names, tuple(texts))
