"""Questions about what the mod says: loading it, its actors and its findings."""

from __future__ import annotations

import pickle
from base64 import b64encode
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from painchance import frontend
from painchance.api import Game
from painchance.diagnostics import InputError
from painchance.formats.sprites import Sprites
from painchance.project.settings import Settings
from painchance.report.balance.definitions import edits
from painchance.report.check import labelled
from painchance.report.show.words import with_labels
from painchance.results.actors import own_first
from painchance.results.balance import Edit
from painchance.results.check import CheckResult, Finding
from painchance.results.show import Entry, ShowList, ShowResult
from painchance.runner import fingerprint
from painchance.runner.stopping import stop_if_asked
from painchance.web.graph import Drawing, draw
from painchance.web.question import Desk, LaneName, Question

_MOST_THINGS = 120  # of the mod's missiles and items, that get a picture
DIALS = {"health": "Health", "pain_chance": "Pain chance"}

_AROUND = 2  # lines that are shown on each side of a finding's
_LONGEST_LINE = 240
_MOST_PICTURE_BYTES = 6 << 20

Excerpt = list[tuple[int, str]]


@dataclass(frozen=True, slots=True)
class Checked:
    result: CheckResult
    excerpts: dict[tuple[str, int], Excerpt]  # by file and line

    def excerpt(self, finding: Finding) -> Excerpt:
        return self.excerpts.get((finding.file, finding.line), [])


def _quoting(result: CheckResult, line_of: Callable[[str, int], str]) -> Checked:
    excerpts = {}
    for it in (it for it in result.findings if it.source):
        numbers = range(max(it.line - _AROUND, 1), it.line + _AROUND + 1)
        lines = {n: line_of(it.file, n) for n in numbers} | {it.line: it.source}
        written = [n for n, text in lines.items() if text.strip()] or [it.line]
        excerpts[it.file, it.line] = [
            (n, lines[n].expandtabs(4)[:_LONGEST_LINE])
            for n in range(min(written), max(written) + 1)
        ]
    return Checked(result, excerpts)


def _refused(settings: Settings, error: InputError) -> Checked | None:
    """Every error, and not just the first."""
    files = settings.files
    asked = files, settings.rules, settings.complevel, error, settings.engine_pk3
    result = frontend.check_refused(*asked)
    return _quoting(result, frontend.source_lines(files)) if result and result.errors else None


@dataclass(frozen=True, slots=True)
class Loaded:
    settings: Settings
    profile: frontend.Profile
    digest: str
    game: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Refusal:
    error: str
    checked: Checked | None = None
    is_cancelled: bool = False


@dataclass(frozen=True)
class Load(Question[Loaded | Refusal]):
    given: Settings
    doing = "Loading"

    def answer(self, desk: Desk) -> Loaded | Refusal:
        settings = self.given.settle()
        try:
            with settings.locating_errors():
                game = Game(settings.files, settings.rules, settings.complevel, **settings.keywords)
        except InputError as error:
            return Refusal(str(error), _refused(settings, error))
        try:
            game.show()  # a progs.dat is read only when it is first needed
        except InputError as error:
            if refused := _refused(settings, error):
                return Refusal(str(error), refused)
        digest = fingerprint.of_files(game)
        desk.shelf.add(digest, game)
        return Loaded(settings, frontend.profile_of(game), digest, pickle.dumps(game))


@dataclass(frozen=True)
class Check(Question[Checked]):
    doing = "Checking"

    def words(self) -> list[str]:
        return ["check", *["--fight"] * self.is_long]

    def answer(self, desk: Desk) -> Checked:
        game, settings = desk.game, desk.saved.settings
        try:
            result = game.check(
                ignore=settings.ignore,
                fight=self.is_long,
                progress=desk.progress,
                iwad=settings.iwad,
            )
        except InputError as error:
            if refused := _refused(settings, error):
                return refused
            raise
        return _quoting(labelled(result, game), frontend.source_lines(game))


@dataclass(frozen=True)
class FightCheck(Check):
    """It finds all that `Check` does, and what shows only in play."""

    lane: ClassVar[LaneName] = "checking"
    is_long: ClassVar[bool] = True
    doing = "Checking by fights"


@dataclass(frozen=True)
class Edits(Question[tuple[Edit, ...]]):
    is_long: ClassVar[bool] = True
    doing = "Comparing with the last save"

    def answer(self, desk: Desk) -> tuple[Edit, ...]:
        earlier = desk.saved.earlier
        old = desk.shelf.game(earlier) if earlier else None
        if old is None or old.rules != desk.game.rules:
            return ()
        return tuple(edits(frontend.edits_between(old, desk.game)))


@dataclass(frozen=True)
class Roster(Question[ShowList]):
    doing = "Listing actors"

    def words(self) -> list[str]:
        return ["show"]

    def answer(self, desk: Desk) -> ShowList:
        return desk.game.show()


def _picture(sprites: Sprites, frames: Iterable[tuple[str, int]]) -> str:
    """The first of them that there is, as an address."""
    views = (sprites.view(sprite, frame, 0) for sprite, frame in frames if sprite != "TNT1")
    found = next(filter(None, views), None)
    return "data:image/png;base64," + b64encode(found[0].png).decode() if found else ""


@dataclass(frozen=True)
class Portraits(Question[dict[tuple[str, str], str]]):
    """By kind and name, since a weapon and its pickup may share a name."""

    doing = "Finding sprites"

    def answer(self, desk: Desk) -> dict[tuple[str, str], str]:
        if not desk.saved.profile.has_stock_game:
            return {}
        actors: list[Entry] = own_first(desk.game.show().actors)
        things = [it for it in actors if it.kind == "thing" and it.status != "stock"]
        found, size = {}, 0
        for it in [*(it for it in actors if it.kind != "thing"), *things[:_MOST_THINGS]]:
            stop_if_asked()
            picture = _picture(desk.sprites, frontend.first_frames(desk.game, it))
            if picture and (size := size + len(picture)) < _MOST_PICTURE_BYTES:
                found[it.kind, it.name] = picture
        return found


@dataclass(frozen=True, slots=True)
class Described:
    result: ShowResult
    drawing: Drawing
    pictures: list[str]  # one for each sequence of states, or empty
    dials: dict[str, int]  # the properties that the slider can try, and their values


@dataclass(frozen=True)
class Actor(Question[Described]):
    name: str
    doing = "Reading an actor"

    def words(self) -> list[str]:
        return ["show", self.name]

    def answer(self, desk: Desk) -> Described:
        game = desk.game
        result = with_labels(game.show(self.name))
        drawing = draw(result, frontend.action_roles(game, self.name))
        pictures = [""] * len(result.states)
        for number in (it.number for it in drawing.nodes if it.number < len(pictures)):
            lines = result.states[number].lines
            frames = [(it.sprite, ord(c) - ord("A")) for it in lines for c in it.letters]
            # The middle of an attack or a death says more than its start.
            middle = len(frames) // 2 if result.states[number].end != "loop" else 0
            pictures[number] = _picture(desk.sprites, [*frames[middle:], *frames])
        fields = DIALS if result.kind == "monster" else ()
        values = {it: frontend.value_of(game, result.name, it) for it in fields}
        dials = {name: it for name, it in values.items() if it is not None}
        return Described(result, drawing, pictures, dials)
