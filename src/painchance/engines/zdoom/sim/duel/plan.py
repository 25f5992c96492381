"""What is the same in every fight of a duel."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import atan2
from painchance.engines.zdoom.vm.states import State
from painchance.model.player.arms import Arm
from painchance.model.player.kinds import Body
from painchance.model.player.room import Room

# Buttons
ATTACK: Final = 1
ALT_ATTACK: Final = 32
RELOAD: Final = 64

ENDLESS_REACH: Final = 1e9

_MOST_LOFT: Final = 40.0


@final
class Supply:
    """One kind of the player's ammunition."""

    def __init__(self, kind: Class, amount: i64, use: i64) -> None:
        self.kind = kind
        self.amount = amount  # that he starts with
        self.use = use  # what a shot needs
        self.is_endless = True  # if not, the weapon fills it by itself, as a magazine
        self.is_given = True  # or it is the weapon's own count, which is left to it
        self.is_counted = True  # or it drains with no shot, as stamina does


@final
class Handling:
    """How a person would use one weapon."""

    def __init__(self, weapon: Class, trigger: i64) -> None:
        self.weapon = weapon
        self.trigger = trigger
        self.supplies: list[Supply] = []
        self.taps = False  # he lets go after each shot
        self.charge: i64 = 0  # the tics after which he lets go; 0 for never
        self.pump: i64 = 0  # the tics for which he holds the other trigger, after a tap
        self.has_reload_key = False
        self.comes_empty = False  # so he loads it before the fight
        self.patience: i64 = 175  # tics with no shot, after which he tries the key; 0 for never
        self.reach: i64 = 0  # 0 if it has no limit that is known
        self.rests: set[State] = set()  # what it shows when it is left alone
        self.signals_ready = True  # if not, it reads the buttons itself
        self.spawns: dict[Class, bool] | None = None  # what he saw it spawn, and whether each hurt
        self.tokens: set[Class] = set()  # those that only set something off, with a scratch

    def is_shot(self, kind: Class, is_weapons: bool) -> bool:
        """For something that he spawns, whose code may be harmful. His footsteps are no shots."""
        return self.spawns is None or self.spawns.get(kind, is_weapons)


@final
class Arc:
    """How a missile flies that he fires level, and that falls."""

    def __init__(self, speed: float, rise: float, fall: float) -> None:
        self.speed = speed
        self._rise = rise
        self._fall = fall

    def loft(self, gap: float) -> float:
        """The degrees by which he aims higher, for it to come down at that distance."""
        lacking = 0.5 * self._fall * max(gap, 0.0) / self.speed - self._rise
        return max(-_MOST_LOFT, min(atan2(lacking, self.speed), _MOST_LOFT))


@final
class Moves:
    """What the moving player's policy starts from."""

    def __init__(self, kind: str, room: Room, body: Body) -> None:
        self.kind = kind
        self.room = room
        self.body = body
        self.keeps_distance = 0.0


@final
class Repute:
    """What a player knows of a class of monster or missile from having met it."""

    def __init__(self) -> None:
        self.attack_states: set[State] = set()
        self.signs: i64 = 0  # the policy's
        self.splash = 0.0
        self.has_trail = False


@final
class Entrant:
    """A monster, and where it starts."""

    def __init__(self, kind: Class, x: float, y: float, angle: float, is_a: bool) -> None:
        self.kind = kind
        self.x = x
        self.y = y
        self.angle = angle
        self.is_a = is_a


@final
class Lore:
    """What is known of classes without running them. Each answer is worked out once."""

    def __init__(
        self,
        pain_starts: Callable[[Class], set[State]],
        ends_flinch: Callable[[Class, State], bool],
        is_attack: Callable[[State], bool],
        is_harmful: Callable[[Class], bool],
        may_breed: Callable[[Class, State | None], bool],
        repute: Callable[[Class], Repute],
    ) -> None:
        self.pain_starts = pain_starts
        self.ends_flinch = ends_flinch
        self.may_breed = may_breed
        self._is_attack = is_attack
        self._is_harmful = is_harmful
        self._attacks: dict[State, bool] = {}
        self._harms: dict[Class, bool] = {}
        self._repute = repute
        self._reputes: dict[Class, Repute] = {}

    def repute(self, kind: Class) -> Repute:
        known = self._reputes.get(kind)
        if known is None:
            known = self._reputes[kind] = self._repute(kind)
        return known

    def is_attack(self, state: State) -> bool:
        """Whether entering it is an attack for certain, even a blow that meets nothing."""
        known = self._attacks.get(state)
        if known is None:
            known = self._attacks[state] = self._is_attack(state)
        return known

    def is_harmful(self, kind: Class) -> bool:
        known = self._harms.get(kind)
        if known is None:
            known = self._harms[kind] = self._is_harmful(kind)
        return known


@final
class FightPlan:
    """With no `weapons`, the player only watches. He starts with the first.

    `as_measured` is for comparing with the fights measured in ZDoom. There the player is seen at
    once, cannot be pushed, keeps no place, and turns after he fires.
    """

    def __init__(self, lore: Lore, weapons: list[Handling]) -> None:
        self.lore = lore
        self.weapons = weapons
        self.has_player = len(weapons) > 0
        self.entrants: list[Entrant] = []
        self.gifts: list[tuple[Class, int]] = []
        self.amounts: list[tuple[Class, int]] = []  # that items are then set to
        self.endless: list[tuple[Supply, int]] = []  # each with the amount that it is kept at
        self.health: i64 = 0
        self.is_pinned = False
        self.closes_to: i64 = 0  # the gap at which he stops walking; 0 if he keeps his place
        self.follows_at: i64 = 0  # the distance at which he follows a target that he cannot hit
        self.max_tics: i64 = 0
        self.as_measured = False
        self.moves: Moves | None = None  # None for the turret
        self.arms: list[Arm] = []  # by weapon; the turret needs them only to choose among several
        self.arcs: list[Arc | None] = [None for _ in weapons]  # that he allows for
        self.is_awake = False
        self.kills_all = False
        self.holds_fire = False
        self.b_health: i64 = 0  # that B is given again in every tic; 0 for none
