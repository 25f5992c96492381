"""A linked game: frames, thing types and weapons that point straight at each other.

`link` fills these in, and nothing changes them afterwards, so every world can share them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.doom.sim.combat.effects import Ambience, Blood, Drop, Puff, Terrain
from painchance.engines.doom.sim.math.fixed import INT_MIN, UNIT
from painchance.engines.doom.sim.player.hooks import Pickups

if TYPE_CHECKING:
    from painchance.engines.doom.sim.action import Action

NO_AMMO: Final = 5
NO_GROUP: Final = 0
USUAL: Final[i64] = INT_MIN  # for a value that follows from the others unless a mod gives it
IMMUNE: Final[i64] = INT_MIN  # as a damage factor
GROUPLESS: Final = -1  # a projectile group whose members hurt even their own type

# The engine names some things and frames in its own code; all of those lie below these numbers.
_BUILT_IN_KINDS: Final = 147
_BUILT_IN_FRAMES: Final = 1085


@final
class Frame:
    """The engine's state_t. Frame 0 removes the thing that enters it."""

    def __init__(self, number: i64) -> None:
        self.number = number
        self.name = ""  # such as "imp.pain+1", where one is known
        self.defined = False  # False where the engine would read outside its table
        self.sprite = ""
        self.sprite_number: i64 = 0  # decides what a pickup gives, whatever the sprite's name
        self.subframe: i64 = 0
        self.misc1: i64 = 0  # on a weapon, a nonzero misc1 moves it to the height misc2
        self.misc2: i64 = 0
        self.tics: i64 = -1
        self.fast_tics: i64 = -1  # the length with fast monsters
        self.action: Action | None = None
        # Eternity keeps arguments as text, since their meaning depends on who reads them.
        self.args: list[str] = []  # "" for one that was left out
        self.args_from_patch = False  # so a fixed-point one is written as its raw value
        self.order: i64 = -1  # its place in `Content.frames_in_order`
        self.passes_at_zero = False  # a thing left in it with no tics moves on, as in DECORATE
        self.next: Frame = self


@final
class ThingType:
    """The engine's mobjinfo_t. A missing frame is frame 0, and a missing sound is 0."""

    def __init__(self, number: i64, null: Frame) -> None:
        self.number = number  # as DeHackEd counts: the player is 1
        self.name = ""
        self.defined = False
        self.editor_number: i64 = -1
        self.health: i64 = 0
        self.reaction_time: i64 = 0
        self.pain_chance: i64 = 0
        self.speed: i64 = 0  # whole units for a walker, fixed point for a missile
        self.fast_speed: i64 = 0  # the speed with fast monsters
        self.radius: i64 = 0
        self.height: i64 = 0
        self.mass: i64 = 0
        self.damage: i64 = 0
        self.melee_range: i64 = 0
        self.flags: i64 = 0
        self.flags2: i64 = 0
        self.infighting_group: i64 = NO_GROUP
        self.projectile_group: i64 = NO_GROUP
        self.splash_group: i64 = NO_GROUP
        self.drop: ThingType | None = None
        self.see_sound: i64 = 0
        self.attack_sound: i64 = 0
        self.pain_sound: i64 = 0
        self.death_sound: i64 = 0
        self.active_sound: i64 = 0
        self.rip_sound: i64 = 0
        self.spawn_frame = null
        self.see_frame = null
        self.pain_frame = null
        self.melee_frame = null
        self.missile_frame = null
        self.death_frame = null
        self.gib_frame = null
        self.raise_frame = null

        # Beyond DeHackEd. Names of labels and damage types are in lower case.
        self.flags3: i64 = 0
        self.parent: ThingType | None = None
        self.labels: dict[str, Frame] = {}  # all, inherited too: "see", "heal", "pain.fire"
        self.crash_frame = null
        self.gib_health: i64 = USUAL  # it is gibbed below this
        self.true_height: i64 = 0  # its picture's, used with `Rules.true_heights`; 0 is none
        self.missile_height: i64 = 32 * UNIT
        self.bullet_height: i64 = 8 * UNIT  # above its middle
        self.damage_dice: i64 = 8
        self.damage_type = ""  # of what it inflicts; "playermisc" is that of the weapon in hand
        self.damage_special = ""  # "minotaurcharge" or "whirlwind"
        self.damage_factors: dict[str, int] = {}  # fixed point, or IMMUNE
        self.rounded_factors: set[str] = set()
        self.top_damage: i64 = 0  # to whatever stands on it, when the time has no bit of the mask
        self.top_damage_mask: i64 = 0
        self.aim_shift: i64 = -1  # how badly others aim at it; above 24 is perfectly
        self.respawn_tics: i64 = 12 * 35
        self.respawn_chance: i64 = 4
        self.alliances: i64 = 0  # bits of groups whose missiles do not hurt each other
        self.truces: i64 = 0  # bits of groups that do not turn on each other
        self.drops: list[Drop] = []  # beside `drop`, in the order in which the engine tries them
        self.blood: dict[int, Blood | None] = {}  # by cause (`effects.SHOT`...); absent is Doom's
        self.on_massacre: Action | None = None
        self.extra: object = None  # for Eternity's note of what is not simulated


@final
class Weapon:
    """A weapon slot, numbered as DeHackEd numbers them: the fist is 0."""

    def __init__(self, number: i64, null: Frame) -> None:
        self.number = number
        self.name = ""
        self.ammo: i64 = NO_AMMO
        self.ammo_per_shot: i64 = 0
        self.ammo_per_shot_given = False  # the stock attacks obey it only when a patch set it
        self.flags: i64 = 0
        self.raise_frame = null
        self.lower_frame = null
        self.ready_frame = null
        self.fire_frame = null
        self.flash_frame = null

        # Beyond DeHackEd.
        self.id: i64 = -1  # what an Eternity demo calls it
        self.labels: dict[str, Frame] = {}
        self.hold_frame = null  # for a refire, if it has one
        self.recoil: i64 = USUAL  # the kick, in fixed point
        self.selection_order: i64 = 0  # out of ammo, the lowest that has some is raised
        self.raise_sound: i64 = USUAL
        self.ready_sound: i64 = USUAL
        self.damage_type = ""


@final
class Tuning:
    """The game-wide numbers of a patch's `Misc` and `Ammo` blocks."""

    def __init__(self) -> None:
        self.initial_health: i64 = 0
        self.initial_bullets: i64 = 0
        self.max_health: i64 = 0  # the most that a medikit gives
        self.max_bonus_health: i64 = 0  # the most that a health bonus gives
        self.max_armor: i64 = 0
        self.green_armor_class: i64 = 0
        self.blue_armor_class: i64 = 0
        self.max_soulsphere: i64 = 0
        self.soulsphere_health: i64 = 0
        self.megasphere_health: i64 = 0
        self.bfg_cells: i64 = 0
        self.species_infight = False
        self.helper: ThingType | None = None  # what stands in for MBF's dogs
        # By type. A game may have more: types 4 and NO_AMMO are then left empty.
        self.max_ammo = vec[i64]([0] * 4)
        self.clip_ammo = vec[i64]([0] * 4)
        # Where a game gives these, they replace Doom's marine, his weapons and his bullets.
        self.player: ThingType | None = None
        self.starting_weapons: list[Weapon] = []  # the last is in his hands
        self.starting_ammo: dict[int, int] = {}

    def set_ammo(self, limits: list[int], clips: list[int]) -> None:
        self.max_ammo = vec[i64](limits)
        self.clip_ammo = vec[i64](clips)


@final
class Content:
    """Every frame, thing type and weapon of one game, by DeHackEd number."""

    def __init__(self) -> None:
        frames = [Frame(number) for number in range(_BUILT_IN_FRAMES)]
        kinds = [ThingType(number, frames[0]) for number in range(_BUILT_IN_KINDS)]
        self.null_frame = frames[0]
        self.blank_kind = ThingType(0, frames[0])  # of `World.nobody`
        self.frames: dict[int, Frame] = dict(enumerate(frames))
        self.kinds: dict[int, ThingType] = dict(enumerate(kinds))
        self.weapons = vec[Weapon]([Weapon(number, frames[0]) for number in range(9)])
        self.by_editor_number: dict[int, ThingType] = {}
        self.tuning = Tuning()

        # Beyond DeHackEd. Names are in lower case. `weapons` may grow, each at its `number`.
        self.kinds_by_name: dict[str, ThingType] = {}
        self.frames_by_name: dict[str, Frame] = {}
        self.sounds_by_name: dict[str, int] = {}  # every sound has a number, if only a made-up one
        self.strings: dict[str, str] = {}  # by name, and by number in decimal
        self.frames_in_order: list[Frame] = []  # as defined, which is how offsets count
        self.unknown_kind: ThingType | None = None  # what a bad thing name or number spawns
        self.puffs: dict[str, Puff] = {}
        self.terrain: dict[str, Terrain] = {}  # by flat, in upper case
        self.ambience: dict[int, Ambience] = {}
        self.hatchlings: list[tuple[int, ThingType]] = []  # of a boss cube, each for draws below
        self.pickups: Pickups | None = None

        self._low_frames = vec[Frame](frames)
        self._low_kinds = vec[ThingType](kinds)

    def add_weapon(self) -> Weapon:
        weapon = Weapon(len(self.weapons), self.null_frame)
        self.weapons = append(self.weapons, weapon)
        return weapon

    def frame(self, number: i64) -> Frame:
        """The frame with this number. A new number gets a frame that is not `defined`."""
        if 0 <= number < _BUILT_IN_FRAMES:
            return self._low_frames[number]
        if number not in self.frames:
            self.frames[number] = Frame(number)
        return self.frames[number]

    def kind(self, number: i64) -> ThingType:
        """The thing type with this number. A new number gets one that is not `defined`."""
        if 0 <= number < _BUILT_IN_KINDS:
            return self._low_kinds[number]
        if number not in self.kinds:
            self.kinds[number] = ThingType(number, self.null_frame)
        return self.kinds[number]
