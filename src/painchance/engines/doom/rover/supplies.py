"""What he carries, which of it he would fire, and what he would go out of his way for."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.plan import FightPlan
from painchance.engines.doom.rover.scene import Boon
from painchance.engines.doom.sim.content import NO_AMMO, Weapon
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.world import World
from painchance.model.player.arms import SPRAY

# How far he goes for an item.
PASSING: Final = 96
WANTED: Final = 400
NEEDED: Final = 1600
VITAL: Final = 6000  # he goes looking for it, though he has not seen it

_LOW_HEALTH: Final = 40
_WORTH_A_BLAST: Final = 16.0  # tics of its fire that his enemies must be good for


@final
class Supplies:
    """`spare` is, by type, the ammunition that his kit had over what he was to be given."""

    def __init__(self, world: World, plan: FightPlan, berserk: i64, spare: list[int]) -> None:
        self.has_gun = True
        self.has_run_dry = False
        self.lacking: i64 = 0  # a bit for each arm that he cannot fire at all
        self.has_light_gun = True  # one that he need not save
        self.reach = 0.0  # of the weapon that reaches furthest
        self._world = world
        self._plan = plan
        self._berserk = berserk  # the place among his arms of the fist with that power
        self._spare = spare
        self._is_short = False  # of every kind of ammunition
        self._uses: i64 = 0  # a bit for each type of ammunition that he has a weapon for

    def unusable(self, health: i64, is_cramped: bool) -> i64:
        """A bit for each arm that he lacks, cannot load, or saves from enemies of this health."""
        plan, world = self._plan, self._world
        lacking: i64 = 0
        saved: i64 = 0
        had_gun = self.has_gun and self.reach > 0.0
        self.has_light_gun = self.has_gun = False
        self.reach = 0.0
        self._is_short = True
        for index in range(i64(len(plan.arms))):
            arm, weapon = plan.arms[index], world.content.weapons[plan.weapons[index]]
            if not self._can_draw(weapon, index):
                lacking |= 1 << index
                continue
            self._uses |= 1 << weapon.ammo
            if not self._is_loaded(weapon):
                lacking |= 1 << index
                continue
            self.has_gun = self.has_gun or not arm.is_melee
            self.reach = max(self.reach, arm.reach)
            self._is_short = self._is_short and (arm.is_melee or self._is_low(weapon.ammo, 5))
            is_heavy = arm.splash > 0.0 or arm.spread == SPRAY
            is_wasted = is_heavy and float(health) < arm.rate * _WORTH_A_BLAST
            if is_wasted or (is_cramped and arm.splash > 0.0):
                saved |= 1 << index
            elif not arm.is_melee:
                self.has_light_gun = True
        self.lacking = lacking
        self.has_run_dry = self.has_run_dry or (had_gun and not self.has_gun)
        return lacking | saved if self.has_light_gun else lacking

    def _can_draw(self, weapon: Weapon, index: i64) -> bool:
        world, player = self._world, self._world.player
        if weapon.number == held.FIST and self._berserk >= 0:
            if player.berserk != (index == self._berserk):
                return False
        if weapon.number == held.FIST and world.rules.engine_picks_weapon:
            return player.berserk or not player.owns(held.CHAINSAW)
        is_withheld = weapon.number == held.PLASMA_RIFLE or weapon.number == held.BFG
        return player.owns(weapon.number) and not (is_withheld and world.settings.shareware)

    def _is_loaded(self, weapon: Weapon) -> bool:
        world = self._world
        if weapon.ammo == NO_AMMO or not 0 <= weapon.ammo < len(self._spare):
            return True
        needed = weapon.ammo_per_shot
        if not world.rules.patched_weapon_numbers:
            needed = 2 if weapon.number == held.SUPER_SHOTGUN else 1
            needed = world.content.tuning.bfg_cells if weapon.number == held.BFG else needed
        return self._rounds(weapon.ammo) >= needed

    def _is_low(self, ammo: i64, parts: i64) -> bool:
        """Whether he has under one such part of what he can carry without a backpack."""
        if ammo == NO_AMMO or not 0 <= ammo < len(self._spare):
            return False
        player = self._world.player
        return (
            self._rounds(ammo) * parts * (2 if player.has_backpack else 1) < player.max_ammo[ammo]
        )

    def _rounds(self, ammo: i64) -> i64:
        return self._world.player.ammo[ammo] - i64(self._spare[ammo])

    def detour(self, boon: Boon) -> i64:
        player, tuning = self._world.player, self._world.content.tuning
        if boon.weapons & ~player.arsenal:
            return WANTED if self.has_gun else VITAL
        most: i64 = WANTED if boon.is_power else 0
        if boon.health > 0 and (player.health < tuning.max_health or boon.health >= 100):
            is_worth = 5 < boon.health <= 2 * (tuning.max_health - player.health)
            most = max(most, i64(WANTED if is_worth or boon.health >= 100 else PASSING))
            if player.health <= _LOW_HEALTH and boon.health > 5:
                return NEEDED
        if boon.armor > 0:
            most = max(most, i64(WANTED if boon.armor > player.armor + 25 else 0))
        for ammo in range(i64(len(self._spare))):
            if (boon.ammo & self._uses) >> ammo & 1 and player.ammo[ammo] < player.max_ammo[ammo]:
                if not self.has_gun:
                    return VITAL
                if self._is_short:
                    return NEEDED
                most = max(most, i64(WANTED if self._is_low(ammo, 2) else PASSING))
        return most
