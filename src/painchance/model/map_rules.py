"""How a port plays a map: what its specials do, and what holds a monster back. `check` asks this.

A need, such as a lock's or a boss action's, is met by *words*: a key's name, a boss flag, a thing's
name in lower case, or LANDING.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Final, NamedTuple

if TYPE_CHECKING:
    from painchance.diagnostics import Position
    from painchance.formats.layout import Layout, Line, Sector, Thing
    from painchance.model.catalog import Catalog, Kind, Outcome

ANY_KEY: Final = "any key"
LANDING: Final = "teleport-spot"

# `Action.moves`
LIFT: Final = 1  # the floor, but never to below the lowest one around
FLOOR: Final = LIFT | 32  # the floor, to any height
CEILING: Final = 2
DOOR: Final = 4  # the ceiling, to just below the lowest one around
CARRIES: Final = 8  # it pushes things along
SPREADS: Final = 16  # to the sectors around, as stairs do
UNKNOWN: Final = FLOOR | CEILING | CARRIES

Words = frozenset[str]


class Teleport(NamedTuple):
    """To a landing by its sector's tag, its own tid or both; or to another line."""

    tag: int = 0
    tid: int = 0
    line: int | None = None


class Action(NamedTuple):
    """What a special does."""

    moves: int = 0
    tag: int = 0  # of the sectors that it moves
    is_manual: bool = False  # it moves the sector behind its line instead
    keys: tuple[Words, ...] = ()  # the player needs one out of each. Nothing opens an empty one.
    teleport: Teleport | None = None
    exits: bool = False
    for_players: bool = True
    for_monsters: bool = False
    is_crossed: bool = False  # rather than used or shot
    is_portal: bool = False  # things may pass through its line, to somewhere else
    reshapes: bool = False  # it slopes the sectors on its two sides
    brings: Words = frozenset()  # by what it spawns
    names_line: int = 0  # the id that it gives its own line


class BossAction(NamedTuple):
    """What happens when the last of some monsters dies."""

    boss: Words
    action: Action
    source: str  # for a message: "MAP07's special", "UMAPINFO's bossaction"
    monster: str  # the one that is usually meant
    position: Position | None = None
    needs_boss_death: bool = True  # only A_BossDeath sets it off


class Picture(NamedTuple):
    """A sprite frame that a mod shows, and so needs a lump for."""

    sprite: str
    subframe: int  # 0 is A
    shown_in: str
    position: Position | None
    is_vital: bool  # a port quits without it


class Sound(NamedTuple):
    """A sound that a mod plays, and so needs a lump for."""

    lumps: tuple[str, ...]  # any of these names or paths will do; none if it has no name
    played_by: str
    position: Position | None
    is_vital: bool = False  # the port quits without it
    is_stock: bool = False  # Doom II has it


class Traits(NamedTuple):
    """What a type of thing can come to do, beyond its `Kind`."""

    steps: tuple[float, ...] = ()  # how far it walks at a time, on any skill; none if it never does
    leaves_ledges: bool = False
    is_steady: bool = True  # nothing of its own moves it, removes it or changes what blocks it
    is_scripted: bool = False  # by a mod, whose code may do more than we can tell
    brings: Words = frozenset()  # by all that it may drop, spawn or become
    actions: tuple[Action, ...] = ()  # those that its frames set off


class Physics(NamedTuple):
    monsters_stick_together: bool = True  # otherwise those that overlap may walk apart
    things_have_height: bool = False
    ledges_hold: bool = True  # a monster that overhangs one may not step to where it still does
    player_leaves_walls: bool = False
    has_friends: bool = False  # whom a line that blocks monsters lets through
    line_flags: int = -1  # those that mean something


class MapRules(ABC):
    catalog: Catalog
    unknown_things_are_fatal = False
    takes_any_start = False  # player 1 gets another player's, if he has none
    other_definitions = ""  # those that these rules do not read, and that may define more things

    @abstractmethod
    def physics(self, layout: Layout) -> Physics: ...

    @abstractmethod
    def action(self, layout: Layout, holder: Line | Thing) -> Action:
        """Of one that has a special, or a lock."""

    @abstractmethod
    def sector_action(self, layout: Layout, sector: Sector) -> Action:
        """What it does to itself."""

    @abstractmethod
    def boss_actions(self, layout: Layout) -> list[BossAction]:
        """Raises InputError if the lump that gives them cannot be read."""

    @abstractmethod
    def traits(self, kind: Kind) -> Traits: ...

    def places(self, layout: Layout, number: int, skill: int) -> tuple[Outcome, ...] | None:
        """As the catalog has it, but for the numbers that depend on the map's format."""
        return self.catalog.places(number, skill)

    def left_out(self, layout: Layout, number: int) -> str:
        """Why a thing that the port knows is not spawned in this map, if it is not."""
        return ""

    def refusal(self, layout: Layout) -> str:
        """Why the port of these rules does not play this map, if it does not."""
        return ""

    def scripts(self, layout: Layout) -> str:
        """What could change anything in the map, and is not read: "its ACS"."""
        return ""

    def other_source(self, layout: Layout, words: Words) -> str:
        """What else may meet a need, apart from the map's things and its own scripts."""
        return ""

    def pictures(self, kind: Kind) -> Iterable[Picture]:
        """Those of the stock game that it shows. `Engine.pictures` has the others."""
        return ()

    def sounds(self, kind: Kind) -> Iterable[Sound]:
        """Likewise."""
        return ()


def words_of(kind: Kind) -> Words:
    """The needs that a thing meets by being there, or by what it is sure to drop."""
    keys = [it.lower() for it in (*kind.gives.keys, *kind.drops.keys)]
    words = {kind.name.lower(), *kind.other_names, *kind.boss_flags, *keys}
    words |= {ANY_KEY} if keys else set()
    return frozenset(words | ({LANDING} if kind.purpose == LANDING else set()))
