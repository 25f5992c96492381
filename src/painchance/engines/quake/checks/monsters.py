"""A monster's whole life, and its deaths."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from painchance.engines.quake.checks.scene import STEP
from painchance.engines.quake.checks.trials import Trials
from painchance.engines.quake.names import PREFIX
from painchance.engines.quake.skills import EASY, NIGHTMARE, SKILLS
from painchance.engines.quake.vm.state import PLAYER

# Pain and death code picks among its animations by the damage, and by chance.
_HITS = (1.0, 10.0, 10.0, 30.0, 30.0, 60.0, 60.0, 120.0, 120.0, 400.0)
_AFTER_DEATH = (32, 4, 4, 4, 4, 4)  # seconds. A corpse or a gib may think again much later.
_OVERKILL = 1000.0
_LONGEST_STAGGER = 8.0


def try_monster(trials: Trials, classname: str) -> None:
    for skill in (EASY, NIGHTMARE):
        who = f"{classname} on {SKILLS.names[skill]}"
        with trials.trial(f"{who}, as it spawns and stands"):
            trials.open(classname, skill)
            trials.play_on(6)
        if trials.stopped_by or not trials.can_be_hurt:
            trials.refusal = f"{classname} does not spawn as a monster that can be hurt"
            continue
        # A set piece's death may end the game, with a scene that its map provides.
        trials.needs_its_map = trials.is_set_piece or not classname.startswith(PREFIX)
        patrols, asleep = trials.can_patrol, trials.server.save()
        for series in _acts(trials):
            for story, play in () if trials.is_spent else series:
                with trials.trial(f"{who}, {story}"):
                    trials.resume(asleep)
                    play()
                if trials.stopped_by:
                    break
        if patrols:
            with trials.trial(f"{who}, as it patrols"):
                trials.open(classname, skill, patrols=True)
                trials.play_on(8)


def _acts(trials: Trials) -> Iterator[list[tuple[str, Callable[[], None]]]]:
    """In series of much the same, which need not go on once one has stopped the server."""
    yield [("as it attacks from afar", partial(_fight, trials, is_pinned=True))]
    yield [("as it chases and attacks", partial(_fight, trials, is_pinned=False))]
    yield [("as it dies", partial(_die, trials, 0.0, it)) for it in _AFTER_DEATH]
    yield [("as it is gibbed", partial(_die, trials, _OVERKILL, it)) for it in _AFTER_DEATH[:2]]
    yield [(f"after a hit of {it:g}", partial(_take_hit, trials, it)) for it in _HITS]
    yield [("as it is worn down", partial(_wear_down, trials))]
    yield [("as it kills the player", partial(_kill_player, trials))]


def _fight(trials: Trials, is_pinned: bool) -> None:
    trials.server.is_pinned = is_pinned
    try:
        trials.wake()
        trials.play_on(16, trials.heal_player)
    finally:
        trials.server.is_pinned = False


def _take_hit(trials: Trials, damage: float) -> None:
    """The hit wakes it, and never kills it."""
    health = trials.program.fields.health
    trials.state.put(trials.monster, health, max(trials.get(health), 2 * damage))
    trials.heal_player()
    trials.hurt(trials.monster, PLAYER, damage)
    for _ in range(round(_LONGEST_STAGGER / STEP)):
        if trials.server.watch.is_staggering(trials.monster):
            trials.play(STEP)
    trials.play(0.5)


def _wear_down(trials: Trials) -> None:
    """Many monsters change their ways as their health falls."""
    tenth = trials.get(trials.program.fields.health) / 10
    trials.wake()
    for _ in range(12):
        if trials.can_be_hurt:
            trials.hurt(trials.monster, PLAYER, tenth)
        trials.play(1.2, trials.heal_player)


def _die(trials: Trials, overkill: float, seconds: float) -> None:
    trials.wake()
    trials.hurt(trials.monster, PLAYER, trials.get(trials.program.fields.health) + overkill)
    trials.play_on(seconds, trials.heal_player)


def _kill_player(trials: Trials) -> None:
    if trials.has_player:
        trials.wake()
        trials.play(1, trials.heal_player)
        trials.state.put(PLAYER, trials.program.fields.health, 1.0)
        trials.hurt(PLAYER, trials.monster, 20.0)
        trials.play(5)
