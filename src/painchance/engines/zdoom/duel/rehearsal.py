"""Learns how a weapon is used, as a person would: by trying it on a dummy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from painchance.engines.doom.duel.staging import MELEE
from painchance.engines.zdoom.duel.lore import lore_of
from painchance.engines.zdoom.graph import survey
from painchance.engines.zdoom.sim import flags, start
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.plan import (
    ALT_ATTACK,
    ATTACK,
    Entrant,
    FightPlan,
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
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import PLENTY, Stage
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import find_state
from painchance.model.score import NOT_YET, RELOADED

_DISTANCES = (256, 128, 48)
_TRY = 6 * 35
_LONG_TRY = 12 * 35
_IDLE = 40
_FLUENT = 3  # shots in a try, which show that holding the trigger is the way
_CHARGES = (12, 35, 70, 105, 175)
_PUMPS = (2, 10, 25)
_MOST_SUPPLIES = 8
_MOST_AMOUNT = 1_000_000


class Learnt(NamedTuple):
    handling: Handling
    problem: str  # why it does not fire; empty if it does


class _Tried(NamedTuple):
    damage: int
    shots: int
    reach: float
    longest_wait: int  # for a shot
    came_empty: bool


class Rehearsals:
    """Each weapon of a game is tried once."""

    def __init__(self, stage: Stage) -> None:
        self.stage, self.lore = stage, lore_of(stage.program)
        self.learn = cache(self._learn)

    def _learn(self, weapon: Class, is_alt: bool, skill: int) -> Learnt:
        handling = Handling(weapon, ALT_ATTACK if is_alt else ATTACK)
        try:
            return Learnt(handling, _Rehearsal(self.stage, self.lore, handling, skill).run())
        except Abort:  # if it is not the dummy's fault, the fight will meet it too
            return Learnt(handling, "")


def gifts_for(handling: Handling) -> list[tuple[Class, int]]:
    return [(it.kind, it.amount) for it in handling.supplies if it.is_given] + [
        (handling.weapon, 1)
    ]


def stock_up(plan: FightPlan, handling: Handling) -> None:
    plan.gifts += gifts_for(handling)
    plan.amounts += [(it.kind, it.amount) for it in handling.supplies if it.is_given]


class _Rehearsal:
    def __init__(self, stage: Stage, lore: Lore, handling: Handling, skill: int) -> None:
        self.handling = handling
        self._stage, self._lore, self._skill = stage, lore, skill
        handling.supplies = list(self._supplies())

    def run(self) -> str:
        if problem := self._watch_at_rest():
            return problem
        handling = self.handling
        for it in list(handling.supplies):
            self._classify(it)
        if handling.has_reload_key and all(it.is_endless for it in handling.supplies):
            self._find_own_count()
        tried = self._try(_DISTANCES[0], _TRY)
        if tried.shots < _FLUENT or not tried.damage:
            tried = self._find_way(tried)
        if tried.shots:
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

    @contextmanager
    def _fight(self, distance: int, tics: int) -> Iterator[Fight]:
        """At the moment when he is ready."""
        stage = self._stage
        plan = FightPlan(self._lore, [self.handling])
        plan.health, plan.is_pinned, plan.max_tics = PLENTY, True, 2 * tics
        stock_up(plan, self.handling)
        plan.entrants = [
            Entrant(stage.program.classes["actor"], 0.0, float(distance), 270.0, False)
        ]
        world = start.empty_world(stage.game(self._skill, False), stage.room(0, 0, 90), 0)
        try:
            fight = Fight(world, plan, [-1])
            dummy = fight.actors[1]
            for flag in (flags.SHOOTABLE, flags.SOLID, flags.NOBLOOD, flags.DONTTHRUST):
                dummy.set(flag)
            dummy.health, dummy.radius, dummy.height = PLENTY, 20.0, 64.0
            dummy.ints[at.MASS] = PLENTY
            link(world.level, dummy)
            while fight.score.began == NOT_YET and fight.run(1):
                pass
            yield fight
        finally:
            close(world)

    def _watch_at_rest(self) -> str:
        handling = self.handling
        with self._fight(_DISTANCES[0], _TRY) as fight:
            world, trigger, pawn = fight.world, fight.player.trigger, fight.actors[0]
            assert trigger is not None
            if find_inventory(world, pawn, handling.weapon) is None:
                return f"{pawn.kind.name} does not keep it when he is given it"
            if not holds_weapon(world, handling):
                return f"{pawn.kind.name} has it, but it does not come up"
            signals = 0
            for _ in range(_IDLE):
                fight.player.rest()
                signals |= trigger.signals
                if state := weapon_state(world):
                    handling.rests.add(state)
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
            with self._fight(_DISTANCES[0], _TRY) as fight:
                trigger, last = fight.player.trigger, supply.amount
                supply.amount = full
                for _ in range(_TRY):
                    amount = amount_of(fight.world, fight.actors[0], supply)
                    is_at_shot = fight.shot_at != NOT_YET and fight.world.time - fight.shot_at < 4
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
        counts = [Supply(it, size, 1) for it, size in sizes.items() if size > 1]
        if not counts:
            return
        with self._fight(_DISTANCES[0], _TRY) as fight:
            world, pawn, falls = fight.world, fight.actors[0], Counter[Supply]()
            for _ in range(_TRY):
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

    def _try(self, distance: int, tics: int) -> _Tried:
        with self._fight(distance, tics) as fight:
            score, longest, last = fight.score, 0, fight.world.time
            trigger, came_empty = fight.player.trigger, False
            for _ in range(tics):
                if trigger is None or not fight.run(1):
                    break
                came_empty |= bool(trigger.notes & RELOADED) and score.shots == 1
                if fight.shot_at > last:
                    longest, last = max(longest, fight.shot_at - last), fight.shot_at
            return _Tried(score.damage_dealt, score.shots, fight.reach, longest, came_empty)

    def _try_pumping(self, best: _Tried) -> _Tried:
        """Only where the other trigger is no attack of its own."""
        handling, near = self.handling, _DISTANCES[-1]
        trigger, way = handling.trigger, (handling.taps, handling.charge, 0)
        handling.trigger = (ATTACK | ALT_ATTACK) & ~trigger
        try:
            is_attack = not best.shots or self._try(near, _TRY).shots > 0
        finally:
            handling.trigger = trigger
        for tics in () if is_attack else _PUMPS:
            handling.taps, handling.charge, handling.pump = True, 0, tics
            if (tried := self._try(near, _LONG_TRY)).shots > best.shots:
                best, way = tried, (True, 0, tics)
        handling.taps, handling.charge, handling.pump = way
        return best

    def _find_way(self, held: _Tried) -> _Tried:
        """The way that does the most damage, and how near he must be."""
        handling, near = self.handling, _DISTANCES[-1]
        patience, handling.patience = handling.patience, _LONG_TRY
        ways = {(False, 0): self._try(near, _LONG_TRY)}
        if ways[False, 0].shots < 2 * _FLUENT:
            for way in [(True, 0), *((False, it) for it in _CHARGES)]:
                handling.taps, handling.charge = way
                ways[way] = self._try(near, _LONG_TRY)

        def worth(way: tuple[bool, int]) -> tuple[float, float]:
            """The plainest way stands, unless another is clearly better."""
            bonus = 1.0 if way[1] else 1.2 if way[0] else 1.4
            return ways[way].damage * bonus, ways[way].shots * bonus

        handling.taps, handling.charge = max(ways, key=worth)
        best = ways[handling.taps, handling.charge]
        if best.shots < _FLUENT:
            best = self._try_pumping(best)
        if best.damage and not held.damage and not 0 < best.reach <= MELEE:
            hits = (it for it in _DISTANCES[:-1] if self._try(it, _LONG_TRY).damage)
            if (distance := next(hits, near)) != _DISTANCES[0]:
                handling.reach = distance
        handling.patience = max(patience, handling.charge + 35)
        return best


def _is_ammunition(kind: Class) -> bool:
    """A mod with an inventory of its own still tends to call it so."""
    return any(it.key.endswith("ammo") for it in kind.lineage) and not kind.is_opaque
