"""The views. Each asks its questions, and gives its template what there is so far."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from painchance.diagnostics import InputError
from painchance.report.html.document import Grid, Tile
from painchance.results.actors import own_first
from painchance.results.balance import MEASURES
from painchance.results.check import Finding
from painchance.results.codes import all_codes
from painchance.results.show import Entry
from painchance.web import forms
from painchance.web.findings import Findings
from painchance.web.playing import Duel, Encounter, Goals, Maps, Pain, Sheet, Threat, Tried, Try
from painchance.web.reading import (
    DIALS,
    Actor,
    Check,
    Described,
    Edits,
    Portraits,
    Roster,
)
from painchance.web.sheet import LiveSheet, mean_text, slug
from painchance.web.visit import Visit

Context = dict[str, Any]

_MOST_CARDS, _MOST_ROWS = 10, 6  # on the overview
_MOST_OF_A_CODE = 5
_MOST_FINDINGS = 500
_TRIED = "tics_to_kill", "shots", "pain_share", "threat"


def _findings(visit: Visit) -> Context:
    found = Findings.of(visit.saved.profile, lambda it: visit.ask(it, cite=False))
    visit.cite(found.question)
    came, went = found.came_and_went
    return {"found": found, "check": found.answer, "came": came, "went": went}


def _actors(visit: Visit) -> list[Entry]:
    roster = visit.ask(Roster(), cite=False).shown
    return own_first(roster.actors) if roster else []


def _of_kind(actors: Iterable[Entry], kind: str) -> list[Entry]:
    return [it for it in actors if it.kind == kind]


def _names(visit: Visit) -> Context:
    """For a form's suggestions."""
    actors = _actors(visit)
    return {"weapons": _of_kind(actors, "weapon"), "monsters": _of_kind(actors, "monster")}


def overview(visit: Visit) -> Context:
    context = _findings(visit)
    own = [it for it in _actors(visit) if it.status != "stock"]
    fighters = [*_of_kind(own, "monster"), *_of_kind(own, "weapon")]
    project = visit.saved.settings.project
    table = visit.ask(Sheet())
    sheet = LiveSheet.of(Sheet(), table)
    return context | {
        "title": "Overview",
        "own": own,
        "cards": (fighters or own)[:_MOST_CARDS],
        "portraits": visit.ask(Portraits()).shown or {},
        "goals": visit.ask(Goals()) if project and project.goals else None,
        "edits": visit.ask(Edits()),
        "table": table,
        "sheet": sheet,
        "rows": sheet and sheet.grid(most=_MOST_ROWS),
    }


def roster(visit: Visit) -> Context:
    return {
        "title": "Roster",
        "roster": visit.ask(Roster()),
        "actors": _actors(visit),
        "portraits": visit.ask(Portraits()).shown or {},
    }


def actor(visit: Visit) -> Context:
    answer = visit.ask(Actor(visit.get("name")))
    context: Context = {"title": visit.get("name"), "actor": answer}
    if (described := answer.shown) is None:
        return context
    result = described.result
    portraits = visit.ask(Portraits()).shown or {}
    context |= {"title": result.label, "portrait": portraits.get((result.kind, result.name), "")}
    context |= dict.fromkeys(("row", "slider", "pain"))
    if result.kind == "monster":
        context["slider"] = _slider(visit, described)
        context["pain"] = visit.ask(Pain(result.name))
        context["row"] = _row(visit, result.name)
    return context


def _row(visit: Visit, monster: str) -> Grid | None:
    """The whole sheet may take an hour to come to it, so it is played by itself meanwhile."""
    answer = visit.peek(Sheet())
    if (sheet := LiveSheet.of(Sheet(), answer)) is None:
        return None
    if answer.is_due and any(it[1] == monster for it in sheet.pending):
        alone = Sheet(options=(("monsters", monster),))
        played = LiveSheet.of(alone, visit.ask(alone, cite=False))
        if played and any(it.is_pending for it in sheet.table.cells if it.monster == monster):
            sheet = played
    return sheet.grid(monster=monster)


def _slider(visit: Visit, described: Described) -> Context | None:
    weapons = _of_kind(_actors(visit), "weapon")
    if not (described.dials and weapons):
        return None
    field = visit.get("property").replace("-", "_")
    field = field if field in described.dials else next(iter(described.dials))
    old = described.dials[field]
    weapon = visit.get("weapon") or _usual(weapons).name
    try:
        typed = forms.Field("value", DIALS[field], int).read(visit.get("value"))
    except InputError as error:
        visit.mistake, typed = str(error), None
    new = typed if isinstance(typed, int) else old
    now = tried = None
    if new != old:
        now = visit.ask(Try(weapon, described.result.name, field, old, new), cite=False)
        tried = visit.ask(Try(weapon, described.result.name, field, new, old))
    low, high = (1, max(3 * old, 100)) if field == "health" else (0, 256)
    return {
        "dials": {it: DIALS[it] for it in described.dials},
        **{"field": field, "old": old, "new": new, "low": low, "high": max(high, new, old)},
        **{"weapons": weapons, "weapon": weapon, "tried": tried},
        "tiles": _tried_tiles(tried.shown, now.value) if tried and now and tried.shown else [],
    }


def _usual(weapons: Iterable[Entry]) -> Entry:
    """One of the mod's own, and a shotgun rather than the fist or axe with which a list begins."""
    return min(weapons, key=lambda it: (it.status == "stock", "shotgun" not in it.label.lower()))


def _tried_tiles(tried: Tried, now: Tried | None) -> list[Tile]:
    return [
        Tile(
            MEASURES[it].title,
            mean_text(tried.duel, it),
            f"now {mean_text(now.duel, it)}" if now else "",
        )
        for it in _TRIED
    ]


def findings(visit: Visit) -> Context:
    context = _findings(visit)
    every: Sequence[Finding] = context["found"].ordered
    code = visit.get("code")
    shown: list[Finding] = []
    seen = Counter[str]()
    for it in (it for it in every if code in ("", it.code)):
        seen[it.code] += 1
        is_wanted = code or it.severity == "error" or seen[it.code] <= _MOST_OF_A_CODE
        if (is_wanted and len(shown) < _MOST_FINDINGS) or it in context["came"][:_MOST_OF_A_CODE]:
            shown.append(it)
    return context | {
        "title": "Findings",
        "shown": shown,
        "code": code,
        "meaning": all_codes().get(code),
        "codes": Counter(it.code for it in every),
        "hidden": seen - Counter(it.code for it in shown),
    }


def sheet(visit: Visit) -> Context:
    fields, options = visit.form(forms.SHEET)
    context = _names(visit) | {"title": "Balance sheet", "fields": fields, "options": options}
    if options is None:
        return context | {"table": None, "sheet": None}
    table = visit.ask(question := Sheet(options=options))
    live = LiveSheet.of(question, table)
    return context | {"table": table, "sheet": live, "measure": visit.get("measure"), "slug": slug}


def duel(visit: Visit) -> Context:
    fields, options = visit.form(forms.DUEL)
    a, b = visit.get("a"), visit.get("b")
    answer = visit.ask(Duel(a, b, options=options)) if a and b and options is not None else None
    title = answer.shown.title if answer and answer.shown else "Duel"
    return _names(visit) | {"title": title, "fields": fields, "options": options, "report": answer}


def _of_monsters(
    visit: Visit, title: str, kind: type[Threat | Pain], form: Iterable[forms.Field]
) -> Context:
    fields, options = visit.form(form)
    answer = None if options is None else visit.ask(kind(visit.get("monster"), options=options))
    title = answer.shown.title if answer and answer.shown else title
    return _names(visit) | {"title": title, "fields": fields, "options": options, "report": answer}


def maps(visit: Visit) -> Context:
    name = visit.get("name")
    fields, options = visit.form(forms.MAPS)
    context = {"title": name or "Maps", "fields": fields, "options": options, "report": None}
    context |= _names(visit) | {"encounter": visit.form(forms.ENCOUNTER)[0]}
    if options is None or "map" in visit.saved.profile.lacks:
        return context
    check = visit.ask(Check(), cite=False)
    placed = (it for it in check.value.result.findings if it.map) if check.value else ()
    question = Maps(name, tuple(placed), options=options)
    # The findings are drawn on the maps, so they must be known first.
    report = visit.peek(question) if check.is_due else visit.ask(question)
    title = report.shown.title if report.shown else context["title"]  # it says whose maps
    return context | {"title": title, "report": report}


def encounter(visit: Visit) -> Context:
    name = visit.get("map")
    fields, options = visit.form(forms.ENCOUNTER)
    answer = visit.ask(Encounter(name, options=options)) if name and options is not None else None
    title = answer.shown.title if answer and answer.shown else "Encounter"
    return _names(visit) | {"title": title, "fields": fields, "options": options, "report": answer}


class View(NamedTuple):
    template: str
    tab: str  # the address of the tab that it is under
    context: Callable[[Visit], Context]


VIEWS = {
    "": View("overview.html", "", overview),
    "roster": View("roster.html", "roster", roster),
    "actor": View("actor.html", "roster", actor),
    "findings": View("findings.html", "findings", findings),
    "sheet": View("sheet.html", "sheet", sheet),
    "duel": View("duel.html", "duel", duel),
    "pain": View("monsters.html", "pain", lambda it: _of_monsters(it, "Pain", Pain, forms.PAIN)),
    "threat": View(
        "monsters.html", "threat", lambda it: _of_monsters(it, "Threat", Threat, forms.THREAT)
    ),
    "maps": View("maps.html", "maps", maps),
    "encounter": View("encounter.html", "maps", encounter),
}
TABS = {
    **{"": "Overview", "roster": "Roster", "findings": "Findings", "sheet": "Balance"},
    **{"duel": "Duel", "pain": "Pain", "threat": "Threat", "maps": "Maps"},
}
