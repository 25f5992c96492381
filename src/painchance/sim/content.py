"""A linked game: frames, kinds of thing and weapons that point straight at each other.

`link` fills these in, and nothing changes them afterwards, so every world can share them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from librt.vecs import vec
from mypy_extensions import i64

if TYPE_CHECKING:
    from painchance.sim.action import Action

NO_AMMO: Final = 5
NO_GROUP: Final = 0
GROUPLESS: Final = -1  # a projectile group whose members hurt even their own kind

# The engine names some things and frames in its own code; all of those lie below these numbers.
_BUILT_IN_KINDS: Final = 147
_BUILT_IN_FRAMES: Final = 1085


@final
class Frame:
    """One step of an animation. Frame 0 removes the thing that enters it."""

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
        self.next: Frame = self


@final
class Kind:
    """A type of thing. A missing frame is frame 0, and a missing sound is 0."""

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
        self.drop: Kind | None = None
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
        self.helper: Kind | None = None  # what stands in for MBF's dogs
        self.max_ammo = vec[i64]([0] * 4)
        self.clip_ammo = vec[i64]([0] * 4)


@final
class Content:
    """Every frame, kind and weapon of one game, by DeHackEd number."""

    def __init__(self) -> None:
        frames = [Frame(number) for number in range(_BUILT_IN_FRAMES)]
        kinds = [Kind(number, frames[0]) for number in range(_BUILT_IN_KINDS)]
        self.null_frame = frames[0]
        self.frames: dict[int, Frame] = dict(enumerate(frames))
        self.kinds: dict[int, Kind] = dict(enumerate(kinds))
        self.weapons = vec[Weapon]([Weapon(number, frames[0]) for number in range(9)])
        self.by_editor_number: dict[int, Kind] = {}
        self.tuning = Tuning()
        self._low_frames = vec[Frame](frames)
        self._low_kinds = vec[Kind](kinds)

    def frame(self, number: i64) -> Frame:
        """The frame with this number. A new number gets a frame that is not `defined`."""
        if 0 <= number < _BUILT_IN_FRAMES:
            return self._low_frames[number]
        if number not in self.frames:
            self.frames[number] = Frame(number)
        return self.frames[number]

    def kind(self, number: i64) -> Kind:
        """The kind with this number. A new number gets a kind that is not `defined`."""
        if 0 <= number < _BUILT_IN_KINDS:
            return self._low_kinds[number]
        if number not in self.kinds:
            self.kinds[number] = Kind(number, self.null_frame)
        return self.kinds[number]
