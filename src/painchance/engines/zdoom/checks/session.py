"""One world of a hunt, and what may befall those in it. All of it can happen in real play."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.zdoom.sim import flags, ticker
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.relations import angle_to
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.duel.roster import actors_in
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import TELEFRAG_DAMAGE, World
from painchance.engines.zdoom.stage import PLENTY, place
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.machine import FUEL
from painchance.engines.zdoom.vm.maths import cosine, deltaangle, sine

_MOST_WORK = 600_000
_PER_TIC = 20  # what a tic costs with no thinker in it
_FUEL_PER_WORK = 100
_TURN = 65536 / 360
_BEARINGS = (0, 50, 310, 100, 260, 150, 210)
_GAP = 24
_FURTHEST = 760.0  # from the middle of the room


class Over(Exception):
    """The world has cost all that one may, or has no player left."""


class Session:
    def __init__(self, world: World) -> None:
        self.world = world
        self.work = 0  # about one for each thinker in each tic
        self.mishap = ""  # the latest
        self.mishap_at = 0
        self._placed = 0

    @property
    def pawn(self) -> Actor:
        pawn = self.world.player.mo
        if pawn is None:
            raise Over
        return pawn

    @property
    def is_spent(self) -> bool:
        return self.work > _MOST_WORK

    def note(self, mishap: str) -> None:
        self.mishap, self.mishap_at = mishap, self.world.time

    def tic(self, buttons: int = 0, facing: Actor | None = None, pitch: int = 0) -> None:
        world, pawn = self.world, self.pawn
        self.work += world.thinkers.count + _PER_TIC
        if self.is_spent:
            raise Over
        if 0 < pawn.health < PLENTY // 2:
            life.set_health(world, PLENTY)
        yaw = 0.0 if facing is None else deltaangle(pawn.angle, angle_to(pawn, facing))
        life.command(world, 0, 0, int(yaw * _TURN) if abs(yaw) < 180 else 0, pitch, buttons)
        world.fuel = FUEL  # so that what is missing afterwards is what the tic has cost
        ticker.tick(world)
        self.work += (FUEL - world.fuel) // _FUEL_PER_WORK

    def wait(self, tics: int) -> None:
        for _ in range(tics):
            self.tic()

    def place(
        self, kind: Class, gap: float, by: Actor | None = None, looks_away: bool = False
    ) -> Actor:
        """So far from the edge of the player or of `by`. Each goes on a bearing of its own."""
        by = by or self.pawn
        bearing = _BEARINGS[self._placed % len(_BEARINGS)]
        self._placed += 1
        apart = min(by.radius + _radius(kind), 256.0) + max(gap, _GAP)
        x, y = (
            max(-_FURTHEST, min(it, _FURTHEST))
            for it in (by.x + apart * cosine(bearing), by.y + apart * sine(bearing))
        )
        return place(self.world, kind, x, y, bearing if looks_away else bearing + 180)

    def hurt(self, victim: Actor, damage: int, by: Actor | None) -> None:
        """With no one to blame, it is a crusher's doing."""
        if not victim.is_destroyed:
            name = self.world.program.names.number("None" if by else "Crush")
            hurt(self.world, victim, by, by, damage, name)

    def kill(self, victim: Actor, by: Actor | None, gibs: bool = False) -> None:
        """A boss that shrugs off the blow is telefragged."""
        self.hurt(victim, min(max(victim.health, 1) * (5 if gibs else 1), TELEFRAG_DAMAGE - 1), by)
        if is_alive(victim):
            self.hurt(victim, TELEFRAG_DAMAGE, by)

    def kill_player(self, by: Actor | None) -> None:
        life.set_health(self.world, 1)
        self.note("the player dies")
        self.hurt(self.pawn, 200, by)

    def remove(self, actor: Actor) -> None:
        """As Thing_Remove does, or the last state of a monster that leaves no corpse."""
        if not actor.is_destroyed:
            destroy(self.world, actor)

    def monsters(self) -> Iterator[Actor]:
        for it in actors_in(self.world):
            if it.has(flags.ISMONSTER) and it.has(flags.SHOOTABLE) and is_alive(it):
                yield it


def is_alive(actor: Actor) -> bool:
    return not actor.is_destroyed and actor.health > 0


def _radius(kind: Class) -> float:
    return max(0.0, kind.defaults.floats[at.RADIUS])
