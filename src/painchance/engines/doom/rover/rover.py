"""What he does in a map: fights what he can hit, and otherwise goes to find what has woken."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.mover import DEGREES, PACE, UNITS
from painchance.engines.doom.duel.plan import FightPlan
from painchance.engines.doom.rover import rays, trip
from painchance.engines.doom.rover.eyes import Eyes
from painchance.engines.doom.rover.goals import ANYWHERE, Goals
from painchance.engines.doom.rover.ground import Ground
from painchance.engines.doom.rover.scene import Foe, Item, Scene
from painchance.engines.doom.rover.search import Search
from painchance.engines.doom.rover.splash import Splash
from painchance.engines.doom.rover.steps import Steps
from painchance.engines.doom.rover.supplies import NEEDED, PASSING, Supplies
from painchance.engines.doom.rover.trip import Trip
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.model.player import senses as signs
from painchance.model.player.kinds import GLANCE
from painchance.model.player.maths import bearing, clamp, length, wrapped
from painchance.model.player.mind import Mind
from painchance.model.player.senses import Sight

# Why he is on a trip.
_HUNTING: Final = 0
_CLOSING: Final = 1
_FETCHING: Final = 2
_HIDING: Final = 3
_WADING: Final = 4
_EXPLORING: Final = 5

_SECOND: Final = 35
_MISSING: Final = 4 * _SECOND  # of fighting one monster with no hit, after which he goes nearer
_MOST_FAILURES: Final = 4
_BRAKING: Final = 0.14  # he closes this share of a gap in a tic
_TRAVEL: Final = 0.85  # of his speed
_EDGING: Final = 5.0  # units a tic
_MOST_MINDED: Final = 8
_WASTEFUL: Final = 0.3
_CROWD: Final = 3  # before so many, he does not stand still
_HUNTING_GAP: Final = 512.0


@final
class Rover(Mind):
    def __init__(
        self,
        plan: FightPlan,
        seed: int,
        scene: Scene,
        ground: Ground,
        search: Search,
        supplies: Supplies,
    ) -> None:
        super().__init__(plan.mover or "skilled", seed, plan.room, plan.body, plan.arms, True)
        self.seeks = False  # he also goes for monsters that are asleep
        self.shoots_blind = False  # to be heard
        self.is_at_a_loss = False  # he found no way to any of them when he last looked for one
        self._walks = plan.mover != ""
        self._scene = scene
        self._ground = ground
        self._supplies = supplies
        self._eyes = Eyes(scene, self)
        self._goals = Goals(ground, search, i64(plan.body.gun_height))
        self._steps = Steps(self, ground)
        self._here = ground.wall
        self._side = self.first_side
        self._trip: Trip | None = None
        self._purpose: i64 = _HUNTING
        self._prey: Foe | None = None  # of a hunt
        self._item: Item | None = None
        self._due: list[i64] = [0, 0, 0, 0, 0, 0]  # for each purpose, when he may next plan
        self._expires: i64 = 0
        self._tried: i64 = 0  # tics of fighting since his last hit
        self._struck_at: i64 = 0
        self._barrel: Foe | None = None
        self._opposition: i64 = 0  # the health of what he has lately had in sight
        self._splash = Splash(scene.world, self)

    def act(self) -> None:
        """Sets his command for this tic."""
        body = self._scene.world.player.body
        x, y, yaw = float(body.x) * UNITS, float(body.y) * UNITS, float(body.angle) * DEGREES
        vx, vy = float(body.momx) * PACE, float(body.momy) * PACE
        if self.time % GLANCE == 0:
            self.look(x, y, float(body.z) * UNITS, vx, vy, yaw, self._scene.damage)
            self._decide(body)
        self.track(x, y, yaw)
        self.use = False
        way = self._trip
        if self._splash.holds_aim():
            self.turn, self.yaw, self.fire = 0.0, wrapped(yaw), False
        elif way is not None and way.uses and not self.has_shot:
            self.use = self._face(way.use_x - x, way.use_y - y, yaw) and self.time % GLANCE == 0
            if self.use:
                way.stop_pressing()
        elif way is not None and self.target < 0:
            self._look_ahead(way, x, y, yaw)
        self._splash.note_shot()
        self.fire = self.fire or self.shoots_blind
        if self._walks:
            self._steps.press(vx, vy)

    def has_a_fight(self) -> bool:
        return self.target >= 0

    def is_under_way(self) -> bool:
        return self._trip is not None

    def has_given_up(self) -> bool:
        """On a monster that he could see, and never hit."""
        return any(it.failures >= _MOST_FAILURES for it in self._scene.awake)

    def could_shoot(self) -> bool:
        """Whether a gun would give him a shot at anything that is awake."""
        prey, far = self._hunted(), rays.LEVEL_RANGE
        return self._goals.shot(self._here, prey, far, far, ANYWHERE) is not None

    def _face(self, dx: float, dy: float, yaw: float) -> bool:
        wanted = wrapped(bearing(dx, dy) - yaw)
        self.turn = clamp(wanted, self.kind.turn_speed)
        self.yaw = wrapped(yaw + self.turn)
        return abs(wanted - self.turn) < 3.0

    def _look_ahead(self, way: Trip, x: float, y: float, yaw: float) -> None:
        """He comes round the last corner facing where he hears the monster."""
        dx, dy = way.way_x - x, way.way_y - y
        prey = self._prey
        if prey is not None and self._purpose in (_HUNTING, _CLOSING, _HIDING):
            to_x, to_y = float(prey.thing.x) * UNITS - x, float(prey.thing.y) * UNITS - y
            if prey.has_woken and length(to_x, to_y) < _HUNTING_GAP:
                dx, dy = to_x, to_y
        if abs(dx) + abs(dy) > 12.0:
            self._face(dx, dy, yaw)

    def _hunted(self) -> list[Foe]:
        if self.seeks:
            return [it for it in self._scene.foes if it.lives() and it.failures < _MOST_FAILURES]
        return [it for it in self._scene.awake if it.failures < _MOST_FAILURES]

    def _decide(self, body: Thing) -> None:
        scene, ground, eyes, supplies = self._scene, self._ground, self._eyes, self._supplies
        ground.look_again()
        if scene.solids_changed:
            self._note_solids()
        self._here = ground.near(body.x >> 16, body.y >> 16, body.z >> 16)
        eyes.look(self._hunted() if self.seeks else scene.awake, supplies.reach)
        # He does not put a weapon away for a moment's lull.
        self._opposition = max(eyes.health, self._opposition - (self._opposition >> 5) - 1)
        self.arsenal.empty = supplies.unusable(self._opposition, self._splash.is_put_away())
        self._mind_barrel(body)
        target = self.engage()
        foe = None if target is None else eyes.foes.get(target.number)
        if target is None or foe is None:
            if self._supplies.lacking >> self.weapon & 1:
                self.weapon = self.arsenal.choose(self.time, 256.0, 20.0)
            if self._walks:
                self._roam()
        else:
            self.is_at_a_loss = False
            if not self._splash.is_safe(foe, eyes.least_gap) and self.arsenal.arm.splash > 0.0:
                is_worth_it = foe.failures > 0 or self._splash.has_room
                self.has_shot = self.has_shot and is_worth_it and not supplies.has_light_gun
            self._count_misses(target, foe)
            if self._walks:
                self._fight(target, foe)
        if self._walks:
            self._move(body, target, foe)

    def _note_solids(self) -> None:
        scene = self._scene
        scene.solids_changed = False
        scene.solids = [it for it in scene.solids if it.flags & flags.SOLID and not it.removed]
        fixtures = [it for it in scene.solids if not it.flags & flags.SHOOTABLE]
        barrels = [it for it in scene.solids if it.flags & flags.SHOOTABLE]
        self._ground.note_clutter(fixtures, barrels)

    def _mind_barrel(self, body: Thing) -> None:
        """One that blocks his only good way is an enemy like any other."""
        way, barrel = self._trip, self._barrel
        spot = None if way is None else way.barrel
        if barrel is None and spot is not None:
            barrel = self._barrel = self._scene.barrel_at(spot.x, spot.y)
        if barrel is not None:
            gun = (body.z >> 16) + i64(self.body.gun_height)
            world = self._scene.world
            barrel.shown = rays.shown(world, body.x >> 16, body.y >> 16, gun, barrel.thing)
            if barrel.lives() and barrel.shown > 0.0 and barrel.failures == 0:
                self._eyes.show(barrel, signs.MINION)
            else:
                self._barrel = None

    def _count_misses(self, target: Sight, foe: Foe) -> None:
        if self._scene.struck_at != self._struck_at:
            self._struck_at, self._tried = self._scene.struck_at, 0
            foe.failures = 0
        elif self._trip is None or self.has_shot:
            self._tried += GLANCE
        if self._tried > _MISSING:
            self._tried = 0
            foe.failures += 1
            foe.range = max(min(foe.range, target.distance - target.radius) * 0.6, 64.0)
            self._due[_CLOSING] = 0
            if foe.failures >= 2:
                foe.shunned_until = self._scene.world.time + foe.failures * 2 * _SECOND

    def _is_due(self, purpose: i64, pause: i64) -> bool:
        if self.time < self._due[purpose]:
            return False
        self._due[purpose] = self.time + pause
        return True

    def _set_out(self, way: Trip | None, purpose: i64, tics: i64) -> bool:
        if way is not None:
            self._trip, self._purpose, self._expires = way, purpose, self.time + tics
            self._prey, self._item = self._goals.foe, self._goals.item
        return way is not None

    def _is_on(self, purpose: i64) -> bool:
        way = self._trip
        if way is None or self._purpose != purpose:
            return False
        item = self._item
        if purpose == _FETCHING and item is not None and item.thing.removed:
            return False
        return self.time < self._expires or way.is_busy()

    def _fetches(self, least: i64) -> bool:
        if self._is_on(_FETCHING):
            return True
        if not self._is_due(_FETCHING, _SECOND // 2):
            return False
        way = self._goals.supply(self._here, self._scene.items, self._supplies, least)
        if way is None and not self._supplies.has_gun:  # that was a long search
            self._due[_FETCHING] = self.time + 2 * _SECOND
        item = self._goals.item
        if way is not None and item is not None:
            item.tries += 1
        return self._set_out(way, _FETCHING, 30 * _SECOND)

    def _wades_out(self) -> bool:
        if self._is_on(_WADING):
            return True
        if not (self._here.patch.hurts and self._is_due(_WADING, _SECOND)):
            return False
        return self._set_out(self._goals.dry_land(self._here), _WADING, 5 * _SECOND)

    def _roam(self) -> None:
        """With nothing in sight."""
        if self._is_on(_HIDING) or self._fetches(PASSING):
            return
        prey = self._prey
        if self._is_on(_HUNTING) and prey is not None and prey.lives():
            return
        if self._is_on(_WADING) or self._is_on(_EXPLORING):
            return
        self._trip = None
        if self._is_due(_HUNTING, 3 * _SECOND if self.is_at_a_loss else i64(GLANCE)):
            hunted, reach = self._hunted(), self._supplies.reach
            gap = min(_HUNTING_GAP, reach * 0.75)
            way = self._goals.shot(self._here, hunted, gap, reach, ANYWHERE) if hunted else None
            self.is_at_a_loss = way is None and len(hunted) > 0
            far: i64 = 0 if way is None else way.cost
            if self._set_out(way, _HUNTING, 2 * _SECOND + (far >> 5)):
                return
            way = self._goals.switch(self._here) if self.seeks else None
            if self._set_out(way, _EXPLORING, 20 * _SECOND):
                return
        sniper = self._scene.world.player.attacker
        is_hurt = self._scene.world.time - self._scene.hurt_at < _SECOND
        if not self._wades_out() and is_hurt and sniper is not None:
            self._hides_from(sniper)

    def _hides_from(self, thing: Thing) -> bool:
        if not self._is_due(_HIDING, _SECOND):
            return False
        return self._set_out(self._goals.cover(self._here, thing), _HIDING, 2 * _SECOND)

    def _fight(self, target: Sight, foe: Foe) -> None:
        striker = self.striker()
        if striker is not None and self.senses.is_heedful:
            if self._is_on(_HIDING):
                return
            feared = self._eyes.foes.get(striker.number)
            if feared is not None and self._hides_from(feared.thing):
                return
        if self._fetches(NEEDED) or self._wades_out():
            return
        arm = self.arsenal.arm
        gap, best = target.distance - target.radius, self.wanted_gap(target)
        near = min(best * 1.5, foe.range)
        is_far = gap > min(best * 2.0, foe.range)
        share = arm.worth(gap, target.radius) / arm.rate  # of its damage, from here
        if len(self._eyes.foes) > 1 and gap <= foe.range and share > _WASTEFUL:
            is_far = False  # he does not run in among several
        if arm.is_melee:
            near, is_far = arm.reach * 0.75, not self._can_run_at(foe.thing)
        if not (self._is_on(_CLOSING) and gap > near):
            self._trip = None
            if is_far and self._is_due(_CLOSING, _SECOND):
                most = i64(gap * 2.0) + (2000 if foe.failures or arm.is_melee else 300)
                way = self._goals.shot(self._here, [foe], near, near, most)
                self._set_out(way, _CLOSING, 2 * _SECOND)
        # Pellets from so far off are wasted, if he can get nearer.
        if self._trip is not None and share < _WASTEFUL:
            self.has_shot = False

    def _can_run_at(self, thing: Thing) -> bool:
        there = self._ground.near(thing.x >> 16, thing.y >> 16, thing.z >> 16)
        return there is not self._ground.wall and trip.is_straight(self._ground, self._here, there)

    def _move(self, body: Thing, target: Sight | None, foe: Foe | None) -> None:
        senses, steps, way = self.senses, self._steps, self._trip
        closes = target if self.arsenal.arm.is_melee else None
        if self._splash.holds_still():
            steps.choose(self._here, 0.0, 0.0, False, None, None)
            return
        if way is not None:
            state = way.follow(body.x >> 16, body.y >> 16, body.z >> 16)
            dx, dy = way.way_x - senses.x, way.way_y - senses.y
            if state == trip.GOING:
                away = length(dx, dy)
                speed = _EDGING if way.is_careful else steps.speed * _TRAVEL
                speed = speed if way.runs_on else min(speed, away * _BRAKING + min(away * 0.2, 2.0))
                steps.choose(self._here, dx * speed / away, dy * speed / away, True, closes, None)
                return
            if state == trip.LOST or self._purpose != _HIDING:
                self._trip = None
                if self._purpose == _EXPLORING:
                    self._due[_HUNTING] = self.time + 3 * _SECOND  # for what it moves
                self._due[self._purpose] = min(self._due[self._purpose], self.time + GLANCE)
        if target is None or foe is None:
            steps.choose(self._here, 0.0, 0.0, False, None, None)
        else:
            self._circle(target, foe.thing, closes)

    def _circle(self, target: Sight, thing: Thing, closes: Sight | None) -> None:
        senses, steps = self.senses, self._steps
        if self.reverses(target):
            self._side = -self._side
        out_x = (senses.x - target.x) / target.distance
        out_y = (senses.y - target.y) / target.distance
        short = self.wanted_gap(target) + target.radius - target.distance
        outward = clamp(short * 0.1, steps.speed)
        strafes = self.strafes or (senses.is_heedful and len(self._eyes.foes) >= _CROWD)
        along = self._side * (steps.speed - 0.35 * abs(outward)) if strafes else 0.0
        if closes is not None and not self.ducks(target):
            along *= 0.2
        elif short < 0.0:  # he has a shot from here, and no cause to leave his cover
            outward *= 0.1
        vx, vy = out_x * outward - out_y * along, out_y * outward + out_x * along
        steps.others.clear()
        for it in self._eyes.foes.values():
            shoots = it.thing.kind.missile_frame.number != 0
            if shoots and it.thing is not thing and len(steps.others) < _MOST_MINDED:
                steps.others.append(it)
        steps.choose(self._here, vx, vy, False, closes, thing)
        if (steps.vy * out_x - steps.vx * out_y) * self._side < -0.3 * steps.speed:
            self._side = -self._side
