"""Searches among thinkers, actors and lines, and the lists of special spots."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.fields import put_floats, put_ref
from painchance.engines.zdoom.sim.level.blockmap import Nearby, near
from painchance.engines.zdoom.sim.thinker import ThinkerIterator
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import length2
from painchance.engines.zdoom.vm.objects import Obj

SPECIAL_SPOT: Final = handles.generator("SpecialSpot")
THING: Final = handles.field("BlockThingsIterator.thing")


@final
class BlockThings(Obj):
    def __init__(self, kind: Class, nearby: Nearby) -> None:
        super().__init__(kind)
        self.nearby = nearby


@final
class Listed(Obj):
    """An iterator whose results were all found when it was made."""

    def __init__(self, kind: Class, members: list[Obj]) -> None:
        super().__init__(kind)
        self.members = members
        self.given: i64 = 0

    def next(self) -> Obj | None:
        while self.given < len(self.members):
            self.given += 1
            if not self.members[self.given - 1].is_destroyed:
                return self.members[self.given - 1]
        return None


def create_thinker_iterator(world: World) -> None:
    kind, statnum = world.take_class(), world.take_int()
    thinkers = world.client_thinkers if world.take_bool() else world.thinkers
    own = world.game.struct("thinkeriterator")
    world.push_ref(ThinkerIterator(own, thinkers, kind or own, statnum))


def next_thinker(world: World) -> None:
    search = world.take_object()
    if not isinstance(search, ThinkerIterator):
        world.push_ref(None)
        return
    search.skipped = 0
    world.push_ref(search.next(world.take_bool()))
    world.spend(10 + search.skipped)


def rewind(world: World) -> None:
    found = world.take_object()
    if isinstance(found, ThinkerIterator):
        found.rewind()
    elif isinstance(found, Listed):
        found.given = 0


def create_actor_iterator(world: World) -> None:
    world.take_ref()
    find_by_tid(world)


def find_by_tid(world: World) -> None:
    sharing, kind = world.tids.get(world.take_int(), []), world.take_class()
    world.spend(8 * len(sharing))
    found: list[Obj] = [it for it in reversed(sharing) if kind is not None and it.kind.is_a(kind)]
    world.push_ref(Listed(world.game.struct("actoriterator"), found))


def next_actor(world: World) -> None:
    found = world.take_object()
    world.push_ref(found.next() if isinstance(found, Listed) else None)


def _push_things(world: World, x: float, y: float, radius: float) -> None:
    made = BlockThings(world.game.struct("blockthingsiterator"), near(world.level, x, y, radius))
    made.fill_from(made.kind.defaults)
    put_floats(made, "position", [x, y, radius])
    world.push_ref(made)


def create_things(world: World) -> None:
    actor, radius = world.take_actor(), world.take_float()
    _push_things(world, actor.x, actor.y, actor.radius if radius == -1 else radius)


def _take_box(world: World) -> tuple[float, float, float]:
    x, y = world.take_float(), world.take_float()
    world.take_float()
    world.take_float()
    return x, y, world.take_float()


def create_things_at(world: World) -> None:
    x, y, radius = _take_box(world)
    _push_things(world, x, y, radius)


def next_thing(world: World) -> None:
    found = world.take_object()
    actor = found.nearby.next() if isinstance(found, BlockThings) else None
    if actor is not None:
        found.refs[world.slot(THING)] = actor
    world.push_bool(actor is not None)


def _push_lines(world: World, x: float, y: float, radius: float) -> None:
    level, plan = world.level, world.level.plan
    found: dict[Obj, None] = {}
    first = max(level.column_of(x - radius), 0)
    last = min(level.column_of(x + radius), plan.columns - 1)
    for row in range(
        max(level.row_of(y - radius), 0), min(level.row_of(y + radius) + 1, plan.rows)
    ):
        for block in range(row * plan.columns + first, row * plan.columns + last + 1):
            world.spend(1)
            for at in range(plan.block_starts[block], plan.block_starts[block + 1]):
                found[level.lines[plan.block_lines[at]]] = None
    made = Listed(world.game.struct("blocklinesiterator"), list(found))
    made.fill_from(made.kind.defaults)
    put_floats(made, "position", [x, y, 0.0])
    world.push_ref(made)


def create_lines(world: World) -> None:
    actor, radius = world.take_actor(), world.take_float()
    _push_lines(world, actor.x, actor.y, actor.radius if radius == -1 else radius)


def create_lines_at(world: World) -> None:
    x, y, radius = _take_box(world)
    _push_lines(world, x, y, radius)


def next_line(world: World) -> None:
    found = world.take_object()
    line = found.next() if isinstance(found, Listed) else None
    if line is not None:
        put_ref(found, "curline", line)
    world.push_bool(line is not None)


def get_spot_state(world: World) -> None:
    world.push_ref(world.game.fresh("spotstate"))


def add_spot(world: World) -> None:
    world.take_ref()
    spot = world.take_actor()
    spots = world.spots.setdefault(spot.kind, [])
    world.spend(len(spots))
    if spot not in spots:
        spots.append(spot)


def remove_spot(world: World) -> None:
    world.take_ref()
    spot = world.take_actor()
    spots, turns = world.spots.get(spot.kind, []), _turns(world, spot.kind)
    world.spend(len(spots))
    if spot in spots:
        if turns[0] > spots.index(spot):
            turns[0] -= 1
        spots.remove(spot)


def _turns(world: World, kind: Class) -> list[int]:
    """The next spot's index, how many calls were skipped, and how many spots were given."""
    return world.spot_turns.setdefault(kind, [0, 0, 0])


def _take_spots(world: World) -> list[Actor]:
    world.take_ref()
    kind = world.take_class()
    return [] if kind is None else world.spots.get(kind, [])


def next_spot(world: World) -> None:
    spots, found = _take_spots(world), None
    if spots:
        turns = _turns(world, spots[0].kind)
        turns[1] += 1
        if turns[1] > world.take_int():
            found = spots[turns[0] % len(spots)]
            turns[:] = [(turns[0] + 1) % len(spots), 0, turns[2] + 1]
    world.push_ref(found)


def spot_within(
    world: World, spots: list[Actor], x: float, y: float, least: float, most: float
) -> Actor | None:
    """GetSpotWithMinMaxDistance."""
    world.spend(len(spots))
    first = world.random(SPECIAL_SPOT) % len(spots) if spots else 0
    for it in spots[first:] + spots[:first]:
        distance = length2(it.x - x, it.y - y)
        if distance >= least and (most == 0 or distance <= most):
            _turns(world, it.kind)[2] += 1
            return it
    return None


def distant_spot(world: World) -> None:
    spots, x, y = _take_spots(world), world.take_float(), world.take_float()
    world.push_ref(spot_within(world, spots, x, y, world.take_float(), world.take_float()))


def random_spot(world: World) -> None:
    spots = _take_spots(world)
    is_first = len(spots) > 0 and _turns(world, spots[0].kind)[2] == 0
    world.push_ref(spot_within(world, spots, 0.0, 0.0, 0.0, 0.0) if is_first else None)


NATIVES: Final[dict[str, WorldNative]] = {
    "thinkeriterator.create": create_thinker_iterator,
    "thinkeriterator.next": next_thinker,
    "thinkeriterator.reinit": rewind,
    "levellocals.createactoriterator": create_actor_iterator,
    "actoriterator.create": find_by_tid,
    "actoriterator.next": next_actor,
    "actoriterator.reinit": rewind,
    "blockthingsiterator.create": create_things,
    "blockthingsiterator.createfrompos": create_things_at,
    "blockthingsiterator.next": next_thing,
    "blocklinesiterator.create": create_lines,
    "blocklinesiterator.createfrompos": create_lines_at,
    "blocklinesiterator.next": next_line,
    "levellocals.getspotstate": get_spot_state,
    "spotstate.addspot": add_spot,
    "spotstate.removespot": remove_spot,
    "spotstate.getnextinlist": next_spot,
    "spotstate.getspotwithminmaxdistance": distant_spot,
    "spotstate.getrandomspot": random_spot,
}
