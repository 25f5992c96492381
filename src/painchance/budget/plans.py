"""A map's things named for its drawing."""

from __future__ import annotations

from collections.abc import Iterable

from painchance.formats.layout import Layout
from painchance.model.catalog import Catalog
from painchance.model.skills import DOOM_SKILLS
from painchance.results.plan import Look, Plan

_USUAL_RADIUS = 16
_MOST_CHOICES = 4


def plan_of(catalog: Catalog, layout: Layout, skills: Iterable[int] = DOOM_SKILLS.numbers) -> Plan:
    numbers = {it.editor_number for it in layout.things}
    return Plan(layout, {on: {it: _look(catalog, it, on) for it in numbers} for on in skills})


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
