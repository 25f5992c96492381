"""What a duel does to the world besides the player's commands.

An exported fight does the same in the real engine, by the script in `duel/referee.zs`. Change the
two together.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, flags
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.relations import distance_2d
from painchance.engines.zdoom.sim.actors.spawning import ON_CEILING, ON_FLOOR, construct
from painchance.engines.zdoom.sim.duel.plan import Entrant, FightPlan, Handling
from painchance.engines.zdoom.sim.duel.trigger import AMOUNT, holds_weapon
from painchance.engines.zdoom.sim.monsters.noise import noise_alert
from painchance.engines.zdoom.sim.physics.heights import set_origin
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import World
from painchance.model.score import NOT_YET, Score

EQUIPS_AT: Final = 2  # by this tic a mod has given the player what he starts with
_ROUND: Final = 35  # tics between his looks at a fight between monsters


@final
class Post:
    """A monster that he has charge of, and its place."""

    def __init__(self, number: i64, actor: Actor, is_a: bool, time: i64) -> None:
        self.number = number  # as a fighter
        self.actor = actor
        self.is_a = is_a
        self.since = time  # -1 for one that he placed
        self.first_place = (actor.x, actor.y, actor.z)
        self.x = actor.x
        self.y = actor.y


@final
class Referee:
    def __init__(self, world: World, plan: FightPlan, score: Score, actors: list[Actor]) -> None:
        self.world = world
        self.plan = plan
        self.posts: list[Post] = []
        self.orders: list[tuple[int, int, int]] = []  # a tic, a post, and the post of its new foe
        self.changes: list[tuple[int, Handling]] = []  # a tic, and the weapon wanted from then on
        self.shows_at: i64 = NOT_YET  # the tic from which monsters can notice the player
        self.refilled: i64 = 0  # in this tic, of the ammunition that never runs out
        self._wanted = plan.weapons[0] if plan.has_player else None
        self._score = score
        self._actors = actors  # by fighter; the fight adds to it
        self._known: i64 = 1 if plan.has_player else 0  # the player is not his

    def place(self, entrant: Entrant, phase: i64) -> Actor:
        """`phase` stands for the draw by which a map's things get out of step."""
        z = ON_CEILING if has_flag(entrant.kind.defaults, flags.SPAWNCEILING) else ON_FLOOR
        actor = construct(self.world, entrant.kind, entrant.x, entrant.y, z, False)
        actor.angle = entrant.angle
        if actor.tics > 0 and not actor.has(flags.SYNCHRONIZED) and phase >= 0:
            actor.tics = 1 + phase % actor.tics
        self._take_charge(actor, entrant.is_a, -1)
        return actor

    def _take_charge(self, actor: Actor, is_a: bool, time: i64) -> None:
        self.posts.append(Post(self._known, actor, is_a, time))
        self._known += 1
        if not self.plan.has_player:  # whatever their classes say, the sides are enemies
            actor.put(flags.FRIENDLY, is_a)

    def hide_player(self, is_hidden: bool) -> None:
        ints = self.world.player.ints
        others = ints[player_slots.CHEATS] & ~cheats.NO_TARGET
        ints[player_slots.CHEATS] = others | cheats.NO_TARGET if is_hidden else others

    def change_weapon(self, wanted: Handling) -> None:
        """As its key would. A demo's commands cannot hold that."""
        self._wanted = wanted
        self.changes.append((self.world.time, wanted))

    def tick(self, pawn: Actor) -> None:
        world, plan = self.world, self.plan
        has_news = self._known < len(self._actors)
        while self._known < len(self._actors):
            is_a = self._score.fighters[self._known].is_a
            self._take_charge(self._actors[self._known], is_a, world.time)
        if world.time == EQUIPS_AT:
            self._equip(pawn)
        if not plan.has_player:
            if has_news or world.time % _ROUND == 0:
                self._find_foes()
        elif world.time >= EQUIPS_AT:
            self._supply(pawn)
            if world.time == self.shows_at:
                self.hide_player(False)
                if plan.is_awake:
                    self._rouse(pawn)
        if plan.b_health != 0:
            for it in self.posts:
                self._sustain(it.actor)
        if plan.is_pinned:
            pawn.vel_x = pawn.vel_y = 0.0
            for it in self.posts:
                self._pin(it)

    def _equip(self, pawn: Actor) -> None:
        world = self.world
        life.set_health(world, self.plan.health)
        for kind, amount in self.plan.gifts:
            life.give(world, kind, amount)
        for kind, amount in self.plan.amounts:
            item = find_inventory(world, pawn, kind, True)
            if item is not None:
                item.ints[world.slot(AMOUNT)] = amount

    def _supply(self, pawn: Actor) -> None:
        world, wanted = self.world, self._wanted
        if wanted is not None and not holds_weapon(world, wanted):
            life.select(world, wanted.weapon)
        self.refilled = 0
        for it, full in self.plan.endless:
            item = find_inventory(world, pawn, it.kind)
            lacking: i64 = 0 if item is None else i64(full) - world.int_field(item, AMOUNT)
            if item is not None and lacking > 0:
                item.ints[world.slot(AMOUNT)] += lacking
                if it.is_counted:
                    self.refilled += lacking

    def _rouse(self, pawn: Actor) -> None:
        """A monster that has been hunting has used up its wait before a first missile."""
        noise_alert(self.world, pawn, pawn, False, 0.0)
        for it in self.posts:
            it.actor.ints[at.REACTION_TIME] = 0

    def _sustain(self, actor: Actor) -> None:
        if not actor.is_destroyed and actor.health > 0 and actor.has(flags.SHOOTABLE):
            actor.health = self.plan.b_health
            actor.set(flags.DONTTHRUST)

    def _pin(self, post: Post) -> None:
        """As under Doom's rules, a lost soul still charges."""
        actor = post.actor
        if actor.is_destroyed or actor.health <= 0:
            return
        actor.speed = 0.0
        if actor.has(flags.SKULLFLY):
            post.x, post.y = actor.x, actor.y
            return
        actor.set(flags.DONTTHRUST)
        actor.vel_x = actor.vel_y = 0.0
        if actor.x != post.x or actor.y != post.y:
            set_origin(self.world, actor, post.x, post.y, actor.z, False)

    def _find_foes(self) -> None:
        """Only friends look for monsters, so one that has no foe is made to hear the nearest."""
        fighters = self._score.fighters
        for index, post in enumerate(self.posts):
            actor, prey = post.actor, post.actor.target
            is_busy = prey is not None and prey.health > 0 and prey.player is None
            if is_busy or actor.is_destroyed or not fighters[post.number].alive:
                continue
            nearest: i64 = -1
            least = 0.0
            for other, it in enumerate(self.posts):
                foe = fighters[it.number]
                if foe.alive and foe.is_a != fighters[post.number].is_a:
                    apart = distance_2d(actor, it.actor)
                    if it.actor.has(flags.SHOOTABLE) and not it.actor.is_destroyed:
                        if nearest < 0 or apart < least:
                            nearest, least = other, apart
            if nearest >= 0 and actor.has(flags.SHOOTABLE):
                actor.refs[at.TARGET] = actor.refs[at.LAST_HEARD] = self.posts[nearest].actor
                self.orders.append((self.world.time, index, nearest))
