"""Items under Eternity, where each gives a list of effects that EDF defines."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.content import NO_AMMO, Weapon
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.fixed import INT_MAX, wrap
from painchance.engines.doom.sim.player.hooks import Pickups
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.settings import BABY, NIGHTMARE
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

FOR_EVER: Final[i64] = INT_MAX  # as a power's tics
_FADING_TICS: Final = 128  # a power with no more left than this may be taken again


class Gift:
    def give(self, world: World, player: Player, item: Thing) -> bool:
        """False if he has no use for it."""
        raise NotImplementedError


@final
class Health(Gift):
    def __init__(self, amount: i64, limit: i64, always: bool, replaces: bool) -> None:
        self.amount = amount
        self.limit = limit
        self.always = always
        self.replaces = replaces

    def give(self, world: World, player: Player, item: Thing) -> bool:
        if player.health >= self.limit and not self.always:
            return False
        health = self.amount if self.replaces else wrap(player.health + self.amount)
        player.health = min(health, self.limit)
        player.body.health = player.health
        return True


@final
class Armor(Gift):
    def __init__(self, points: i64, factor: i64, divisor: i64, limit: i64) -> None:
        self.points = points
        self.factor = factor
        self.divisor = divisor
        self.limit = limit  # for one that adds
        self.adds = False
        self.always = False
        self.sets_share = False  # even where he already wears some

    def give(self, world: World, player: Player, item: Thing) -> bool:
        if self.points < 0 or self.factor == 0 or self.divisor == 0:
            return False
        is_bare = player.armor_factor == 0 or player.armor == 0
        if not self.always:
            if player.armor >= (self.limit if self.adds else self.points):
                return False
            if self.points == 0 and (is_bare or not self.sets_share):
                return False
        player.armor = (
            min(wrap(player.armor + self.points), self.limit) if self.adds else self.points
        )
        if is_bare or self.sets_share:
            player.armor_factor = self.factor
            player.armor_divisor = self.divisor
        return True


@final
class Ammo(Gift):
    def __init__(self, kind: i64, amount: i64, dropped: i64) -> None:
        self.kind = kind
        self.amount = amount
        self.dropped = dropped  # the amount from an item that a monster dropped
        self.least: i64 = 1  # what an amount of nothing gives
        self.follows_skill = True
        self.comes_with_weapon = False

    def give(self, world: World, player: Player, item: Thing) -> bool:
        amount = self.amount
        if item.flags & flags.DROPPED:
            own = 0 if self.comes_with_weapon else item.drop_amount
            amount = own if own != 0 else self.dropped
        if amount == 0 and self.comes_with_weapon:
            return False
        before = player.ammo[self.kind]
        if before == player.max_ammo[self.kind]:
            return False
        if self.follows_skill and (
            world.settings.skill == BABY or world.settings.skill == NIGHTMARE
        ):
            amount *= 2
        amount = amount if amount > 0 else self.least
        player.ammo[self.kind] = min(wrap(before + amount), player.max_ammo[self.kind])
        if before == 0 and player.weapon.flags & flags.AUTOSWITCHFROM:
            _raise_better_weapon(world, player, self.kind)
        return True


def _raise_better_weapon(world: World, player: Player, ammo: i64) -> None:
    best = player.weapon
    for weapon in world.content.weapons:
        if weapon.ammo != ammo or ammo == NO_AMMO or weapon.flags & flags.NOAUTOSWITCHTO:
            continue
        is_usable = player.owns(weapon.number) and player.ammo[ammo] >= weapon.ammo_per_shot
        if is_usable and weapon.selection_order < best.selection_order:
            best = weapon
    if best is not player.weapon:
        player.next_weapon = best


@final
class Arms(Gift):
    def __init__(self, weapon: Weapon, ammo: list[Ammo], has_slot: bool) -> None:
        self.weapon = weapon
        self.ammo = ammo
        self.has_slot = has_slot  # without one, he owns it but never raises it

    def give(self, world: World, player: Player, item: Thing) -> bool:
        gained = False
        for ammo in self.ammo:
            gained = ammo.give(world, player, item) or gained
        if player.owns(self.weapon.number):
            return gained
        player.give(self.weapon.number)
        if self.has_slot:
            player.next_weapon = self.weapon
        return True


@final
class Power(Gift):
    def __init__(self, name: str, tics: i64, renews: bool, adds: bool) -> None:
        self.name = name  # EDF's, in lower case and without "power"
        self.tics = tics
        self.renews = renews  # even while he has plenty left
        self.adds = adds

    def give(self, world: World, player: Player, item: Thing) -> bool:
        left = self._left(player)
        if not (self.renews or self.adds) and (left > _FADING_TICS or left < 0):
            return False
        tics = min(left + self.tics, i64(FOR_EVER)) if self.adds else self.tics
        tics = FOR_EVER if tics < 0 or left > FOR_EVER // 2 else tics
        if self.name == "invulnerable":
            player.invulnerable_tics = tics
        elif self.name == "partialinvisibility":
            player.blur_tics = tics
            player.body.flags |= flags.SHADOW
        elif self.name == "ironfeet":
            player.suit_tics = tics
        elif self.name == "strength":
            player.berserk = tics != 0
        elif self.name == "allmap":
            player.has_map = True
        return True

    def _left(self, player: Player) -> i64:
        if self.name == "invulnerable":
            return player.invulnerable_tics
        if self.name == "partialinvisibility":
            return player.blur_tics
        if self.name == "ironfeet":
            return player.suit_tics
        has_it = (
            player.has_map if self.name == "allmap" else self.name == "strength" and player.berserk
        )
        return -1 if has_it else 0


@final
class Key(Gift):
    def __init__(self, bit: i64) -> None:
        self.bit = bit

    def give(self, world: World, player: Player, item: Thing) -> bool:
        is_new = not player.keys & self.bit
        player.keys |= self.bit
        return is_new


@final
class Backpack(Gift):
    def __init__(self, limits: dict[int, int]) -> None:
        self.limits = limits

    def give(self, world: World, player: Player, item: Thing) -> bool:
        if player.has_backpack:
            return False
        player.has_backpack = True
        for kind, limit in self.limits.items():
            player.max_ammo[kind] = limit
        return True


@final
class Artifact(Gift):
    """Something to carry and use later. He never uses it, but he can carry only so many."""

    def __init__(self, name: str, amount: i64, limit: i64, whole: bool) -> None:
        self.name = name
        self.amount = amount
        self.limit = limit
        self.whole = whole  # he takes all of it or none

    def give(self, world: World, player: Player, item: Thing) -> bool:
        carried = player.extra if isinstance(player.extra, dict) else {}
        player.extra = carried
        count: i64 = carried.get(self.name, 0)
        if count == self.limit or (self.whole and count + self.amount > self.limit):
            return False
        carried[self.name] = min(count + self.amount, self.limit)
        return True


@final
class Unmodelled(Gift):
    """He takes it, and the result says that its effect was left out."""

    def __init__(self, reason: str) -> None:
        self.reason = reason

    def give(self, world: World, player: Player, item: Thing) -> bool:
        if self.reason not in world.unsupported:
            world.unsupported.append(self.reason)
        return True


@final
class Parcel:
    """All the effects of one item: EDF's pickupeffect."""

    def __init__(self, gifts: list[Gift], sound: i64) -> None:
        self.gifts = gifts
        self.sound = sound
        self.always = False  # he takes it even if it does him no good
        self.quiet_if_useless = False
        self.raises: Weapon | None = None


@final
class Gifts(Pickups):
    """An item's effects are looked up by its thing type, or else by its sprite."""

    def __init__(self, by_kind: dict[int, Parcel], by_sprite: dict[int, Parcel]) -> None:
        self.by_kind = by_kind
        self.by_sprite = by_sprite

    def take(self, world: World, player: Player, item: Thing) -> bool:
        parcel = self.by_kind.get(item.kind.number) or self.by_sprite.get(item.frame.sprite_number)
        if parcel is None:
            return False
        useful = False
        for gift in parcel.gifts:
            useful = gift.give(world, player, item) or useful
        if not useful and not parcel.always:
            return False
        weapon = parcel.raises
        if weapon is not None and weapon is not player.weapon and player.owns(weapon.number):
            player.next_weapon = weapon
        if parcel.sound != 0 and (useful or not parcel.quiet_if_useless):
            world.sound(player.body, parcel.sound)
        if not item.flags3 & flags.RAVENRESPAWN:
            return True
        _fade_away(world, player, item)
        return False


def _fade_away(world: World, player: Player, item: Thing) -> None:
    """P_RavenRespawn. Heretic's artifacts shrink to nothing instead of vanishing."""
    if item.flags & flags.COUNTITEM:
        world.items += 1
    if world.observer is not None:
        world.observer.picked_up(player, item)
    item.flags &= ~flags.SPECIAL
    last = item.kind.labels.get("pickup.remove")
    if last is None:
        spawning.remove(world, item)
    else:
        frames.set_state(world, item, last)
