"""Who is who in a fight: the fighters, what comes from each, and who takes whose place."""

from __future__ import annotations

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from painchance.diagnostics import Position, Problem
from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.duel.plan import FightPlan
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.thinker import NO_STATNUM, ThinkerIterator
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.vm.states import State
from painchance.model.score import NOT_YET, TOOK_OVER, Score

OWNER: Final = handles.field("Inventory.Owner")
INVENTORY: Final = handles.kind("Inventory")
RANDOM_SPAWNER: Final = handles.kind("RandomSpawner")
NOBODY: Final = -1
NO_ATTACK: Final = -2  # as the tic of a birth
MOST_FIGHTERS: Final = 4096

_HANDOVER: Final = 35  # tics for which a spawner's own spawners may take to give a monster


def is_shielded(actor: Actor) -> bool:
    """Whether shots pass through it, or it has raised a guard that its class does not have."""
    defaults = actor.kind.defaults
    if not actor.has(flags.SHOOTABLE) or actor.has(flags.NONSHOOTABLE):
        return True
    if actor.has(flags.INVULNERABLE) and not has_flag(defaults, flags.INVULNERABLE):
        return not actor.has(flags.ALLOWPAIN)
    return actor.has(flags.REFLECTIVE) and not has_flag(defaults, flags.REFLECTIVE)


def _is_live(actor: Actor) -> bool:
    """A monster that is neither dead nor a friend."""
    if actor.is_destroyed or actor.health <= 0 or not actor.has(flags.ISMONSTER):
        return False
    return not actor.has(flags.FRIENDLY) and not actor.has(flags.CORPSE)


def actors_in(world: World) -> list[Actor]:
    """In the order in which they think."""
    wanted = world.program.library_class("actor")
    each = ThinkerIterator(wanted, world.thinkers, wanted, NO_STATNUM)
    found: list[Actor] = []
    while True:
        it = each.next()
        if not isinstance(it, Actor):
            return found
        found.append(it)


@final
class Member:
    """What is kept of a fighter besides its score."""

    def __init__(self, actor: Actor, pain_starts: set[State]) -> None:
        self.actor = actor
        self.pain_starts = pain_starts
        self.health: i64 = actor.health  # as last seen, since a script may just set it
        self.flinched_at: i64 = NOT_YET
        self.gone_at: i64 = NOT_YET
        self.has_heirs = False  # something that it spawned is a fighter


@final
class Roster:
    def __init__(self, world: World, plan: FightPlan, score: Score) -> None:
        self.world = world
        self.plan = plan
        self.score = score
        self.actors: list[Actor] = []  # by fighter
        self.members: list[Member] = []
        self.health: i64 = 0  # that B came with
        self.brood: list[Actor] = []  # monsters that came during the fight, and are no fighters
        self._newborn: list[Actor] = []  # those of this tic
        self._missiles: list[Actor] = []  # kept only for a player who moves
        # By serial: the fighter that it is or comes from, and the tic in which that one began it.
        self._roots = vec[i64]()
        self._births = vec[i64]()

    def enlist(self, actor: Actor, is_a: bool) -> i64:
        number = self.score.enlist(is_a)
        self.actors.append(actor)
        self.members.append(Member(actor, self.plan.lore.pain_starts(actor.kind)))
        self.claim(actor.serial, number, NOT_YET)
        if not is_a and actor.has(flags.SHOOTABLE):
            self.health += actor.health
        return number

    def claim(self, serial: i64, root: i64, birth: i64) -> None:
        while len(self._roots) <= serial:
            self._roots = append(self._roots, NOBODY)
            self._births = append(self._births, NOT_YET)
        self._roots[serial], self._births[serial] = root, birth

    def root_of(self, actor: Actor | None) -> i64:
        if actor is None or actor.serial >= len(self._roots):
            return NOBODY
        return self._roots[actor.serial]

    def number_of(self, actor: Actor) -> i64:
        number = self.root_of(actor)
        return number if number != NOBODY and self.actors[number] is actor else NOBODY

    def doer(self) -> Actor | None:
        """What an item does is its owner's doing."""
        acting = self.world.acting
        if acting is not None and self.world.is_a(acting, INVENTORY):
            owner = self.world.ref_field(acting, OWNER)
            if isinstance(owner, Actor):
                return owner
        return acting

    def begun_at(self, actor: Actor) -> i64:
        """The tic of the attack that its doings belong to."""
        birth = self._births[actor.serial]
        is_its_own = birth != NO_ATTACK and (birth < self.score.began or birth == NOT_YET)
        return self.world.time if is_its_own else birth

    def note_spawn(self, actor: Actor) -> None:
        if actor.has(flags.ISMONSTER):
            self._newborn.append(actor)
        elif actor.has(flags.MISSILE) and self.plan.moves is not None:
            if self.plan.lore.is_harmful(actor.kind):
                self._missiles.append(actor)

    def flying(self) -> list[Actor]:
        """The missiles that can hurt."""
        if len(self._missiles) > 0:
            live = [it for it in self._missiles if it.has(flags.MISSILE) and not it.is_destroyed]
            self._missiles = live
        return self._missiles

    def is_hostile(self, actor: Actor) -> bool:
        """For one of the brood. A mod's gibs and hit boxes may be flagged as monsters too."""
        if not _is_live(actor) or not actor.has(flags.SHOOTABLE) or self.number_of(actor) != NOBODY:
            return False
        if actor.has(flags.COUNTKILL):
            return True
        return actor.is_sentient and self.plan.lore.is_harmful(actor.kind)

    def take_in_newborn(self) -> None:
        """At the end of a tic, by when their flags say whose side they are on."""
        if len(self._newborn) == 0:
            return
        self.brood = [it for it in self.brood if not it.is_destroyed]
        for it in self._newborn:
            if _is_live(it) and self.number_of(it) == NOBODY:
                root = self.root_of(it)
                is_as = root != NOBODY and self.score.fighters[root].is_a
                if is_as and self.plan.has_player:  # his shot ran its parent's Die
                    self.claim(it.serial, 1, NOT_YET)
                if self.plan.has_player or not is_as:
                    self.brood.append(it)
        self._newborn = []

    def enlist_brood(self) -> None:
        for it in self.brood:
            has_respawned = it.ints[at.SKILL_RESPAWN_COUNT] != 0  # as all do on nightmare
            if self.is_hostile(it) and not has_respawned and len(self.members) < MOST_FIGHTERS:
                root = self.root_of(it)
                if root != NOBODY:
                    self.members[root].has_heirs = True
                self.enlist(it, False)

    def may_grow(self) -> bool:
        """Whether a death that is still playing out, or what it left, may yet give a monster."""
        for it in self.brood:  # one that rises from the floor cannot be shot at first
            is_hidden = it.has(flags.COUNTKILL) and not it.has(flags.SHOOTABLE)
            if is_hidden and _is_live(it) and it.tics != -1:
                return True
        game = self.world.game
        for it in actors_in(self.world):
            root = self.root_of(it)
            if root != NOBODY and it.player is None and not self.world.is_a(it, INVENTORY):
                is_busy = it.tics != -1 or it.kind.virtuals[game.tick_index] is not game.plain_tick
                corpse = it.state if it.health <= 0 and it.has(flags.ISMONSTER) else None
                if is_busy and not it.has(flags.FRIENDLY):
                    if self.plan.lore.may_breed(it.kind, corpse):
                        return True
        return False

    def kill(self, number: i64) -> None:
        if self.score.first_shot == NOT_YET and self.actors[number].player is None:
            self._warn("dies-unprovoked", self.actors[number], "dies before a shot is fired")
        self.score.kill(number)

    def miss(self, number: i64) -> None:
        """The fighter has left the world."""
        member, time = self.members[number], self.world.time
        if member.gone_at == NOT_YET:
            member.gone_at = time
        if member.actor.health > 0 and not self.hand_over(number) and not member.has_heirs:
            if time - member.gone_at < _HANDOVER and self._has_offspring(number):
                return
            cause = "leaves the world without dying, which is counted as its death"
            self._warn("vanishes", member.actor, cause)
        self.score.kill(number)

    def _has_offspring(self, number: i64) -> bool:
        for it in actors_in(self.world):
            if self.root_of(it) == number and not it.has(flags.MISSILE):
                return True
        return False

    def hand_over(self, number: i64) -> bool:
        """To what it has spawned that can be shot. Says whether there was any."""
        count = len(self.members)
        for it in actors_in(self.world):
            is_heir = it.has(flags.SHOOTABLE) and it.health > 0 and not it.has(flags.MISSILE)
            if is_heir and self.root_of(it) == number and len(self.members) < MOST_FIGHTERS:
                self.enlist(it, self.score.fighters[number].is_a)
                if not self.world.is_a(self.actors[number], RANDOM_SPAWNER):
                    self.score.notes |= TOOK_OVER
        return len(self.members) > count

    def _warn(self, code: str, actor: Actor, cause: str) -> None:
        kind = actor.kind
        where = None if kind.namespace.is_library else Position(kind.file, kind.line)
        self.score.warnings.append(Problem(code, f"{kind.name} {cause}", position=where))
