"""The player: what he carries, what he is pressing, and the weapon in his hands."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.doom.sim.content import Content, Frame, Tuning, Weapon
from painchance.engines.doom.sim.thing import Thing

EYE_HEIGHT: Final = 41 << 16  # VIEWHEIGHT

# Buttons.
FIRE: Final = 1
USE: Final = 2
CHANGE_WEAPON: Final = 4
WEAPON_SHIFT: Final = 3

# Weapons.
FIST: Final = 0
PISTOL: Final = 1
SHOTGUN: Final = 2
CHAINGUN: Final = 3
ROCKET_LAUNCHER: Final = 4
PLASMA_RIFLE: Final = 5
BFG: Final = 6
CHAINSAW: Final = 7
SUPER_SHOTGUN: Final = 8

# Ammunition. A patch may also name type 4, of which there is never any.
BULLETS: Final = 0
SHELLS: Final = 1
CELLS: Final = 2
ROCKETS: Final = 3

# Keys. Each skull is three bits above its card.
BLUE_CARD: Final = 1
YELLOW_CARD: Final = 2
RED_CARD: Final = 4
SKULL_SHIFT: Final = 3


@final
class Layer:
    """The engine's pspdef_t: the weapon's sprite in the player's view, or its flash."""

    def __init__(self, null: Frame) -> None:
        self.frame = null
        self.tics: i64 = 0
        self.drop: i64 = 0  # sy: how far down the screen it is, which times raising and lowering


def _starting_ammo(tuning: Tuning, kinds: i64) -> vec[i64]:
    if tuning.starting_ammo:
        return vec[i64]([tuning.starting_ammo.get(kind, 0) for kind in range(kinds)])
    ammo = vec[i64]([0] * kinds)
    ammo[BULLETS] = tuning.initial_bullets
    return ammo


@final
class Player:
    def __init__(self, content: Content, body: Thing) -> None:
        tuning = content.tuning
        self.body = body  # mo
        self.dead = False  # playerstate is PST_DEAD
        self.wants_rebirth = False  # playerstate is PST_REBORN
        self.attacker: Thing | None = None

        self.health = tuning.initial_health
        self.armor: i64 = 0  # armorpoints
        self.armor_class: i64 = 0  # armortype
        self.keys: i64 = 0  # cards, as bits
        self.has_backpack = False
        self.armor_factor: i64 = 0  # with a divisor, the share saved, whatever the class
        self.armor_divisor: i64 = 0
        self.max_ammo = append(tuning.max_ammo[:], 0)
        self.ammo = _starting_ammo(tuning, len(tuning.max_ammo) + 1)
        weapons = tuning.starting_weapons or [content.weapons[FIST], content.weapons[PISTOL]]
        self.arsenal: int = 0  # weaponowned
        for weapon in weapons:
            self.arsenal |= 1 << int(weapon.number)

        self.berserk = False  # this and the next four are powers[]
        self.has_map = False
        self.invulnerable_tics: i64 = 0
        self.blur_tics: i64 = 0
        self.suit_tics: i64 = 0

        self.forward: i64 = 0  # this and the next three are cmd
        self.side: i64 = 0
        self.turn: i64 = 0
        self.buttons: i64 = 0
        self.jumps = False
        self.attack_held = True  # attackdown
        self.use_held = True  # usedown

        self.asked_weapon: i64 = 0  # Eternity's command: a weapon's id plus 1, for one tic

        self.weapon: Weapon = weapons[-1]  # readyweapon
        self.next_weapon: Weapon | None = None  # pendingweapon
        self.refires: i64 = 0  # refire
        self.weapon_counters: dict[int, list[int]] = {}  # by weapon number
        self.light: i64 = 0  # extralight, from the muzzle flash
        self.hands = Layer(content.null_frame)  # psprites[ps_weapon]
        self.flash = Layer(content.null_frame)  # psprites[ps_flash]

        self.on_ground = False
        self.jump_tics: i64 = 0  # until he can jump again
        self.bob: i64 = 0
        self.effort_x: i64 = 0  # the player's own momx, for bobbing: only what his steps gave him
        self.effort_y: i64 = 0
        self.eye_z: i64 = 0  # viewz
        self.eye_height: i64 = EYE_HEIGHT  # viewheight
        self.eye_speed: i64 = 0  # deltaviewheight

        self.extra: object = None  # for a game's own `Pickups`

        # What the engine never resets, and so what travels with him from level to level.
        self.leftovers = Leftovers()

    def owns(self, weapon: int) -> bool:
        return self.arsenal >> weapon & 1 != 0

    def give(self, weapon: int) -> None:
        self.arsenal |= 1 << weapon

    def counters(self) -> list[int]:
        """Those of the weapon in hand."""
        return self.weapon_counters.setdefault(self.weapon.number, [0, 0, 0])


@final
class Leftovers:
    """Values that outlive a level, and even the player's death."""

    def __init__(self) -> None:
        self.attack_range: i64 = 0  # of the last aim or shot, by anyone
        self.line_effects: dict[int, int] = {}  # by frame: a special that use has changed
