"""A duel made ready to run: any of its trials, by number, in any process."""

from __future__ import annotations

from dataclasses import dataclass, replace
from hashlib import blake2b
from typing import TYPE_CHECKING

from painchance.defs import Definitions
from painchance.eternity_defs import EdfDefinitions
from painchance.formats.archives import Source
from painchance.formats.dehacked import apply_patches
from painchance.formats.mapdata import MapData, MapThing
from painchance.lab import bout, staging
from painchance.lab.bout import Bout, Script
from painchance.lab.choice import choose_rules
from painchance.lab.setting import Setting
from painchance.lab.tally import Tally
from painchance.link.content import link_content
from painchance.link.level import link_level
from painchance.link.mod import Mod
from painchance.sim.dice import new_dice
from painchance.sim.eternity.scripts import Scripts
from painchance.sim.fault import Fault
from painchance.sim.geometry import Spot
from painchance.sim.settings import Settings
from painchance.sim.world import World

if TYPE_CHECKING:
    from painchance.lab.zdoom import bout as zdoom

STARTING_POINTS = 256  # of vanilla's generator
PATCH_NAME = "duel.deh"

_TICS_AT_ONCE = 1024  # compiled code does not notice Ctrl-C
_READY = {"WeaponReady"}
_REFIRE = {"ReFire", "CloseShotgun2", "RefireTo"}
_BUSY = {"Look", "Chase", "Hoof", "Metal", "BabyMetal", "VileChase", "HealChase"}


@dataclass(frozen=True, slots=True)
class Plan:
    """All that decides a duel's fights. It pickles, and needs no disk."""

    mod: Mod
    rules: str
    setting: Setting
    seed: int
    scripts: Scripts | None = None  # the user's functions, which stay in this process

    def start(self) -> Trials:
        return Trials(self, self.mod.definitions())


def mix(seed: int, trial: int) -> int:
    """32 bits that depend on these two numbers alone."""
    return int.from_bytes(blake2b(b"%d %d" % (seed, trial), digest_size=4).digest(), "big")


class Trials:
    def __init__(self, plan: Plan, definitions: Definitions) -> None:
        """`definitions` are the mod's."""
        setting = plan.setting
        self.plan = plan
        self.rules = choose_rules(plan.mod, plan.rules)
        if isinstance(definitions, EdfDefinitions):
            from painchance.lab import eternity_staging

            self.staging, self.content = eternity_staging.stage(definitions, self.rules, setting)
        else:
            self.staging = staging.stage(definitions, self.rules, setting)
            patch = Source(PATCH_NAME, self.staging.patch.encode())
            self.content = link_content(apply_patches(definitions, [patch]), self.rules)
        self._geometry = link_level(self.staging.map, self.rules)
        self._spots = self._geometry.spots
        self._settings = Settings(skill=setting.skill - 1, fast=setting.fast)
        self._script = self._write_script()

    def demo_seed(self, trial: int) -> int:
        return 0 if self.staging.fillers else mix(self.plan.seed, trial)

    def map(self, trial: int) -> MapData:
        return replace(self.staging.map, things=self._fillers(trial) + self.staging.map.things)

    def begin(self, trial: int, keeps_commands: bool = False) -> Bout:
        """The fight at tic 0."""
        fillers = self._fillers(trial)
        self._geometry.spots = [Spot(*thing) for thing in fillers] + self._spots
        dice = new_dice(self.rules, self.demo_seed(trial))
        world = World(self.content, self.rules, self._geometry, self._settings, dice)
        world.scripts = self.plan.scripts or world.scripts
        return Bout(world, self._script, len(fillers), keeps_commands)

    def run(self, numbers: range) -> Tally:
        """Stops at a fight that the engine could not finish."""
        tally = Tally()
        for trial in numbers:
            try:
                fight = self.begin(trial)
                while fight.run(_TICS_AT_ONCE):
                    pass
            except Fault as fault:
                tally.faults[str(fault)] = trial
                break
            enter_fight(tally, trial, fight)
        return tally

    def _fillers(self, trial: int) -> list[MapThing]:
        """Vanilla has no seed, but each thing in a map moves it along its table of numbers."""
        if self.staging.fillers is None:
            return []
        single, double = self.staging.fillers
        # An odd stride visits every starting point, and spreads a few trials over all of them.
        draws = (mix(self.plan.seed, 0) + 157 * trial) % STARTING_POINTS
        numbers = [double] * (draws // 2) + [single] * (draws % 2)
        return [MapThing(512, 512, 0, number) for number in numbers]

    def _write_script(self) -> Script:
        setting, script = self.plan.setting, Script()
        weapon = setting.a.weapon
        script.weapon = weapon.number if weapon else bout.NO_WEAPON
        if self.staging.weapon_range <= staging.MELEE and setting.stance == "free":
            script.closes_to = max(1, self.staging.weapon_range // 2)
        script.turn_step = 256 if 0 <= self.rules.complevel < 21 else 1
        script.max_tics = setting.max_tics
        script.opening_tics = self.staging.opening_tics
        script.a_count, script.b_count = len(setting.a.things), len(setting.b.things)
        for frame in self.content.frames.values():
            if action := frame.action:
                if action.name in _READY:
                    script.ready_frames.add(frame)
                elif action.name in _REFIRE:
                    script.refire_frames.add(frame)
                elif action.name in _BUSY:
                    script.busy_frames.add(frame)
        for kind in map(self.content.kind, set(setting.b.things)):
            starts = kind.spawn_frame, kind.see_frame, kind.melee_frame, kind.missile_frame
            script.busy_frames.update(starts)
        return script


def enter_fight(tally: Tally, trial: int, fight: Bout | zdoom.Bout) -> None:
    shots, tics = fight.shots, fight.tics()
    values = shots, tics, fight.pains, fight.attacks, fight.pain_share(), fight.damage_taken
    for counts, value in zip(tally.measures, (*values, fight.ammo), strict=True):
        counts[value] += 1
    tally.outcomes[fight.outcome] += 1
    tally.signs[fight.signs] += 1
    tally.lengths.setdefault(tics, trial)
    if fight.outcome == bout.A_WON:
        tally.won[0][shots] += 1
        tally.won[1][tics] += 1
    for message in fight.world.warnings + fight.warnings:
        tally.warnings.setdefault(message, trial)
    for message in fight.world.unsupported:
        tally.unsupported.setdefault(message, trial)
