"""Questions that take fights to answer."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, TypeVar, cast

from painchance import frontend
from painchance.encounter.options import EncounterOptions
from painchance.report.html.duel import duel_page
from painchance.report.html.encounter import encounter_page
from painchance.report.html.maps import maps_page
from painchance.report.html.pain import pain_page
from painchance.report.html.threat import threat_page
from painchance.results.balance import Cell, TableResult
from painchance.results.check import Finding
from painchance.results.duel import DuelResult
from painchance.results.expect import TestResult
from painchance.web.forms import Options, as_words
from painchance.web.markup import Shown
from painchance.web.question import Desk, LaneName, Question

T = TypeVar("T")

_TRIALS_OF_A_TRY = 200  # few enough for the figures to follow the slider


@dataclass(frozen=True, kw_only=True)
class _Played(Question[T]):
    lane: ClassVar[LaneName] = "playing"
    is_long: ClassVar[bool] = True
    options: Options = ()

    def keywords(self, desk: Desk, **more: Any) -> dict[str, Any]:
        return dict(self.options) | {"jobs": desk.jobs, "progress": desk.progress} | more


@dataclass(frozen=True)
class Sheet(_Played[TableResult]):
    doing = "Filling in the sheet"

    def words(self) -> list[str]:
        return ["table", *as_words(self.options)]

    def answer(self, desk: Desk) -> TableResult:
        last: TableResult | None = None

        def so_far(table: TableResult) -> None:
            nonlocal last
            if last is None:
                desk.tell(table)
                desk.progress(table.cached, len(table.cells))
            else:
                pairs = enumerate(zip(last.cells, table.cells, strict=True))
                desk.tell({number: new for number, (old, new) in pairs if new is not old})
            last = table

        return desk.game.table(so_far=so_far, **self.keywords(desk))

    def grown(self, so_far: TableResult | None, news: TableResult | dict[int, Cell]) -> TableResult:
        if isinstance(news, TableResult):
            return news
        assert so_far
        cells = (news.get(number, it) for number, it in enumerate(so_far.cells))
        return replace(so_far, cells=tuple(cells))

    def latest(self, before: TableResult | None, value: TableResult) -> TableResult:
        """A cell that the next save did not wait for keeps its older figures."""
        old = {(it.weapon, it.monster): it for it in before.cells} if before else {}
        cells = (
            old.get((it.weapon, it.monster), it) if it.is_pending else it for it in value.cells
        )
        return replace(value, cells=tuple(cells))


@dataclass(frozen=True)
class Duel(_Played[Shown]):
    a: str
    b: str
    doing = "Playing the duel"

    def words(self) -> list[str]:
        return ["duel", self.a, self.b, *as_words(self.options)]

    def answer(self, desk: Desk) -> Shown:
        keywords = self.keywords(desk)
        result = desk.game.duel(self.a, self.b, **keywords)
        replays = frontend.replays(desk.game, self.a, self.b, keywords.get("distance"), result)
        return Shown.of(duel_page(result, replays, desk.sprites))


@dataclass(frozen=True, slots=True)
class Tried:
    duel: DuelResult
    lines: list[str]  # to paste


@dataclass(frozen=True)
class Try(_Played[Tried]):
    """A duel with another value for one of a monster's properties."""

    weapon: str
    monster: str
    property: str
    value: int
    beside: int = field(compare=False)  # the value that the page compares it with
    doing = "Trying the value"

    def words(self) -> list[str]:
        values = ",".join(map(str, sorted({self.value, self.beside})))
        sweep = f"{self.property.replace('_', '-')}={values}"
        count = str(_TRIALS_OF_A_TRY)
        return ["duel", self.weapon, self.monster, "--sweep", sweep, "--trials", count]

    def answer(self, desk: Desk) -> Tried:
        keywords = self.keywords(desk, trials=_TRIALS_OF_A_TRY)
        sweep = desk.game.sweep(self.weapon, self.monster, self.property, [self.value], **keywords)
        lines = frontend.lines_to_paste(desk.game, self.monster, self.property, self.value)
        return Tried(sweep.points[0].duel, lines.strip().split("\n"))


@dataclass(frozen=True)
class Pain(_Played[Shown]):
    monster: str  # none stands for all
    doing = "Working out pain odds"

    def words(self) -> list[str]:
        return ["pain", *filter(None, [self.monster]), *as_words(self.options)]

    def answer(self, desk: Desk) -> Shown:
        game, keywords = desk.game, self.keywords(desk)
        del keywords["jobs"]
        found = game.pain(self.monster, **keywords) if self.monster else game.pain_table(**keywords)
        return Shown.of(pain_page(found))


@dataclass(frozen=True)
class Threat(_Played[Shown]):
    monster: str  # none stands for all
    doing = "Measuring threat"

    def words(self) -> list[str]:
        return ["threat", *filter(None, [self.monster]), *as_words(self.options)]

    def answer(self, desk: Desk) -> Shown:
        monsters = filter(None, [self.monster])
        return Shown.of(threat_page(desk.game.threat(*monsters, **self.keywords(desk))))


@dataclass(frozen=True)
class Maps(_Played[Shown]):
    name: str  # none stands for all
    findings: tuple[Finding, ...] = field(compare=False)  # of this save, to mark
    doing = "Counting the maps"

    def words(self) -> list[str]:
        return ["map", *filter(None, [self.name]), *as_words(self.options)]

    def answer(self, desk: Desk) -> Shown:
        keywords = self.keywords(desk, iwad=desk.saved.settings.iwad)
        result = desk.game.map(*filter(None, [self.name]), **keywords)
        return Shown.of(maps_page(result, self.findings, plans=bool(self.name)))


@dataclass(frozen=True)
class Encounter(_Played[Shown]):
    map: str
    doing = "Playing the encounter"

    def words(self) -> list[str]:
        return ["encounter", self.map, *as_words(self.options)]

    def answer(self, desk: Desk) -> Shown:
        options = cast(EncounterOptions, self.keywords(desk, iwad=desk.saved.settings.iwad))
        result = desk.game.encounter(self.map, **options)
        footage = frontend.encounter_footage(desk.game, options, result)
        return Shown.of(encounter_page(result, footage))


@dataclass(frozen=True)
class Goals(_Played[TestResult]):
    """The [[expect]] entries of painchance.toml."""

    doing = "Testing the goals"

    def words(self) -> list[str]:
        return ["test"]

    def answer(self, desk: Desk) -> TestResult:
        settings = desk.saved.settings
        path = settings.project.path if settings.project else None
        return desk.game.test(path, iwad=settings.iwad, **self.keywords(desk))
