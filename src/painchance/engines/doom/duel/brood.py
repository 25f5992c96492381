"""What B spawns or turns into, where all of that must die too."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.fighters import NOBODY, Fight
from painchance.engines.doom.duel.plan import NO_WEAPON
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.model.score import GOING

_LONGEST_WAIT: Final = 15 * 35  # for a corpse whose frames loop


@final
class Brood:
    def __init__(self, fight: Fight) -> None:
        self._unborn: list[Thing] = []  # monsters that cannot be fought yet
        self._breeders = [
            thing
            for thing, fighter in zip(fight.things, fight.score.fighters, strict=True)
            if not fighter.is_a and fight.plan.repute(thing.kind).breeds
        ]
        self._waited: i64 = 0

    def notice(self, fight: Fight, thing: Thing) -> None:
        """Something of B's has spawned."""
        repute = fight.plan.repute(thing.kind)
        if repute.is_monster:
            self._unborn.append(thing)
        if repute.breeds:
            self._breeders.append(thing)

    def enlist(self, fight: Fight) -> None:
        """After a tic, since a spawner may still kill or befriend what it has just made."""
        if not self._unborn:
            return
        waiting = []
        for thing in self._unborn:
            if thing.removed or thing.health <= 0 or fight.number_of(thing) != NOBODY:
                continue
            if thing.spot is not None:  # it has respawned, as all do on nightmare
                continue
            if thing.flags & (flags.SHOOTABLE | flags.MISSILE) != flags.SHOOTABLE:
                waiting.append(thing)
            elif fight.plan.weapon == NO_WEAPON or not thing.flags & flags.FRIEND:
                fight.enlist(thing, False)
                # The rest of the volley that freed it may have hit it already.
                fight.score.damage_dealt += max(thing.kind.health - thing.health, i64(0))
        self._unborn = waiting

    def settle(self, fight: Fight) -> None:
        """With all of B dead, ends the fight unless something may still hatch."""
        score = fight.score
        if score.stands(False):
            self._waited = 0
            return
        self._waited += 1
        self._breeders = [it for it in self._breeders if not it.removed]
        is_astir = any(it.tics != -1 for it in self._breeders + self._unborn)
        if not is_astir or self._waited > _LONGEST_WAIT or score.outcome != GOING:
            score.settle()
