"""Notes that explain a surprising result, and are known before any fight."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from painchance.engines.doom.duel.staging import MELEE
from painchance.engines.zdoom.duel.dummy import FULL_LOAD
from painchance.engines.zdoom.duel.practice import MARINE, Legs
from painchance.engines.zdoom.duel.rehearsal import Learnt
from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.lumps.settings import MapInfo
from painchance.engines.zdoom.names import Names
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.game import Game
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.verdict import as_text
from painchance.engines.zdoom.vm.classes import Class
from painchance.model.setup import DuelSetup
from painchance.spelling import some


def on_game(stage: Stage, game: Game, setup: DuelSetup) -> Iterator[str]:
    lumps, skill = stage.loaded.lumps, game.settings.skill
    count = len(lumps.mapinfo.skills)
    if replace(skill, title="") not in [replace(it, title="") for it in MapInfo().skills]:
        number = game.settings.skill_number
        yield f'The skill is the mod\'s own "{as_text(skill.name)}", number {number} of {count}.'
    elif count < setup.skill:
        yield f"The mod has no skill {setup.skill}, so this is skill {count}."
    players = [stage.program.classes[it] for it in lumps.player_classes]
    if setup.a.weapon is not None and players and not players[0].namespace.is_library:
        others = f" (see --player-class for {some(it.name for it in players[1:])})"
        yield f"The player is the mod's {players[0].name}{others if players[1:] else ''}."


def on_fighters(stage: Stage, names: Names, setup: DuelSetup, kinds: list[Class]) -> Iterator[str]:
    for kind in dict.fromkeys(kinds):
        yield from names.remarks("", kind)
        if choices := names.choices(kind):
            yield f"{kind.name} stands for one of {some(it.name for it in choices)}, at random."
        elif not has_flag(kind.defaults, flags.SHOOTABLE):
            yield f"{names.label(kind)} is not SHOOTABLE when it spawns."
        if setup.a.weapon is not None and has_flag(kind.defaults, flags.FRIENDLY):
            yield f"{names.label(kind)} is the player's friend, and does not fight back."
        heirs = [] if setup.kill_all else survey.heirs(stage.program, kind)
        if heirs:
            left = ", ".join(sorted(map(names.label, heirs)))
            yield f"{names.label(kind)} counts as dead when it dies, though it can leave {left}."


def on_weapon(names: Names, learnt: Learnt) -> Iterator[str]:
    handling = learnt.handling
    yield from names.remarks("", handling.weapon)
    if learnt.problem:
        yield f"{names.label(handling.weapon)} did not fire when it was tried: {learnt.problem}."
    if handling.charge:
        yield f"He charges it for {handling.charge} tics: of the times tried, that hurt the most."
    if handling.pump:
        yield "After each shot the player works this weapon with its other trigger."


def on_legs(legs: list[Legs]) -> Iterator[str]:
    """One for each weapon of a player who moves."""
    if (load := min((it.load for it in legs), default=FULL_LOAD)) != FULL_LOAD:
        yield f"Ammunition slows this player, so he carries {load} of each kind, and gets more."
    for it in legs[:1]:
        if abs((share := it.body.side_speed / MARINE.side_speed) - 1) > 0.1:
            yield f"This player strafes at {share:.0%} of the Doom marine's speed."


def on_reach(reach: int, distance: int, radius: int) -> Iterator[str]:
    """For a pinned fight. `radius` is that of the widest monster."""
    if 0 < reach <= min(MELEE, distance - radius):
        yield f"Pinned, this weapon cannot reach: it needs a distance under {reach + radius}."
