"""What a class becomes in a map, gives and drops, found by running its scripts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple

from painchance.engines.zdoom.checks.session import Over, Session, is_alive
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.map_things import spawn_map_thing
from painchance.engines.zdoom.sim.duel.roster import actors_in
from painchance.engines.zdoom.sim.fields import get_int, get_ref, put_int
from painchance.engines.zdoom.sim.physics.contact import TOUCH
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import Stage, idle, items_of, place, world_seed
from painchance.engines.zdoom.vm.classes import Class

_PLACE = 512.0  # east of the player, and looking away from him
_FIRST_TICS = 4  # in which mods hand out the player's things, and most spawners act
_WATCH = 105  # tics, for a thing that is neither monster nor pickup to make one
_LONGEST_DEATH = 30 * 35
_ROOMY = 1 << 20
_MOST_ITEMS = 64  # of one monster's


class Placed(NamedTuple):
    kind: Class
    counts_as_kill: bool
    is_monster: bool
    is_friendly: bool
    is_pickup: bool
    health: int


class Gains(NamedTuple):
    items: Counter[Class]  # by how much each rose
    health: int
    armor: int


class Probe:
    """Run its methods inside `Stage.running`."""

    def __init__(self, stage: Stage, skill: int) -> None:
        self._stage, self._skill = stage, skill
        self._lacked = 0  # how much the latest world lacked before any thing was put in it
        self.unsupported: dict[str, None] = {}  # what the things lacked, since it was last cleared

    def start(self) -> Gains:
        session = self._session(0)
        return Gains(self._carried(session.pawn), session.pawn.health, 0)

    def world(self) -> World:
        return self._session(0).world

    def settle(self, kind: Class, seed: int) -> tuple[Placed, ...]:
        """The monsters and pickups that come of a map's thing, or else the thing itself."""
        session = self._session(seed)
        is_new = self._newness(session)
        first = spawn_map_thing(session.world, kind, _PLACE, 0.0, 0)
        found: list[Actor] = []
        with suppress(Over):
            for _ in range(0, _WATCH, _FIRST_TICS):
                session.wait(_FIRST_TICS)
                others = list(filter(is_new, actors_in(session.world)))
                found = [it for it in others if _is_monster(it) or self._is_pickup(it)]
                if found or all(it.tics < 0 for it in others):
                    break
            found = found or [it for it in others if it is first] or others[:1]
        self._note(session)
        return tuple(map(self._placed, found))

    def gives(self, kind: Class, seed: int) -> Gains:
        def take(health: int) -> Gains:
            session = self._session(seed)
            item = spawn_map_thing(session.world, kind, _PLACE, 0.0, 0)
            is_new = self._newness(session)
            session.wait(_FIRST_TICS)
            lying = [it for it in actors_in(session.world) if it is item or is_new(it)]
            return self._take(session, list(filter(self._is_pickup, lying)), health)

        gains = take(1)
        # An item that heals up to a limit gives one less than that to a player with 1 health.
        if gains.health > 0 and take(2).health < gains.health:
            return gains._replace(health=gains.health + 1)
        return gains

    def drops(self, kind: Class, seed: int) -> Gains:
        """Those of its later forms too."""
        session = self._session(seed)
        is_new = self._newness(session)
        victims = [place(session.world, kind, _PLACE, 0.0, 0.0)]
        dying: list[Actor] = []
        with suppress(Over):
            session.wait(_FIRST_TICS)
            for _ in range(0, _LONGEST_DEATH, 2 * _FIRST_TICS):
                for it in victims:
                    session.kill(it, session.pawn)
                dying += victims
                session.wait(2 * _FIRST_TICS)
                victims = [it for it in session.monsters() if is_new(it)]
                victims = [it for it in victims if not it.has(flags.FRIENDLY)]
                if not victims and all(it.is_destroyed or it.tics < 0 for it in dying):
                    break
            session.wait(2 * _FIRST_TICS)  # what is dropped may be a spawner too
        items = [it for it in actors_in(session.world) if is_new(it) and self._is_pickup(it)]
        return self._take(session, items[:_MOST_ITEMS], 1)

    def _take(self, session: Session, items: list[Actor], health: int) -> Gains:
        """By a player who has room for each."""
        world, pawn = session.world, session.pawn
        gained, healed, armor = Counter[Class](), 0, 0
        for item in (it for it in items if not it.is_destroyed):
            for it in items_of(pawn):
                if it.kind.descends_from("Ammo"):
                    put_int(it, "maxamount", _ROOMY)
                if it.kind.descends_from("Ammo") or it.kind.descends_from("BasicArmor"):
                    put_int(it, "amount", 0)
            life.set_health(world, health)
            before = self._carried(pawn)
            if (touch := world.virtual(item, TOUCH)) is not None:
                world.push_ref(item)
                world.push_ref(pawn)
                world.call(touch)
            healed += max(pawn.health - health, 0)
            rise = self._carried(pawn) - before
            armor += sum(rise.pop(it) for it in list(rise) if it.descends_from("BasicArmor"))
            gained += rise
        self._note(session)
        return Gains(gained, healed, armor)

    def _session(self, seed: int) -> Session:
        world = self._stage.world(world_seed(seed, 0), self._skill)
        idle(world, _FIRST_TICS)
        self._lacked = len(world.unsupported)
        return Session(world)

    def _note(self, session: Session) -> None:
        self.unsupported |= dict.fromkeys(list(session.world.unsupported)[self._lacked :])

    def _newness(self, session: Session) -> Callable[[Actor], bool]:
        old = {it.serial for it in actors_in(session.world)}
        return lambda it: it.serial not in old and not it.is_destroyed and not _owner(it)

    def _is_pickup(self, actor: Actor) -> bool:
        is_lying = not actor.is_destroyed and not _owner(actor)
        return is_lying and actor.has(flags.SPECIAL) and actor.kind.descends_from("Inventory")

    def _placed(self, it: Actor) -> Placed:
        is_friendly = it.has(flags.FRIENDLY)
        counts = it.has(flags.COUNTKILL) and not is_friendly
        return Placed(it.kind, counts, _is_monster(it), is_friendly, self._is_pickup(it), it.health)

    def _carried(self, pawn: Actor) -> Counter[Class]:
        return Counter(dict(self._amounts(pawn)))

    def _amounts(self, pawn: Actor) -> Iterator[tuple[Class, int]]:
        for it in items_of(pawn):
            is_counted = any(it.kind.descends_from(name) for name in ("Ammo", "BasicArmor"))
            yield it.kind, get_int(it, "amount") if is_counted else 1


def _is_monster(actor: Actor) -> bool:
    hunts = actor.has(flags.ISMONSTER) and actor.has(flags.SHOOTABLE)
    return is_alive(actor) and (hunts or actor.has(flags.COUNTKILL))


def _owner(actor: Actor) -> object:
    return get_ref(actor, "owner")
