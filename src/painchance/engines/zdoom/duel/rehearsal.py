"""Learns how a weapon is used, as a person would: by trying it on a dummy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractContextManager
from functools import cache
from typing import NamedTuple

from painchance.engines.doom.duel.staging import MELEE
from painchance.engines.zdoom.duel.dummy import FULL_LOAD, LONG_TRY, TRY, Dummy, Tried
from painchance.engines.zdoom.duel.lore import lore_of
from painchance.engines.zdoom.duel.practice import MARINE, Legs, Practised, practise, try_legs
from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.plan import (
    ALT_ATTACK,
    ATTACK,
    Handling,
    Lore,
    Supply,
)
from painchance.engines.zdoom.sim.duel.trigger import (
    READY,
    READY_ALT,
    RELOAD_OK,
    amount_of,
    holds_weapon,
    weapon_state,
)
from painchance.engines.zdoom.sim.fields import get_int, get_ref
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import find_state
from painchance.model.player.arms import Arm
from painchance.model.score import NOT_YET

_DISTANCES = (256, 128, 48)
_IDLE = 40
_FLUENT = 3  # shots in a try, which show that holding the trigger is the way
_CHARGES = (12, 35, 70, 105, 175)
_PUMPS = (2, 10, 25)
_MOST_SUPPLIES = 8
_MOST_AMOUNT = 1_000_000


class Learnt(NamedTuple):
    handling: Handling
    problem: str  # why it does not fire; empty if it does


class Rehearsals:
    """Each weapon of a game is tried once."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.lore = stage, lore_of(stage)
        self.learn = cache(self._learn)
        self.practise = cache(self._practise)
        self.legs = cache(self._legs)

    def _learn(self, weapon: Class, is_alt: bool, skill: int) -> Learnt:
        handling = Handling(weapon, ALT_ATTACK if is_alt else ATTACK)
        try:
            return Learnt(handling, _Rehearsal(self.stage, self.lore, handling, skill).run())
        except Abort:  # if it is not the dummy's fault, the fight will meet it too
            return Learnt(handling, "")

    def _practise(self, handling: Handling, skill: int) -> Practised:
        try:
            return practise(Dummy(self.stage, self.lore, handling, skill))
        except Abort:
            return Practised(Arm(), None)

    def _legs(self, handling: Handling, skill: int) -> Legs:
        try:
            return try_legs(Dummy(self.stage, self.lore, handling, skill))
        except Abort:
            return Legs(MARINE, FULL_LOAD)


class _Rehearsal:
    def __init__(self, stage: Stage, lore: Lore, handling: Handling, skill: int) -> None:
        self.handling = handling
        self._stage, self._lore = stage, lore
        self._dummy = Dummy(stage, lore, handling, skill)
        self._try = self._dummy.shoot
        handling.supplies = list(self._supplies())

    def _fight(self) -> AbstractContextManager[Fight]:
        return self._dummy.fight(self._dummy.plan(_DISTANCES[0], TRY))

    def run(self) -> str:
        if problem := self._watch_at_rest():
            return problem
        handling = self.handling
        for it in list(handling.supplies):
            self._classify(it)
        if handling.has_reload_key and all(it.is_endless for it in handling.supplies):
            self._find_own_count()
        tried = self._try(_DISTANCES[0], TRY)
        if tried.shots < _FLUENT or not tried.damage:
            tried = self._find_way(tried)
        if tried.shots:
            self._tell_shots_from_smoke(tried)
            handling.comes_empty = tried.came_empty
            handling.patience = max(handling.patience, 2 * tried.longest_wait)
            if 0 < tried.reach < 2048:
                handling.reach = handling.reach or int(tried.reach)
            if 0 < handling.reach <= MELEE and not handling.supplies:
                handling.patience = 0  # a blow that meets nothing may not show as a shot
            return ""
        label = "Fire" if handling.trigger == ATTACK else "AltFire"
        if find_state(handling.weapon, [label.lower()]) is None:
            return f"it has no {label} state"
        if not handling.signals_ready:
            return "A_WeaponReady never allows that trigger, and the button alone does nothing"
        return f"its {label} states harm nothing, whether the trigger is held, tapped or released"

    def _supplies(self) -> Iterator[Supply]:
        """Its own two kinds, and any other that its code names."""
        stage, weapon = self._stage, self.handling.weapon
        used = survey.items_used(stage.program, weapon)
        named = [it for it in used.needed + used.given if _is_ammunition(it)]
        side = "1" if self.handling.trigger == ATTACK else "2"
        fired = get_ref(weapon.defaults, f"ammotype{side}")
        for kind in list(dict.fromkeys(stage.ammunition(weapon) + named))[:_MOST_SUPPLIES]:
            amount = min(get_int(kind.defaults, "maxamount"), _MOST_AMOUNT)
            is_fired = fired is not None and fired.kind is kind
            use = get_int(weapon.defaults, f"ammouse{side}") if is_fired else 0
            if amount > 1 or kind in stage.ammunition(weapon):
                yield Supply(kind, amount, use)

    def _watch_at_rest(self) -> str:
        handling = self.handling
        with self._fight() as fight:
            world, trigger, pawn = fight.world, fight.player.trigger, fight.actors[0]
            assert trigger is not None
            if find_inventory(world, pawn, handling.weapon) is None:
                return f"{pawn.kind.name} does not keep it when he is given it"
            if not holds_weapon(world, handling):
                return f"{pawn.kind.name} has it, but it does not come up"
            signals, fight.plan.endless = 0, []
            before = [amount_of(world, pawn, it) for it in handling.supplies]
            for _ in range(_IDLE):
                fight.player.rest()
                signals |= trigger.signals
                if state := weapon_state(world):
                    handling.rests.add(state)
            for it, amount in zip(handling.supplies, before, strict=True):
                it.is_counted = amount_of(world, pawn, it) >= amount
        handling.signals_ready = bool(
            signals & (READY if handling.trigger == ATTACK else READY_ALT)
        )
        handling.has_reload_key = bool(signals & RELOAD_OK)
        return ""

    def _classify(self, supply: Supply) -> None:
        """He starts with one shot of it. If more comes, the weapon fills it by itself.

        Then it is a magazine, unless firing is what fills it: that is a counter, such as heat.
        """
        handling, full, use = self.handling, supply.amount, supply.use
        if len(handling.supplies) == 1 and handling.weapon.namespace.is_library:
            return
        supply.is_endless, supply.amount, supply.use = False, max(use, 1), max(use, 1)
        has_fallen = has_risen = is_counter = False
        try:
            with self._fight() as fight:
                trigger, last = fight.player.trigger, supply.amount
                supply.amount = full
                for _ in range(TRY):
                    amount = amount_of(fight.world, fight.actors[0], supply)
                    shot_at = fight.progress.shot_at
                    is_at_shot = shot_at != NOT_YET and fight.world.time - shot_at < 4
                    has_fallen |= amount < last
                    has_risen, is_counter = amount > last, is_at_shot and not has_fallen
                    if has_risen or trigger is None or not fight.run(1):
                        break
                    handling.has_reload_key |= bool(trigger.signals & RELOAD_OK)
                    last = amount
        finally:
            supply.is_endless, supply.amount = not has_risen, full
            supply.use = use or int(has_risen and has_fallen)
        if has_risen and is_counter:
            handling.supplies.remove(supply)

    def _find_own_count(self) -> None:
        """A magazine may be any item that the weapon gives itself, and that falls as it fires."""
        used = survey.items_used(self._stage.program, self.handling.weapon)
        sizes = {it: get_int(it.defaults, "maxamount") for it in used.given if it in used.needed}
        draining = {it.kind for it in self.handling.supplies if not it.is_counted}
        counts = [
            Supply(it, size, 1) for it, size in sizes.items() if size > 1 and it not in draining
        ]
        if not counts:
            return
        with self._fight() as fight:
            world, pawn, falls = fight.world, fight.actors[0], Counter[Supply]()
            for _ in range(TRY):
                before = [amount_of(world, pawn, it) for it in counts]
                fight.run(1)
                pairs = zip(counts, before, strict=True)
                falls.update(it for it, was in pairs if amount_of(world, pawn, it) == was - 1)
            found = [
                it for it in counts if 0 < falls[it] and abs(falls[it] - fight.score.shots) < 2
            ]
        for it in found[:1]:
            it.is_endless = it.is_given = False
            self.handling.supplies.append(it)

    def _tell_shots_from_smoke(self, tried: Tried) -> None:
        """Code cannot always show that a thing is harmless, such as a noise that wakes monsters."""
        gauges = [tried.gauge]
        idle = tried.gauge.spawned_kinds() - tried.gauge.damage.keys()
        if any(map(self._lore.is_harmful, idle)):
            gauges.append(self._try(_DISTANCES[-1], LONG_TRY).gauge)
        hurt = {it for each in gauges for it in each.damage}
        if hurt:
            spawned = (it for each in gauges for it in each.spawned_kinds())
            self.handling.spawns = {it: it in hurt for it in spawned}
            self.handling.tokens = tried.gauge.tokens()

    def _try_pumping(self, best: Tried) -> Tried:
        """Only where the other trigger is no attack of its own."""
        handling, near = self.handling, _DISTANCES[-1]
        trigger, way = handling.trigger, (handling.taps, handling.charge, 0)
        handling.trigger = (ATTACK | ALT_ATTACK) & ~trigger
        try:
            is_attack = not best.shots or self._try(near, TRY).shots > 0
        finally:
            handling.trigger = trigger
        for tics in () if is_attack else _PUMPS:
            handling.taps, handling.charge, handling.pump = True, 0, tics
            if (tried := self._try(near, LONG_TRY)).shots > best.shots:
                best, way = tried, (True, 0, tics)
        handling.taps, handling.charge, handling.pump = way
        return best

    def _find_way(self, held: Tried) -> Tried:
        """The way that does the most damage, and how near he must be."""
        handling, near = self.handling, _DISTANCES[-1]
        patience, handling.patience = handling.patience, LONG_TRY
        ways = {(False, 0): self._try(near, LONG_TRY)}
        if ways[False, 0].shots < 2 * _FLUENT:
            for way in [(True, 0), *((False, it) for it in _CHARGES)]:
                handling.taps, handling.charge = way
                ways[way] = self._try(near, LONG_TRY)

        def worth(way: tuple[bool, int]) -> tuple[float, float]:
            """The plainest way stands, unless another is clearly better."""
            bonus = 1.0 if way[1] else 1.2 if way[0] else 1.4
            return ways[way].damage * bonus, ways[way].shots * bonus

        handling.taps, handling.charge = max(ways, key=worth)
        best = ways[handling.taps, handling.charge]
        if best.shots < _FLUENT:
            best = self._try_pumping(best)
        if best.damage and not held.damage and not 0 < best.reach <= MELEE:
            hits = (it for it in _DISTANCES[:-1] if self._try(it, LONG_TRY).damage)
            if (distance := next(hits, near)) != _DISTANCES[0]:
                handling.reach = distance
        handling.patience = max(patience, handling.charge + 35)
        return best


def _is_ammunition(kind: Class) -> bool:
    """A mod with an inventory of its own still tends to call it so."""
    return any(it.key.endswith("ammo") for it in kind.lineage) and not kind.is_opaque
