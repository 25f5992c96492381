"""Pickups and their effects."""

from __future__ import annotations

from typing import Any

from painchance.engines.doom.eternity_defs import EdfDefinitions, Record
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.eternity import pickups
from painchance.engines.doom.sim.eternity.pickups import Gift, Gifts, Parcel
from painchance.engines.doom.sim.player import player as held

_SECOND = 35
_CARDS = {"blue": held.BLUE_CARD, "yellow": held.YELLOW_CARD, "red": held.RED_CARD}
_KEYS = {f"{colour}card": bit for colour, bit in _CARDS.items()} | {
    f"{colour}skull": bit << held.SKULL_SHIFT for colour, bit in _CARDS.items()
}
# The last two only light the view.
_POWERS = (
    "invulnerable",
    "strength",
    "partialinvisibility",
    "ironfeet",
    "allmap",
    "lightamp",
    "torch",
)
UNMODELLED_POWERS = {
    "powertotalinvisibility": "PowerTotalInvisibility",
    "powerghost": "PowerGhost",
    "powersilent": "PowerSilent",
    "powerflight": "PowerFlight",
    "powerweaponlevel2": "PowerWeaponLevel2",
}


def weapons_in_slots(game: EdfDefinitions) -> set[int]:
    """The weapons that the player can raise by himself."""
    slots = game.section("playerclass")[game.player_class].values.get("weaponslot", {})
    named = {name for names in slots.values() for name in names}
    return {it.number for it in game.edf_weapons() if it.slotted or it.edf_name.lower() in named}


def link_pickups(content: Content, game: EdfDefinitions) -> Gifts:
    linker = _Linker(content, game)
    effects = game.section("pickupeffect")
    return Gifts(
        {it.number: linker.parcel(it.pickup) for it in game.edf_things() if it.pickup},
        {sprite: linker.parcel(effects[name]) for sprite, name in game.pickup_sprites.items()},
    )


class _Linker:
    def __init__(self, content: Content, game: EdfDefinitions) -> None:
        self._content = content
        self._items = game.section("item")
        self._ammo = game.ammo_numbers()
        self._weapons = {it.edf_name.lower(): it.number for it in game.edf_weapons()}
        self._in_slots = weapons_in_slots(game)
        player = game.section("playerclass")[game.player_class].values
        most = player.get("maxhealth", 100)
        self._healths = {"@maxhealth": most, "@superhealth": player.get("superhealth", most)}

    def parcel(self, record: Record) -> Parcel:
        values, flags = record.values, record.values.get("flags", ())
        given: list[Gift] = []
        for name in values.get("effects", ()):
            if name in self._weapons:
                given.append(pickups.Arms(self._content.weapons[self._weapons[name]], [], False))
            elif name in self._items:
                given += self._gifts(name, self._items[name])
            else:
                break  # the engine reads no further
        if "givesbackpackammo" in flags:
            for name in self._ammo:
                if amount := self._items[name].values.get("ammo.backpackamount", 0):
                    given.append(self._ammo_gift(name, amount, amount, with_weapon=True))
        parcel = Parcel(given, self._content.sounds_by_name.get(values.get("sound", ""), 0))
        parcel.always = "alwayspickup" in flags
        parcel.quiet_if_useless = "silentnobenefit" in flags
        if (number := self._weapons.get(values.get("changeweapon", ""), -1)) in self._in_slots:
            parcel.raises = self._content.weapons[number]
        return parcel

    def _gifts(self, name: str, record: Record) -> list[Gift]:
        values = record.values
        if record.kind == "healtheffect":
            amount, limit = (values.get(key, 0) for key in ("amount", "maxamount"))
            amount, limit = self._healths.get(amount, amount), self._healths.get(limit, limit)
            always, replaces = values.get("alwayspickup", False), values.get("sethealth", False)
            return [pickups.Health(amount, limit, always, replaces)]
        if record.kind == "armoreffect":
            return [_armor(values)]
        if record.kind == "powereffect":
            return _power(values)
        if record.kind == "weapongiver":
            return self._arms(values)
        if record.kind == "artifact":
            return self._artifact(name, record)
        if values.get("ammo") not in self._ammo:
            return []
        amount = values.get("amount", 0)
        ammo = self._ammo_gift(values["ammo"], amount, values.get("dropamount", amount))
        ammo.follows_skill = not values.get("ignoreskill", False)
        return [ammo]

    def _ammo_gift(
        self, name: str, amount: int, dropped: int, with_weapon: bool = False
    ) -> pickups.Ammo:
        ammo = pickups.Ammo(self._ammo[name], amount, dropped)
        ammo.least = self._items[name].values.get("amount", 1)
        ammo.comes_with_weapon = with_weapon
        return ammo

    def _arms(self, values: dict[str, Any]) -> list[Gift]:
        number = self._weapons.get(values.get("weapon", ""))
        if number is None:
            return []
        ammo = []
        for name, *amounts in reversed(values.get("ammogiven", ())):
            if name in self._ammo and amounts and amounts[0] >= 0:
                dropped = amounts[1] if len(amounts) > 1 and amounts[1] >= 0 else amounts[0]
                ammo.append(self._ammo_gift(name, amounts[0], dropped, with_weapon=True))
        return [pickups.Arms(self._content.weapons[number], ammo, number in self._in_slots)]

    def _artifact(self, name: str, record: Record) -> list[Gift]:
        values = record.values
        amount = values.get("amount", 1)
        if name in _KEYS:
            return [pickups.Key(_KEYS[name])]
        if name == "backpackitem":
            limits = {
                number: self._items[ammo].values.get("ammo.backpackmaxamount", 0)
                for ammo, number in self._ammo.items()
                if self._items[ammo].values.get("artifacttype") == "ammo"
            }
            return [pickups.Backpack(limits)]
        if name in self._ammo:
            ammo = self._ammo_gift(name, amount, amount, with_weapon=True)
            ammo.follows_skill = False
            return [ammo]
        limit, whole = values.get("maxamount", 1), values.get("fullamountonly", False)
        return [pickups.Artifact(name, amount, limit, whole)]


def _armor(values: dict[str, Any]) -> Gift:
    share = values.get("savefactor", 1), values.get("savedivisor", 3)
    armor = pickups.Armor(values.get("saveamount", -1), *share, values.get("maxsaveamount", 0))
    armor.adds = values.get("additive", False)
    armor.always = values.get("alwayspickup", False)
    armor.sets_share = values.get("setabsorption", False)
    return armor


def _power(values: dict[str, Any]) -> list[Gift]:
    name = values.get("type", "")
    if name in UNMODELLED_POWERS:
        return [pickups.Unmodelled(f"{UNMODELLED_POWERS[name]} is not supported")]
    if name not in (f"power{it}" for it in _POWERS):
        return []
    tics = pickups.FOR_EVER if values.get("permanent") else values.get("duration", 0) * _SECOND
    renews, adds = values.get("overridesself", False), values.get("additivetime", False)
    return [pickups.Power(name.removeprefix("power"), tics, renews, adds)]
