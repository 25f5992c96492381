"""One trial of an encounter, tic by tic: how it opens, and when it is over."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.plan import FightPlan
from painchance.engines.doom.duel.player import DuelPlayer
from painchance.engines.doom.rover.ground import Ground
from painchance.engines.doom.rover.rover import Rover
from painchance.engines.doom.rover.scene import Boon, Scene
from painchance.engines.doom.rover.search import Search
from painchance.engines.doom.rover.supplies import Supplies
from painchance.engines.doom.sim import ticker
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.world import World
from painchance.model.player.kinds import GLANCE

# How it ended, as places in `results.encounter.ENDS`.
GOING: Final = -1
CLEARED: Final = 0
OUT_OF_REACH: Final = 1
NO_FIGHT: Final = 2
EXITED: Final = 3
DIED: Final = 4
NO_AMMO: Final = 5
STALLED: Final = 6
TOO_LONG: Final = 7

_SECOND: Final = 35
_TICS_AT_ONCE: Final = 256  # compiled code does not notice Ctrl-C
_LULL: Final = 3 * _SECOND  # after the last kill, for what is still in the air or on its way
_VIGIL: Final = 10 * _SECOND  # that he waits for monsters that he cannot get to
_TURRETS_VIGIL: Final = 30 * _SECOND
_STALEMATE: Final = 120 * _SECOND  # with no monster hurt


@final
class Stage:
    """What is the same in every trial."""

    def __init__(self, plan: FightPlan, ground: Ground, boon: Callable[[ThingType], Boon]) -> None:
        self.plan = plan
        self.ground = ground
        self.search = Search(ground)
        self.boon = boon
        self.opening: list[tuple[int, int, int]] = []  # forward, side and buttons, for each tic
        self.quiet_tics: i64 = 0  # that he gives the map to bring a fight to him
        self.berserk: i64 = -1  # these two are for `Supplies`
        self.spare: list[int] = []


@final
class MapFight:
    def __init__(self, world: World, stage: Stage, seed: int, keeps_commands: bool) -> None:
        """The world has begun."""
        plan = stage.plan
        stage.ground.enter(world)
        self.world = world
        self.end: i64 = GOING
        self.tics: i64 = 0  # to the last blow, without the wait that follows it
        self.went_looking = False
        self.player = DuelPlayer(world, plan, keeps_commands)
        self.scene = Scene(world, self.player, stage.boon)
        self._stage = stage
        self.supplies = Supplies(world, plan, stage.berserk, stage.spare)
        self._rover = Rover(plan, seed, self.scene, stage.ground, stage.search, self.supplies)
        self._busy_at: i64 = 0  # when he last had something to fight or to go for
        world.observer = self.scene
        world.is_left_alone = True

    def run(self, most_tics: i64 = _TICS_AT_ONCE) -> bool:
        """Plays up to this many tics, and says whether the fight goes on."""
        world, rover, opening = self.world, self._rover, self._stage.opening
        while self.end == GOING and most_tics > 0:
            most_tics -= 1
            if world.time < len(opening):
                forward, side, buttons = opening[world.time]
                self.player.press(forward, 0, buttons, side)
            else:
                if rover.time % GLANCE == 0:
                    self._judge()
                rover.act()
                self.player.obey(rover)
            if world.player.dead or world.exit:
                self._finish(DIED if world.player.dead else EXITED, world.time)
            elif world.time >= self._stage.plan.max_tics:
                self._finish(TOO_LONG, world.time)
        return self.end == GOING

    def rest(self) -> None:
        ticker.tick(self.world, 0, 0, 0, 0)

    def _finish(self, end: i64, tics: i64) -> None:
        self.scene.update()
        self.end, self.tics = end, max(tics, i64(0))

    def _judge(self) -> None:
        scene, rover, time = self.scene, self._rover, self.world.time
        scene.update()
        has_begun = scene.harmed_at >= 0
        is_idle = not rover.has_a_fight() and (rover.is_at_a_loss or not scene.awake)
        if not is_idle and (rover.has_a_fight() or self._stage.plan.mover != ""):
            self._busy_at = time
        if not has_begun:
            self._open(is_idle)
            return
        rover.seeks = rover.shoots_blind = False
        idle = time - max(self._busy_at, scene.harmed_at)
        if not scene.awake and idle >= _LULL:
            self._finish(CLEARED, scene.harmed_at)
        elif self._has_waited(idle):
            self._finish(self._why_idle(OUT_OF_REACH), max(scene.harmed_at, scene.hurt_at))
        elif time - scene.harmed_at >= _STALEMATE:
            self._finish(STALLED if self.supplies.has_gun else NO_AMMO, time)

    def _has_waited(self, idle: i64) -> bool:
        """He has not come through while something still hurts him."""
        vigil: i64 = _VIGIL if self._stage.plan.mover else _TURRETS_VIGIL
        return min(idle, self.world.time - self.scene.hurt_at) >= vigil

    def _why_idle(self, otherwise: i64) -> i64:
        if not self.supplies.has_gun and self._rover.could_shoot():
            return NO_AMMO
        return STALLED if self._rover.has_given_up() else otherwise

    def _open(self, is_idle: bool) -> None:
        """No monster is hurt yet. If none comes, he fires a shot, and then goes to find one."""
        scene, rover, stage, time = self.scene, self._rover, self._stage, self.world.time
        rover.shoots_blind = is_idle and not scene.has_fired and _SECOND <= time < stage.quiet_tics
        if time >= _STALEMATE:
            self._finish(STALLED if self.supplies.has_gun else NO_AMMO, time)
        elif not rover.seeks:
            if time - self._busy_at >= stage.quiet_tics:
                rover.seeks, rover.is_at_a_loss = True, False
                self.went_looking = stage.plan.mover != ""
                self._busy_at = time
        elif rover.is_under_way():
            self._busy_at = time
        elif self._has_waited(time - self._busy_at):
            end = OUT_OF_REACH if scene.woken and scene.damage else NO_FIGHT
            self._finish(self._why_idle(end), scene.hurt_at)
