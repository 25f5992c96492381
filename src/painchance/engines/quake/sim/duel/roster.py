"""Who fights in a level, and on whose side all the rest of it is."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.engines.quake.sim import vectors
from painchance.engines.quake.sim.gunner import is_missile
from painchance.engines.quake.sim.layout import MONSTER
from painchance.engines.quake.vm.state import PLAYER, State
from painchance.model.score import Score

NOBODY: Final = -1


@final
class Member:
    def __init__(self, number: i64, entity: i64, is_a: bool, health: float) -> None:
        self.number = number  # in the score
        self.entity = entity
        self.is_a = is_a
        self.is_alive = True
        self.is_in_pain = False
        self.health = health  # at the end of the last frame
        self.lost = 0.0  # to the hits of this one
        self.attacked_at: i64 = -1  # the frame


@final
class Roster:
    def __init__(self, score: Score) -> None:
        self.score = score
        self.members: list[Member] = []
        # By entity: its number as a fighter, that of the fighter that it comes from, and a
        # number that no other entity has had.
        self._numbers = vec[i64]()
        self._makers = vec[i64]()
        self._serials = vec[i64]()
        self._launched = vec[i64]()  # 1 if it has been seen as a missile, or comes from one
        self._spawned: i64 = 0

    def enlist(self, state: State, entity: i64, is_a: bool) -> Member:
        number: i64 = self.score.enlist(is_a)
        member = Member(number, entity, is_a, state.get(entity, state.program.fields.health))
        self.members.append(member)
        self._make_room(entity)
        self._numbers[entity] = self._makers[entity] = number
        return member

    def spawned(self, entity: i64, parent: i64) -> None:
        self._make_room(max(entity, parent))
        self._numbers[entity] = NOBODY
        self._makers[entity] = self._makers[parent]
        self._launched[entity] = self._launched[parent]
        self._spawned += 1
        self._serials[entity] = self._spawned

    def _make_room(self, entity: i64) -> None:
        while len(self._numbers) <= entity:
            self._numbers = append(self._numbers, NOBODY)
            self._makers = append(self._makers, NOBODY)
            self._launched = append(self._launched, 0)
            self._spawned += 1
            self._serials = append(self._serials, self._spawned)

    def serial(self, entity: i64) -> i64:
        self._make_room(entity)
        return self._serials[entity]

    def member(self, entity: i64) -> Member | None:
        if entity >= len(self._numbers) or self._numbers[entity] == NOBODY:
            return None
        return self.members[self._numbers[entity]]

    def maker(self, entity: i64) -> Member | None:
        """The fighter that it is, or that it comes from."""
        if entity >= len(self._makers) or self._makers[entity] == NOBODY:
            return None
        return self.members[self._makers[entity]]

    def launcher(self, state: State, missile: i64) -> Member | None:
        """A mod may make an entity long before anyone fires it, so its owner counts first."""
        owner: i64 = state.entity_in(missile, state.program.fields.owner)
        return self.member(owner) or self.maker(missile)

    def is_for(self, state: State, stray: i64, is_a: bool) -> bool:
        """Whether a monster is on this side: by whom it hunts, or else by who spawned it."""
        prey = self.member(state.entity_in(stray, state.program.fields.enemy))
        if prey is not None:
            return prey.is_a != is_a
        maker = self.maker(stray)
        return maker is not None and maker.is_a == is_a

    def is_new_missile(self, state: State, entity: i64) -> bool:
        """True once for each, and never for what another missile breaks up into."""
        self._make_room(entity)
        if self._launched[entity] or not is_missile(state, entity):
            return False
        self._launched[entity] = 1
        return True

    def is_stray(self, state: State, entity: i64) -> bool:
        """Whether it is a monster that can be killed, and is not enlisted."""
        return (
            entity > PLAYER
            and state.flags(entity) & MONSTER != 0
            and state.can_be_hurt(entity)
            and self.member(entity) is None
        )

    def stands(self, is_a: bool) -> bool:
        for member in self.members:
            if member.is_alive and member.is_a == is_a:
                return True
        return False

    def nearest_foe(self, state: State, of: Member) -> Member | None:
        nearest: Member | None = None
        least = 0.0
        for member in self.members:
            if member.is_alive and member.is_a != of.is_a:
                apart = distance(state, of.entity, member.entity)
                if nearest is None or apart < least:
                    nearest, least = member, apart
        return nearest


def distance(state: State, one: i64, other: i64) -> float:
    """As seen from above."""
    origin: i64 = state.program.fields.origin
    x = state.get(one, origin) - state.get(other, origin)
    return vectors.length(x, state.get(one, origin + 1) - state.get(other, origin + 1), 0.0)


def radius(state: State, entity: i64) -> float:
    return state.get(entity, state.program.fields.size) * 0.5
