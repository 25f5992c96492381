"""What an actor's class has besides its fields' defaults."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State

if TYPE_CHECKING:
    from painchance.engines.zdoom.syntax.declarations import StatesDef
    from painchance.engines.zdoom.vm.functions import Function
    from painchance.engines.zdoom.vm.symbols import Field, Value

ANY_GAME: Final = 0
DOOM: Final = 1
HERETIC: Final = 2
HEXEN: Final = 4
STRIFE: Final = 8
CHEX: Final = 16

NO_SLOT: Final = -1


@final
class DropItem:
    """What a monster drops, a RandomSpawner picks from, or a player starts with."""

    def __init__(self, name: i64, probability: i64, amount: i64, file: str, line: i64) -> None:
        self.name = name  # in `Program.names`; there may be no such class
        self.probability = probability
        self.amount = amount
        self.file = file
        self.line = line


@final
class DamageType:
    """From DECORATE or MAPINFO."""

    def __init__(self) -> None:
        self.factor = 1.0
        self.replaces_factor = False  # ReplaceFactor, which a factor of 0 implies
        self.ignores_armor = False
        self.obituary = ""


@final
class Flag:
    """With NO_SLOT it is a deprecated flag, and `bit` is its number; number 0 does nothing."""

    def __init__(self, name: str, slot: i64, bit: i64) -> None:
        self.name = name
        self.slot = slot
        self.bit = bit
        self.needs_prefix = False  # in ZScript's defaults
        self.deprecated_in: i64 = -1


@final
class Awaited(Obj):
    """Stands in the defaults for a class that is named before it is defined, while loading."""

    def __init__(self, name: str, ancestor: Class, file: str, line: i64) -> None:
        super().__init__(PLAIN)
        self.name = name
        self.ancestor = ancestor  # which it must have
        self.file = file
        self.line = line
        self.is_optional = False


@final
class Written:
    """A property or a flag as its definition gives it. A flag's name begins with + or -."""

    def __init__(self, name: str, values: list[Value], file: str, line: i64) -> None:
        self.name = name
        self.values = values
        self.file = file
        self.line = line


@final
class ActorInfo:
    """Damage types are numbers in `Program.names`, with 0 for Normal."""

    def __init__(self) -> None:
        self.states: list[State] = []  # its own, in order
        # By key, with the inherited ones. "pain" is None if there is only "pain.fire". A label
        # that leads to `Stop` is left out, unless longer ones begin with it.
        self.labels: dict[str, State | None] = {}
        # Its own, by dotted key. Actor's flags include the engine's.
        self.properties: dict[str, list[Field]] = {}
        self.property_names: list[str] = []  # as they are spelt
        self.flags: dict[str, Flag] = {}

        # Not inherited.
        self.replacement: Class | None = None
        self.replacee: Class | None = None
        self.editor_number: i64 = -1
        self.spawn_id: i64 = 0
        self.game_filter: i64 = ANY_GAME
        self.infighting_group: i64 = 0
        self.projectile_group: i64 = 0
        self.splash_group: i64 = 0
        self.function_pointers: list[Field] = []  # those that its own defaults set
        self.written: list[Written] = []
        self.blocks: list[StatesDef] = []

        # Inherited.
        self.state_uses: i64 = 0  # of a States block that names none
        self.drop_items: list[DropItem] = []  # in the engine's order, the last written first
        self.pain_chances: dict[int, int] = {}
        self.damage_factors: dict[int, float] = {}
        self.damage_function: Function | None = None  # then the Damage field is -1
        self.display_name = ""  # of a player

    def inherit(self, parent: ActorInfo) -> None:
        self.state_uses = parent.state_uses
        self.drop_items = parent.drop_items
        self.pain_chances = parent.pain_chances.copy()
        self.damage_factors = parent.damage_factors.copy()
        self.damage_function = parent.damage_function
        self.display_name = parent.display_name


def find_flag(kind: Class, key: str, is_strict: bool = False) -> Flag | None:
    """FindFlag. The key may have a prefix, which a flagdef needs if `is_strict`."""
    is_hidden = False
    at: Class | None = kind
    while at is not None:
        info = at.info
        if info is not None and (not is_hidden or at.key == "actor"):
            found = info.flags.get(key)
            if found is not None:
                if not (is_strict and found.needs_prefix):
                    return found
                is_hidden = True
        at = at.parent
    return None


def has_bit(actor: Obj, slot: i64, bit: i64) -> bool:
    return (actor.ints[slot] >> bit) & 1 != 0


def set_bit(actor: Obj, slot: i64, bit: i64, is_on: bool) -> None:
    one: i64 = 1
    mask = -(one << 31) if bit == 31 else one << bit
    actor.ints[slot] = actor.ints[slot] | mask if is_on else actor.ints[slot] & ~mask
