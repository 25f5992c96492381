"""What `check` plays: an empty level, each monster, and each weapon."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from painchance.diagnostics import Fault
from painchance.engines.quake.armory import Armory
from painchance.engines.quake.checks.monsters import try_monster
from painchance.engines.quake.checks.scene import Scene
from painchance.engines.quake.checks.trials import Trials
from painchance.engines.quake.checks.weapons import try_weapon
from painchance.engines.quake.skills import NORMAL
from painchance.engines.quake.weapons import STOCK, weapon_name
from painchance.model.hunt import Hunt, Hunted
from painchance.model.setup import Named

_TARGETS_TRIED = 8
_PLAYER_MODEL = "progs/player.mdl"  # SV_CreateBaseline looks it up, whatever model the mod uses


@dataclass
class _Hunt(Hunt):
    name: str
    new_trials: Callable[[int], Trials]
    act: Callable[[Trials], None]

    def play(self, seed: int) -> Hunted:
        trials = self.new_trials(seed)
        self.act(trials)
        return trials.result()


def hunts(
    armory: Armory, monsters: Callable[[], Sequence[str]], only: Sequence[Named]
) -> list[Hunt]:
    new_trials = partial(Trials, armory, known=set())
    acts: dict[str, Callable[[Trials], None]] = {}
    try:
        every_monster, impulses = monsters(), _impulses(armory)
    except Fault as fault:  # in what every level runs, so nothing else can be played
        return [_Hunt("worldspawn", new_trials, partial(_report_fault, fault=fault))]
    classes = [it.name for it in only if it.kind == "thing"] if only else every_monster
    if only:
        impulses = [it.number for it in only if it.kind == "weapon"]
    else:
        acts["worldspawn"] = _try_level
    acts |= {it: partial(try_monster, classname=it) for it in classes}
    target = _target(armory, every_monster) if impulses else ""
    acts |= {weapon_name(it): partial(try_weapon, impulse=it, target=target) for it in impulses}
    return [_Hunt(name, new_trials, act) for name, act in acts.items()]


def _impulses(armory: Armory) -> list[int]:
    """With all of the usual ones, since the armory passes over one whose selection faults."""
    return sorted({*armory.impulses, *range(1, len(STOCK) + 1)}) if armory.has_player else []


def _target(armory: Armory, monsters: Sequence[str]) -> str:
    scene = Scene(armory, 0)
    for name in sorted(monsters, key=lambda it: it != "monster_ogre")[:_TARGETS_TRIED]:
        with suppress(Fault):
            scene.open(name, NORMAL)
            if scene.can_be_hurt:
                return name
    return ""


def _try_level(trials: Trials) -> None:
    with trials.trial("a level with only the player"):
        trials.open("", NORMAL)
        if trials.has_player and _PLAYER_MODEL not in trials.state.models:
            cause = f"it does not precache {_PLAYER_MODEL}, so most ports start no level"
            trials.server.warn("model-not-precached", cause, trials.program.find("worldspawn"))
        trials.play_on(8)


def _report_fault(trials: Trials, fault: Fault) -> None:
    trials.refusal = "no level of the mod can be started"
    with trials.trial("a level with only the player"):
        raise fault
