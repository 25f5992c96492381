"""The answers that `show` gives."""

from __future__ import annotations

from dataclasses import dataclass, field, fields, is_dataclass
from typing import Any

from painchance.diagnostics import Position
from painchance.results.actors import Entry as Entry
from painchance.results.actors import Property as Property
from painchance.results.forms import html_paragraphs, html_table


@dataclass(frozen=True, slots=True)
class Line:
    """A run of frames that differ only in their letters."""

    frames: tuple[int, ...]  # DeHackEd numbers, where the frames have them
    sprite: str
    letters: str
    tics: int | str  # text where an expression decides
    keywords: tuple[str, ...]
    action: str
    arguments: dict[str, str]
    jumps: tuple[str, ...]  # the labels that the action can lead to
    stock: str | None
    position: Position | None

    @property
    def call(self) -> str:
        """The action with its arguments. One that is keyed by its place has no known name."""
        given = (it if key.isdigit() else f"{key}={it}" for key, it in self.arguments.items())
        return f"{self.action}({', '.join(given)})" if self.arguments else self.action


@dataclass(frozen=True, slots=True)
class Sequence:
    labels: tuple[str, ...]
    entry: bool  # the game or the mod names it, as against a label made up for a jump's target
    lines: tuple[Line, ...]
    end: str  # goto, loop, stop or stay
    next: str | None  # the label that a goto or a loop leads to


@dataclass(frozen=True, slots=True)
class Hit:
    """One way of hurting. Damage is for each of `count`, and None is unknown."""

    kind: str  # bullet, melee, missile, ram, direct, blast, ray, spawn, monster or unknown
    thing: str | None
    count: int | None
    min: int | None
    max: int | None
    mean: float | None
    radius: int | None = None
    note: str = ""
    when: str = ""  # in the life of the thing that deals it
    then: tuple[Hit, ...] = ()  # the most that each `thing` goes on to do


@dataclass(frozen=True, slots=True)
class Attack:
    """One way through a sequence. `min`, `max` and `mean` are of its direct hits, if all land."""

    label: str
    case: str  # such as "in reach" or "berserk", where an action does one of two things
    min: int | None
    max: int | None
    mean: float | None
    known: tuple[int, int]  # the range of those direct hits that have figures
    most: int | None  # to one victim, with blasts and all that is spawned
    tics: int | None
    repeats: bool  # every `tics`, for as long as the button is held or the target is in sight
    per_second: float | None  # with blasts and all that is spawned, unless `most` is unknown
    branches: bool  # a jump can cut it short or change it
    hits: tuple[Hit, ...]
    direct_per_second: float | None = None  # of the direct hits alone


@dataclass(frozen=True, slots=True)
class Override:
    """A virtual function that a ZScript class has from its mod."""

    name: str
    owner: str  # the class itself, or the ancestor that defines it
    source: str
    position: Position


@dataclass(frozen=True, slots=True)
class Animation:
    """A chain of a Quake monster's think functions, played through with no branch taken."""

    role: str  # stand, walk, run, melee, missile, pain or die; empty if another animation starts it
    name: str  # of its first function
    source: str  # the QuakeC file of that function
    frames: tuple[float, ...]  # of the model
    seconds: float | None  # None if it was not seen to end
    end: str  # goto, loop, stay (on its last frame), stop or unknown
    next: str | None  # the function that a goto or a loop leads to


@dataclass(frozen=True, slots=True)
class Stagger:
    name: str
    seconds: float | None  # None if it was not seen to end
    cooldown: float
    chance: float  # that a first hit of this damage starts it
    damage: float


@dataclass(frozen=True, slots=True, repr=False)
class ShowResult:
    rules: str
    kind: str  # weapon, monster or thing
    name: str
    title: str
    number: int | None
    parent: str | None
    status: str  # stock, changed or new
    position: Position | None
    properties: tuple[Property, ...]
    states: tuple[Sequence, ...]
    attacks: tuple[Attack, ...]
    notes: tuple[str, ...]
    files: tuple[str, ...] = ()  # the files and lumps that were loaded
    left_out: tuple[str, ...] = ()  # backups, and what only other ports read
    overrides: tuple[Override, ...] = ()
    animations: tuple[Animation, ...] = ()  # a Quake monster has these in place of states
    staggers: tuple[Stagger, ...] = ()
    label: str = ""  # what people are shown
    editor_number: int | None = None
    labels: dict[str, str] = field(default_factory=dict)  # by name, of the things that it names

    def as_json(self) -> dict[str, Any]:
        return {"format": 1, **_plain(self)}

    def __repr__(self) -> str:
        return f"<ShowResult {self.name}, {self.rules}: {self.status} {self.kind}>"

    def _repr_html_(self) -> str:
        properties = [(it.name, it.value, it.stock or "") for it in self.properties]
        attacks = [(it.label, it.case, it.min, it.max, it.most, it.tics) for it in self.attacks]
        states: list[tuple[object, ...]] = []
        for each in self.states:
            states.append((", ".join(each.labels), "", "", ""))
            states += [("", f"{it.sprite} {it.letters}", it.tics, it.call) for it in each.lines]
            states.append(("", f"{each.end} {each.next or ''}", "", ""))
        animations = [(it.role, it.name, len(it.frames), it.seconds) for it in self.animations]
        staggers = [(it.name, it.seconds, it.cooldown) for it in self.staggers]
        return (
            html_paragraphs([repr(self)[1:-1]])
            + html_table(("property", "value", "stock"), properties)
            + html_table(("attack", "case", "min", "max", "most", "tics"), attacks)
            + html_table(("label", "frames", "tics", "action"), states)
            + html_table(("role", "animation", "frames", "seconds"), animations)
            + html_table(("stagger", "seconds", "cooldown"), staggers)
        )


@dataclass(frozen=True, slots=True, repr=False)
class ShowList:
    rules: str
    actors: tuple[Entry, ...]
    files: tuple[str, ...] = ()
    left_out: tuple[str, ...] = ()

    def as_json(self) -> dict[str, Any]:
        return {"format": 1, **_plain(self)}

    def __repr__(self) -> str:
        return f"<ShowList {self.rules}: {len(self.actors)} things and weapons>"

    def _repr_html_(self) -> str:
        rows = [(it.kind, it.label, it.editor_number or "", it.status) for it in self.actors]
        return html_table(("kind", "name", "editor number", "status"), rows)


def _plain(value: Any) -> Any:
    """As `forms.plain`, but a position's file and line stand beside the other keys."""
    if isinstance(value, tuple):
        return [_plain(it) for it in value]
    if not is_dataclass(value):
        return dict(value) if isinstance(value, dict) else value
    found = {it.name: _plain(getattr(value, it.name)) for it in fields(value)}
    if "position" in found:
        found |= found.pop("position") or {"file": None, "line": None}
    return found
