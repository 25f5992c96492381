"""A weapon: taken in hand, fired at a wall and at a monster, and fired until it is empty."""

from __future__ import annotations

from functools import partial

from painchance.engines.quake.checks.trials import Trials
from painchance.engines.quake.sim import client, gunner
from painchance.engines.quake.skills import NORMAL
from painchance.engines.quake.vm.state import PLAYER
from painchance.engines.quake.weapons import AGAIN, weapon_name

_LAST_ROUNDS = 3.0
_AWAY = 270.0  # the yaw of the wall behind him


def try_weapon(trials: Trials, impulse: int, target: str) -> None:
    """`target` is a monster's class, or empty if the mod has none to shoot."""
    name = weapon_name(impulse)
    with trials.trial(f"{name}, as it is selected"):
        trials.open(target, NORMAL)
        for _ in range(impulse // AGAIN + 1):
            trials.state.put(PLAYER, trials.program.fields.impulse, float(impulse % AGAIN))
            trials.play(1)
    if trials.stopped_by:
        return
    ready = trials.server.save()
    with trials.trial(f"{name}, fired at a wall"):
        trials.resume(ready)
        _fire(trials, 8)
    with trials.trial(f"{name}, fired until it is empty"):
        trials.resume(ready)
        for kind in trials.program.fields.ammunition:
            trials.state.put(PLAYER, kind, _LAST_ROUNDS)
        _fire(trials, 4, refills=False)
    trials.resume(ready)
    if trials.can_be_hurt:
        with trials.trial(f"{name}, fired at {target}"):
            trials.wake()
            _fire(trials, 8, aims=True)


def _fire(trials: Trials, seconds: float, aims: bool = False, refills: bool = True) -> None:
    """Held, and then pressed in short bursts, since some weapons fire only on release."""

    def press(button: float) -> None:
        trials.heal_player()
        if refills:
            gunner.refill(trials.state)
        if aims:
            gunner.Aim().at(trials.state, trials.monster)
        else:
            client.look(trials.state, 0.0, _AWAY)
        trials.state.put(PLAYER, trials.program.fields.button0, button)

    trials.play_on(seconds, partial(press, 1.0))
    for button in (0.0, 1.0) * 4:
        trials.play(0.4, partial(press, button))
    trials.play(6, partial(press, 0.0))  # until its last missile has ended
