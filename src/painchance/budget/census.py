"""What a map holds on one skill, counted with no fights."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from painchance.formats.layout import Layout, MapFormat, Thing
from painchance.model.catalog import Catalog, Kind, Outcome, Supplies
from painchance.model.map_rules import MapRules
from painchance.spelling import some

_LIKELY = 0.5
_MOST_LISTED = 8
_SPAWNING_SPECIALS = (134, 135, 136, 137, 139, 178)  # Thing_Projectile, Thing_Spawn and their like


@dataclass(frozen=True)
class Herd:
    """The hostile monsters of one type."""

    kind: Kind
    count: float = 0
    hit_points: float = 0

    @property
    def as_usual_ones(self) -> float:
        """How many it is worth, where the map gives some another health."""
        return self.hit_points / self.kind.health if self.kind.health > 0 else self.count


@dataclass
class Census:
    kills: float = 0
    hit_points: float = 0
    herds: dict[str, Herd] = field(default_factory=dict)
    supplies: Supplies = field(default_factory=Supplies)  # without what the player starts with
    weapons: tuple[str, ...] = ()  # with those that he starts with
    ammo_types: set[str] = field(default_factory=set)  # those that some pickup gives alone
    doubts: tuple[str, ...] = ()


class _Placing(NamedTuple):
    """All that the count needs of a thing in a map."""

    number: int
    is_friendly: bool
    is_counted: bool
    health: float  # a factor; if negative, the health itself


def take_census(rules: MapRules, layout: Layout, skill: int) -> Census:
    census, catalog = Census(), rules.catalog
    things = layout.spawned(catalog.things_of(skill))
    placings = Counter(_placing(catalog, layout, it) for it in things)
    parts: list[tuple[Supplies, float]] = []
    weapons = dict.fromkeys(catalog.start(skill).weapons)
    doubts: list[str] = []
    unknown = set()
    for placing, count in placings.items():
        if rules.left_out(layout, placing.number):
            continue
        if rules.places(layout, placing.number, skill) is None:
            unknown.add(placing.number)
            continue
        outcomes = catalog.places(placing.number, skill) or ()  # with this very skill's amounts
        doubts += catalog.doubts(placing.number, skill)
        doubts += _unkillable(outcomes)
        found = [it for outcome in outcomes for it in _enter(census, placing, outcome, count)]
        parts += found
        # Of a spawner's weapons no one may be likely, though he is sure to get one of them.
        arms = Supplies.total(found).weapons
        if sum(arms.values()) >= _LIKELY:
            weapons[max(arms, key=arms.__getitem__)] = None
    census.supplies = Supplies.total(parts)
    census.ammo_types = {name for it, _ in parts if len(it.ammo) == 1 for name in it.ammo}
    weapons |= {name: None for name, it in census.supplies.weapons.items() if it >= _LIKELY}
    census.weapons = tuple(weapons)
    census.doubts = tuple(
        dict.fromkeys([*doubts, *_unknown(unknown), *_beyond_things(rules, layout)])
    )
    return census


def _enter(
    census: Census, placing: _Placing, outcome: Outcome, placed: int
) -> list[tuple[Supplies, float]]:
    """Counts the monsters, and returns the supplies."""
    kind, count = outcome.kind, outcome.count * placed
    health = max(int(kind.health * placing.health if placing.health > 0 else -placing.health), 0)
    is_friend = kind.is_friendly or placing.is_friendly
    if kind.counts_as_kill and placing.is_counted and not is_friend:
        census.kills += count
        census.hit_points += health * count
    if kind.is_monster and is_friend:
        return []
    if kind.is_monster and health > 0:
        herd = census.herds.get(kind.name, Herd(kind))
        census.herds[kind.name] = Herd(kind, herd.count + count, herd.hit_points + health * count)
    return [(kind.gives, count), (kind.drops, count)]


def _placing(catalog: Catalog, layout: Layout, thing: Thing) -> _Placing:
    is_friendly = thing.friendly and (catalog.has_friends or layout.format is not MapFormat.DOOM)
    try:
        health = float(thing.fields.get("health", 1))
    except ValueError:
        health = 1
    is_counted = thing.fields.get("nocount") != "true"
    is_sane = math.isfinite(health) and abs(health) < 1 << 31
    return _Placing(thing.editor_number, is_friendly, is_counted, health if is_sane else 1)


def _unkillable(outcomes: Sequence[Outcome]) -> Iterator[str]:
    """A spawner that counts as a kill is fought in what it spawns."""
    kinds = [it.kind for it in outcomes]
    if not any(it.is_monster and it.health > 0 for it in kinds):
        for it in (it for it in kinds if it.counts_as_kill):
            yield f"{it.title or it.name} counts as a kill, but has no health or cannot be shot"


def _unknown(numbers: set[int]) -> list[str]:
    if not numbers:
        return []
    listed = some(map(str, sorted(numbers)), _MOST_LISTED)
    return [f"things of unknown editor numbers are left out: {listed}"]


def _beyond_things(rules: MapRules, layout: Layout) -> Iterator[str]:
    if refusal := rules.refusal(layout):
        yield refusal
    specials = {it.special for it in layout.lines} | {it.special for it in layout.things}
    if scripts := rules.scripts(layout):
        yield f"anything that {scripts} adds to the map is left out"
    elif layout.specials_take_args and not specials.isdisjoint(_SPAWNING_SPECIALS):
        yield "what specials such as Thing_Spawn make is left out"
