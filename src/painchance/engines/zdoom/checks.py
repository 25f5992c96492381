"""Checks on DECORATE's and ZScript's classes. Code that is not simulated may do anything."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from painchance.diagnostics import Position
from painchance.engines.doom.checks import run
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.zdoom import names
from painchance.engines.zdoom.actions import registry
from painchance.engines.zdoom.compiler import survey
from painchance.engines.zdoom.compiler.catalog import is_stock
from painchance.engines.zdoom.compiler.game import ClassLinker
from painchance.engines.zdoom.graph.actors import Actors
from painchance.engines.zdoom.sim import marks
from painchance.engines.zdoom.sim.actor import traits_of
from painchance.engines.zdoom.syntax.decorate.syntax import ClassDef, Flow, Label
from painchance.engines.zdoom.vm import code as forms
from painchance.model.engine import Pairing
from painchance.model.graph import StateGraph
from painchance.results.check import NOTE, WARNING, Finding
from painchance.results.codes import found

# The labels that the engine enters by itself, up to any dot.
_ENTERED = (
    *("spawn", "idle", "see", "melee", "missile", "pain", "wound", "death", "crash", "raise"),
    *("heal", "select", "ready", "deselect", "fire", "hold", "altfire", "althold", "flash"),
)
# Of the faults of a patch, those that ZDoom does not guard against.
_IN_PATCHES = ("zero-tic-loop", "weapon-never", "weapon-pointer", "undefined", "unreachable")
_NO_STATE = (forms.NUMBER, forms.CALL)  # what a plain action returns
_NO_CLASS = re.compile(r"the class \S+ is not defined")


class PatchGraph(run.CheckedGraph):
    def findings(self) -> Iterable[Finding]:
        for it in super().findings():
            if it.code.startswith(_IN_PATCHES):
                yield replace(it, severity=WARNING) if it.code.startswith("undefined") else it


def graphs(game: ClassLinker, actors: Actors) -> Iterator[StateGraph]:
    own = names.own_classes(game)
    parents = {game.catalog.classes[it].parent.lower() for it in own}
    for key in own:
        kind, (line, missing) = game.kind(key), game.catalog.ancestry(key)
        if not missing:
            yield _Class(game, actors, kind, line, key in parents)


def orphans(game: ClassLinker) -> Iterator[Finding]:
    for line, missing in map(game.catalog.ancestry, names.own_classes(game)):
        if missing and len(line) == 1:
            yield found("undefined-parent", line[0].position, missing)


def pairings(game: ClassLinker) -> Iterator[Pairing]:
    for key in names.own_classes(game):
        kind, defined = game.kind(key), game.catalog.classes[key]
        if {"ready", "fire", "select"} <= kind.labels.keys():
            yield from run.pair(defined.name, None, defined.position)
        elif (
            kind.flags & flags.SHOOTABLE and "see" in kind.labels and not names.is_player(game, key)
        ):
            yield from run.pair(defined.name, kind.radius, defined.position)


class _Class(StateGraph):
    def __init__(
        self,
        game: ClassLinker,
        actors: Actors,
        kind: ThingType,
        line: list[ClassDef],
        is_parent: bool,
    ) -> None:
        labels = {label: frame.number for label, frame in kind.labels.items()}
        super().__init__(kind.name, labels, lambda it: actors.graph(kind).read(it))
        self.game, self.kind, self.line, self.is_parent = game, kind, line, is_parent
        self.ancestors = {it.name.lower() for it in line}
        self.is_weapon = "weapon" in self.ancestors and not is_parent
        self.label_of: dict[Frame, str] = {}  # a label from which the engine gets to each state
        for label, start in kind.labels.items():
            if label.partition(".")[0] in _ENTERED:
                for frame in survey.reachable([start], kind):
                    self.label_of.setdefault(frame, label)

    def entered(self) -> Iterable[int]:
        return (it.number for it in self.label_of)

    def blame_loop(self, cycle: list[int]) -> Iterator[Finding]:
        frames = list(map(self.game.content.frame, cycle))
        first, last = self._span(frames)
        message = f"the states on lines {first.line}-{last.line} loop with no time passing"
        yield found(
            "zero-tic-loop", first, f"{message}: the game hangs", path=self._path(frames[0])
        )

    def findings(self) -> Iterable[Finding]:
        return *self.code(), *self.properties()

    def code(self) -> Iterator[Finding]:
        name = self.kind.name
        holds_weapon = not self.ancestors.isdisjoint(("weapon", "inventory", "playerpawn"))
        for frame in self.label_of:
            position, path = self._position(frame), self._path(frame)
            for piece in survey.pieces_of(frame) if position else ():
                called = getattr(piece.function, "name", "")
                if piece.form == forms.UNSUPPORTED and _NO_CLASS.fullmatch(piece.text):
                    yield found(
                        "undefined-thing", position, piece.text, path=path, severity=WARNING
                    )
                elif piece.text in ("/", "%") and len(piece.parts) == 2:
                    if piece.parts[1].form == forms.NUMBER and piece.parts[1].number == 0:
                        message = "this divides by zero, which stops the game"
                        yield found("zero-divisor", position, message, path=path)
                elif "weapon only" in survey.spec_of(piece).traits and not holds_weapon:
                    message = f"{name} is no weapon, so {called} does not work for it"
                    code = "weapon-pointer-on-thing"
                    yield found(code, position, message, path=path, severity=WARNING)
                for label in () if self.is_parent else _labels(piece):
                    if label.partition(".")[0] not in self.kind.labels:
                        if label not in (*self.kind.labels, "null", "*", *_ENTERED):
                            message = f"{name} has no state {label!r} to jump to"
                            yield found("undefined-label", position, message, path=path)
        if "death" in self.kind.labels and "see" in self.kind.labels:
            for frame in survey.reachable([self.kind.labels["death"]]):
                if "look" in _roles([frame]) and (position := self._position(frame)):
                    message = f"{name} calls {registry.name_of('look')} after it has died"
                    yield found("misplaced-ai", position, message)

    def properties(self) -> Iterator[Finding]:
        name, traits = self.kind.name, traits_of(self.kind)
        own = {it.name: it.position for it in self.line[-1].properties}
        if traits.has(marks.PAINLESS):
            for flag, mark in (("FORCEPAIN", marks.FORCEPAIN), ("CAUSEPAIN", marks.CAUSEPAIN)):
                position = own.get(f"+{flag.lower()}") or own.get("+painless")
                if traits.has(mark) and position:
                    message = f"{name} has PAINLESS, so its {flag} does nothing"
                    yield found("pain-flags-cancel", position, message)
        is_scripted = any(it.methods for it in self.line) or any(
            piece.form in (forms.UNSUPPORTED, forms.ASSIGN) or "flagname" in piece.arguments
            for piece in survey.code_of(self.kind)
        )
        if is_scripted or self.is_parent:
            return
        if "painchance" in own and self.kind.pain_chance > 0:
            flinches = (f for it, f in self.kind.labels.items() if it.partition(".")[0] == "pain")
            if traits.has(marks.NOPAIN):
                message = f"{name} has NOPAIN, so its PainChance does nothing"
                yield found("pain-flags-cancel", own["painchance"], message)
            elif not any(it.number for it in flinches):
                message = f"{name} has a PainChance but no Pain state, so it never flinches"
                fix = "Add a Pain state, or take the PainChance away."
                position = own["painchance"]
                yield found("pain-without-frame", position, message, help=fix, severity=NOTE)
        if "+seekermissile" in own and "steer" not in _roles(self.label_of):
            message = f"{name} has SEEKERMISSILE, but none of its states steers it"
            fix = f"Call {registry.name_of('homing')} in its Spawn states."
            yield found("no-homing", own["+seekermissile"], message, help=fix)

    def roles_from(self, label: str) -> set[str] | None:
        start = self.kind.labels.get(label)
        frames = survey.reachable([start], self.kind) if start else []
        pieces = (piece for frame in frames for piece in survey.pieces_of(frame))
        is_known = frames and not any(it.form == forms.UNSUPPORTED for it in pieces)
        return _roles(frames) if is_known else None

    def blame_weapon(self, code: str, label: str, role: str) -> Finding:
        message = f"the {label.title()} states of {self.name} never call {registry.name_of(role)}"
        # A weapon that takes itself away is put down by the engine.
        is_spent = "take" in (self.roles_from(label) or ())
        position = self._position(self.kind.labels[label]) or self.line[-1].position
        return found(code, position, message, severity=WARNING * is_spent)

    def at_once(self, number: int) -> int | None:
        frame = self.game.content.frame(number)
        pieces = list(survey.pieces_of(frame))
        call = pieces[1] if pieces[1:] and pieces[0].form == forms.RETURN else None
        if call is not None and survey.spec_of(call).jumps == "chance":
            chance, targets = call.arguments.get("chance"), call.parts
            if chance and chance.form == forms.NUMBER and chance.number >= 256:
                if len(targets) == 1:
                    return (
                        targets[0].frame.number
                        if targets[0].frame
                        else self.labels.get(targets[0].text)
                    )
        leaves = any(
            it.form in (forms.UNSUPPORTED, forms.ASSIGN)
            or (it.form == forms.RETURN and any(p.form not in _NO_STATE for p in it.parts))
            or (it.function is not None and "idle" not in survey.spec_of(it).traits)
            for it in pieces
        )
        return frame.next.number if number and frame.tics == 0 and not leaves else None

    def _position(self, frame: Frame) -> Position | None:
        position = self.game.positions.get(frame)
        return None if position is None or is_stock(position) else position

    def _path(self, frame: Frame) -> str:
        label = self.label_of.get(frame, "")
        return f"{self.kind.name}, {label.title()}: {frame.name.partition(' (')[0]}"

    def _span(self, cycle: list[Frame]) -> tuple[Position, Position]:
        """From the label before a cycle to the word that closes it."""
        ordered = sorted(cycle, key=lambda it: it.number)
        places = list(filter(None, map(self._position, ordered))) or [self.line[-1].position]
        first, last = places[0], places[-1]
        items = [it for defined in self.line for it in defined.states]
        for before, after in pairwise(items):
            if isinstance(before, Label) and after.position == places[0]:
                first = before.position
            if isinstance(after, Flow) and before.position == places[-1]:
                last = after.position
        return first, last


def _roles(frames: Iterable[Frame]) -> set[str]:
    return {survey.spec_of(call).role for _, call in survey.calls(frames)}


def _labels(call: forms.Code) -> Iterator[str]:
    """The labels that a call may jump to."""
    spec = getattr(type(call.function), "spec", None)
    for star, name in re.findall(r"(\*?)(\w+):state", spec.signature) if spec else ():
        given = call.parts if star else filter(None, [call.arguments.get(name)])
        yield from (it.text for it in given if it.form == forms.TEXT and it.text)
