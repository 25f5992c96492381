"""The bench for DECORATE and ZScript monsters."""

from __future__ import annotations

from collections.abc import Iterable

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom.flinch import Activity
from painchance.engines.doom.pain.hooks import PLENTY, Attack, Cause, Protection, title
from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math.rng import Rng
from painchance.engines.doom.sim.player.player import FIRE
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed import names
from painchance.engines.zdoom.fixed.compiler.code import damage_type
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.fight import is_shielded
from painchance.engines.zdoom.fixed.sim import actor as roles
from painchance.engines.zdoom.fixed.sim import harm, items, marks, states, ticker, units
from painchance.engines.zdoom.fixed.sim.actor import Actor, Traits, actor_of, scene_of, traits_of
from painchance.engines.zdoom.fixed.stage import Stage, activity
from painchance.engines.zdoom.fixed.vm.code import Script


class ZDoomPainHooks:
    fraction_stream = units.PAIN_FRACTION

    def __init__(self, game: ClassLinker) -> None:
        self.rules = game.rules
        self._game = game
        self._stage = Stage(game)

    def monsters(self) -> list[str]:
        classes = self._game.catalog.classes
        return list(dict.fromkeys(classes[key].name for key in names.monsters(self._game)))

    def monster(self, text: str) -> tuple[ThingType, list[str]]:
        key, named = names.resolve(self._game, text)
        if named.kind == "weapon":
            raise InputError(f"{text!r} is a weapon, where a monster or another thing is needed")
        return self._game.kind(key), names.remarks(self._game, text, key)

    def title_of(self, kind: ThingType) -> str:
        return ""

    def attack(self, text: str) -> Attack:
        key, named = names.resolve(self._game, text)
        kind = self._game.kind(key)
        if named.kind == "weapon":
            return Attack(named.name, "weapon", kind, berserk=named.berserk)
        return Attack(named.name, "missile" if kind.flags & flags.MISSILE else "puff", kind)

    def damage_type(self, text: str) -> str:
        return damage_type(text)

    def begin(self, rng: Rng, settings: Settings, distance: int) -> World:
        world = self._stage.world(rng, settings)
        self._stage.place_player(world, -distance, PLENTY, 0)
        return world

    def place(self, world: World, kind: ThingType, x: int, z: int) -> Thing:
        states.usable(world, kind)
        return states.place(world, kind, x, 0, z)

    def guard(self, victim: Thing, guard: Protection) -> None:
        actor = actor_of(victim)
        if guard.armor_percent is not None:
            actor.armor, actor.armor_percent = items.FOR_EVER, float(guard.armor_percent)
            actor.armor_kind = self._game.kind("basicarmorpickup")
        if guard.protection is not None:
            power = ThingType(0, self._game.content.null_frame)
            traits = power.extra = Traits("PowerProtection")
            traits.role, traits.damage_factors = roles.PROTECTION, {"": float(guard.protection)}
            items.empower(actor, power, items.FOR_EVER, power)

    def wield(self, world: World, attack: Attack) -> None:
        assert attack.kind is not None
        self._stage.arm(world, attack.kind, attack.berserk)

    def is_ready(self, world: World) -> bool:
        return scene_of(world).is_ready

    def shots(self, world: World) -> int:
        return actor_of(world.player.body).attacks

    def tick(self, world: World, fire: bool) -> None:
        world.player.attack_held = False
        ticker.tick(world, 0, FIRE if fire else 0)

    def hit(
        self,
        world: World,
        victim: Thing,
        cause: ThingType | None,
        amount: int,
        damage_type: str | None,
    ) -> None:
        body = world.player.body
        if cause is not None:
            states.usable(world, cause)
        if damage_type is None:
            is_puff = cause is not None and not cause.flags & flags.MISSILE
            own = "" if cause is None else traits_of(cause).damage_type
            damage_type = own or ("hitscan" if is_puff else "")
        actor = None if cause is None else Actor(cause)
        harm.strike(world, victim, actor, body, body, amount, damage_type)

    def cause_of(self, world: World, inflictor: Thing | None) -> Cause:
        scene = scene_of(world)
        return None if scene.cause is None else scene.cause.kind, scene.damage_type

    def retype(self, missile: Thing, damage_type: str) -> None:
        actor_of(missile).damage_type = damage_type

    def speed_of(self, world: World, missile: Thing) -> int:
        return units.fixed(actor_of(missile).speed)

    def enter(self, world: World, thing: Thing, frame: Frame) -> None:
        states.enter(world, thing, frame)

    def resumes(self, frame: Frame) -> bool:
        return isinstance(frame.action, Script) and frame.action.resumes

    def activity(self, frame: Frame) -> Activity:
        return activity(frame)

    def is_shielded(self, world: World, victim: Thing) -> bool:
        return is_shielded(victim)

    def is_numb(self, victim: Thing) -> bool:
        actor = actor_of(victim)
        if actor.has(marks.INVULNERABLE) and not actor.traits.has(marks.INVULNERABLE):
            return not actor.has(marks.ALLOWPAIN)
        return actor.has(marks.NOPAIN) or not victim.flags & flags.SHOOTABLE

    def pain_label(self, world: World, kind: ThingType, frame: Frame) -> str:
        label = f"pain.{scene_of(world).pain_type}"
        return self._spelled(kind, label if label in kind.labels else "pain")

    def label(self, kind: ThingType, frame: Frame) -> str | None:
        wanted = ("death", "wound", "genericfreezedeath")
        found = [it for it, to in kind.labels.items() if to is frame and it.startswith(wanted)]
        return self._spelled(kind, min(found, key=len)) if found else None

    def _spelled(self, kind: ThingType, label: str) -> str:
        written = self._game.spelling(kind, label)
        return title(written) if written.islower() or written.isupper() else written

    def listen(self, world: World, victim: Thing) -> list[str]:
        scene = scene_of(world)
        scene.explained = victim
        return scene.reasons

    def reasons(self, kind: ThingType, hits: Iterable[tuple[int, int | None]]) -> list[str]:
        return []

    def doubts(self) -> list[str]:
        return self._stage.doubts()

    def locate(self, problem: Problem) -> Problem:
        return self._stage.locate(problem)
