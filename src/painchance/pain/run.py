"""`pain`: an engine's answer, with the names that people are shown."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace

from painchance.diagnostics import InputError, check_keywords
from painchance.model.engine import Engine
from painchance.model.labels import label_of, relabel
from painchance.results.pain import PainOptions, PainResult, PainTable


def run_pain(engine: Engine, monster: str, options: PainOptions) -> PainResult:
    check_keywords(options, PainOptions)
    result = engine.pain(monster, options)
    with suppress(InputError):
        engine = engine.including(monster, "monster")
    return _labelled(engine, result)


def run_pain_table(engine: Engine, options: PainOptions) -> PainTable:
    check_keywords(options, PainOptions)
    table = engine.pain_table(options)
    reasons = (it.partition(": ") for it in table.skipped)
    return replace(
        table,
        monsters=tuple(_labelled(engine, it) for it in table.monsters),
        skipped=tuple(
            f"{label_of(engine, name)}: {relabel(engine, why)}" if why else name
            for name, _, why in reasons
        ),
    )


def _labelled(engine: Engine, result: PainResult) -> PainResult:
    label, origin = result.monster, "stock"
    with suppress(InputError):
        named = engine.resolve(result.monster, "monster")
        label, origin = named.label, named.status
    return replace(
        result,
        label=label,
        origin=origin,
        by_label=label_of(engine, result.by, "fighter") if result.by else "",
        warnings=tuple(relabel(engine, it) for it in result.warnings),
        skills=tuple(_labelled(engine, it) for it in result.skills),
    )
