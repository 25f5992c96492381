"""What each editor number places under ZDoom's rules, after replacements and spawners."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import Protocol, TypeVar

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.maps.bosses import BY_FLAG
from painchance.engines.doom.maps.specials import KEY_OF_CLASS
from painchance.engines.zdoom.checks.session import Over
from painchance.engines.zdoom.duel.duel import Duels
from painchance.engines.zdoom.maps import numbers
from painchance.engines.zdoom.maps.probe import Gains, Placed, Probe
from painchance.engines.zdoom.names import Names, written_name
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.verdict import as_text
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.states import find_state
from painchance.formats.layout import OTHER_STARTS
from painchance.model.catalog import DOOM_AMMO, Catalog, Entry, Kind, Outcome, Purpose, Supplies
from painchance.model.graph import reachable

Result = TypeVar("Result")

_GLANCE, _TRIALS = 8, 96  # tries of a thing; the second if the first do not all agree
_DEEPEST = 8  # spawners within spawners
_AMMO = dict(zip(("clip", "shell", "rocketammo", "cell"), DOOM_AMMO, strict=True))
_ASKS_SKILL = re.compile(rb"\bskill\b|G_Skill|SKILLP_", re.IGNORECASE)


class _Game(Protocol):
    @property
    def stage(self) -> Stage: ...
    @property
    def names(self) -> Names: ...
    @property
    def duels(self) -> Duels: ...


class ZDoomCatalog(Catalog):
    def __init__(self, game: _Game) -> None:
        self._stage, self._names, self._rehearsals = game.stage, game.names, game.duels.rehearsals
        self._classes = self._stage.program.classes
        self._probe = cache(lambda skill: Probe(self._stage, skill))
        self._find = cache(self._look_up)
        self._kind = cache(self._with_supplies)
        self._start = cache(self._first_supplies)
        self._alike = cache(self._first_alike)

    @cached_property
    def ammo_types(self) -> tuple[str, ...]:
        """A backpack also holds the other games' types, which no weapon here can fire."""
        own = self._names.own_classes
        fired = [
            it
            for weapon in own
            if self._names.is_weapon(weapon)
            for it in self._stage.ammunition(weapon)
        ]
        types = (self._ammo_name(it) for it in own + fired if it.descends_from("Ammo"))
        return tuple(dict.fromkeys((*DOOM_AMMO, *types)))

    def start(self, skill: int) -> Supplies:
        return self._start(self._alike(skill, False))

    def _first_supplies(self, skill: int) -> Supplies:
        with self._stage.running():
            return self._supplies(self._probe(skill).start())

    def ammo_of(self, weapon: str, is_alt: bool = False) -> str | None:
        fed = self._feed(self._names.find(weapon)[0], is_alt)[0]
        return self._ammo_name(fed) if fed and fed.descends_from("Ammo") else None

    def _feed(self, weapon: Class, is_alt: bool = False) -> tuple[Class | None, list[Class]]:
        """The reserve of a trigger, and its magazines."""
        declared = self._stage.ammunition(weapon)
        if is_alt and (len(declared) < 2 or find_state(weapon, ["altfire"]) is None):
            return None, []
        if not weapon.namespace.is_library:
            with suppress(InputError), self._stage.running():  # its fights will say what failed
                handling, problem = self._rehearsals.learn(weapon, is_alt, 4)
                if is_alt and problem:
                    return None, []
                reserves = [it for it in handling.supplies if it.is_endless]
                reserve = min(reserves, key=lambda it: not it.use).kind if reserves else None
                return reserve, [it.kind for it in handling.supplies if not it.is_endless]
        return next(iter(declared[is_alt:]), None), []

    def things_of(self, skill: int) -> int:
        bits = self._stage.game(skill, False).settings.skill.spawn_filter
        return min(bits.bit_length(), 5) or skill

    def fought_on(self, skill: int) -> int:
        return self._alike(skill, True)

    def _first_alike(self, skill: int, in_fights: bool) -> int:
        if self._asks_skill:
            return skill

        def traits(number: int) -> Hashable:
            it = self._stage.game(number, False).settings.skill
            items = it.ammo_factor, it.drop_ammo_factor, it.health_factor, it.armor_factor
            manner = (
                it.fast_monsters,
                it.slow_monsters,
                it.no_pain,
                it.aggressiveness,
                it.kickback_factor,
            )
            return it.monster_health, *it.replacements.items(), manner if in_fights else items

        return next(it for it in (4, 1, 2, 3, 5) if traits(it) == traits(skill))

    @cached_property
    def _asks_skill(self) -> bool:
        """Then a script may do anything on any skill."""
        archives = self._stage.loaded.files.archives[1:]
        sources = (it for each in archives for it in (*each.files.values(), *each.lumps.values()))
        return any(_ASKS_SKILL.search(it.data) for it in sources)

    def entry(self, number: int, skill: int) -> Entry:
        return self._find(number, self._alike(skill, False))

    def _look_up(self, number: int, skill: int) -> Entry:
        key = self._stage.game(skill, False).editor_numbers.get(number)
        found = self._classes.get(key or "")
        is_unlisted = key is None or (
            found is not None and found.is_opaque and found.namespace.is_library
        )
        if is_unlisted and self._stage.loaded.library.is_built_in:
            key = "$start" if number == 1 or number in OTHER_STARTS else key
            key = numbers.CLASSES.get(number, key or "").lower() or None
            if numbers.is_marker(number):
                return Entry((Outcome(Kind(f"thing-{number}", "", "marker")),))
            if number in numbers.ID24:
                return Entry((), (_lacking(f"thing {number}"),))
        if number in (0, -1) or key == "none":
            return Entry(())
        if key is not None and key.startswith("$"):
            return Entry((Outcome(self._engines_own(number, key)),))
        if key is None or (kind := self._classes.get(key)) is None or kind.info is None:
            return Entry(None)
        return self._try(kind, skill)

    def _engines_own(self, number: int, key: str) -> Kind:
        if not key.endswith("start"):
            return Kind(key[1:], "", "marker")
        is_first = key == "$player1start" or number == 1
        pawn = self._classes[self._stage.loaded.lumps.player_classes[0]]
        body = self._describe(_as_defined(pawn), pawn)
        return replace(body, purpose="player-start" if is_first else "other-start")

    def _try(self, kind: Class, skill: int) -> Entry:
        probe, doubts = self._probe(skill), []
        probe.unsupported.clear()
        try:
            with self._stage.running():
                self._stage.require_whole(kind)
                chances = self._chances(kind, skill, _DEEPEST)
        except (InputError, Over) as error:
            last = self._names.replacement(kind)
            own = self._describe(_as_defined(last), kind)
            is_inert = own.category in ("other", "obstacle") and last.namespace.is_library
            return Entry((Outcome(own),), () if is_inert else (_failure(last, error),))
        lacked = list(probe.unsupported)
        outcomes = []
        for placed, count in sorted(chances.items(), key=lambda it: -it[1]):
            found, its_doubts = self._kind(placed, skill)
            names = (*found.other_names, kind.key)
            outcomes.append(Outcome(replace(found, other_names=names), count))
            doubts += its_doubts
        if any(it.kind.is_monster or it.kind.is_pickup for it in outcomes) or not outcomes:
            doubts += (f"unsupported: not simulated: {as_text(it)}" for it in lacked)
        if any(it.kind.descends_from("BossEye") for it in chances):
            doubts.append("BossEye spawns things without end, and those are not counted")
        return Entry(tuple(outcomes), tuple(dict.fromkeys(doubts)))

    def _chances(self, kind: Class, skill: int, depth: int) -> dict[Placed, float]:
        probe = self._probe(skill)
        found: defaultdict[Placed, float] = defaultdict(float)
        if depth and (choices := self._declared_choices(kind, probe)):
            for choice, chance in choices:
                for placed, count in self._chances(choice, skill, depth - 1).items():
                    found[placed] += chance * count
            return found
        trials = self._trials(lambda seed: probe.settle(kind, seed))
        # A script may roll a monster's health. That makes no other monster of it.
        healths: defaultdict[Placed, list[int]] = defaultdict(list)
        for placed in (it for trial in trials for it in trial):
            healths[placed._replace(health=0)].append(placed.health)
        return {
            it._replace(health=round(sum(each) / len(each))): len(each) / len(trials)
            for it, each in healths.items()
        }

    def _declared_choices(self, kind: Class, probe: Probe) -> list[tuple[Class, float]]:
        """The exact odds of a RandomSpawner that leaves the choice to its list."""
        world = probe.world()
        spawner, *others = {replacement_of(world, kind) for _ in range(_GLANCE)}
        if others or spawner.info is None or not spawner.descends_from("RandomSpawner"):
            return []
        hooks = map(spawner.find, ("choosespawn", "beginplay", "postbeginplay", "postspawn"))
        if any(
            isinstance(it, Function) and it.owner and not it.owner.namespace.is_library
            for it in hooks
        ):
            return []
        if spawner in reachable(
            self._names.choices(spawner),
            lambda it: [replacement_of(world, it), *self._names.choices(it)],
        ):
            return []
        text = self._stage.program.names.text
        items = [it for it in spawner.info.drop_items if text(it.name).lower() != "none"]
        weights = [1 if it.amount < 0 else int(it.amount) for it in items]
        named = (self._classes.get(text(it.name).lower()) for it in items)
        return [
            (choice, weight / sum(weights) * min(max(int(it.probability) + 1, 0), 256) / 256)
            for it, choice, weight in zip(items, named, weights, strict=True)
            if choice and weight
        ]

    def _trials(self, play: Callable[[int], Result]) -> list[Result]:
        results = list(map(play, range(_GLANCE if self._names.own_classes else 1)))
        if any(it != results[0] for it in results):
            results += map(play, range(_GLANCE, _TRIALS))
        return results

    def _with_supplies(self, placed: Placed, skill: int) -> tuple[Kind, list[str]]:
        probe, kind = self._probe(skill), placed.kind
        found, doubts = self._describe(placed, kind), []
        probe.unsupported.clear()
        try:
            with self._stage.running():
                if placed.is_pickup:
                    found = replace(found, gives=self._mean(lambda it: probe.gives(kind, it)))
                elif found.is_shootable and (placed.is_monster or not kind.namespace.is_library):
                    found = replace(found, drops=self._mean(lambda it: probe.drops(kind, it)))
        except (InputError, Over) as error:
            doubts.append(_failure(kind, error))
        if placed.is_pickup:
            doubts += (f"unsupported: not simulated: {as_text(it)}" for it in probe.unsupported)
        if placed.is_monster and (other := self._names.find(found.name)[0]) is not kind:
            doubts.append(f"the stock {found.name} is given the cost of {written_name(other)}")
        return found, doubts

    def _mean(self, play: Callable[[int], Gains]) -> Supplies:
        trials = self._trials(lambda seed: self._supplies(play(seed)))
        return Supplies.total((it, 1 / len(trials)) for it in trials)

    def _supplies(self, gains: Gains) -> Supplies:
        items = gains.items
        arms = list(filter(self._names.is_weapon, items))
        feeds = map(self._feed, arms if any(it.descends_from("Ammo") for it in items) else ())
        reserves = {it: reserve for reserve, magazines in feeds if reserve for it in magazines}
        ammo: defaultdict[str, float] = defaultdict(float)
        for it, amount in items.items():
            if (
                amount
                and it.descends_from("Ammo")
                and (name := self._ammo_name(reserves.get(it, it))) in self.ammo_types
            ):
                ammo[name] += amount
        weapons = list(map(written_name, arms))
        if any(it.descends_from("PowerStrength") for it in items):
            with suppress(InputError):
                weapons.append(self._names.resolve("berserk", "weapon").name)
        keys = tuple(self._key_name(it) for it in items if it.descends_from("Key"))
        return Supplies(dict(ammo), gains.health, gains.armor, dict.fromkeys(weapons, 1), keys)

    def _ammo_name(self, kind: Class) -> str:
        """An item gives the type that it descends from."""
        first = next((it for it in kind.lineage if it.parent and it.parent.key == "ammo"), kind)
        return _AMMO.get(first.key) or written_name(first)

    def _key_name(self, kind: Class) -> str:
        """A lock also takes a key of the same species."""
        species = self._stage.program.names.text(kind.defaults.ints[at.SPECIES]).lower()
        doom = (
            KEY_OF_CLASS.get(it) for it in (kind.key, species, *(it.key for it in kind.lineage))
        )
        return next(filter(None, doom), written_name(kind))

    def _describe(self, placed: Placed, asked: Class) -> Kind:
        kind, defaults = placed.kind, placed.kind.defaults
        replaced = list(reachable([kind], lambda it: filter(None, [it.info and it.info.replacee])))
        bodies = [it.defaults for it in replaced]
        bosses = (it for it in BY_FLAG for each in bodies if has_flag(each, getattr(flags, it)))
        is_keen = any(it.descends_from("CommanderKeen") for it in replaced)
        return Kind(
            written_name(kind),
            self._names.label(kind),
            self._purpose(placed),
            counts_as_kill=placed.counts_as_kill,
            is_monster=placed.is_monster,
            is_friendly=placed.is_friendly,
            health=placed.health,
            radius=defaults.floats[at.RADIUS],
            height=defaults.floats[at.HEIGHT],
            is_solid=has_flag(defaults, flags.SOLID),
            is_shootable=has_flag(defaults, flags.SHOOTABLE),
            can_move=defaults.floats[at.SPEED] != 0 and find_state(kind, ["see"]) is not None,
            floats=has_flag(defaults, flags.FLOAT),
            hangs=has_flag(defaults, flags.SPAWNCEILING),
            no_clip=has_flag(defaults, flags.NOCLIP),
            is_pickup=placed.is_pickup,
            boss_flags=frozenset([*bosses, *["keen"] * is_keen]),
            calls_boss_death=placed.is_monster,  # its scripts may, and they are not searched
            other_names=tuple(dict.fromkeys(it.key for it in (*replaced, asked))),
            position=None if kind.namespace.is_library else Position(kind.file, kind.line),
        )

    def _purpose(self, placed: Placed) -> Purpose | None:
        defaults = placed.kind.defaults
        if placed.kind.descends_from("TeleportDest"):
            return "teleport-spot"
        is_bodily = placed.is_monster or placed.is_pickup or has_flag(defaults, flags.SOLID)
        is_unseen = has_flag(defaults, flags.NOSECTOR) or has_flag(defaults, flags.NOBLOCKMAP)
        return "marker" if is_unseen and not is_bodily else None


def _as_defined(kind: Class) -> Placed:
    """For one that cannot be spawned."""
    counts, is_monster, is_friendly, is_pickup = (
        has_flag(kind.defaults, it)
        for it in (flags.COUNTKILL, flags.ISMONSTER, flags.FRIENDLY, flags.SPECIAL)
    )
    health = kind.defaults.ints[at.HEALTH]
    return Placed(
        kind, counts and not is_friendly, counts or is_monster, is_friendly, is_pickup, health
    )


def _failure(kind: Class, error: InputError | Over) -> str:
    cause = error.cause if isinstance(error, InputError) else "it takes too much work to run"
    return f"what {written_name(kind)} spawns, gives or drops is left out: {cause}"


def _lacking(what: str) -> str:
    return f"the built-in library lacks {what}: name gzdoom.pk3 with --engine-pk3"
