"""All that `check` asks of a ZDoom game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, partial

from painchance.diagnostics import Notice, Position
from painchance.engines.doom.checks import ports
from painchance.engines.doom.checks.coverage import stock_pictures
from painchance.engines.doom.mod import DoomMod
from painchance.engines.zdoom import verdict
from painchance.engines.zdoom.checks.classes import ClassGraph
from painchance.engines.zdoom.checks.coverage import Coverage
from painchance.engines.zdoom.checks.hunt import ClassHunt, Trial
from painchance.engines.zdoom.checks.monster_trials import MonsterTrials
from painchance.engines.zdoom.checks.patches import Patches
from painchance.engines.zdoom.checks.weapon_trials import WeaponTrials
from painchance.engines.zdoom.graph.survey import survey_of
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.syntax.modifiers import ABSTRACT
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import SAME_FRAME, SAME_SPRITE
from painchance.model.graph import StateGraph
from painchance.model.hunt import Hunt, Pairing
from painchance.model.map_rules import Picture
from painchance.model.setup import Named
from painchance.results.check import Finding
from painchance.spelling import some


class Checks:
    def __init__(self, mod: DoomMod, rules_name: str, stage: Stage, names: Names) -> None:
        self._mod, self._rules_name = mod, rules_name
        self._stage, self._names = stage, names
        self._gaps: dict[str, None] = {}  # the classes whose states call ACS

    @cached_property
    def _patches(self) -> Patches:
        return Patches(self._mod, self._rules_name)

    @cached_property
    def _coverage(self) -> Coverage:
        return Coverage(self._stage, self._names)

    @cached_property
    def _classes(self) -> list[Class]:
        """Those whose states are all known."""
        own = [] if self._stage.loaded.is_cut_short else self._names.own_classes
        return [it for it in own if not it.is_opaque]

    def graphs_to_check(self) -> Iterator[StateGraph]:
        survey = survey_of(self._stage.program)
        for kind in (it for it in self._classes if not it.modifiers & ABSTRACT):
            yield (graph := ClassGraph(survey, kind, self._coverage.heirs))
            if any("ACS" in it for it in graph.gaps()):
                self._gaps[kind.name] = None
        yield from self._patches.graphs() if self._mod.patches else ()

    def notices_to_check(self) -> Iterator[Notice]:
        yield from self._mod.notices

    def findings(self) -> Iterator[Finding | Notice]:
        yield from (*ports.pointer_blocks(self._mod), *ports.conflicts(self._mod))
        yield from verdict.warnings(self._stage.loaded)
        yield from self._patches.findings() if self._mod.patches else ()

    def pictures(self) -> Iterator[Picture]:
        seen, sprites = stock_pictures(), self._stage.program.sprites
        for kind in self._classes:
            for it in kind.info.states if kind.info else ():
                is_drawn = it.sprite > SAME_SPRITE and not it.flags & SAME_FRAME
                shown = sprites.text(it.sprite), it.frame
                if is_drawn and (it.tics or it.tic_range) and shown not in seen:
                    seen.add(shown)
                    yield Picture(*shown, kind.name, Position(it.file, it.line), False)

    def unchecked(self) -> Iterator[str]:
        """After `graphs_to_check`."""
        if self._mod.patches:
            yield (
                f"The {self._rules_name} rules do not run DeHackEd, so only the frames of "
                f"{some(it.name for it in self._mod.patches)} were checked."
            )
        yield from verdict.unjudged(self._stage.loaded)
        if self._gaps:
            yield f"ACS is not read, so what it does for these was not checked: {some(self._gaps)}."

    def pairings(self) -> list[Pairing]:
        return self._coverage.pairings()

    def hunts(self, only: Sequence[Named]) -> list[Hunt]:
        stage = self._stage
        kinds = [stage.classes[it.number] for it in only] or self._coverage.fighters
        return [ClassHunt(stage, it.name, partial(self._trials, it)) for it in kinds]

    def _trials(self, kind: Class) -> list[Trial]:
        foe = self._coverage.foe_of(kind)
        if self._names.is_weapon(kind):
            return WeaponTrials(self._stage, kind, foe).all()
        return MonsterTrials(survey_of(self._stage.program), kind, foe).all()

    def unfought(self) -> Iterator[str]:
        if left := self._coverage.left_out():
            yield f"No fight was chosen for {some(left)}."
