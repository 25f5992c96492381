"""What a ZDoom thing has beyond a Doom one: `Traits` on its kind, and an `Actor` on itself."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import Frame, ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.engines.zdoom.fixed.sim import marks

if TYPE_CHECKING:
    from painchance.engines.zdoom.fixed.vm.code import Code

# What a class is as an item.
NO_ITEM: Final = 0
TOKEN: Final = 1
AMMO: Final = 2
WEAPON: Final = 3
SCRIPTED: Final = 4  # a CustomInventory
HEALTH: Final = 5
ARMOR_SUIT: Final = 6
ARMOR_BONUS: Final = 7
POWER_GIVER: Final = 8
TIMER: Final = 9  # this and all after it are powerups; this one only runs out
PROTECTION: Final = 10
EXTRA_DAMAGE: Final = 11
INVULNERABILITY: Final = 12
STRENGTH: Final = 13

_WORD: Final = 60


@final
class DamageType:
    def __init__(self, factor: float, replaces_factor: bool, ignores_armor: bool) -> None:
        self.factor = factor
        self.replaces_factor = replaces_factor
        self.ignores_armor = ignores_armor


@final
class Traits:
    """A class's properties. Damage types are in lower case, and untyped damage is ""."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.limits: list[str] = []  # what it has that is not simulated
        self.missing = ""  # why it cannot be used at all
        self.replacement: ThingType | None = None
        self.drops: list[tuple[ThingType | None, int, int]] = []  # each with a weight and a chance
        self.is_spawner = False  # a RandomSpawner, which becomes one of its drops
        self.is_decor = False  # it can change no fight, so it is never spawned
        self.is_harmful = False
        self.is_fast = False  # a FastProjectile
        self.frames: list[Frame] = []  # its own
        self.low_marks: i64 = 0
        self.high_marks: i64 = 0

        self.pain_chances: dict[str, int] = {}
        self.damage_factors: dict[str, float] = {}
        self.pain_threshold: i64 = 0
        self.pain_type = ""
        self.death_type = ""
        self.damage_type = ""
        self.damage_factor = 1.0
        self.damage_multiplier = 1.0
        self.self_damage_factor = 1.0
        self.blast_factor = 1.0
        self.wound_health: i64 = 6
        self.gib_health: i64 = 0
        self.death_height: i64 = 0
        self.needs_typed_death = False  # only the damage that it has a death for can hurt it
        self.damage: Code | None = None  # in place of the dice
        self.kickback: i64 = 0
        self.species = ""

        self.speed = 0.0
        self.fast_speed = -1.0
        self.float_speed = 4.0
        self.rise = 0.0
        self.gravity = 1.0
        self.alpha = 1.0
        self.scale = 1.0
        self.args: list[float] = []
        self.bounce_factor = 0.7
        self.wall_bounce_factor = 0.75
        self.bounces: i64 = -1
        self.pass_height: i64 = 0
        self.ripper_level: i64 = 0
        self.least_ripper: i64 = 0
        self.most_ripper: i64 = 0

        self.threshold: i64 = 100
        self.min_missile_chance: i64 = 200
        self.missile_chance_mult = 1.0
        self.max_target_range = 0.0
        self.melee_threshold = 0.0
        self.melee_damage: i64 = 0
        self.missile: Code | None = None
        self.missile_height = 32.0
        self.blast_damage: i64 = 128
        self.blast_radius: i64 = -1
        self.spares_shooter = False

        self.role: i64 = NO_ITEM
        self.stock: ThingType | None = None  # the ammunition that it counts as
        self.amount: i64 = 1
        self.max_amount: i64 = 1
        self.armor: i64 = 0
        self.most_armor: i64 = 0
        self.armor_percent = 0.0
        self.power: ThingType | None = None
        self.duration: i64 = 0
        self.ammo: ThingType | None = None
        self.second_ammo: ThingType | None = None
        self.ammo_use: i64 = 0
        self.second_ammo_use: i64 = 0
        self.weapon_kickback: i64 = 100

    def has(self, mark: i64) -> bool:
        return _bit(self.low_marks, self.high_marks, mark)

    def put(self, mark: i64, on: bool) -> None:
        self.low_marks = _with(self.low_marks, mark, on)
        self.high_marks = _with(self.high_marks, mark - _WORD, on)


def _bit(low: i64, high: i64, mark: i64) -> bool:
    return (low >> mark if mark < _WORD else high >> (mark - _WORD)) & 1 != 0


def _with(word: i64, place: i64, on: bool) -> i64:
    if not 0 <= place < _WORD:
        return word
    bit = i64(1) << place
    return word | bit if on else word & ~bit


@final
class Power:
    def __init__(self, kind: ThingType, tics: i64) -> None:
        self.kind = kind
        self.tics = tics


@final
class Actor:
    """All that can change about one thing."""

    def __init__(self, kind: ThingType) -> None:
        traits = traits_of(kind)
        self.kind = kind
        self.traits = traits
        self.low_marks = traits.low_marks
        self.high_marks = traits.high_marks
        self.is_new = True
        self.is_listed = False
        self.is_chasing = False
        self.has_crashed = False
        self.is_pinned = False
        self.pain_threshold = traits.pain_threshold
        self.damage_type = traits.damage_type
        self.species = traits.species
        self.mass = kind.mass
        self.speed = traits.speed
        self.gravity = traits.gravity
        self.alpha = traits.alpha
        self.scale_x = traits.scale
        self.scale_y = traits.scale
        self.pitch = 0.0  # in degrees, downward
        self.bounces = traits.bounces
        self.strafes: i64 = 0
        self.weave_across: i64 = 0
        self.weave_up: i64 = 16
        self.master: Thing | None = None
        self.heard: Thing | None = None
        self.attacks: i64 = 0
        self.attacked_at: i64 = -1
        self.armor: i64 = 0
        self.armor_percent = 0.0
        self.armor_kind: ThingType | None = None
        self.belongings: Belongings | None = None

    def has(self, mark: i64) -> bool:
        return _bit(self.low_marks, self.high_marks, mark)

    def put(self, mark: i64, on: bool) -> None:
        self.low_marks = _with(self.low_marks, mark, on)
        self.high_marks = _with(self.high_marks, mark - _WORD, on)

    def owned(self) -> Belongings:
        if self.belongings is None:
            self.belongings = Belongings()
        return self.belongings


@final
class Belongings:
    def __init__(self) -> None:
        self.items: dict[ThingType, int] = {}
        self.powers: list[Power] = []
        self.variables: dict[str, float] = {}  # an array's by "name[index]"


@final
class Scene:
    """What ZDoom keeps for a whole world. It lies in the player's `extra`."""

    def __init__(self) -> None:
        self.bodies: list[Thing] = []  # what can be touched, shot or caught in a blast
        self.blocker: Thing | None = None  # of the last move that failed
        self.ripped: list[Thing] = []  # in this move
        self.weapon: ThingType | None = None
        self.is_ready = False
        self.endless: set[ThingType] = set()  # ammunition that is never used up
        self.ammo_spent: i64 = 0
        self.cause: Actor | None = None  # of the latest hit, like the next
        self.damage_type = ""
        self.pain_type = ""  # of the latest flinch
        self.explained: Thing | None = None  # each hit on it says why it came out as it did
        self.reasons: list[str] = []

    def reasons_for(self, victim: Thing) -> list[str] | None:
        return self.reasons if victim is self.explained else None


def traits_of(kind: ThingType) -> Traits:
    traits = kind.extra
    assert isinstance(traits, Traits)
    return traits


def actor_of(thing: Thing) -> Actor:
    actor = thing.extra
    if isinstance(actor, Actor):
        return actor
    made = Actor(thing.kind)
    thing.extra = made
    return made


def scene_of(world: World) -> Scene:
    scene = world.player.extra
    if isinstance(scene, Scene):
        return scene
    made = Scene()
    world.player.extra = made
    return made


def has(thing: Thing, mark: i64) -> bool:
    return actor_of(thing).has(mark)


def are_friends(one: Thing, other: Thing) -> bool:
    return one.flags & other.flags & flags.FRIEND != 0


def are_opposed(one: Thing, other: Thing) -> bool:
    return (one.flags ^ other.flags) & flags.FRIEND != 0


def are_one_species(one: Thing, other: Thing) -> bool:
    return actor_of(one).species == actor_of(other).species


def is_fast(world: World, thing: Thing) -> bool:
    actor = actor_of(thing)
    return actor.has(marks.ALWAYSFAST) or (world.fast and not actor.has(marks.NEVERFAST))


def count_attack(world: World, thing: Thing) -> None:
    """All that a thing fires in one tic is one attack."""
    actor = actor_of(thing)
    if actor.attacked_at != world.time:
        actor.attacked_at = world.time
        actor.attacks += 1


def unsupported(world: World, what: str) -> None:
    if what not in world.unsupported:
        world.unsupported.append(what)


def search_bodies(world: World) -> list[Thing]:
    """The scene's bodies, for a search that counts as work."""
    bodies = scene_of(world).bodies
    world.looks += len(bodies)
    return bodies
