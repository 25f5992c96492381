"""The game, the room and the player with which a Doom, DeHackEd or EDF monster is tried."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from painchance.diagnostics import InputError, Problem
from painchance.engines.doom import blame, names
from painchance.engines.doom.actions import registry
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.duel import room
from painchance.engines.doom.graph.nodes import NOTHING
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import spawning, start, ticker
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import Content, Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map.geometry import Geometry
from painchance.engines.doom.sim.math.rng import VANILLA_TABLE, Rng
from painchance.engines.doom.sim.player import player as held
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.formats.mapdata import MapThing
from painchance.model.effects import Spec
from painchance.model.pain import question as asked
from painchance.model.pain.result import KILLING_HIT
from painchance.spelling import name_key

PLENTY = 100_000_000  # of the attacker's health


@dataclass(frozen=True, slots=True)
class Attack(asked.Attack):
    kind: ThingType | None = None  # of a missile or a puff
    slot: int = 0  # of a weapon
    berserk: bool = False


def _title(label: str) -> str:
    return ".".join(part.title() for part in label.split("."))


def _spec_of(frame: Frame) -> Spec:
    return (registry.find(frame.action.name) if frame.action else None) or NOTHING


class Bench:
    def __init__(self, definitions: Definitions, content: Content, rules: Rules) -> None:
        self.rules = rules
        self._definitions = definitions
        self._content = content
        self._rooms: dict[int, Geometry] = {}
        self._asked_type = ""

    def monsters(self) -> list[str]:
        return [it.name for it in names.list_monsters(self._definitions)]

    def monster(self, text: str) -> ThingType:
        return self._content.kind(names.resolve_thing(self._definitions, text).number)

    def title_of(self, kind: ThingType) -> str:
        title = self._definitions.things[kind.number].title
        return "" if name_key(title) == name_key(kind.name) else title

    def attack(self, text: str) -> Attack:
        named = names.resolve(self._definitions, text)
        if named.kind == "weapon":
            return Attack(named.name, "weapon", None, named.number, named.berserk)
        kind = self._content.kind(named.number)
        return Attack(named.name, "missile" if kind.flags & flags.MISSILE else "puff", kind)

    def damage_type(self, text: str) -> str:
        if not self.rules.typed_damage:
            choices = "eternity, zdoom or gzdoom"
            raise InputError(f"the {self.rules.name} rules have no damage types: choose {choices}")
        return "" if text.lower() in ("normal", "none", "unknown") else text.lower()

    def refuse_what_it_lacks(self, question: asked.Question) -> None:
        under = f"under the {self.rules.name} rules"
        if question.guard != asked.Protection():
            cause = f"{under} a monster has no armor or protection"
            raise InputError(f"{cause}: choose --rules zdoom or gzdoom")
        if question.damage_type is not None and question.damage is None:
            raise InputError(f"{under}, --type with --by needs --damage too")

    def begin(self, rng: Rng, settings: Settings, distance: int) -> World:
        """A room with the player this far west of its centre."""
        if distance not in self._rooms:
            data = room.build_room([MapThing(-distance, 0, 0, 1)], turned=False)
            self._rooms[distance] = link_level(data, self.rules)
        world = World(self._content, self.rules, self._rooms[distance], settings, rng)
        start.begin(world)
        player = world.player
        player.health = player.body.health = PLENTY
        player.hands.frame = self._content.null_frame
        return world

    def place(self, world: World, kind: ThingType, x: int, z: int) -> Thing:
        return spawning.spawn(world, kind, x, 0, z)

    def wield(self, world: World, attack: Attack) -> None:
        player = world.player
        for ammo in range(len(player.ammo)):
            player.ammo[ammo] = PLENTY
        player.give(attack.slot)
        player.weapon, player.berserk = self._content.weapons[attack.slot], attack.berserk
        weapons.bring_up(world, player)

    def is_ready(self, world: World) -> bool:
        return _spec_of(world.player.hands.frame).role == "ready"

    def tick(self, world: World, fire: bool) -> None:
        player = world.player
        if player.weapon.flags & flags.NOAUTOFIRE:
            player.attack_held = False
        ticker.tick(world, 0, 0, 0, held.FIRE if fire else 0)

    def hit(
        self,
        world: World,
        victim: Thing,
        cause: ThingType | None,
        amount: int,
        damage_type: str | None,
    ) -> None:
        """One hit by the player, which `cause` inflicts. None is the cause's own type."""
        body = world.player.body
        inflictor = body if cause is None else self.place(world, cause, body.x, 32 * UNIT)
        self._asked_type = damage_type or ("" if cause is None else cause.damage_type)
        damage.damage_thing(world, victim, inflictor, body, amount, damage_type or "")
        if inflictor is not body:
            spawning.remove(world, inflictor)

    def resumes(self, frame: Frame) -> bool:
        return _spec_of(frame).resumes

    def is_numb(self, victim: Thing) -> bool:
        invulnerable = self.rules.typed_damage and victim.flags2 & flags.INVULNERABLE
        return bool(invulnerable or not victim.flags & flags.SHOOTABLE)

    def pain_label(self, kind: ThingType, frame: Frame) -> str:
        typed = [it for it, to in kind.labels.items() if to is frame and it.startswith("pain.")]
        if f"pain.{self._asked_type}" in typed:
            return _title(f"pain.{self._asked_type}")
        return _title(typed[0]) if typed and frame is not kind.pain_frame else "Pain"

    def label(self, kind: ThingType, frame: Frame) -> str | None:
        if frame is kind.death_frame or frame is kind.gib_frame:
            return "Death" if frame is kind.death_frame else "XDeath"
        typed = (it for it, to in kind.labels.items() if to is frame and it.startswith("death."))
        return next(map(_title, typed), None)

    def reasons(self, kind: ThingType, hits: Iterable[tuple[int, int | None]]) -> list[str]:
        found, health, rolls = [], kind.health, False
        for amount, taken in hits:
            if taken is None:
                found += [self._why_nothing(kind)] if health > 0 else []
                continue
            if taken != amount:
                by = "NODAMAGE" if kind.flags3 & flags.NODAMAGE else "Its damage factor"
                found.append(f"{by} turns {amount} damage into {taken}.")
            health -= taken
            if health <= 0:
                found.append(KILLING_HIT)
            elif not rolls:
                rolls = True
                found += self._on_the_roll(kind)
        return found

    def _why_nothing(self, kind: ThingType) -> str:
        if not kind.flags & flags.SHOOTABLE:
            return "It is not SHOOTABLE, so the hit does nothing."
        if kind.flags2 & (flags.INVULNERABLE | flags.DORMANT):
            return "It is INVULNERABLE or DORMANT, so the hit does nothing."
        return "It is immune to this damage, so there is no roll for pain."

    def _on_the_roll(self, kind: ThingType) -> list[str]:
        chance = kind.pain_chance
        found = [f"Its pain chance is {chance} in 256, for any hit that it survives."]
        below = sum(number < chance for number in VANILLA_TABLE)
        if self.rules.generator == "table" and 0 < chance < 256:
            found.append(
                f"Vanilla draws from a fixed table of 256 numbers, of which {below} are below "
                f"{chance}: the true odds are {below} in 256."
            )
        if chance > 0 and kind.pain_frame.number == 0:
            found.append("Its pain frame is 0, so a flinch removes it from the map.")
        return found

    def locate(self, problem: Problem) -> Problem:
        return blame.locate(self._definitions, problem)
