"""Who calls a weapon's action, and what he pays for it."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.inventory import try_pickup
from painchance.engines.zdoom.sim.actors.removal import clear_counters, destroy
from painchance.engines.zdoom.sim.built_in.actions import calls
from painchance.engines.zdoom.sim.flags import DROPPED
from painchance.engines.zdoom.sim.natives.actors import calling_layer
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import to_int, wrap

DEPLETE_AMMO: Final = handles.hook("Weapon.DepleteAmmo")
PLAY_ATTACKING2: Final = handles.hook("PlayerPawn.PlayAttacking2")
ALT_FIRE: Final = handles.field("Weapon.bAltFire")
ARMOR_BONUS: Final = handles.kind("ArmorBonus")
BASIC_ARMOR_BONUS: Final = handles.kind("BasicArmorBonus")
SAVE_AMOUNT: Final = handles.field("BasicArmorBonus.SaveAmount")
MAX_SAVE_AMOUNT: Final = handles.field("BasicArmorBonus.MaxSaveAmount")


@final
class Firing:
    """Takes the three arguments with which every action begins."""

    def __init__(self, world: World) -> None:
        self.actor: Actor = world.take_actor()
        self.invoker = world.take_ref()
        self.info = world.take_ref()
        self.player: Player | None = self.actor.player
        self.weapon: Actor | None = None if self.player is None else self.player.ready_weapon
        self.is_from_layer: bool = calling_layer(self.info) is not None

    @property
    def own_weapon(self) -> Actor | None:
        """The ready weapon, if one of its own states on a layer makes the call."""
        return self.weapon if self.is_from_layer and self.invoker is self.weapon else None

    @property
    def is_first_shot(self) -> bool:
        return self.player is None or self.player.ints[player_slots.REFIRE] == 0

    def pays(self, world: World, amount: i64 = -1) -> bool:
        """False if the ammunition ran out. What no layer calls is free."""
        weapon = self.weapon
        if weapon is None or not self.is_from_layer:
            return True
        world.push_ref(weapon)
        world.push_int(world.int_field(weapon, ALT_FIRE))
        world.push_bool(True)
        world.push_int(amount)
        calls.finish(world, weapon, DEPLETE_AMMO, 3)
        return world.take_bool()

    def pays_if_own(self, world: World, amount: i64 = -1) -> bool:
        return self.own_weapon is None or self.pays(world, amount)

    def show_attack(self, world: World) -> None:
        pawn = None if self.player is None else self.player.mo
        if pawn is not None:
            world.invoke(pawn, PLAY_ATTACKING2)


def steal_armor(
    world: World, thief: Actor, kind: Class | None, points: i64, share: float, most: i64
) -> None:
    """Each point is worth a share of the bonus."""
    bonus = calls.spawn(world, kind or world.find_class(ARMOR_BONUS), 0.0, 0.0, 0.0, False)
    if bonus is None or not world.is_a(bonus, BASIC_ARMOR_BONUS):
        return
    slot = world.slot(SAVE_AMOUNT)
    bonus.ints[slot] = to_int(float(wrap(bonus.ints[slot] * points)) * share)
    if most > 0:
        bonus.ints[world.slot(MAX_SAVE_AMOUNT)] = most
    bonus.set(DROPPED)
    clear_counters(world, bonus)
    if not try_pickup(world, bonus, thief):
        destroy(world, bonus)
