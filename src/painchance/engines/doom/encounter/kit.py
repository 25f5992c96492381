"""The player's loadout: read from what was typed, and given to him."""

from __future__ import annotations

from dataclasses import dataclass, field

from painchance.diagnostics import InputError
from painchance.engines.doom import names
from painchance.engines.doom.defs import Definitions
from painchance.engines.doom.duel.patching import READY, PatchWriter, Step
from painchance.engines.doom.duel.staging import AMMO_SPRITES, WEAPON_SPRITES
from painchance.engines.doom.sim.content import NO_AMMO
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.player import pickups
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.settings import BABY, NIGHTMARE
from painchance.engines.doom.sim.world import World
from painchance.model.encounter import EncounterSetup
from painchance.model.setup import Named
from painchance.spelling import name_key

_COLOURS = {"blue": held.BLUE_CARD, "yellow": held.YELLOW_CARD, "red": held.RED_CARD}
_KEYS = {f"{name}-key": bit | bit << held.SKULL_SHIFT for name, bit in _COLOURS.items()}
_KEYS["keys"] = sum(_KEYS.values())
_ITEMS = {name_key(it): it for it in ("backpack", *_KEYS)}
_SUIT = 100  # points for each step of an armor's class
_BOX = 5  # clips


@dataclass(slots=True)
class Kit:
    health: int
    armor: int
    weapons: list[Named] = field(default_factory=list)  # he starts with the first in hand
    items: list[str] = field(default_factory=list)
    ammo: dict[int, int] = field(default_factory=dict)  # of the types that are not as at a start

    @property
    def keys(self) -> int:
        return sum(
            {bit for it in self.items for bit in pickups.KEYS.values() if _KEYS.get(it, 0) & bit}
        )

    @property
    def has_backpack(self) -> bool:
        return "backpack" in self.items

    @property
    def is_berserk(self) -> bool:
        return any(it.berserk for it in self.weapons)


def read_kit(definitions: Definitions, world: World, setup: EncounterSetup) -> Kit:
    """`world` is a new game on the map. A weapon comes with all the ammunition he can carry."""
    player = world.player
    kit = Kit(setup.health or player.health, setup.armor)
    for word in setup.give:
        if item := _ITEMS.get(name_key(word)):
            kit.items.append(item)
        else:
            kit.weapons.append(names.resolve(definitions, word, "weapon"))
    kit.weapons, kit.items = list(dict.fromkeys(kit.weapons)), list(dict.fromkeys(kit.items))
    for named in kit.weapons:
        is_later = named.number in (held.PLASMA_RIFLE, held.BFG) and world.settings.shareware
        if is_later or (named.number == held.SUPER_SHOTGUN and not world.settings.commercial):
            raise InputError(f"the game that {setup.map} belongs to has no {named.label}")
        ammo = world.content.weapons[named.number].ammo
        if ammo != NO_AMMO and 0 <= ammo < len(player.max_ammo):
            kit.ammo[ammo] = max(player.max_ammo[ammo], 0) * (2 if kit.has_backpack else 1)
    types = {name_key(it.name).removesuffix("s"): it.number for it in definitions.ammo}
    for name, amount in setup.ammo:
        if (number := types.get(name_key(name).removesuffix("s"))) is None:
            known = ", ".join(it.name for it in definitions.ammo)
            raise InputError(f"there is no ammunition {name!r}: choose {known}")
        kit.ammo[number] = amount
    return kit


def hand_over(kit: Kit, world: World) -> None:
    """For rules whose fights are not exported. The world has yet to begin."""
    player = world.player
    player.health, player.keys, player.berserk = kit.health, kit.keys, kit.is_berserk
    player.armor, player.armor_class = kit.armor, 2 if kit.armor >= 2 * _SUIT else 1
    player.has_backpack = kit.has_backpack
    for ammo in range(len(player.ammo)):
        player.ammo[ammo] = kit.ammo.get(ammo, player.ammo[ammo])
        most = player.max_ammo[ammo] * (2 if kit.has_backpack else 1)
        player.max_ammo[ammo] = max(most, player.ammo[ammo])
    for named in reversed(kit.weapons):
        player.give(named.number)
        player.weapon = world.content.weapons[named.number]


class Pile:
    """The kit as items at his feet, which is how a demo can give it.

    The map's own items must give what they always do, so ammunition comes in whole clips. He never
    fires the `spare` rounds, and has room for them on top of the rest.
    """

    def __init__(
        self, kit: Kit, definitions: Definitions, world: World, patch: PatchWriter
    ) -> None:
        self.spare = [0] * len(AMMO_SPRITES)
        self._kit, self._world, self._patch = kit, world, patch
        patch.set("Misc", 0, initial_health=kit.health)
        self._raise_limits()
        weapons = dict.fromkeys(it.number for it in reversed(kit.weapons))
        self._weapons = [it for it in weapons if it in WEAPON_SPRITES]
        sprites = [pickups.BACKPACK] * kit.has_backpack + self._armor()
        sprites += [sprite for sprite, bit in pickups.KEYS.items() if kit.keys & bit]
        sprites += [sprite for ammo in AMMO_SPRITES for sprite in self._ammo(ammo)]
        # What he picks up last, he takes in hand.
        drawn = [WEAPON_SPRITES[it] for it in self._weapons]
        is_first = bool(kit.weapons) and kit.weapons[0].berserk
        sprites += (
            [*drawn, pickups.BERSERK] if is_first else [pickups.BERSERK] * kit.is_berserk + drawn
        )
        if drawn or kit.is_berserk:
            # Or he would raise his pistol and lower it again, while the monsters come.
            raised = definitions.weapons[held.PISTOL].raise_frame
            first = patch.frames([Step(2), Step(1, READY)], raised)
            patch.set("Weapon", held.PISTOL, raise_frame=first)
        props = {it: patch.prop(Step(-1, "", it), flags.SPECIAL) for it in dict.fromkeys(sprites)}
        self.editor_numbers = [props[it] for it in reversed(sprites)]  # he touches the last first

    def _raise_limits(self) -> None:
        """Or a bonus or a sphere would take away what he has over its limit."""
        health, tuning = self._kit.health, self._world.content.tuning
        if health <= self._world.player.health:
            return
        if health > tuning.max_bonus_health:
            is_exact = self._world.rules.bonus_health_is_max_health
            self._patch.set("Misc", 0, max_health=health if is_exact else -(-health // 2))
        if health > max(tuning.max_soulsphere, tuning.megasphere_health):
            self._patch.set("Misc", 0, max_soulsphere=health, megasphere_health=health)

    def _armor(self) -> list[int]:
        """The best suit that is not too much, and bonuses for the rest."""
        tuning, wanted = self._world.content.tuning, self._kit.armor
        suits = {
            tuning.green_armor_class * _SUIT: [pickups.GREEN_ARMOR],
            tuning.blue_armor_class * _SUIT: [pickups.BLUE_ARMOR],
            0: [],
        }
        points = max(it for it in suits if 0 <= it <= wanted)
        if wanted > points and wanted > min(tuning.max_armor, points + 1000):
            raise InputError(f"no player of this game can have {wanted} armor")
        return suits[points] + [pickups.ARMOR_BONUS] * (wanted - points)

    def _ammo(self, ammo: int) -> list[int]:
        kit, content = self._kit, self._world.content
        if ammo not in kit.ammo:
            return []
        clip = content.tuning.clip_ammo[ammo]
        clip *= 2 if self._world.settings.skill in (BABY, NIGHTMARE) else 1
        weapons = sum(content.weapons[it].ammo == ammo for it in self._weapons)
        short = kit.ammo[ammo] - clip * (2 * weapons + kit.has_backpack)
        if ammo == held.BULLETS:
            self._patch.set("Misc", 0, initial_bullets=max(short, 0))
            short = min(short, 0)
        if short > 0 and not 0 < -(-short // max(clip, 1)) <= 2000 * (clip > 0):
            raise InputError(
                f"this game's pickups cannot give {kit.ammo[ammo]} of ammo type {ammo}"
            )
        clips = -(-short // clip) if short > 0 else 0
        self.spare[ammo] = clips * clip - short
        usual = content.tuning.max_ammo[ammo] * (2 if kit.has_backpack else 1)
        most = max(usual, kit.ammo[ammo]) + self.spare[ammo]
        if most != usual:
            self._patch.set("Ammo", ammo, maximum=-(-most // (2 if kit.has_backpack else 1)))
        small = AMMO_SPRITES[ammo]
        return [small + 1] * (clips // _BOX) + [small] * (clips % _BOX)  # its box follows each
