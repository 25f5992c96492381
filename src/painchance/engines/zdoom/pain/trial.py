"""One trial: a fresh monster, held in place, is hit as the question asks."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property

from painchance.diagnostics import InputError
from painchance.engines.zdoom.duel.rehearsal import Rehearsals
from painchance.engines.zdoom.graph.survey import activity
from painchance.engines.zdoom.pain import reasons, weapon
from painchance.engines.zdoom.pain.dice import LoadedDice
from painchance.engines.zdoom.pain.guard import Guard
from painchance.engines.zdoom.pain.labels import Labels
from painchance.engines.zdoom.pain.places import Places
from painchance.engines.zdoom.pain.watch import Cause, Hit, Watch, put_back
from painchance.engines.zdoom.sim import events, flags, start, ticker
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors.removal import destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.closing import close
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.watcher import Watcher
from painchance.engines.zdoom.sim.world import TICRATE, World
from painchance.engines.zdoom.stage import PLENTY, items_of, place, unsupported_in, world_seed
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import State
from painchance.model.pain import question as asked
from painchance.model.pain.odds import Record

FAR = 256

_WIDEST = 900
_LATEST = 1 << 30  # in tics, since the clock has 32 bits
_LONGEST_SPAWN = 35
_LONGEST_FLIGHT = 3 * 35
AFTERMATH = 3  # tics in which a script may still answer a hit


@dataclass(frozen=True, slots=True)
class Attack(asked.Attack):
    kind: Class
    berserk: bool = False


class _Births(Watcher):
    def __init__(self) -> None:
        self.born: list[Actor] = []

    def spawned(self, actor: Actor) -> None:
        self.born.append(actor)


class Rig:
    def __init__(
        self, rehearsals: Rehearsals, kind: Class, attack: Attack | None, question: asked.Question
    ) -> None:
        self.rehearsals, self.kind, self.attack, self.question = rehearsals, kind, attack, question
        self.stage = stage = rehearsals.stage
        self.game = stage.game(question.skill, False)
        self.labels = Labels(stage.program, kind)
        self.places = Places(stage.program)
        self.healths: dict[int, None] = {}  # that it has come with, in order
        self.endings: set[State | None] = set()  # the last state that a first shot has put it in
        self.is_scripted = False  # one of the mod's functions has had a say in a hit
        self.leaves = False  # left alone, it is gone within a second
        self._gaps: dict[str, str] = {}
        self._guard = Guard(stage, question.guard)
        self._spawn_tics = _LONGEST_SPAWN
        self._full_health: int | None = None  # in place of its own

    def seed(self, trial: int) -> int:
        return world_seed(self.question.seed, trial)

    @contextmanager
    def scene(self, trial: int, dice: LoadedDice | None, is_near: bool) -> Iterator[Watch]:
        """The monster has just settled in the middle of the room, with the player to its west."""
        player = self.stage.program.classes[self.game.settings.lumps.player_classes[0]]
        radii = (min(max(it.defaults.floats[at.RADIUS], 0), _WIDEST) for it in (self.kind, player))
        distance = min(int(sum(radii)) + 1, _WIDEST)
        room = self.stage.room(-(distance if is_near else max(distance, FAR)))
        world = start.empty_world(self.game, room, self.seed(trial))
        try:
            if dice is not None:
                dice.load(world)
            start.populate(world)
            life.set_health(world, PLENTY)
            if is_near:
                self._gunner.wield(world, _pawn_of(world))
            victim = self._settle(world)
            if victim is None:
                with self.scene(trial, dice, is_near) as again:
                    yield again
                return
            self._guard.give(world, victim)
            self._set_clock(world)
            self.healths[victim.health] = None
            watch = world.watcher = Watch(world, victim, self.labels, self.places, dice)
            yield watch
            watch.record.unsupported = self._unsupported_in(world)
        finally:
            if dice is not None:
                dice.unload()
            close(world)

    def _set_clock(self, world: World) -> None:
        """Nothing happens in the time that is skipped."""
        skipped = min(round((self.question.at or 0) * TICRATE), _LATEST) - world.time
        for slot in range(level_slots.TIME, level_slots.TOTAL_TIME + 1):
            world.level.ints[slot] += max(skipped, 0)

    def _unsupported_in(self, world: World) -> list[str]:
        """Each with the first of the mod's lines at which any trial reached it."""
        found = []
        for what, where in zip(unsupported_in(world), world.unsupported.values(), strict=True):
            is_placed = where is not None and self.stage.is_mods(where.file)
            line = f" ({where})" if is_placed and str(where) not in what else ""
            found.append(self._gaps.setdefault(what, what + line))
        return found

    def _settle(self, world: World) -> Actor | None:
        """Its Spawn state may give it flags or items, so it runs that up to its first look.

        None if it does not last that long. It is then given less time from now on.
        """
        births = world.watcher = _Births()
        victim = place(world, self.kind, 0, 0, 180)
        if victim.is_destroyed:
            self._refuse_spawner(victim, births.born)
            raise InputError(f"{self.kind.name} removes itself as it spawns, so it cannot be hit")
        for tic in range(self._spawn_tics):
            tick(world, victim)
            if victim.is_destroyed or victim.health <= 0:
                self._refuse_spawner(victim, births.born)
                self.leaves, self._spawn_tics = True, min(tic, 2)
                return None
            state = victim.state
            if victim.tics == -1 or state is None or victim.target is not None:
                break
            if activity(self.stage.program, state) == "moves":
                break
        return victim

    def _refuse_spawner(self, victim: Actor, born: list[Actor]) -> None:
        others = (it for it in born if it is not victim and it.has(flags.SHOOTABLE))
        heirs = sorted({it.kind.name for it in others})
        if victim.is_destroyed and heirs and not victim.has(flags.SHOOTABLE):
            raise InputError(
                f"{victim.kind.name} is a spawner, which cannot be hit: "
                f"name what it spawns, such as {' or '.join(heirs)}"
            )

    @cached_property
    def _gunner(self) -> weapon.Gunner:
        assert self.attack is not None
        learnt = self.rehearsals.learn(self.attack.kind, False, self.question.skill)
        return weapon.Gunner(self.stage, learnt, self.attack.berserk)

    @cached_property
    def _causes(self) -> list[Cause]:
        """Of the hits that make up one shot, where the question gives their damage."""
        attack, names = self.attack, self.stage.program.names
        if attack is None:
            return [Cause(self.stage.program.classes["actor"], 0, 0)]
        own = attack.kind.defaults.ints[at.DAMAGE_TYPE]
        if attack.form == "missile":
            return [Cause(attack.kind, own, 0)]
        if attack.form == "puff":
            how = common.INFLICTOR_IS_PUFF | common.PLAYER_ATTACK | common.USE_ANGLE
            return [Cause(attack.kind, own or names.number("Hitscan"), how)]
        # One real shot shows which hits the weapon makes.
        real = replace(self.question, damage=None, damage_type=None, hits=1)
        rig = Rig(self.rehearsals, self.kind, attack, real)
        rig._full_health = PLENTY
        return [it.cause for it in rig.play(0, None).hits]

    @cached_property
    def _damage_type(self) -> int | None:
        text = self.question.damage_type
        if text is None:
            return None
        return 0 if text.lower() in ("", "normal") else self.stage.program.names.number(text)

    def play(self, trial: int, dice: LoadedDice | None) -> Record[Hit]:
        question = self.question
        causes = [] if question.damage is None else self._causes
        with self.scene(trial, dice, question.fires) as watch:
            world, victim = watch.world, watch.victim
            health = self._full_health or victim.health
            watch.held_tics, victim.tics = victim.tics, -1
            for shot in range(question.hits):
                watch.shot, began = shot, world.time
                if victim.health > 0:
                    victim.health = health
                self._deliver(watch, causes)
                if shot == question.hits - 1:
                    self._wait_for_the_rest(watch)
                while shot < question.hits - 1 and world.time - began < question.interval:
                    tick(world, victim)
        self.is_scripted |= any(it.is_scripted for it in watch.record.hits)
        states = [it.state for it in watch.record.opening() if it.state is not None]
        self.endings.add(states[-1] if states else None)
        return watch.record

    def _deliver(self, watch: Watch, causes: list[Cause]) -> None:
        attack, damage = self.attack, self.question.damage
        if damage is not None:
            for cause in causes:
                if self._damage_type is not None:
                    cause = cause._replace(damage_type=self._damage_type)
                strike(watch, cause, damage)
        elif attack is not None and attack.form == "weapon":
            for buttons in self._gunner.pull(watch, _pawn_of(watch.world)):
                tick(watch.world, watch.victim, buttons)
        elif attack is not None:
            self._launch(watch, attack.kind)

    def _launch(self, watch: Watch, kind: Class) -> None:
        """It starts just short of the monster, and meets it in its first move."""
        missile = _beside(watch, kind)
        if self._damage_type is not None:
            missile.ints[at.DAMAGE_TYPE] = self._damage_type
        watch.in_flight.append(missile)
        tick(watch.world, watch.victim)

    def _wait_for_the_rest(self, watch: Watch) -> None:
        world, victim = watch.world, watch.victim
        if self.question.fires:
            weapon.freeze(world)
        for _ in range(_LONGEST_FLIGHT):
            watch.in_flight = [it for it in watch.in_flight if not it.is_destroyed]
            if victim.health <= 0 or not watch.in_flight:
                break
            tick(world, victim)
        for _ in range(AFTERMATH * thinks_by_script(world, victim)):
            tick(world, victim)


def _pawn_of(world: World) -> Actor:
    pawn = world.player.mo
    if pawn is None:
        raise world.abort("the player's body was destroyed, which stops the engine")
    return pawn


def thinks_by_script(world: World, victim: Actor) -> bool:
    has_script = any(
        it.body is not None and not it.namespace.is_library
        for owner in (victim, *items_of(victim))
        for it in owner.kind.virtuals
    )
    return has_script or events.listens(world, events.WORLD_TICK)


def _beside(watch: Watch, kind: Class) -> Actor:
    """One of the player's missiles or puffs, at the monster's near side."""
    world, victim = watch.world, watch.victim
    x = victim.x - victim.radius - kind.defaults.floats[at.RADIUS]
    made = spawn(world, kind, x, victim.y, victim.z + min(32.0, victim.height / 2), False)
    if made is None:
        raise InputError(f"{kind.name} is abstract, so it cannot be spawned")
    if kind.key == "actor":
        made.set(flags.MISSILE)
    if made.has(flags.MISSILE) or made.has(flags.PUFFGETSOWNER):
        made.target = world.player.mo
    if made.has(flags.MISSILE):
        made.vel_x = max(made.speed, 1.0)
        made.ints[at.FRIEND_PLAYER] = int(made.has(flags.SPECTRAL))
    return made


def strike(watch: Watch, cause: Cause, damage: int) -> None:
    """One hit by the player."""
    world, victim, kind = watch.world, watch.victim, cause.inflictor
    marks = (flags.FORCEPAIN, flags.CAUSEPAIN)
    if victim.is_destroyed:
        return
    if damage == 0 and not (kind and any(has_flag(kind.defaults, it) for it in marks)):
        watch.record.hits.append(Hit(shot=watch.shot, amount=0, cause=cause, health=victim.health))
        watch.say([reasons.HARMLESS])
        return
    pawn = world.player.mo
    made = None if kind is None else _beside(watch, kind)
    if made is not None and cause.options & common.INFLICTOR_IS_PUFF:
        made.set(flags.ISPUFF)
        made.refs[at.DAMAGE_SOURCE] = pawn
    hurt(world, victim, made or pawn, pawn, damage, cause.damage_type, cause.options)
    if made is not None:
        destroy(world, made)


def tick(world: World, victim: Actor | None = None, buttons: int = 0) -> None:
    """The player stays where he is, and alive. So does the victim, if it is given."""
    pawn = world.player.mo
    held = [(it, it.x, it.y) for it in (pawn, victim) if it is not None]
    for actor, _, _ in held:
        actor.stop()
    life.command(world, 0, 0, 0, 0, buttons)
    ticker.tick(world)
    for actor, x, y in held:
        put_back(world, actor, x, y)
    if pawn is not None and 0 < pawn.health < PLENTY:
        life.set_health(world, PLENTY)
