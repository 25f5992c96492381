"""Shows a world to the moving player's policy."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.doom.duel.fighters import NOBODY, Fight, is_shielded
from painchance.engines.doom.duel.plan import Repute
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.player import senses
from painchance.model.player.kinds import GLANCE
from painchance.model.player.mind import Mind
from painchance.model.player.policy import Policy

UNITS: Final = 1.0 / 65536.0
DEGREES: Final = 360.0 / 4294967296.0
PACE: Final = UNITS / 0.90625  # between tics, friction has already cut his momentum
_FLIES: Final[i64] = flags.MISSILE | flags.BOUNCES
_UNSEEN: Final = "TNT1"


@final
class Watched:
    def __init__(self, thing: Thing, repute: Repute) -> None:
        self.thing = thing
        self.repute = repute


@final
class Mover:
    def __init__(self, fight: Fight, seed: int) -> None:
        plan = fight.plan
        self.policy = Policy(plan.mover, seed, plan.room, plan.body, plan.arms, plan.awake)
        self.policy.holds_fire = plan.holds_fire
        self.policy.keeps_distance = float(plan.keeps_distance)
        self._watched = [Watched(it, plan.repute(it.kind)) for it in fight.things[1:]]
        self._until_glance: i64 = 0

    def notice(self, fight: Fight, thing: Thing) -> None:
        """Something has spawned."""
        if thing.flags & (_FLIES | flags.SHOOTABLE) or thing.kind.see_frame.number != 0:
            repute = fight.plan.repute(thing.kind)
            if repute.is_monster or repute.is_harmful:
                self._watched.append(Watched(thing, repute))

    def decide(self, fight: Fight) -> Policy:
        body, policy = fight.world.player.body, self.policy
        x, y, yaw = float(body.x) * UNITS, float(body.y) * UNITS, float(body.angle) * DEGREES
        if self._until_glance == 0:
            self._until_glance = GLANCE
            vx, vy = float(body.momx) * PACE, float(body.momy) * PACE
            policy.look(x, y, float(body.z) * UNITS, vx, vy, yaw, fight.score.damage_taken)
            self._show_all(fight, body)
        self._until_glance -= 1
        policy.act(x, y, yaw)
        return policy

    def _show_all(self, fight: Fight, body: Thing) -> None:
        has_gaps = False
        for it in self._watched:
            thing = it.thing
            number = fight.number_of(thing)
            if thing.removed:
                has_gaps = True
            elif number != NOBODY or (it.repute.is_monster and not thing.flags & flags.MISSILE):
                if thing.health > 0:
                    self._show_monster(fight, thing, it.repute, number)
            elif thing.flags & _FLIES and thing.target is not body:
                show_missile(self.policy, thing, it.repute)
        if has_gaps:
            self._watched = [it for it in self._watched if not it.thing.removed]

    def _show_monster(self, fight: Fight, thing: Thing, repute: Repute, number: i64) -> None:
        signs: i64 = 0
        if number == NOBODY:
            if thing.flags & flags.FRIEND or not thing.flags & flags.SHOOTABLE:
                return
            signs |= senses.MINION
        elif fight.score.fighters[number].is_a:
            return
        elif fight.score.fighters[number].in_pain:
            signs |= senses.IN_PAIN
        show_enemy(self.policy, fight.world, thing, repute, signs)


def show_enemy(mind: Mind, world: World, thing: Thing, repute: Repute, signs: i64) -> None:
    signs |= repute.signs
    if thing.frame in repute.attack_frames:
        signs |= senses.ATTACKING
    if thing.flags & flags.SHADOW:
        signs |= senses.FAINT
    if is_shielded(world, thing):
        signs |= senses.SHIELDED
    x, y, z = float(thing.x) * UNITS, float(thing.y) * UNITS, float(thing.z) * UNITS
    radius, height = float(thing.radius) * UNITS, float(thing.height) * UNITS
    mind.see_enemy(thing.serial, x, y, z, radius, height, signs)


def show_missile(mind: Mind, thing: Thing, repute: Repute) -> None:
    if thing.frame.sprite != _UNSEEN:
        x, y, z = float(thing.x) * UNITS, float(thing.y) * UNITS, float(thing.z) * UNITS
        vx, vy = float(thing.momx) * UNITS, float(thing.momy) * UNITS
        vz, radius = float(thing.momz) * UNITS, float(thing.radius) * UNITS
        mind.see_missile(thing.serial, x, y, z, vx, vy, vz, radius, repute.splash)
