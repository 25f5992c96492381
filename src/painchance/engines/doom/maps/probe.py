"""What a thing gives, spawns and drops, found by trying it in the duels' room."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from painchance.diagnostics import Fault, Problem
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.duel import room
from painchance.engines.doom.link.level import link_level
from painchance.engines.doom.maps.specials import KEY_BITS
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import spawning, start, ticker
from painchance.engines.doom.sim.combat import damage
from painchance.engines.doom.sim.content import Content, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.player import pickups
from painchance.engines.doom.sim.player.player import Player
from painchance.engines.doom.sim.settings import Settings
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.doom.simulation import seeded_rng
from painchance.formats.mapdata import MapThing
from painchance.model.catalog import Supplies
from painchance.results.duel import TICS_PER_SECOND

_WATCH = 10 * TICS_PER_SECOND  # for a spawner to do its work
_LONGEST_DEATH = 30  # seconds, for all of a monster's forms
_MOST_THINGS = 2000  # or a monster that splits as it dies would double each second
_PLACE = 512 * UNIT
_ROOMY = 1 << 24  # a limit on ammunition that no pickup reaches


class Settled(NamedTuple):
    stays: bool  # the thing itself is still there, and alive
    made: Counter[ThingType]  # the monsters and pickups that it has spawned
    is_endless: bool  # it was still making more


class Probe:
    """Each method but `gives` raises Fault where the engine would crash, or things multiply."""

    def __init__(
        self,
        content: Content,
        rules: Rules,
        skill: int,
        names: tuple[dict[int, str], dict[int, str]],
        is_monster: Callable[[ThingType], bool],
    ) -> None:
        """`names` are those of the types of ammunition and of the weapons, by number."""
        self._content, self._rules, self._skill = content, rules, skill
        self._ammo, self._weapons = names
        self._is_monster = is_monster
        self._room = link_level(room.build_room([MapThing(0, 0, 0, 1)], turned=False), rules)

    def start(self) -> Supplies:
        return self._carried(self._world(0).player)

    def gives(self, kind: ThingType) -> Supplies:
        world = self._world(0)
        try:
            item = self._spawn(world, kind)
            self._run(world, 1)
        except Fault:
            return Supplies()
        return self._take(world, item)

    def settle(self, kind: ThingType, seed: int, sees_player: bool) -> Settled:
        world = self._world(seed)
        thing = self._spawn(world, kind)
        thing.angle = 4 * trig.DEG45 if sees_player else 0
        seen: dict[int, ThingType] = {}
        counts = []
        for _ in range(2):
            for _ in range(_WATCH):
                self._run(world, 1)
                self._set_aside(world, thing, seen)
                if thing.removed and len(world.things()) == 1:
                    break
            counts.append(Counter(seen.values()))
        stays = not thing.removed and (thing.health > 0 or kind.health <= 0)
        return Settled(stays, counts[0], counts[0] != counts[1])

    def _set_aside(self, world: World, spawner: Thing, seen: dict[int, ThingType]) -> None:
        """Takes out what has been made, before it can fight or spawn things of its own."""
        for it in world.things():
            is_monster = it.health > 0 and self._is_monster(it.kind)
            if it is not spawner and (is_monster or it.flags & flags.SPECIAL):
                seen[it.serial] = it.kind
                spawning.remove(world, it)

    def drops(self, kind: ThingType, seed: int) -> Supplies:
        """Those of its later forms too."""
        world = self._world(seed)
        body = world.player.body
        victims = [self._spawn(world, kind)]
        for _ in range(_LONGEST_DEATH):
            for it in victims:
                # Just enough, since a thing that is gibbed may drop something else.
                damage.damage_thing(world, it, None, body, it.health)
            self._run(world, TICS_PER_SECOND)
            others = [it for it in world.things() if it is not body]
            alive = (it for it in others if it.flags & flags.SHOOTABLE and it.health > 0)
            victims = [it for it in alive if not it.flags & flags.FRIEND]
            if not victims and all(it.tics < 0 or it.flags & flags.SPECIAL for it in others):
                break
        items = [it for it in world.things() if it.flags & flags.SPECIAL]
        return Supplies.total((self._take(world, it), 1) for it in items)

    def _world(self, seed: int) -> World:
        rng = seeded_rng(self._rules, seed)
        world = World(self._content, self._rules, self._room, Settings(skill=self._skill - 1), rng)
        start.begin(world)
        world.player.invulnerable_tics = _ROOMY
        world.player.body.flags &= ~flags.PICKUP
        return world

    def _spawn(self, world: World, kind: ThingType) -> Thing:
        return spawning.spawn_standing(world, kind, _PLACE, 0)

    def _run(self, world: World, tics: int) -> None:
        for _ in range(tics):
            world.steps = world.looks = 0
            ticker.tick(world, 0, 0, 0, 0)
            if len(world.thinkers) > _MOST_THINGS:
                cause = f"it makes more than {_MOST_THINGS} things at once, which are not counted"
                raise Fault(Problem("endless-spawning", cause))

    def _take(self, world: World, item: Thing) -> Supplies:
        """By a player who has nothing, and room for anything."""
        player = Player(world.content, world.player.body)
        player.health = player.arsenal = 0
        player.has_backpack = True  # or one would set his limits
        for number in range(len(player.ammo)):
            player.ammo[number], player.max_ammo[number] = 0, _ROOMY
        own = world.content.pickups
        try:
            (pickups.take if own is None else own.take)(world, player, item)
        except Fault:  # its sprite is no item's, which `check` reports
            return Supplies()
        return self._carried(player)

    def _carried(self, player: Player) -> Supplies:
        ammo = {
            name: int(player.ammo[it]) for it, name in self._ammo.items() if player.ammo[it] > 0
        }
        weapons = [name for it, name in self._weapons.items() if player.owns(it)]
        weapons += ["berserk"] if player.berserk else []
        keys = tuple(name for name, bit in KEY_BITS.items() if player.keys & bit)
        return Supplies(
            ammo, int(player.health), int(player.armor), dict.fromkeys(weapons, 1), keys
        )
