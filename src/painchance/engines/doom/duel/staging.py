"""Turning a duel's setting into an ordinary game: a map, and a patch to load after the mod."""

from __future__ import annotations

import math
from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.engines.doom import defs
from painchance.engines.doom.defs import UNIT, Definitions
from painchance.engines.doom.duel import room
from painchance.engines.doom.duel.patching import (
    CHASE,
    LOOK,
    LOWER,
    OPENERS,
    READY,
    PatchWriter,
    Step,
)
from painchance.engines.doom.graph import reach
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import start
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.math.rng import STARTING_POINTS
from painchance.engines.doom.sim.player import player as held
from painchance.formats.mapdata import MapData, MapThing
from painchance.model.player.room import AISLE_HALF_WIDTH
from painchance.model.setup import USUAL_DISTANCE, DuelSetup, Side
from painchance.stats import mix

PLENTY = 100_000_000  # of health or ammunition, and still far from overflowing when doubled
MELEE = 160  # a weapon that reaches no further than this is carried to the monster

_IMMOVABLE = 2**31 - 1
_ANY_SKILL = 7
_GAP = 8  # between monsters that stand side by side
_USE_RANGE = 64

# The engine tells pickups apart by their sprites' numbers.
WEAPON_SPRITES = {
    held.BFG: 87,
    held.CHAINGUN: 88,
    held.CHAINSAW: 89,
    held.ROCKET_LAUNCHER: 90,
    held.PLASMA_RIFLE: 91,
    held.SHOTGUN: 92,
    held.SUPER_SHOTGUN: 93,
}
AMMO_SPRITES = {held.BULLETS: 78, held.SHELLS: 84, held.CELLS: 82, held.ROCKETS: 80}
_BLUE_ARMOR, _ARMOR_BONUS, _SOULSPHERE, _BERSERK = 56, 61, 70, 72

_SHOT_SPEED = 30
_SPECIES_INFIGHT = 221

Point = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Staging:
    map: MapData  # its things are the monsters of A, those of B, any props, and the player
    patch: str
    distance: int
    weapon_ranges: tuple[int, ...] = ()
    opening_tics: int = 0  # how long the opening shots take, where the rules need them
    # Editor numbers of things that only use up one and two of vanilla's random numbers.
    fillers: tuple[int, int] | None = None

    @property
    def weapon_range(self) -> int:
        return max(self.weapon_ranges, default=reach.FAR)


def formation(count: int, radius: int, half_width: int = room.HALF_WIDTH) -> list[Point]:
    """Ranks abreast, each place as (depth behind the front, offset to the side)."""
    spacing = 2 * radius + _GAP
    width = max(1, min(2 * half_width // spacing - 1, max(8, math.isqrt(2 * count))))
    places = []
    for rank, first in enumerate(range(0, count, width)):
        abreast = min(width, count - first)
        offsets = [(2 * n + 1 - abreast) * spacing // 2 for n in range(abreast)]
        places += [(rank * spacing, offset) for offset in sorted(offsets, key=abs)]
    return places


def stage(definitions: Definitions, rules: Rules, setup: DuelSetup, uses: reach.Uses) -> Staging:
    return Stager(definitions, rules, setup, uses).run()


def add_fillers(patch: PatchWriter, rules: Rules) -> tuple[int, int] | None:
    """Vanilla has no seed, but each thing in a map moves it along its table of numbers."""
    if rules.generator != "table":
        return None
    unseen = flags.NOBLOCKMAP | flags.NOSECTOR
    return patch.prop(Step(-1), unseen), patch.prop(Step(1), unseen)


def filler_things(fillers: tuple[int, int] | None, seed: int, trial: int) -> list[MapThing]:
    """They go before the map's own."""
    if fillers is None:
        return []
    single, double = fillers
    # An odd stride visits every starting point, and spreads a few trials over all of them.
    draws = (mix(seed, 0) + 157 * trial) % STARTING_POINTS
    return [MapThing(512, 512, 0, it) for it in [double] * (draws // 2) + [single] * (draws % 2)]


def are_one_species(definitions: Definitions, one: int, other: int) -> bool:
    """Whether the missiles of each explode on the other and do nothing."""
    if definitions.misc.species_infight:
        return False
    group = definitions.things[one].projectile_group
    if group is None:
        return one == other
    is_groupless = isinstance(group, int) and group < 0
    return not is_groupless and group == definitions.things[other].projectile_group


def fires_missiles(definitions: Definitions, things: list[int]) -> bool:
    made = (definitions.things.get(n) for n in reach.reach_of(definitions, things).things)
    return any(thing is not None and thing.flags & flags.MISSILE for thing in made)


class Stager:
    player: int = kinds.PLAYER  # the number of his thing

    def __init__(
        self, definitions: Definitions, rules: Rules, setup: DuelSetup, uses: reach.Uses
    ) -> None:
        self.definitions = definitions
        self.rules = rules
        self.setup = setup
        self.fighters = list(dict.fromkeys(setup.a.things + setup.b.things))
        self.weapons = [definitions.weapons[it.number] for it in setup.a.weapons]
        self.used = uses.of_fight(definitions, self.fighters, [it.number for it in self.weapons])
        self.pillars = setup.room == "pillars"
        self.aisle = AISLE_HALF_WIDTH if self.pillars else room.HALF_WIDTH
        self.patch = PatchWriter(definitions, self.used)
        self.radius = max(map(self._radius_of, self.fighters))
        self.distance = setup.distance or USUAL_DISTANCE
        self.pit_half_width = self._radius_of(kinds.PLAYER) + 4

    def run(self) -> Staging:
        self._check_sizes()
        if self.setup.stance == "pinned":
            self._pin()
        for number in dict.fromkeys(self.setup.b.things):
            if self.setup.endures and self.definitions.things[number].mass != 0:
                self.patch.set("Thing", number, mass=_IMMOVABLE)
            if self.setup.awake and self.weapons:  # one that has been hunting has used it up
                self.patch.set("Thing", number, reaction_time=0)
        opening_tics = 0
        if self.weapons:
            data = self._against_player()
        elif self.rules.friends:
            data = self._with_allegiances()
        else:
            data, opening_tics = self._with_opening_shots()
        fillers = add_fillers(self.patch, self.rules)
        ranges = tuple(reach.weapon_range(self.definitions, it) for it in self.weapons)
        return Staging(data, self.patch.text(), self.distance, ranges, opening_tics, fillers)

    def _radius_of(self, number: int) -> int:
        number = self.player if number == kinds.PLAYER else number
        return max(1, -(-self.definitions.things[number].radius // UNIT))

    def _check_sizes(self) -> None:
        for number in (*self.fighters, kinds.PLAYER):
            thing = self.definitions.things[number]
            if thing.height > room.HEIGHT * UNIT:
                cause = f"thing {number} is taller than the room, which is {room.HEIGHT} high"
                raise InputError(cause, thing.origins.get("height"))
        if self.radius >= self.aisle and self.pillars:
            raise InputError(f"a monster of radius {self.radius} does not fit between the pillars")
        if self.pit_half_width >= _USE_RANGE:
            where = self.definitions.things[kinds.PLAYER].origins.get("radius")
            raise InputError(f"a duel needs a player of radius under {_USE_RANGE - 4}", where)

    def _pin(self) -> None:
        for number in (*self.fighters, kinds.PLAYER):
            thing = self.definitions.things[number]
            if thing.mass != 0:  # which crashes the engine, and must be seen to
                self.patch.set("Thing", number, mass=_IMMOVABLE)
            if number != kinds.PLAYER:
                self.patch.set("Thing", number, speed=0)
            if thing.fast_speed != -1:
                self.patch.set("Thing", number, fast_speed=0)

    def _room_needed(self, side: Side) -> int:
        return self._formation(side)[-1][0] + self.radius + _GAP

    def _formation(self, side: Side) -> list[Point]:
        return formation(len(side.members), self.radius, self.aisle)

    def _room(self, things: list[MapThing], pit: room.Pit | None, deadly: bool = False) -> MapData:
        gallery = not self.weapons
        return room.build_room(things, pit, gallery, deadly, pillars=self.pillars)

    def _settle_distance(self, least: int, most: int) -> None:
        if most < least:
            raise InputError("these monsters are too many or too wide to fit in the room")
        if self.setup.distance is None:
            self.distance = max(least, min(self.distance, most))
        if not least <= self.distance <= most:
            raise InputError(
                f"for this fight the distance must be from {least} to {most}, not {self.distance}"
            )

    def _place(self, side: Side, front: int, sign: int, options: int = 0) -> list[MapThing]:
        """`sign` is 1 for the side that stands further along the line of fire, or else -1."""
        return [
            MapThing(
                front + sign * depth,
                sign * offset,
                180 if sign > 0 else 0,
                self.patch.editor_number(number),
                _ANY_SKILL | options,
            )
            for number, (depth, offset) in zip(side.things, self._formation(side), strict=True)
        ]

    def _against_player(self) -> MapData:
        setup, half = self.setup, self.pit_half_width
        furthest = room.HALF_WIDTH - self._room_needed(setup.b)
        self._settle_distance(self.radius + half, furthest + room.HALF_WIDTH - half - _GAP)
        x = min(0, furthest - self.distance)
        things = self._place(setup.b, x + self.distance, 1)
        # He touches the last one first.
        for sprite in reversed(self._equip()):
            things.append(MapThing(x, 0, 0, self.patch.prop(Step(-1, "", sprite), flags.SPECIAL)))
        self._spoil_dropped_weapons()
        return self._room([*things, MapThing(x, 0, 0, 1)], room.Pit(x, half))

    def _equip(self) -> list[int]:
        """Gives the sprites of what he must pick up, in order."""
        patch, setup = self.patch, self.setup
        patch.change_flags(kinds.PLAYER, add=flags.PICKUP)
        patch.set("Misc", 0, initial_health=setup.health or PLENTY)
        if setup.health is None:  # or a bonus that a monster drops would bring him down to 200
            patch.set("Misc", 0, max_health=PLENTY, max_soulsphere=PLENTY, megasphere_health=PLENTY)
        for ammo in AMMO_SPRITES:
            patch.set("Ammo", ammo, maximum=PLENTY)
        sprites = []
        for weapon in reversed(self.weapons):
            if weapon.ammo in AMMO_SPRITES:
                patch.set("Ammo", weapon.ammo, per_clip=PLENTY)
                sprites.append(AMMO_SPRITES[weapon.ammo])
            if weapon.number in WEAPON_SPRITES:
                sprites.append(WEAPON_SPRITES[weapon.number])
        numbers = {it.number for it in self.weapons}
        is_berserk = any(it.berserk for it in setup.a.weapons)
        if (
            {held.FIST, held.CHAINSAW} <= numbers
            and self.rules.engine_picks_weapon
            and not is_berserk
        ):
            raise InputError(
                f"under the {self.rules.name} rules a player with the chainsaw cannot choose his "
                "fist, unless he is berserk"
            )
        if held.PISTOL not in numbers:  # he must be rid of it, whatever the mod made of it
            put_away = patch.frames([Step(2), Step(1, LOWER)], None)
            patch.set("Weapon", held.PISTOL, raise_frame=put_away)
        if is_berserk:
            sprites.append(_BERSERK)
            if setup.health is not None:  # berserk heals, and a soulsphere can take that back
                full = setup.health
                patch.set("Misc", 0, soulsphere_health=full, max_soulsphere=full)
                sprites.append(_SOULSPHERE)
        if setup.armor:
            # A suit gives 100 for each step of its class, and a bonus trims that to the limit.
            patch.set("Misc", 0, blue_armor_class=-(-setup.armor // 100), max_armor=setup.armor)
            sprites += [_BLUE_ARMOR, _ARMOR_BONUS]
        return sprites

    def _spoil_dropped_weapons(self) -> None:
        """He would change to a weapon that he walked over."""
        switching = {*WEAPON_SPRITES.values(), _BERSERK}
        for number in sorted(self.used.things & self.definitions.things.keys()):
            thing = self.definitions.things[number]
            looks = reach.sequence(self.definitions, [thing.spawn_frame])
            if thing.flags & flags.SPECIAL and any(it.sprite in switching for it in looks):
                self.patch.change_flags(number, remove=flags.SPECIAL)

    def _face_off(self, least: int, a_options: int = 0) -> list[MapThing]:
        a, b = self.setup.a, self.setup.b
        spare = room.HALF_WIDTH - max(self._room_needed(a), self._room_needed(b))
        self._settle_distance(least, 2 * spare)
        near = -(self.distance // 2)
        return self._place(a, near, -1, a_options) + self._place(b, near + self.distance, 1)

    def _with_allegiances(self) -> MapData:
        """One side is friendly. The player dies at once, or its monsters would follow him."""
        things = self.definitions.things
        a, b = self.setup.a.things, self.setup.b.things
        b_is_friendly = all(things[number].flags & flags.FRIEND for number in b)
        b_is_friendly &= not any(things[number].flags & flags.FRIEND for number in a)
        for number in self.fighters:
            hostile = number in b and not b_is_friendly
            self.patch.change_flags(number, remove=flags.FRIEND if hostile else 0)
            if number != kinds.LOST_SOUL:  # monsters look only for those that count as kills
                self.patch.change_flags(number, add=flags.COUNTKILL)
        self.patch.set("Misc", 0, initial_health=1)
        self._disarm(Step(-1))
        touching = max(map(self._radius_of, a)) + max(map(self._radius_of, b))
        placed = self._face_off(touching + 1, 0 if b_is_friendly else start.FRIENDLY)
        watcher = MapThing(0, self._at_window(), 90, 1)
        return self._room([*placed, watcher], None, deadly=True)

    def _at_window(self) -> int:
        return -room.HALF_WIDTH - self.pit_half_width

    def _disarm(self, holding: Step) -> None:
        idle = self.patch.frames([Step(-1)])
        ready = self.patch.frames([holding], None)
        self.patch.set("Weapon", held.PISTOL, ammo=defs.NO_AMMO, raise_frame=ready)
        self.patch.set("Weapon", held.PISTOL, lower_frame=idle, fire_frame=idle)
        if self.definitions.weapons[held.PISTOL].flags:
            self.patch.set("Weapon", held.PISTOL, flags=0)

    def _with_opening_shots(self) -> tuple[MapData, int]:
        """Before MBF a monster turns only on one that hits it, so each is hit, for no damage.

        The player rises between the sides, all of them fire at him, and he teleports away. The
        missiles fly on into the other side. His own shot, heard from then on, sends a monster
        that comes back to its spawn frame straight to its chase, as in any game.
        """
        patch, setup = self.patch, self.setup
        a, b = setup.a.things, setup.b.things
        pointer = next((it for it, kind in OPENERS.items() if kind not in self.used.things), None)
        if pointer is None:
            raise InputError(f"too many kinds of missile for the {self.rules.name} rules: use mbf")
        self._let_species_fight()
        # Equal sides mirror each other. Otherwise the player is blurred, so that volleys fan out.
        fans = len(a) != len(b)
        speed = _SHOT_SPEED * 2 if fans else _SHOT_SPEED
        half = self.pit_half_width
        placed = self._face_off(2 * max(self.radius + half, speed // 2 + half + _GAP))
        flight = max(round(2 * math.hypot(it.x, it.y)) for it in placed) // _SHOT_SPEED + 2
        missile = (
            flags.MISSILE | flags.NOBLOCKMAP | flags.NOSECTOR | flags.NOGRAVITY | flags.DROPOFF
        )
        patch.set(
            "Thing",
            OPENERS[pointer],
            spawn_frame=patch.frames([Step(flight + 3)]),
            death_frame=0,
            damage=0,
            speed=speed * UNIT,
            fast_speed=speed * UNIT,
            radius=8 * UNIT,
            height=8 * UNIT,
            flags=missile,
            flags2=0,
            see_sound=0,
            death_sound=0,
        )
        for number in self.fighters:
            foes = max(len(b) * (number in a), len(a) * (number in b))
            self._add_opening(number, pointer, min(20 * foes, 160) if fans else 1, flight)
        patch.change_flags(kinds.PLAYER, add=flags.SHADOW if fans else 0)
        patch.set("Misc", 0, initial_health=PLENTY)
        self._disarm(Step(1, READY))
        landing = patch.editor_number(kinds.TELEPORT_LANDING)
        placed += [MapThing(0, self._at_window(), 90, landing), MapThing(0, 0, 0, 1)]
        return self._room(placed, room.Pit(0, half, teleports=True)), flight + 3

    def _add_opening(self, number: int, pointer: str, shots: int, flight: int) -> None:
        thing = self.definitions.things[number]
        idle = self.definitions.frames.get(thing.spawn_frame)
        looks = (idle.sprite, idle.subframe) if idle else ()
        # The first frame's action runs only when the monster comes back to it. The second look
        # is there because a monster's first one may fail.
        steps = [Step(1, LOOK if thing.see_frame else "", *looks), Step(2, LOOK, *looks)]
        steps += [Step(0, CHASE, *looks), *[Step(0, pointer, *looks)] * shots]
        steps.append(Step(flight, "", *looks))
        first = self.patch.frames(steps, thing.see_frame or thing.spawn_frame)
        self.patch.set("Thing", number, spawn_frame=first)

    def _let_species_fight(self) -> None:
        definitions, a, b = self.definitions, self.setup.a.things, self.setup.b.things
        if not any(are_one_species(definitions, x, y) for x in set(a) for y in set(b)):
            return
        if fires_missiles(definitions, self.fighters):
            raise InputError(
                f"under the {self.rules.name} rules a monster's missiles do nothing to its own "
                "species, so these would never start a fight: with --rules mbf or mbf21 they "
                "fight hand to hand"
            )
        self.patch.set("Misc", 0, species_infight=_SPECIES_INFIGHT)  # for the opening shots alone
