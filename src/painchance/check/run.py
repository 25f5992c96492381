"""All the checks, on one loaded game."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from painchance.check import lumps
from painchance.check.built import in_sources
from painchance.check.fights import Fights
from painchance.check.graphs import check_graph
from painchance.check.maps.run import check_maps
from painchance.check.sources import Sources
from painchance.diagnostics import (
    MOST_ERRORS,
    InputError,
    LimitError,
    Notice,
    Position,
    check_seed,
    errors_to,
)
from painchance.files import PathLike
from painchance.model.engine import Engine
from painchance.mods.mod import Mod
from painchance.results.check import ERROR, SEVERITIES, CheckResult, Finding
from painchance.results.codes import all_codes, found, look_up, of_notice
from painchance.spelling import some

_NO_LOAD = "The mod does not load, so its frames were not followed, and no fight was played."
_ZEROS = ("zero-mass", "zero-dice", "zero-speed", "zero-divisor", "argument-range")
_ALSO_WARNED = ("undefined-thing", "undefined-label", "missing-state", "class-redefined")
# The notices that mean that a part of the mod was not seen.
_GAPS = {
    "not-read": "These were not loaded, so they were not checked: {}.",
    "id24": "What ID24 adds was not checked: {}.",
}


def run_check(
    engine: Engine,
    files: Sequence[str],
    ignore: Iterable[str] | str,
    fight: bool,
    seed: int,
    progress: Callable[[int, int], None] | None,
    iwad: PathLike | None = None,
    only: Iterable[str] | str = (),
    settings: Sequence[str] = (),
) -> CheckResult:
    """`settings` are the options that load this game again, for the commands in findings."""
    engine.require("check")
    check_seed(seed)
    names = [ignore] if isinstance(ignore, str) else ignore
    ignored = {look_up(it).name for each in names for it in each.split(",") if it.strip()}
    errors = list(engine.compile_errors())
    said, findings = _read(engine)
    held = lumps.Lumps(files, engine.mod, iwad)
    lost, no_lumps = lumps.check_sprites(engine.pictures(), held)
    silent, no_sounds = lumps.check_sounds(engine.sounds(), held)
    in_maps = check_maps(engine, None, iwad, held)
    fights = Fights(engine, files, seed, settings)
    chosen = [only] if isinstance(only, str) else list(only)
    fight = fight or engine.is_checked_by_play
    if (fight or chosen) and errors:
        fights.not_checked.append("No fight was played, since the mod does not compile.")
    elif (fight or chosen) and (refusal := engine.refusal("duel")):
        fights.not_checked.append(f"No fight was played: {refusal.cause}.")
    elif fight or chosen:
        fights.play([engine.resolve(it, "fighter") for it in chosen], progress)
    kept = _most_exact(
        [*errors, *said, *_distinct(findings + lost + silent + fights.findings, said)]
    )
    not_checked = [*engine.unchecked(), *in_maps.not_checked, *no_lumps, *no_sounds]
    for code, sentence in _GAPS.items():
        if places := [str(Position(it.file, it.line)) for it in said if it.code == code]:
            not_checked.append(sentence.format(some(places)))
    kept = in_sources(kept, engine)
    kept += (moved for it in in_maps.findings for moved in in_sources([it], engine))
    quoted = _quoted((it for it in kept if it.code not in ignored), engine.mod)
    not_checked += fights.not_checked
    return CheckResult(engine.info.rules, quoted, fights.played, tuple(not_checked), engine.library)


def check_refused(
    read: Callable[[], Mod], load: Callable[[Mod], Engine], first: InputError, rules: str
) -> CheckResult | None:
    """Every error of a mod that does not load. None if `first` is no fault of the mod's."""
    if isinstance(first, LimitError):  # to read it all again would only take as long again
        return CheckResult(
            rules, (found("load-error", first.position, first.cause),), 0, (_NO_LOAD,)
        )
    errors: list[InputError] = []
    others: list[Finding] = []
    mod = Mod()
    try:
        with errors_to(errors):
            engine = load(mod := read())
            if refusal := engine.refusal("check"):
                sentence = f"Nothing was checked: {refusal.cause}."
                return CheckResult(engine.info.rules, (), 0, (sentence,))
            rules = engine.info.rules
            if refusals := list(engine.compile_errors()):
                return CheckResult(rules, _quoted(refusals, mod), 0, (_NO_LOAD,), engine.library)
            said, findings = _read(engine)
        # Any other finding may only follow from a line that was left out.
        written = _quoted((it for it in _distinct(findings, said) if it.code in _ZEROS), mod)
        others = said + [it for it in written if re.search(r"\b0\b", it.source)]
    except InputError as last:
        errors += [last] if all(it.args != last.args for it in errors) else []
    if not errors or first.position is None:
        return None
    places = {it.position for it in errors}
    others = [it for it in others if Position(it.file, it.line) not in places]
    refusals = [found("load-error", it.position, it.cause) for it in errors]
    sentences = [_NO_LOAD]
    sentences += [f"Reading stopped after {MOST_ERRORS} errors."] * (len(errors) > MOST_ERRORS)
    return CheckResult(rules, _quoted(refusals + others, mod), 0, tuple(sentences))


def _read(engine: Engine) -> tuple[list[Finding], list[Finding]]:
    """What the loader says, and what the checks find."""
    findings = [it for graph in engine.graphs_to_check() for it in check_graph(graph)]
    others = [*engine.notices_to_check(), *engine.findings()]
    findings += (it for it in others if isinstance(it, Finding))
    return [of_notice(it) for it in dict.fromkeys(others) if isinstance(it, Notice)], findings


def _quoted(findings: Iterable[Finding], mod: Mod) -> tuple[Finding, ...]:
    sources = Sources(mod)
    ordered = sorted(findings, key=lambda it: (sources.order.get(it.file, -1), it.file, it.line))
    return tuple(replace(it, source=sources.line(it.file, it.line)) for it in ordered)


def _most_exact(findings: list[Finding]) -> list[Finding]:
    """A compile error is all that is said of its line. A compile warning gives way to another."""
    refused = {(it.file, it.line) for it in findings if it.code == "compile-error"}
    named = {(it.file, it.line) for it in findings if it.code in _ALSO_WARNED}
    return [
        it
        for it in findings
        if it.code == "compile-error"
        or not (
            (it.file, it.line) in refused
            or (it.code == "compile-warning" and (it.file, it.line) in named)
        )
    ]


def _distinct(findings: list[Finding], said: list[Finding]) -> list[Finding]:
    """A line that many things share is reported once for each code, at its worst."""
    unknown = {(it.file, it.line) for it in said if it.code == "unknown-name"}
    kept: dict[tuple[str, str, int | str], Finding] = {}
    for it in sorted(findings, key=lambda it: SEVERITIES.index(it.severity)):
        is_said = it.code == "undefined-label" and (it.file, it.line) in unknown
        if (it.file or it.severity == ERROR) and not is_said:
            # A progs.dat has no lines, so its findings differ only in their words.
            place = it.message if all_codes()[it.code].family else it.line
            kept.setdefault((it.code, it.file, place), it)
    return list(kept.values())
