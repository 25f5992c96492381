"""Quake behind the `Engine` interface."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from painchance.diagnostics import InputError, Position
from painchance.engines.quake.names import Census, class_of, take_census
from painchance.engines.quake.pain.question import (
    NIGHTMARE,
    NORMAL,
    SKILLS,
    Question,
    ask,
    skill_number,
)
from painchance.engines.quake.pain.study import (
    GENERATOR,
    RULES,
    TABLE_TRIALS,
    Study,
)
from painchance.engines.quake.progs import read_progs
from painchance.engines.quake.sim.level import Level
from painchance.engines.quake.sim.rng import VALUES
from painchance.engines.quake.vm import machine
from painchance.engines.quake.vm.program import Program
from painchance.formats.archives import Member
from painchance.model.engine import Engine, EngineInfo, Feature, LoadOptions
from painchance.model.setup import Named, Role
from painchance.mods.mod import Mod
from painchance.results.balance import Entry
from painchance.results.pain import PainOptions, PainResult, PainTable


@dataclass(frozen=True)
class QuakeEngine(Engine):
    mod: Mod
    progs: Member
    has_chosen_rules: bool = False

    features = ("pain", "pain-diff")

    @classmethod
    def load(cls, mod: Mod, rules: str | None, options: LoadOptions) -> QuakeEngine:
        assert mod.progs is not None
        options.refuse_scripts(RULES)
        return cls(mod, mod.progs, rules not in (None, RULES) or options.complevel is not None)

    @property
    def info(self) -> EngineInfo:
        return EngineInfo(RULES, GENERATOR, not machine.__file__.endswith(".py"))

    def refusal(self, feature: Feature) -> InputError | None:
        if feature == "diff":
            return InputError("a Quake mod can be compared only with another", self.progs.position)
        cause = "this is a Quake mod: only `pain` and `diff` work on it"
        return super().refusal(feature) and InputError(cause, Position(self.progs.name))

    @cached_property
    def program(self) -> Program:
        if self.has_chosen_rules:
            raise InputError("a Quake mod brings its own rules: choose none", self.progs.position)
        program = Program(read_progs(self.progs.data, self.progs.position))
        Level(program)  # refuses a mod in which nothing can be hit
        return program

    @cached_property
    def census(self) -> Census:
        return take_census(self.program)

    def entrants(self, role: Role) -> dict[Named, Entry]:
        names = self.census.monsters if role == "monster" else ()
        return {Named("thing", number, it): Entry(it) for number, it in enumerate(names)}

    def pain(self, monster: str, options: PainOptions) -> PainResult:
        question, skill, progress = (
            self._ask(options),
            options.get("skill"),
            options.get("progress"),
        )
        skills = range(len(SKILLS)) if skill is None else [skill_number(skill)]
        classname = class_of(self.program, monster)
        results: list[PainResult] = []
        for number in skills:
            if progress:
                progress(len(results), len(skills))
            results.append(Study(self.program, classname, number, question).run(VALUES))
        return _headed_by_normal(results)

    def pain_table(self, options: PainOptions) -> PainTable:
        question, skill, progress = (
            self._ask(options),
            options.get("skill"),
            options.get("progress"),
        )
        skills = [NORMAL, NIGHTMARE] if skill is None else [skill_number(skill)]
        names = self.census.monsters
        if not names:
            raise InputError("no function of the mod spawns a monster", self.program.progs.position)
        rows: list[PainResult] = []
        errors = []
        for name in names:
            if progress:
                progress(len(rows), len(names))
            results = []
            for number in skills:
                study = Study(self.program, name, number, question)
                try:
                    results.append(study.run(TABLE_TRIALS))
                except InputError as error:
                    errors.append(error)
                    results.append(study.unmeasured("failed", error.cause))
            rows.append(_headed_by_normal(results))
        if len(errors) == len(names) * len(skills):
            raise errors[0]
        return PainTable(RULES, GENERATOR, question.seed, tuple(rows), self.census.skipped)

    def _ask(self, options: PainOptions) -> Question:
        kept: dict[str, Any] = {k: v for k, v in options.items() if k not in ("skill", "progress")}
        if [kept.pop(name, None) for name in ("armor_percent", "protection")] != [None, None]:
            raise InputError("armor and protection are for ZDoom's monsters, not for Quake's")
        return ask(self.program, **kept)


def _headed_by_normal(results: Sequence[PainResult]) -> PainResult:
    if len(results) == 1:
        return results[0]
    normal = next(result for result in results if result.skill == NORMAL)
    return replace(normal, skills=tuple(results))
