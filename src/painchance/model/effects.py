"""What an action declares that it does, and what that comes to for one actor."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from functools import cache
from typing import Literal, NamedTuple

from painchance.model.setup import Named

# The two things that one action may do, of which `show` gives each its own line.
NEAR, FAR = "in reach", "out of reach"
PLAIN, BERSERK = "without berserk", "berserk"
RIPS = "rips: it hits on every move through a victim"
OWN = "own"  # in place of an argument's name: the Damage property of whoever acts

_ATTACKS = ("bullet", "melee", "missile", "ram", "direct")
_DRAWS = 256
_LARGEST = 2**31 - 1

Meaning = Literal[
    "integer",
    "fixed",  # 65536 is 1
    "fixed degrees",
    "degrees",  # whole ones
    "angle",  # in degrees, with a fraction; read as a 32-bit angle
    "switch",
    "thing",
    "frame",
    "label",  # of a frame, or a number of frames onward
    "sound",
    "flags",
    "flags2",
    "counter",
    "keyword",  # one of `words`, or its place among them
    "options",  # any of `words`, each a bit; a number means none
    "text",
]
# What an action is for. One that has none of these jobs has the role "".
MonsterRole = Literal["look", "chase", "die", "explode", "spray", "spawn", "steer"]
WeaponRole = Literal["ready", "refire", "raise", "lower", "flash", "thunk"]
SharedRole = Literal["", "melee", "set tics", "add flags", "remove flags", "give", "take"]
ActionRole = MonsterRole | WeaponRole | SharedRole
# When it goes to the frames that its arguments name.
Jumps = Literal[
    "maybe",
    "chance",  # out of 256
    "test",  # and would again, if nothing has happened since
    "no ammo",
    "no target",
    "held",  # while the button is
    "flash",  # it starts the muzzle flash there
    "never",  # the frame is for another's use
]
Trait = Literal[
    "idle",  # it changes nothing that could end a loop
    "resumes",  # a monster that calls it is over its pain, as with looking and chasing
    "dodges",  # it moves the caller, by the caller's own will
    "faces",  # it turns the caller to its target
    "aims",  # it divides by its missile's speed
    "sets tracer",  # of its missile, or else its own
    "homing",  # it, or its missile, is meant to home in
    "follows",  # it keeps to its tracer, and the engine crashes if it then has no target
    "needs thing",  # the engine crashes if it names none
    "weapon only",
    "two flashes",  # the flash frame, or the one after it
    "flash by frame",  # it adds its distance from the chaingun's first frame to the flash frame
]
_ENTERS: dict[ActionRole, tuple[str, ...]] = {
    "look": ("see",),
    "chase": ("spawn", "melee", "missile"),
    "ready": ("lower", "fire"),
    "refire": ("lower", "fire", "hold"),
    "raise": ("ready",),
    "lower": ("raise",),
    "flash": ("flash",),
    "die": ("death", "xdeath"),
    "explode": ("death", "xdeath"),
}


@dataclass(frozen=True, slots=True)
class Argument:
    name: str
    meaning: Meaning
    slot: str = ""  # where a frame holds it: "misc1", "misc2", or "arg1" onward
    default: int = 0
    words: str = ""  # space-separated; "-" holds a place, and "a/b" gives two spellings


class Damage(NamedTuple):
    """One way in which an action hurts: `base` times a die. A name stands for an argument."""

    kind: str  # as in `Hit`, or one that only its engine's reader knows, such as "cloud"
    base: int | str | None = None
    faces: int | str | None = None
    times: int | str | None = 1
    radius: int | str = 0
    berserk: int | str = 1  # the factor
    thing: int | None = None  # where it is not what the action `spawns`


def deals(
    kind: str, base: int | str | None = None, faces: int | str | None = None, **rest: int | str
) -> tuple[Damage, ...]:
    return (Damage(kind, base, faces)._replace(**rest),)  # type: ignore[arg-type]


@dataclass(slots=True)
class Spec:
    """All that is known of an action without running it. Nothing else may go by its name."""

    names: str  # as the engine's source spells them, space-separated
    description: str = ""
    arguments: tuple[Argument, ...] = ()
    extras: tuple[Argument, ...] = ()  # optional arguments that only Eternity reads
    _: KW_ONLY
    role: ActionRole = ""
    traits: tuple[Trait, ...] = ()
    spawns: tuple[int, ...] = ()  # where no argument names a thing
    jumps: Jumps = "maybe"
    enters: tuple[str | int, ...] = ()  # labels and frames, to which its role's are added
    damage: tuple[Damage, ...] = ()  # an attack that declares none does an unknown amount
    keeps: tuple[int, str] | None = None  # a counter of its own, and what that counts
    variants: tuple[Spec, ...] = ()  # for those of its names that do something else
    # Codepointers only.
    origin: str = ""  # which rules have it: see `Rules.pointer_sets`. The registry sets it
    attacks: bool = False  # it counts as an attack or a shot, as most kinds of damage imply
    cosmetic: bool = False  # changes nothing but sound or picture
    # ZDoom's functions only.
    signature: str = ""
    effect: str = "private"  # how far it goes: to the caller and what it spawns, or further
    result: str = ""  # "int", "float" or "like" its arguments, if it is for expressions
    uses: str = ""  # the classes that it needs with no argument to name them

    def __post_init__(self) -> None:
        self.enters += _ENTERS.get(self.role, ())
        self.attacks = self.attacks or any(it.kind in _ATTACKS for it in self.damage)

    @property
    def name(self) -> str:
        """As a patch spells it."""
        return self.names.removeprefix("A_")

    @property
    def resumes(self) -> bool:
        return self.role in ("look", "chase") or "resumes" in self.traits

    def called(self, name: str) -> Spec:
        """What holds for one of its names, given in lower case."""
        return next((it for it in self.variants if name in it.names.lower().split()), self)


class Span(NamedTuple):
    """A random amount."""

    low: int
    high: int
    mean: float

    def plus(self, other: Span) -> Span:
        return Span(self.low + other.low, self.high + other.high, self.mean + other.mean)

    def times(self, other: Span) -> Span:
        corners = [a * b for a in self[:2] for b in other[:2]]
        return Span(int(min(corners)), int(max(corners)), self.mean * other.mean)


def exactly(amount: int) -> Span:
    return Span(amount, amount, amount)


@cache
def die(faces: int) -> Span:
    """A draw of 0 to 255, modulo the faces: low faces come up a little more often."""
    return Span(1, min(faces, _DRAWS), sum(it % faces + 1 for it in range(_DRAWS)) / _DRAWS)


def dice(base: int, faces: int) -> Span:
    return exactly(base).times(die(faces))


class Effect(NamedTuple):
    """Something that an action does in one state, which may hurt. None is unknown."""

    kind: str  # as in `Hit`
    damage: Span | None = None
    times: int | None = 1
    thing: Named | None = None
    radius: int | None = None
    case: str = ""
    note: str = ""

    def checked(self) -> Effect:
        """The engine's sums wrap, and negative damage does something else in each port."""
        if self.damage is None or 0 <= self.damage.low <= self.damage.high <= _LARGEST:
            return self
        return self._replace(damage=None, note="its damage can be negative, or overflow")


def unknown(why: str) -> Effect:
    return Effect("unknown", note=why)
