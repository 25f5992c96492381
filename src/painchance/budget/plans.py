"""A map's things named for its drawing."""

from __future__ import annotations

from collections.abc import Iterable

from painchance.budget.sources import choose_maps
from painchance.files import PathLike
from painchance.formats.layout import Layout
from painchance.model.catalog import Catalog
from painchance.model.engine import Engine
from painchance.model.skills import DOOM_SKILLS
from painchance.results.check import Finding
from painchance.results.plan import Look, Plan

_USUAL_RADIUS = 16
_MOST_CHOICES = 4


def plan_of(catalog: Catalog, layout: Layout, skills: Iterable[int] = DOOM_SKILLS.numbers) -> Plan:
    numbers = {it.editor_number for it in layout.things}
    return Plan(layout, {on: {it: _look(catalog, it, on) for it in numbers} for on in skills})


def plans_with_findings(
    engine: Engine, iwad: PathLike | None, findings: Iterable[Finding]
) -> list[Plan]:
    """The maps in which a finding has a place."""
    if not (names := [it.map for it in findings if it.map and it.x is not None]):
        return []
    chosen = choose_maps(engine, names, iwad)
    catalog = (engine.on_iwad(chosen.iwad) if chosen.iwad else engine).catalog()
    return [plan_of(catalog, it.layout) for it in chosen.sources if isinstance(it.layout, Layout)]


def _look(catalog: Catalog, number: int, skill: int) -> Look:
    outcomes = catalog.places(number, skill)
    if not outcomes:
        label = f"unknown thing {number}" if outcomes is None else f"thing {number}"
        return Look(label, "other", _USUAL_RADIUS)
    # A spawner is drawn as what it makes.
    shown = [it.kind for it in outcomes if it.kind.category != "other"] or [outcomes[0].kind]
    labels = list(dict.fromkeys(it.title or it.name for it in shown))
    label = ", ".join(labels[:_MOST_CHOICES]) + (", ..." if labels[_MOST_CHOICES:] else "")
    return Look(label, shown[0].category, shown[0].radius)
