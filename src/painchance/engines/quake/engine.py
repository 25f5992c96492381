"""Quake behind the `Engine` interface."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from painchance.diagnostics import Fault, InputError
from painchance.engines.quake import weapons
from painchance.engines.quake.armory import Armory
from painchance.engines.quake.checks import hunts
from painchance.engines.quake.duel.duel import NOT_FAST, QuakeDuel
from painchance.engines.quake.names import (
    PREFIX,
    Census,
    build_of,
    class_of,
    named_monster,
    named_weapon,
    take_census,
    title_of,
)
from painchance.engines.quake.pain.question import Question, ask
from painchance.engines.quake.pain.study import GENERATOR, TABLE_TRIALS, Study
from painchance.engines.quake.progs import read_progs
from painchance.engines.quake.reach import QuakeReach
from painchance.engines.quake.show import actors
from painchance.engines.quake.sim.level import Level
from painchance.engines.quake.sim.rng import VALUES
from painchance.engines.quake.sim.rules import ORIGINAL, RULES
from painchance.engines.quake.sim.server import Settings
from painchance.engines.quake.simulation import QuakeSimulation
from painchance.engines.quake.skills import NIGHTMARE, NORMAL, SKILLS
from painchance.engines.quake.vm import machine
from painchance.engines.quake.vm.program import Program
from painchance.formats.archives import Member
from painchance.model.duel import Duel
from painchance.model.engine import Description, Engine, EngineInfo, LoadOptions, Parameter
from painchance.model.graph import StateGraph
from painchance.model.hunt import Hunt, Pairing
from painchance.model.setup import DuelSetup, Named, Role
from painchance.model.simulation import Simulation
from painchance.mods.mod import Mod
from painchance.results import show
from painchance.results.balance import Entry
from painchance.results.pain import PainOptions, PainResult, PainTable

DAMAGE_FUNCTION = "T_Damage"


@dataclass(frozen=True)
class _Health(Parameter):
    def patch(self, value: int) -> str:
        return f"// in {self.owner}\nself.health = {value};\n"


@dataclass(frozen=True)
class QuakeEngine(Engine):
    mod: Mod
    progs: Member
    rules: str = ORIGINAL.name  # as the user chose them, rightly or not
    damage_function: str = DAMAGE_FUNCTION
    cvars: tuple[tuple[str, str], ...] = ()
    healths: tuple[tuple[str, int], ...] = ()  # by class, for `tune` and sweeps
    keeps_free_armor: bool = True

    features = ("duel", "diff", "arena", "pain", "pain-diff", "show", "check")
    is_checked_by_play = True
    skills = SKILLS
    has_stock_game = False
    yardsticks = (
        *("army", "dog", "knight", "enforcer", "wizard", "zombie", "ogre", "hell_knight"),
        *("demon1", "shalrath", "shambler"),
    )

    @classmethod
    def load(cls, mod: Mod, rules: str | None, options: LoadOptions) -> QuakeEngine:
        assert mod.progs is not None
        chosen = str(rules or ORIGINAL.name).lower() if options.complevel is None else ""
        options.refuse_scripts(chosen)
        function = options.damage_function or DAMAGE_FUNCTION
        return cls(mod, mod.progs, chosen, function, options.cvars)

    def __reduce__(self) -> tuple[type[QuakeEngine], tuple[Any, ...]]:
        return QuakeEngine, tuple(self.parts().values())

    def verify(self) -> None:
        _ = self.program

    @property
    def info(self) -> EngineInfo:
        return EngineInfo(self.rules, GENERATOR, not machine.__file__.endswith(".py"))

    @cached_property
    def program(self) -> Program:
        if self.rules not in RULES:
            engines = ", ".join(RULES)
            cause = f"a Quake mod brings its own rules: choose none, or its engine ({engines})"
            raise InputError(cause, self.progs.position)
        return Program(read_progs(self.progs.data, self.progs.position))

    @cached_property
    def settings(self) -> Settings:
        return Settings(self.damage_function, dict(self.cvars), RULES.get(self.rules, ORIGINAL))

    def new_level(self) -> Level:
        return Level(self.program, self.settings)

    @cached_property
    def level(self) -> Level:
        """For a look at a monster, which leaves nothing behind."""
        return self.new_level()

    @cached_property
    def armory(self) -> Armory:
        return Armory(self.program, self.settings)

    @cached_property
    def census(self) -> Census:
        return take_census(self.level)

    def resolve(self, text: str, role: Role) -> Named:
        impulse = weapons.impulse_of(text)
        if impulse is not None and role in ("fighter", "weapon"):
            self.armory.require(impulse)
            return named_weapon(impulse)
        if role == "weapon":
            names = ", ".join(it.name for it in self.entrants("weapon"))
            raise InputError(f"the mod has no weapon named {text!r}. It has {names or 'none'}")
        is_function = role == "thing" and self.program.find(text) != 0
        if impulse is not None and not is_function and not self.program.find(PREFIX + text):
            raise InputError(f"{text} is a weapon, where a monster is needed")
        return named_monster(self.program, text if is_function else class_of(self.level, text))

    def entrants(self, role: Role) -> dict[Named, Entry]:
        if role == "weapon":
            listed = map(named_weapon, self.armory.impulses)
            return {it: Entry(it.name) for it in listed}
        return {
            named_monster(self.program, it): Entry(it, self._title(it)) for it in self._fighters
        }

    def _title(self, classname: str) -> str:
        """Unless the mod has another monster of that name."""
        title = title_of(classname)
        with suppress(InputError):
            return title if class_of(self.level, title) == classname else ""
        return ""

    @cached_property
    def _fighters(self) -> list[str]:
        """With those whose spawning faults, so that a sheet says so."""
        found = []
        for name in self.census.monsters:
            with suppress(Fault):
                if not build_of(self.level, name, NORMAL).can_be_hurt:
                    continue
            found.append(name)
        return found

    def actors(self) -> list[show.Entry]:
        weapon_entries = map(actors.weapon_entry, self.armory.impulses)
        monsters = (actors.monster_entry(self.level, it) for it in self.census.monsters)
        return [*weapon_entries, *monsters]

    def describe(self, text: str, role: Role) -> Description:
        named = self.resolve(text, role)
        if named.kind == "weapon":
            return actors.describe_weapon(self.armory, named.number)
        return actors.describe_monster(self.armory, self.new_level(), named.name)

    def graphs_to_check(self) -> Iterable[StateGraph]:
        """QuakeC has no table of states. This only refuses a mod that cannot be run."""
        _ = self.level
        return ()

    def pairings(self) -> Iterable[Pairing]:
        return ()

    def hunts(self, only: Sequence[Named]) -> Sequence[Hunt]:
        return hunts.hunts(self.armory, lambda: self.census.monsters, only)

    def parameter(self, actor: Named, field: str) -> Parameter:
        if field != "health" or actor.kind != "thing":
            raise InputError("in a Quake mod only a monster's health can be changed")
        own = build_of(self.level, actor.name, NORMAL).health or 0
        return _Health(actor.name, field, dict(self.healths).get(actor.name, own))

    def with_parameter(self, parameter: Parameter, value: int) -> Engine:
        return self._with(healths=(*self.healths, (parameter.owner, value)))

    def on_equal_terms(self, other: Engine) -> Engine:
        if isinstance(other, QuakeEngine) and other.armory.free_armor != self.armory.free_armor:
            return self._with(keeps_free_armor=False)
        return self

    def _with(self, **changes: Any) -> QuakeEngine:
        changed = replace(self, **changes)
        vars(changed).update(vars(self), **changes)  # all that was learnt still holds
        vars(changed).pop("reach", None)
        return changed

    @cached_property
    def reach(self) -> QuakeReach:
        settings = self.rules, self.cvars, self.healths, self.keeps_free_armor
        return QuakeReach(self.program, self.damage_function, settings)

    def duel(self, setup: DuelSetup) -> Duel:
        return QuakeDuel(self.armory, self.level, setup, dict(self.healths), self.keeps_free_armor)

    def start(self, seed: int, skill: int, fast: bool) -> Simulation:
        if fast:
            raise InputError(NOT_FAST)
        return QuakeSimulation(self.armory, seed, skill)

    def pain(self, monster: str, options: PainOptions) -> PainResult:
        question = self._ask(options)
        skill, progress = options.get("skill"), options.get("progress")
        skills = SKILLS.numbers if skill is None else [SKILLS.read(skill)]
        classname = class_of(self.level, monster)
        results: list[PainResult] = []
        for number in skills:
            if progress:
                progress(len(results), len(skills))
            results.append(Study(self.new_level(), classname, number, question).run(VALUES))
        return _headed_by_normal(results)

    def pain_table(self, options: PainOptions) -> PainTable:
        question = self._ask(options)
        skill, progress = options.get("skill"), options.get("progress")
        skills = [NORMAL, NIGHTMARE] if skill is None else [SKILLS.read(skill)]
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
                study = Study(self.new_level(), name, number, question)
                try:
                    results.append(study.run(TABLE_TRIALS))
                except InputError as error:
                    errors.append(error)
                    results.append(study.unmeasured("failed", error.cause))
            rows.append(_headed_by_normal(results))
        if len(errors) == len(names) * len(skills):
            raise errors[0]
        return PainTable(self.rules, GENERATOR, question.seed, tuple(rows), self.census.skipped)

    def _ask(self, options: PainOptions) -> Question:
        kept: dict[str, Any] = {k: v for k, v in options.items() if k not in ("skill", "progress")}
        if [kept.pop(name, None) for name in ("armor_percent", "protection")] != [None, None]:
            raise InputError("armor and protection are for ZDoom's monsters, not for Quake's")
        return ask(self.armory, **kept)


def _headed_by_normal(results: Sequence[PainResult]) -> PainResult:
    if len(results) == 1:
        return results[0]
    normal = next(result for result in results if result.skill == NORMAL)
    return replace(normal, skills=tuple(results))
