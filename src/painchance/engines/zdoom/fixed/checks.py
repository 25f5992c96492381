"""Checks on DECORATE's and ZScript's classes. Code that is not simulated may do anything."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from painchance import spelling
from painchance.diagnostics import Position
from painchance.engines.doom.checks import run
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.zdoom.fixed import names
from painchance.engines.zdoom.fixed.actions import registry
from painchance.engines.zdoom.fixed.compiler import survey
from painchance.engines.zdoom.fixed.compiler.catalog import is_stock
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.graph.actors import Actors
from painchance.engines.zdoom.fixed.sim import marks
from painchance.engines.zdoom.fixed.sim.actor import traits_of
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import ClassDef, Flow, Label
from painchance.engines.zdoom.fixed.vm import code as forms
from painchance.engines.zdoom.fixed.vm.code import Script
from painchance.engines.zdoom.syntax.modifiers import ABSTRACT
from painchance.engines.zdoom.vm.program import Program
from painchance.model.graph import StateGraph, reachable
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
_NO_CLASS = re.compile(r"the class (\S+) is not defined")


class PatchGraph(run.CheckedGraph):
    def findings(self) -> Iterable[Finding]:
        for it in super().findings():
            if it.code.startswith(_IN_PATCHES):
                yield replace(it, severity=WARNING) if it.code.startswith("undefined") else it


def graphs(game: ClassLinker, actors: Actors, program: Program) -> Iterator[StateGraph]:
    """`program` is the same mod, compiled. It knows all of the engine's classes."""
    own = names.own_classes(game)
    parents = {game.catalog.classes[it].parent.lower() for it in own}
    for key in own:
        kind, (line, missing) = game.kind(key), game.catalog.ancestry(key)
        compiled = program.classes.get(key)
        if not missing and not (compiled and compiled.modifiers & ABSTRACT):
            yield _Class(game, actors, kind, line, key in parents, program)


def denies_real_class(reason: str, program: Program) -> bool:
    lost = _NO_CLASS.fullmatch(reason)
    key = lost[1].lower() if lost else ""
    return key in program.classes or key in program.undeclared


class _Class(StateGraph):
    def __init__(
        self,
        game: ClassLinker,
        actors: Actors,
        kind: ThingType,
        line: list[ClassDef],
        is_parent: bool,
        program: Program,
    ) -> None:
        self.program = program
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
        parts = self.code, self.properties, self.first_state
        return (it for part in (*parts, self.retests, self.breeding) for it in part())

    def retests(self) -> Iterator[Finding]:
        """Jumps that come back to their own test, which then holds again."""
        for frame in filter(self._position, self.label_of):
            call = _lone_call(frame)
            if call is None or survey.spec_of(call).jumps != "test":
                continue
            to = call.arguments["label"]
            start = to.frame or self.kind.labels.get(to.text)
            after = reachable([start.number] if start else [], self._idly_after)
            if frame.number in after:
                message = (
                    f"{call.text} jumps back to itself with no time passing: once its test holds, "
                    "the game hangs"
                )
                fix = "Let a state of 1 tic or more pass before the test."
                position, path = self._position(frame), self._path(frame)
                yield found("zero-tic-loop", position, message, path=path, help=fix)

    def _idly_after(self, number: int) -> list[int]:
        is_idle = not _roles([self.game.content.frame(number)]) - {""}
        return [after] if is_idle and (after := self.at_once(number)) else []

    def breeding(self) -> Iterator[Finding]:
        """Its Spawn states are followed for two laps, up to the first that could do much else."""
        births: list[Frame] = []
        laps: Counter[Frame] = Counter()
        frame = self.kind.spawn_frame
        while frame.tics >= 0 and frame.next.number and laps[frame := frame.next] < 2:
            laps[frame] += 1
            if isinstance(frame.action, Script) and frame.action.body:
                call = _lone_call(frame)
                spec = None if call is None else survey.spec_of(call)
                if call is None or spec is None or "idle" not in spec.traits or spec.role:
                    break
                made, fails = call.arguments.get("itemtype"), call.arguments.get("failchance")
                is_sure = fails is None or (fails.form == forms.NUMBER and fails.number <= 0)
                if is_sure and made and made.kind:
                    is_own = (traits_of(made.kind).replacement or made.kind) is self.kind
                    births += [frame] * is_own
        # A monster is not spawned where there is no room for it.
        if len(births) > 1 and not traits_of(self.kind).has(marks.ISMONSTER):
            message = (
                f"each {self.name} spawns more than one of its own kind, until the game chokes"
            )
            yield found("endless-spawning", self._position(births[0]), message)

    def code(self) -> Iterator[Finding]:
        name = self.kind.name
        holds_weapon = not self.ancestors.isdisjoint(("weapon", "inventory", "playerpawn"))
        for frame in self.label_of:
            position, path = self._position(frame), self._path(frame)
            for piece in survey.pieces_of(frame) if position else ():
                called = getattr(piece.function, "name", "")
                if piece.form == forms.UNSUPPORTED:
                    yield from self._misspelt(piece.text, position, path)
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
                            message += spelling.hint(label, self.kind.labels)
                            yield found("undefined-label", position, message, path=path)
        if "death" in self.kind.labels and "see" in self.kind.labels:
            for frame in survey.reachable([self.kind.labels["death"]]):
                if "look" in _roles([frame]) and (position := self._position(frame)):
                    message = f"{name} calls {registry.name_of('look')} after it has died"
                    yield found("misplaced-ai", position, message)

    def _misspelt(self, reason: str, position: Position | None, path: str) -> Iterator[Finding]:
        if (lost := _NO_CLASS.fullmatch(reason)) and not denies_real_class(reason, self.program):
            message = reason + _slip(
                lost[1], [it.name for it in self.game.catalog.classes.values()]
            )
            yield found("undefined-thing", position, message, path=path, severity=WARNING)

    def first_state(self) -> Iterator[Finding]:
        first = self.kind.labels.get("spawn")
        if first is None or not isinstance(first.action, Script) or first.action.no_delay:
            return
        others = (it for label, it in self.kind.labels.items() if label != "spawn")
        jumps = (it.frame for it in survey.pieces_of(first) if it.frame)
        again = survey.reachable([first.next, *others, *jumps], self.kind)
        wakes = not {"look", "chase"}.isdisjoint(_roles(self.label_of))
        wakes = wakes or any(it.methods for it in self.line)  # which may enter the state again
        if first.action.body and first not in again and not wakes and self._position(first):
            message = f"the action of {self.name}'s first Spawn state never runs"
            fix = "Write NoDelay before the action."
            yield found("spawn-action", self._position(first), message, help=fix)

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


def _lone_call(frame: Frame) -> forms.Code | None:
    body = frame.action.body if isinstance(frame.action, Script) else None
    call = body.parts[0] if body and body.form == forms.RETURN and body.parts else None
    return call if call and call.form == forms.CALL else None


def _slip(name: str, known: list[str]) -> str:
    """A hint, only for a name one letter from a known one: the port has many that we lack."""
    if name.lower() in map(str.lower, known):
        return ""
    alike = [it for it in known if abs(len(it) - len(name)) <= 1 and not it[-1].isdigit()]
    is_numbered = name[-1:].isdigit()
    return "" if is_numbered else spelling.hint(name, alike, 1 - 1.1 / max(len(name), 6))


def _roles(frames: Iterable[Frame]) -> set[str]:
    return {survey.spec_of(call).role for _, call in survey.calls(frames)}


def _labels(call: forms.Code) -> Iterator[str]:
    """The labels that a call may jump to."""
    spec = getattr(type(call.function), "spec", None)
    for star, name in re.findall(r"(\*?)(\w+):state", spec.signature) if spec else ():
        given = call.parts if star else filter(None, [call.arguments.get(name)])
        yield from (it.text for it in given if it.form == forms.TEXT and it.text)
