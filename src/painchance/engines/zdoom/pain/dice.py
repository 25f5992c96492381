"""A trial's random numbers: where each is drawn, and ways to dictate them."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from mypy_extensions import i64

from painchance.engines.zdoom.pain.places import Place, Places
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.rng import Dice

PASS, FAIL = 0, 1

_ALL_BITS = 1 << 32
_REAL_BITS = 1 << 30  # those that `frandom` reads
_MOST_DICTATED = 5000  # from one site, since a script may draw until it likes the number
# The engine's own, for blood and the like. They are not worth trials by themselves.
_COSMETIC = frozenset(
    "SpawnActor SpawnPuff SpawnBlood BloodSplatter RipperBlood FAxeSplatter CheckThing ActorDie "
    "TraceBleed LightningDamage PoisonDamage".split()
)


class Site(NamedTuple):
    """What draws a number. With no `sides`, all 32 bits may count."""

    generator: str
    sides: int
    place: Place | None = None  # the innermost of the mod's scripts

    @property
    def is_cosmetic(self) -> bool:
        return self.generator in _COSMETIC


# The engine's roll for pain. Its chance is known, so it has only two faces.
ROLL = Site("", 2)


class Draw(NamedTuple):
    site: Site
    face: int
    chance: float = 0.0  # of ROLL's passing

    @property
    def weight(self) -> float:
        if self.site is ROLL:
            return self.chance if self.face == PASS else 1 - self.chance
        return 1 / self.site.sides


# From a fair draw, and how many its site has made before, to the face that it shall have.
Policy = Callable[[Draw, int], int]


class LoadedDice(Dice):
    def __init__(self, places: Places, policy: Policy, seed: int) -> None:
        self.draws: list[Draw] = []
        self.held: int | None = None  # every number, while the engine rolls for pain
        self._places, self._policy, self._seed = places, policy, seed
        self._world: World | None = None
        self._counts: dict[Site, int] = defaultdict(int)

    def load(self, world: World) -> None:
        self._world = world
        world.generators.load(self)

    def unload(self) -> None:
        if self._world is not None:
            self._world.generators.load(None)
        self._world = None

    def roll(self, spelling: str, sides: i64, fair: i64) -> i64:
        if self.held is not None:
            return self.held
        assert self._world is not None
        site = Site(spelling, sides, self._places.drawing(self._world))
        return self._choose(Draw(site, fair % sides if sides else fair))

    def passes(self, chance: float) -> bool:
        fair = random.Random(self._seed * 65536 + self._counts[ROLL]).random()
        return self._choose(Draw(ROLL, PASS if fair < chance else FAIL, chance)) == PASS

    def _choose(self, fair: Draw) -> int:
        count = self._counts[fair.site]
        self._counts[fair.site] = count + 1
        is_dictated = count < _MOST_DICTATED or fair.site is ROLL
        face = self._policy(fair, count) if is_dictated else fair.face
        self.draws.append(Draw(fair.site, face, fair.chance))
        return face


def free(draw: Draw, count: int) -> int:
    return draw.face


def lowest(draw: Draw, count: int) -> int:
    return 0


def highest(draw: Draw, count: int) -> int:
    return (draw.site.sides or _ALL_BITS) - 1


def with_rolls(face: int, others: Policy) -> Policy:
    return lambda draw, count: face if draw.site is ROLL else others(draw, count)


def by_site(draws: Sequence[Draw]) -> dict[Site, list[int]]:
    faces: dict[Site, list[int]] = {}
    for it in draws:
        faces.setdefault(it.site, []).append(it.face)
    return faces


def repeating(faces: Mapping[Site, Sequence[int]], others: Policy) -> Policy:
    def choose(draw: Draw, count: int) -> int:
        known = faces.get(draw.site, ())
        return known[count] if count < len(known) else others(draw, count)

    return choose


class Strata:
    """A Latin hypercube: over its trials, each draw covers its range evenly, in its own order."""

    def __init__(self, size: int, seed: int) -> None:
        self.size = size
        self._random = random.Random(seed)
        self._orders: dict[tuple[Site, int], list[int]] = {}

    def policy(self, trial: int) -> Policy:
        def choose(draw: Draw, count: int) -> int:
            site, size = draw.site, self.size
            if (site, count) not in self._orders:
                self._orders[site, count] = self._random.sample(range(size), size)
            stratum = self._orders[site, count][trial]
            share = (stratum + self._random.random()) / size
            if site is ROLL:
                return PASS if share < draw.chance else FAIL
            if site.sides == 0:
                return draw.face & -_REAL_BITS | int(share * _REAL_BITS)
            return stratum % site.sides if size % site.sides == 0 else int(share * site.sides)

        return choose
