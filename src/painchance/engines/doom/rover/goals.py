"""Finding the nearest place from which to shoot, to hide, or to pick something up."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.rover import rays
from painchance.engines.doom.rover.ground import NOTHING, Ground, Place
from painchance.engines.doom.rover.scene import Foe, Item
from painchance.engines.doom.rover.search import Search
from painchance.engines.doom.rover.supplies import VITAL, Supplies
from painchance.engines.doom.rover.trip import Trip, to_a_line
from painchance.engines.doom.rover.ways import Opener
from painchance.engines.doom.sim.sector import SECRET
from painchance.engines.doom.sim.thing import Thing
from painchance.model.player.maths import length

ANYWHERE: Final = 1 << 30

_FOR_A_BETTER_SHOT: Final = 700  # he walks so much further
_TO_COVER: Final = 700
_TO_DRY_LAND: Final = 6000
_MOST_SWITCHES: Final = 12
_MOST_PREY: Final = 48  # that he thinks of at each place


@final
class Goals:
    def __init__(self, ground: Ground, search: Search, gun_height: i64) -> None:
        self.foe: Foe | None = None  # that the last shot to be found is at
        self.item: Item | None = None
        self._ground = ground
        self._search = search
        self._gun = gun_height
        self._tried: list[Opener] = []

    def shot(
        self, here: Place, prey: list[Foe], gap: float, reach: float, most: i64
    ) -> Trip | None:
        """To within a gap of any of these; or failing that, within reach."""
        search = self._search
        search.begin(here, True)
        distant: Place | None = None
        while (place := search.next()) is not None and place.cost <= most:
            if not _is_sampled(place) or place.clutter != NOTHING or place.patch.hurts:
                continue
            if place.patch.ceiling - place.patch.floor < self._ground.height:
                continue
            if self._hits(place, prey, -1e9, gap):
                return Trip(self._ground, search, place, None)
            if distant is None and reach > gap and self._hits(place, prey, gap, reach):
                distant, most = place, min(most, place.cost + _FOR_A_BETTER_SHOT)
        return None if distant is None else Trip(self._ground, search, distant, None)

    def _hits(self, place: Place, prey: list[Foe], least: float, most: float) -> bool:
        world, gun = self._ground.world, place.patch.floor + self._gun
        tries: i64 = 0
        for foe in prey:
            thing = foe.thing
            dx, dy = float((thing.x >> 16) - place.x), float((thing.y >> 16) - place.y)
            if max(abs(dx), abs(dy)) > most + 128.0:
                continue
            gap = length(dx, dy) - float(thing.radius >> 16)
            if least < gap <= min(most, foe.range):
                # A glimpse is not worth walking to.
                wanted = 1.0 if gap > rays.AUTOAIM else min(12.0, float(thing.height >> 17))
                if rays.shown(world, place.x, place.y, gun, thing) >= wanted:
                    self.foe = foe
                    return True
                tries += 1
                if tries > _MOST_PREY:
                    break
        return False

    def cover(self, here: Place, foe: Thing) -> Trip | None:
        search, world = self._search, self._ground.world
        search.begin(here, False)
        x, y, eye = foe.x >> 16, foe.y >> 16, (foe.z + foe.height - (foe.height >> 2)) >> 16
        while (place := search.next()) is not None and place.cost <= _TO_COVER:
            if _is_sampled(place):
                low = float(place.patch.floor - eye)
                high = low + float(self._ground.height)
                # Well in, since the monster may lean, and he may not stop dead.
                across = 24.0 / length(float(place.x - x), float(place.y - y))
                by_x, by_y = i64(float(y - place.y) * across), i64(float(place.x - x) * across)
                seen = rays.window(world, x, y, eye, place.x, place.y, low, high)
                seen += rays.window(world, x, y, eye, place.x + by_x, place.y + by_y, low, high)
                seen += rays.window(world, x, y, eye, place.x - by_x, place.y - by_y, low, high)
                if seen == 0.0:
                    return Trip(self._ground, search, place, None)
        return None

    def switch(self, here: Place) -> Trip | None:
        """To the nearest line that he has not tried."""
        if len(self._tried) >= _MOST_SWITCHES:
            return None
        lines = [it for it in self._ground.ways.switches if it not in self._tried]
        way = to_a_line(self._ground, self._search, here, lines, ANYWHERE)
        if way is not None and way.line is not None:
            self._tried.append(way.line)
        return way

    def dry_land(self, here: Place) -> Trip | None:
        search = self._search
        search.begin(here, True)
        while (place := search.next()) is not None and place.cost <= _TO_DRY_LAND:
            if not (place.patch.hurts or place.patch.is_edge):
                return Trip(self._ground, search, place, None)
        return None

    def supply(self, here: Place, items: list[Item], supplies: Supplies, least: i64) -> Trip | None:
        """To the nearest item that he has seen, and that is worth at least such a detour."""
        ground, search = self._ground, self._search
        search.begin(here, True)
        spots: dict[int, Item] = {}
        most: i64 = 0
        for item in items:
            thing = item.thing
            if (item.is_seen or not supplies.has_gun) and not thing.removed and item.tries < 2:
                x, y, detour = thing.x >> 16, thing.y >> 16, supplies.detour(item.boon)
                is_known = item.is_seen or (detour == VITAL and not thing.sector.traits & SECRET)
                if is_known and detour >= least and max(abs(x - here.x), abs(y - here.y)) < detour:
                    spot = ground.near(x, y, (thing.z >> 16) - 16)
                    spot.wanted, spots[spot.index] = search.stamp, item
                    most = max(most, detour)
        while spots and (place := search.next()) is not None and place.cost <= most:
            if place.wanted == search.stamp:
                item = self.item = spots[place.index]
                if place.cost <= supplies.detour(item.boon):
                    return Trip(ground, search, place, None)
        return None


def _is_sampled(place: Place) -> bool:
    """One place in five, of every row and every column."""
    return ((place.x >> 4) + 2 * (place.y >> 4)) % 5 == 0
