"""All the checks of maps, on each skill."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache, cached_property, partial
from typing import NamedTuple

from painchance.check.lumps import Lumps
from painchance.check.maps import things
from painchance.check.maps.bosses import check_bosses
from painchance.check.maps.closets import Closets
from painchance.check.maps.level import Flaw, Level
from painchance.check.maps.locks import check_locks
from painchance.check.maps.needs import Needs
from painchance.check.maps.stuck import Stuck
from painchance.check.maps.teleporters import Teleporters
from painchance.diagnostics import InputError, LimitError, Position
from painchance.files import PathLike
from painchance.formats.acs import has_scripts
from painchance.formats.archives import read_head
from painchance.formats.iwad import find_iwad, is_ravens, load_iwad
from painchance.formats.layout import Layout
from painchance.formats.maps import MapSource
from painchance.formats.wad import Wad, is_wad
from painchance.model.catalog import Kind
from painchance.model.engine import Engine, LoadOptions
from painchance.model.labels import label_of
from painchance.model.map_rules import words_of
from painchance.mods.maps import list_maps
from painchance.mods.mod import Mod
from painchance.results.check import NOTE, SEVERITIES, WARNING, Finding
from painchance.results.codes import found
from painchance.spelling import some

Flaws = dict[tuple[str, str, object], tuple[Flaw, list[int]]]  # each with its skills


class Checked(NamedTuple):
    findings: list[Finding]
    not_checked: list[str]


def check_maps(
    engine: Engine,
    sources: Iterable[MapSource] | None = None,
    iwad_path: PathLike | None = None,
    lumps: Lumps | None = None,
) -> Checked:
    """By default the mod's maps or, if it has none, the IWAD's.

    Of an IWAD's map, only what is not wrong with it in the stock game too.
    """
    is_a_wad = iwad_path is not None and is_wad(read_head(find_iwad(iwad_path), 12))
    iwad = load_iwad(iwad_path) if is_a_wad else None
    if sources is None:
        sources = (list_maps(engine.mod) or list_maps(engine.mod, iwad)).values()
    if not (sources := list(sources)):
        return Checked([], [])
    names = some(it.name for it in sources)
    if refusal := engine.refusal("map"):
        return Checked([], [f"Maps were not checked, since {refusal.cause}: {names}."])
    if any(is_ravens(it) for it in (iwad, *engine.mod.wads) if it and (it is iwad or it.is_iwad)):
        return Checked([], [f"Maps were not checked, since the game is Heretic or Hexen: {names}."])
    if any(engine.compile_errors()):
        return Checked([], [f"Maps were not checked, since the mod does not compile: {names}."])
    checker = _Checker(engine, iwad, lumps)
    findings = [it for source in sources for it in checker.findings(source)]
    layouts = (it.layout for it in sources if not it.from_iwad)
    if scripted := [
        it.name for it in layouts if isinstance(it, Layout) and has_scripts(it.scripts)
    ]:
        checker.gaps[
            f"ACS is not read, so the scripts of these were not checked: {some(scripted)}."
        ] = None
    if unread := [it.map for it in findings if it.code in ("map-error", "map-not-read") and it.map]:
        checker.gaps[f"These maps could not be checked: {some(unread)}."] = None
    return Checked(findings, list(checker.gaps))


class _Checker:
    def __init__(self, engine: Engine, iwad: Wad | None, lumps: Lumps | None) -> None:
        self._engine, self._iwad, self._lumps = engine, iwad, lumps
        self._rules = (engine.on_iwad(iwad) if iwad else engine).map_rules(iwad)
        self._label = cache(partial(label_of, engine))
        self.gaps: dict[str, None] = {}

    @cached_property
    def _stock(self) -> _Checker:
        engine = self._engine
        return _Checker(engine.load(Mod(), engine.info.rules, LoadOptions()), self._iwad, None)

    @cached_property
    def _definitions(self) -> dict[str, Position | None]:
        return {it.name: it.position for it in self._engine.actors()}

    def _stock_kind(self, number: int) -> Kind | None:
        return self._stock._rules.catalog.kind(number, self._engine.skills.usual)

    def findings(self, source: MapSource) -> Iterator[Finding]:
        layout = source.layout
        try:
            if isinstance(layout, InputError):
                raise layout
            flaws = self.flaws(layout)
            if flaws and source.from_iwad:
                flaws = _worse(flaws, self._stock.flaws(layout))
                flaws = {key: (self._blamed(it, layout), on) for key, (it, on) in flaws.items()}
        except InputError as error:
            code = "map-not-read" if isinstance(error, LimitError) else "map-error"
            yield replace(found(code, error.position, error.cause), map=source.name)
            return
        if why := self._rules.refusal(layout):
            severity = NOTE if layout.namespace and "namespace" in why else WARNING
            said = found(
                "map-format", layout.position, f"the map is not played: {why}", severity=severity
            )
            yield replace(said, map=source.name)
        for flaw, skills in flaws.values():
            said = found(flaw.code, flaw.position, flaw.message, severity=flaw.severity)
            x, y = (int(it) if it == int(it) else it for it in flaw.at) if flaw.at else (None, None)
            yield replace(said, map=source.name, x=x, y=y, skills=tuple(skills))

    def _blamed(self, flaw: Flaw, layout: Layout) -> Flaw:
        """On the mod's line for the thing that is too large, or that used to meet the need."""
        culprits = [flaw.culprit]
        for number in {it.editor_number for it in layout.things} if flaw.needed else ():
            was = self._stock_kind(number)
            if was and flaw.needed & words_of(was):
                culprits += [self._definitions.get(was.name)]
                culprits += (it.kind.position for it in self._rules.places(layout, number, 4) or ())
        if flaw.code == "unknown-thing" and isinstance(flaw.subject, int):
            was = self._stock_kind(flaw.subject)
            culprits += [self._definitions.get(was.name)] if was else []
        return flaw._replace(position=next(filter(None, culprits), flaw.position))

    def flaws(self, layout: Layout) -> Flaws:
        try:
            bosses = self._rules.boss_actions(layout)
        except InputError as error:
            bosses = []
            self.gaps[f"Boss actions were not checked, because of {error}."] = None
        level = Level(layout, self._rules, bosses, self._label, self._stock_kind)
        stuck, closets, needs = Stuck(level), Closets(level), Needs(level)
        teleporters = Teleporters(needs)
        flaws: Flaws = {}
        for skill in self._engine.skills.numbers:
            each = [*things.check_start(level), *things.check_numbers(level, skill)]
            each += things.check_lumps(level, skill, self._lumps) if self._lumps else ()
            each += (*check_locks(needs, skill), *teleporters.check(skill))
            each += check_bosses(needs, skill)
            each += (*stuck.check(skill), *closets.check(skill))
            for it in each:
                skills = flaws.setdefault((it.code, it.severity, it.subject), (it, []))[1]
                skills += [skill] if skill not in skills else []
        return flaws


def _worse(flaws: Flaws, before: Flaws) -> Flaws:
    """Each on the skills on which it was not there before, or was less grave."""
    kept: Flaws = {}
    for (code, severity, subject), (flaw, skills) in flaws.items():
        as_grave = SEVERITIES[: SEVERITIES.index(severity) + 1]
        known = {it for each in as_grave for it in before.get((code, each, subject), (flaw, []))[1]}
        if new := [it for it in skills if it not in known]:
            kept[code, severity, subject] = flaw, new
    return kept
