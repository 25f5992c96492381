"""What the specials of a map do, as far as `check` needs to know, in Doom's and Hexen's numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache

from painchance.engines.doom.sim.player import player
from painchance.engines.doom.sim.specials import (
    ceilings,
    doors,
    effect,
    floors,
    generalized,
    lifts,
    lights,
    numbered,
    stairs,
    teleporters,
)
from painchance.formats import layout as bits
from painchance.formats.layout import Layout, Line, Sector, Thing
from painchance.model.map_rules import (
    ANY_KEY,
    CARRIES,
    CEILING,
    DOOR,
    FLOOR,
    LANDING,
    LIFT,
    SPREADS,
    UNKNOWN,
    Action,
    Teleport,
    Words,
)

Locks = Mapping[int, tuple[Words, ...]]

_COLORS = {"red": player.RED_CARD, "blue": player.BLUE_CARD, "yellow": player.YELLOW_CARD}
KEY_BITS = {f"{color}-card": bit for color, bit in _COLORS.items()}
KEY_BITS |= {f"{color}-skull": bit << player.SKULL_SHIFT for color, bit in _COLORS.items()}
KEY_OF_CLASS = {it.replace("-", ""): it for it in KEY_BITS}  # by ZDoom's names, in lower case
_EACH_KEY = tuple(frozenset([it]) for it in KEY_BITS)
_EACH_COLOR = tuple(frozenset([f"{it}-card", f"{it}-skull"]) for it in _COLORS)
# The lock numbers that ZDoom, Eternity and dsda-doom share.
LOCKS: Locks = {
    **{number: (it,) for number, it in enumerate(_EACH_KEY, 1)},
    **{number: (it,) for number, it in enumerate(_EACH_COLOR * 2, 129)},
    **dict.fromkeys((100, 228), (frozenset([ANY_KEY]),)),
    101: _EACH_KEY,
    229: _EACH_COLOR,
}

_MOVES: tuple[tuple[int, tuple[type, ...]], ...] = (
    (DOOR, (doors.MoveDoor, doors.PushDoor)),
    (LIFT, (floors.MoveFloor, lifts.LowerLift, lifts.PerpetualLift)),
    (LIFT, (lifts.RaiseAndChange, lifts.ToggleLift)),
    (FLOOR | SPREADS, (floors.Donut, stairs.BuildStairs, stairs.BuildGeneralizedStairs)),
    (CEILING, (ceilings.MoveCeiling, ceilings.StartCrusher)),
    (0, (teleporters.Teleport, teleporters.SilentTeleport, teleporters.LineTeleport)),
    (0, (lights.SetLight, lights.StartStrobe, floors.ChangeFloor, numbered.Exit)),
    (0, (lifts.StopLift, ceilings.StopCrusher)),
)
_CARRIERS = (216, 217, 224, 225, 226, 247, 248, 252, 253)
_LAST_OF_MBF = 272
_ID24_EXITS = range(2069, 2075)
_WALL_SCROLLERS = range(1024, 1027)


def _numbers(text: str) -> list[int]:
    spans = ([int(it) for it in span.split("-")] for span in text.split())
    return [number for span in spans for number in range(span[0], span[-1] + 1)]


# By Hexen's and ZDoom's numbers. Each of these has the sectors' tag as its first argument.
_TAGGED = {
    number: moves
    for moves, text in (
        (DOOR, "10-14 105 106 202 249 274"),
        (FLOOR, "20-25 28 35-37 60 62-68 99 138 172 200 203 206 207 228 230 231 238-242"),
        (FLOOR, "256-261 279"),
        (FLOOR | SPREADS, "26 27 31 32 204 217 250 270-273"),
        (CEILING, "38 40-43 45 47 69 97 104 168 169 192-199 201 205 252-255 262-269 280 284"),
        (FLOOR | CEILING, "29 30 57 94-96 160 245-247 251"),
        (CARRIES, "58 78 218 220 223 224 227"),
    )
    for number in _numbers(text)
}
_LINKS = (48, 51)  # these move the sectors that their second argument tags
_LOCK_ARGUMENT = {13: 3, 14: 3, 83: 4, 85: 4, 158: 2, 202: 4}
_LANDING_ARGUMENTS = {39: (0, 1), 70: (0, 1), 71: (0, 2), 154: (0, 1)}  # its tid, and its tag
_LINE_ID_ARGUMENT = {1: 3, 5: 4, 121: 0, 181: 2, 208: 0, 215: 0, 222: 0}
_GENERIC_DOOR, _LINE_TELEPORT, _CHANGE_TID = 202, 215, 176
_EXITS, _PORTALS, _SLOPES = (74, 75, 243, 244), (156, 301), (118, 181)
_SPAWNERS = (134, 135, 136, 137, 139, 175, 178)
_SPAWN_NUMBERS = {
    **{85: "blue-card", 86: "red-card", 87: "yellow-card"},
    **{88: "yellow-skull", 89: "red-skull", 90: "blue-skull"},
    **{3: "baronofhell E1M8BOSS", 6: "arachnotron MAP07BOSS2", 112: "fatso MAP07BOSS1"},
    **{7: "spidermastermind E3M8BOSS E4M8BOSS", 114: "cyberdemon E2M8BOSS E4M6BOSS"},
}
_SHAPING_FIELDS = ("floorplane", "ceilingplane", "portal", "attach", "floorid", "ceilingid")
_CARRYING_FIELDS = ("xscroll", "yscroll", "scroll", "xthrust", "ythrust")


def action_of(layout: Layout, holder: Line | Thing, has_boom: bool, locks: Locks) -> Action:
    if isinstance(holder, Thing):
        return with_arguments(holder.special, holder.args, locks)._replace(is_manual=False)
    if not layout.specials_take_args:
        # UDMF's "doom" namespace has the tag twice, and ports differ in which they take.
        return with_tag(holder.special, holder.tag or holder.args[0], has_boom)
    found = with_arguments(holder.special, holder.args, locks)
    lock = holder.fields.get("locknumber", "0")
    if holder.special and lock.isdecimal() and len(lock) < 10 and int(lock):
        found = found._replace(keys=found.keys + locks.get(int(lock), (frozenset(),)))
    return found._replace(
        for_players=bool(holder.flags & bits.PLAYER_ACTIVATES),
        for_monsters=bool(holder.flags & bits.MONSTER_ACTIVATES),
        is_crossed=not holder.flags & bits.PLAYER_USES,
        is_portal=found.is_portal or "portal" in holder.fields,
    )


def with_tag(number: int, tag: int, has_boom: bool = True) -> Action:
    """Doom's and Boom's numbers."""
    found = _untagged(number, has_boom)
    if found.teleport is not None:
        to_line = found.teleport.line is not None
        return found._replace(teleport=Teleport(line=tag) if to_line else Teleport(tag))
    return found._replace(tag=tag)


@cache
def _untagged(number: int, has_boom: bool) -> Action:
    is_generalized = generalized.is_generalized(number)
    special = generalized.decode(number) if is_generalized else numbered.SPECIALS.get(number)
    if special is None:
        if number <= _LAST_OF_MBF or number in _WALL_SCROLLERS:
            return Action(CARRIES if number in _CARRIERS else 0)
        # Another port's, among which are slopes, portals and floors over floors.
        return Action(UNKNOWN, exits=number in _ID24_EXITS, is_portal=True, reshapes=True)
    if not has_boom and (is_generalized or special.needs_boom):
        return Action()
    does = special.effect
    teleport = Teleport(line=0) if isinstance(does, teleporters.LineTeleport) else Teleport()
    moves = next((moves for moves, kinds in _MOVES if isinstance(does, kinds)), FLOOR | CEILING)
    return Action(
        FLOOR if is_generalized and moves == LIFT else moves,  # those can sink by a fixed amount
        is_manual=special.how == effect.PUSH or isinstance(does, doors.PushDoor),
        keys=tuple(dict.fromkeys(map(_keys_in, special.keys))),
        teleport=teleport if numbered.is_teleporter(does) else None,
        exits=isinstance(does, numbered.Exit),
        for_players=not special.only_for_monsters,
        for_monsters=special.for_monsters,
        is_crossed=special.how == effect.WALK,
    )


def _keys_in(mask: int) -> Words:
    keys = frozenset(name for name, bit in KEY_BITS.items() if mask & bit)
    return frozenset([ANY_KEY]) if len(keys) == len(KEY_BITS) else keys


def with_arguments(number: int, given: Sequence[int], locks: Locks = LOCKS) -> Action:
    """Hexen's and ZDoom's numbers."""
    args = [*given, 0, 0, 0, 0, 0]
    moves, tag = (
        (FLOOR | CEILING, args[1]) if number in _LINKS else (_TAGGED.get(number, 0), args[0])
    )
    if number == _GENERIC_DOOR and args[2] & 0x80:  # the tag is then that of its light
        tag = 0
    lock = args[_LOCK_ARGUMENT[number]] if number in _LOCK_ARGUMENT else 0
    teleport = Teleport(line=args[1]) if number == _LINE_TELEPORT else None
    if number in _LANDING_ARGUMENTS:
        tid_at, tag_at = _LANDING_ARGUMENTS[number]
        teleport = Teleport(args[tag_at], args[tid_at])
    brings = _SPAWN_NUMBERS.get(args[1], "").split() if number in _SPAWNERS else []
    brings += [ANY_KEY] if KEY_BITS.keys() & brings else [LANDING] * (number == _CHANGE_TID)
    return Action(
        moves,
        tag if moves else 0,
        is_manual=bool(moves) and not tag,
        keys=locks.get(lock, (frozenset(),)) if lock > 0 else (),
        teleport=teleport,
        exits=number in _EXITS,
        is_portal=number in _PORTALS,
        reshapes=number in _SLOPES,
        brings=frozenset(brings),
        names_line=_line_id(number, args),
    )


def _line_id(number: int, args: list[int]) -> int:
    high = 256 * args[4] if number == 121 else 0
    return args[_LINE_ID_ARGUMENT[number]] + high if number in _LINE_ID_ARGUMENT else 0


def sector_action(layout: Layout, sector: Sector) -> Action:
    keys = sector.fields
    moves = FLOOR | CEILING if any(it.startswith(_SHAPING_FIELDS) for it in keys) else 0
    moves |= CARRIES if any(it.startswith(_CARRYING_FIELDS) for it in keys) else 0
    if layout.specials_take_args and layout.namespace != "eternity":
        kind = sector.special & 0xFF
        moves |= CARRIES if 40 <= kind <= 51 or kind in (84, 118) or kind > 200 else 0
        return Action(moves | (DOOR if kind in (74, 78) else 0), exits=kind == 75)
    kind = sector.special if sector.special < 32 else 0
    kills_and_exits = sector.special & 0x1040 == 0x1040  # MBF21's
    return Action(moves | (DOOR if kind in (10, 14) else 0), exits=kind == 11 or kills_and_exits)


def by_name(name: str, args: Sequence[int]) -> Action:
    """Roughly, for a special that MAPINFO or EMAPINFO spells out."""
    name = name.lower()
    if "exit" in name or name in ("teleport_newmap", "teleport_endgame"):
        return Action(exits=True)
    moves = any(it in name for it in ("door", "floor", "ceiling", "plat", "stairs", "elevator"))
    return (
        Action(FLOOR | CEILING | SPREADS * ("stairs" in name), args[0])
        if moves and args
        else Action()
    )
