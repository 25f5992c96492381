"""Checks on DECORATE's and ZScript's classes. Code that is not simulated may do anything."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from painchance.check.codes import found
from painchance.diagnostics import Position
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.zdoom.compiler import survey
from painchance.engines.zdoom.compiler.catalog import is_stock
from painchance.engines.zdoom.compiler.game import ClassLinker
from painchance.engines.zdoom.sim import marks
from painchance.engines.zdoom.sim.actor import traits_of
from painchance.engines.zdoom.syntax.decorate.syntax import ClassDef, Flow, Label
from painchance.engines.zdoom.vm import code as forms
from painchance.results.check import NOTE, WARNING, Finding

# The labels that the engine enters by itself, up to any dot.
_ENTERED = (
    *("spawn", "idle", "see", "melee", "missile", "pain", "wound", "death", "crash", "raise"),
    *("heal", "select", "ready", "deselect", "fire", "hold", "altfire", "althold", "flash"),
)
# Functions that cannot end a loop, or only if something happens that nothing makes happen.
_STAYING = (
    *("a_facetarget", "a_custommissile", "a_spawnprojectile", "a_spawnitem", "a_spawnitemex"),
    *("a_noblocking", "a_fall", "a_scream", "a_pain", "a_look", "a_weaponready", "a_refire"),
)
_WEAPON_ONLY = (
    *("a_weaponready", "a_raise", "a_lower", "a_refire", "a_gunflash", "a_firebullets"),
    *("a_firecustommissile", "a_fireprojectile", "a_custompunch"),
)
_STEERING = ("a_seekermissile", "a_tracer", "a_tracer2")
_GOING_ON = ("a_weaponready", "a_raise", "a_lower")
_NEEDS = {
    "select": ("weapon-never-raised", "A_Raise", _GOING_ON),
    "ready": ("weapon-never-ready", "A_WeaponReady", (*_GOING_ON, "a_refire")),
    "fire": ("weapon-never-ready", "A_WeaponReady", _GOING_ON),
    "deselect": ("weapon-never-lowered", "A_Lower", ("a_lower",)),
}
_NO_STATE = (forms.NUMBER, forms.CALL)  # what a plain action returns
_NO_CLASS = re.compile(r"the class \S+ is not defined")


def own_classes(game: ClassLinker) -> dict[str, ClassDef]:
    return {key: it for key, it in game.catalog.classes.items() if not is_stock(it.position)}


def check(game: ClassLinker) -> Iterator[Finding]:
    classes = own_classes(game)
    parents = {it.parent.lower() for it in classes.values()}
    for key, defined in classes.items():
        kind = game.kind(key)
        line, missing = game.catalog.ancestry(key)
        if missing:
            if len(line) == 1:
                yield found("undefined-parent", defined.position, missing)
            continue
        subject = _Class(game, kind, line, key in parents)
        yield from subject.loops()
        yield from subject.code()
        yield from subject.properties()
        yield from subject.weapon()


class _Class:
    def __init__(
        self, game: ClassLinker, kind: ThingType, line: list[ClassDef], is_parent: bool
    ) -> None:
        self.game, self.kind, self.line, self.is_parent = game, kind, line, is_parent
        self.ancestors = {it.name.lower() for it in line}
        self.label_of: dict[Frame, str] = {}  # a label from which the engine gets to each state
        for label, start in kind.labels.items():
            if label.partition(".")[0] in _ENTERED:
                for frame in survey.reachable([start], kind):
                    self.label_of.setdefault(frame, label)

    def loops(self) -> Iterator[Finding]:
        done: set[Frame] = set()
        for start in self.label_of:
            trail: dict[Frame, int] = {}
            frame: Frame | None = start
            while frame is not None and frame not in done and frame not in trail:
                trail[frame] = len(trail)
                frame = self._at_once(frame)
            done.update(trail)
            if frame is not None and frame in trail:
                first, last = self._span(list(trail)[trail[frame] :])
                message = (
                    f"the states on lines {first.line}-{last.line} loop with no time passing: "
                    "the game hangs"
                )
                yield found("zero-tic-loop", first, message, path=self._path(frame))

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
                elif called in _WEAPON_ONLY and not holds_weapon:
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
                if "a_look" in _called([frame]) and (position := self._position(frame)):
                    yield found("misplaced-ai", position, f"{name} calls A_Look after it has died")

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
                mend = "Add a Pain state, or take the PainChance away."
                position = own["painchance"]
                yield found("pain-without-frame", position, message, help=mend, severity=NOTE)
        if "+seekermissile" in own and _called(self.label_of).isdisjoint(_STEERING):
            message = f"{name} has SEEKERMISSILE, but none of its states steers it"
            mend = "Call A_SeekerMissile in its Spawn states."
            yield found("no-homing", own["+seekermissile"], message, help=mend)

    def weapon(self) -> Iterator[Finding]:
        if "weapon" not in self.ancestors or self.is_parent:
            return
        for label, (code, wanted, enough) in _NEEDS.items():
            start = self.kind.labels.get(label)
            frames = survey.reachable([start], self.kind) if start else []
            pieces = [piece for frame in frames for piece in survey.pieces_of(frame)]
            if not frames or not _called(frames).isdisjoint(enough):
                continue
            if any(it.form == forms.UNSUPPORTED for it in pieces):
                continue
            message = f"the {label.title()} states of {self.kind.name} never call {wanted}"
            # A weapon that takes itself away is put down by the engine.
            is_spent = "a_takeinventory" in _called(frames)
            position = self._position(frames[0]) or self.line[-1].position
            yield found(code, position, message, severity=WARNING * is_spent)

    def _at_once(self, frame: Frame) -> Frame | None:
        if frame.number == 0:
            return None
        pieces = list(survey.pieces_of(frame))
        call = pieces[1] if pieces[1:] and pieces[0].form == forms.RETURN else None
        if call is not None and getattr(call.function, "name", "") == "a_jump":
            chance, targets = call.arguments.get("chance"), call.parts
            if chance and chance.form == forms.NUMBER and chance.number >= 256:
                if len(targets) == 1:
                    return targets[0].frame or self.kind.labels.get(targets[0].text)
        leaves = any(
            it.form in (forms.UNSUPPORTED, forms.ASSIGN)
            or (it.form == forms.RETURN and any(p.form not in _NO_STATE for p in it.parts))
            or (it.function is not None and getattr(it.function, "name", "") not in _STAYING)
            for it in pieces
        )
        return frame.next if frame.tics == 0 and not leaves else None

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


def _called(frames: Iterable[Frame]) -> set[str]:
    return {function.name for function, _ in survey.calls(frames)}


def _labels(call: forms.Code) -> Iterator[str]:
    """The labels that a call may jump to."""
    spec = getattr(type(call.function), "spec", None)
    for star, name in re.findall(r"(\*?)(\w+):state", spec.signature) if spec else ():
        given = call.parts if star else filter(None, [call.arguments.get(name)])
        yield from (it.text for it in given if it.form == forms.TEXT and it.text)
