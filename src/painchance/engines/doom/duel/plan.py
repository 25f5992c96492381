"""What is the same in every fight of a duel."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.model.player.arms import Arm
from painchance.model.player.kinds import Body
from painchance.model.player.room import Room

if TYPE_CHECKING:
    from painchance.engines.doom.flinch import IsOver

NO_WEAPON: Final = -1


@final
class Repute:
    """What a player knows of one type of thing."""

    def __init__(self) -> None:
        self.is_monster = False
        self.breeds = False  # a monster can come of it
        self.is_harmful = False
        self.splash = 0.0
        self.signs: i64 = 0  # as in `model.player.senses`
        self.attack_frames: set[Frame] = set()


@final
class FightPlan:
    def __init__(
        self, ends_flinch: IsOver, study: Callable[[ThingType], Repute], room: Room, body: Body
    ) -> None:
        self.room = room
        self.body = body
        self.weapon: i64 = NO_WEAPON  # that he starts with
        self.weapons: list[int] = []
        self.arms: list[Arm] = []  # one for each of those, unless he has nothing to decide
        self.reach: i64 = 0  # of the weapon; 0 if it is not known
        self.closes_to: i64 = 0  # the gap at which he stops walking; 0 if he keeps his place
        self.follows_at: i64 = 0  # the distance at which he follows a target that he cannot hit
        self.turn_step: i64 = 1  # the finest turn that the demo can hold
        self.max_tics: i64 = 0
        self.opening_tics: i64 = 0
        self.a_count: i64 = 0
        self.b_count: i64 = 0
        # The rest are as in `DuelSetup`.
        self.mover = ""  # the kind of player, unless he is the turret
        self.awake = False
        self.kill_all = False
        self.holds_fire = False
        self.keeps_distance: i64 = 0
        self.enduring_health: i64 = 0
        self._ends_flinch = ends_flinch
        self._flinch_ends: dict[ThingType, dict[Frame, bool]] = {}
        self._study = study
        self._reputes: dict[ThingType, Repute] = {}

    def ends_flinch(self, kind: ThingType, frame: Frame) -> bool:
        """Kept here as well, since a call out of the compiled core is slow."""
        known = self._flinch_ends.get(kind)
        if known is None:
            known = self._flinch_ends[kind] = {}
        answer = known.get(frame)
        if answer is None:
            answer = known[frame] = self._ends_flinch(kind, frame)
        return answer

    def repute(self, kind: ThingType) -> Repute:
        found = self._reputes.get(kind)
        if found is None:
            found = self._reputes[kind] = self._study(kind)
        return found
