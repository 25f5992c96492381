"""Demos: a header that sets the game up, then one player command for each tic."""

from __future__ import annotations

import re
import struct
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import PureWindowsPath
from typing import NamedTuple

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.options import COMP_OPTIONS
from painchance.formats.wad import read_wad

FIRE = 1
USE = 2
CHANGE_WEAPON = 4  # to the weapon whose number is in the bits from WEAPON_SHIFT up
WEAPON_SHIFT = 3
PAUSE = 0x81
JUMP = 1 << 30  # only in dsda-doom's extended format, which has a byte more for it

_END = 0x80
_SHORT_COMMAND = struct.Struct("<bbbB")
_LONG_COMMAND = struct.Struct("<bbhB")

# A header is a list of fields, each one byte long unless it is named here. "-" is unused.
_WIDTHS = {"seed": 4, "friend_distance": 2}
_LEVEL = ["skill", "episode", "map", "deathmatch"]
_MODES = ["respawn", "fast", "no_monsters"]
_WITS = ["monster_backing", "monster_avoid_hazards", "monster_friction", "help_friends",
         "dog_jumping", "monkeys"]  # fmt: skip
_VANILLA = [*_LEVEL, *_MODES, "viewpoint"]
_BOOM = ["old_rules", *_LEVEL, "viewpoint", "monsters_remember", "variable_friction",
         "weapon_recoil", "allow_pushers", "-", "player_bobbing", *_MODES, "demo_insurance",
         "seed"]  # fmt: skip
_MBF = ["-", *_BOOM[1:], "monster_infighting", "player_helpers", "-", "-", "friend_distance",
        *_WITS, *COMP_OPTIONS[:19]]  # fmt: skip
_MBF21 = [*_LEVEL, "viewpoint", "monsters_remember", "weapon_recoil", "player_bobbing", *_MODES,
          "seed", "monster_infighting", "player_helpers", "friend_distance", *_WITS,
          "comp_count"]  # fmt: skip
_FORMATS = {
    9: (b"\xca\x1dBoom\xe6", _BOOM + ["-"] * 50),
    11: (b"\xcb\x1dMBF\xe6\0", _MBF + ["-"] * 19),
    21: (b"\xdd\x1dMBF\xe6\0", _MBF21),
}
_NOT_OPTIONS = {*_VANILLA, "old_rules", "seed", "comp_count", "-"}
_OTHER_VERSIONS = {
    **dict.fromkeys(range(5), "Doom 1.2 or earlier, Heretic or Hexen"),
    104: "Doom 1.4", 105: "Doom 1.5", 106: "Doom 1.666", 110: "TASDoom",
    200: "Boom 2.00", 201: "Boom 2.01", **dict.fromkeys(range(210, 215), "PrBoom"),
}  # fmt: skip
_PLAYED = (
    "only Doom 1.9, Boom 2.02, MBF and MBF21 demos (complevels 2-4, 9, 11, 21), and Eternity "
    "4.06's, are played"
)
_UMAPINFO_PREFIX = b"\xffPR+UM\0\1\1\0\x08UMAPINFO"
_EXTENDED = b"\xff\x1dDSDA\xe6"
_EXTENDED_SIZES = {1: 8, 2: 9, 3: 10}  # of its header after the version, by that version
_FROM_KEY_FRAME, _CASUAL = 1, 2  # that header's flags
# The bits of a command's extra byte. In a demo, looking up and down changes only the view.
_JUMPS, _LOOKS = 1, 0x20
_NOT_PLAYED = {
    2: "saves the game", 4: "loads a saved game", 8: "uses the god cheat",
    0x10: "uses the no-clipping cheat",
}  # fmt: skip
_OVERRUN_DEFAULTS = {"donut": 0, "missedbackside": 0}  # the other overruns are emulated


class Command(NamedTuple):
    forward: int = 0
    side: int = 0
    turn: int = 0  # signed, in 65536ths of a circle, to the left
    buttons: int = 0


@dataclass(slots=True)
class Demo:
    """`complevel` is None for a vanilla demo that leaves 2, 3 or 4 to the IWAD."""

    complevel: int | None = None
    skill: int = 3  # 0 to 4
    episode: int = 1
    map: int = 1
    respawn: bool = False
    fast: bool = False
    no_monsters: bool = False
    seed: int = 0
    options: dict[str, int] = field(default_factory=dict)
    commands: list[Command] = field(default_factory=list)
    long_turns: bool = False  # 16-bit turning, which MBF21 always has and vanilla may
    position: Position | None = None
    extended: bool = False  # in dsda-doom's own format
    air_control: bool = False  # which comes with that format's jumping
    # What the footer's command line asks for.
    chains_episodes: bool = False
    iwad: str | None = None
    files: list[str] = field(default_factory=list)  # WADs, then patches


class _Reader:
    def __init__(self, data: bytes, position: Position) -> None:
        self.data = data
        self.at = 0
        self.position = position

    def take(self, count: int) -> bytes:
        self.at += count
        if self.at > len(self.data):
            raise InputError("the demo is truncated inside its header", self.position)
        return self.data[self.at - count : self.at]

    def fields(self, names: list[str]) -> dict[str, int]:
        return {name: int.from_bytes(self.take(_WIDTHS.get(name, 1)), "big") for name in names}


def read_demo(data: bytes, position: Position) -> Demo:
    reader = _Reader(data, position)
    if data.startswith(_UMAPINFO_PREFIX):  # an early PrBoom+UM wrapper around an ordinary demo
        reader.take(len(_UMAPINFO_PREFIX) + 8)
    extended = data.startswith(_EXTENDED)
    casual = extended and _extended_flags(reader) & _CASUAL != 0
    version = reader.take(1)[0]
    complevel = _complevel(version, reader)
    header = reader.fields(_FORMATS[complevel][1] if complevel else _VANILLA)
    if header.get("old_rules"):
        raise InputError(f"this demo uses Boom's compatibility mode; {_PLAYED}", position)
    if complevel == 21:
        if header["comp_count"] > len(COMP_OPTIONS):
            raise InputError("the demo has comp_ options from a later MBF21", position)
        # The last two options were added later; older demos had the behaviour given here.
        header |= {"comp_voodooscroller": 1, "comp_reservedlineflag": 0}
        header |= reader.fields(list(COMP_OPTIONS[: header["comp_count"]]))
    players = reader.take(32 if complevel else 4)[:4]
    if header["deathmatch"]:
        raise InputError("this is a deathmatch demo; only single-player ones are played", position)
    if not any(players):
        raise InputError("the demo has no player", position)
    if any(players[1:]) or header["viewpoint"]:
        raise InputError("this is a netgame demo; only single-player ones are played", position)
    demo = Demo(
        complevel,
        min(header["skill"], 4),
        max(header["episode"], 1),
        header["map"],
        bool(header["respawn"]),
        bool(header["fast"]),
        bool(header["no_monsters"]),
        header.get("seed", 0),
        {key: value for key, value in header.items() if key not in _NOT_OPTIONS},
        long_turns=version in (111, 221),
        position=position,
        extended=extended,
        air_control=casual,
    )
    footer = (_read_extended_commands if extended else _read_commands)(demo, data[reader.at :])
    _obey_footer(demo, footer)
    return demo


def write_demo(demo: Demo) -> bytes:
    """The demo's bytes. An option that `demo.options` lacks is written as 0."""
    values = demo.options | {
        "skill": demo.skill, "episode": demo.episode, "map": demo.map, "seed": demo.seed,
        "respawn": demo.respawn, "fast": demo.fast, "no_monsters": demo.no_monsters,
        "comp_count": len(COMP_OPTIONS),
    }  # fmt: skip
    if demo.complevel in (None, 2, 3, 4):
        start, names, players = bytes([111 if demo.long_turns else 109]), _VANILLA, 4
    else:
        assert demo.complevel is not None
        (start, names), players = _FORMATS[demo.complevel], 32
        if demo.complevel == 21:
            names = [*names, *COMP_OPTIONS]
        elif demo.long_turns:
            raise ValueError("Boom and MBF demos have no 16-bit turning")
    parts = [start, *(values.get(n, 0).to_bytes(_WIDTHS.get(n, 1), "big") for n in names)]
    parts.append(b"\1".ljust(players, b"\0"))
    for forward, side, turn, buttons in demo.commands:
        if forward == -_END:
            raise ValueError("a forward move of -128 would read as the end of the demo")
        if demo.long_turns or demo.complevel == 21:
            parts.append(_LONG_COMMAND.pack(forward, side, turn, buttons & ~JUMP))
        elif turn & 0xFF:
            raise ValueError(f"this demo format turns in steps of 256, not by {turn}")
        else:
            parts.append(_SHORT_COMMAND.pack(forward, side, turn >> 8, buttons & ~JUMP))
        if demo.extended:
            parts.append(bytes([_JUMPS if buttons & JUMP else 0]))
    body = b"".join(parts)
    if demo.extended:
        end = len(_EXTENDED) + 1 + _EXTENDED_SIZES[3] + len(body)
        flags = _CASUAL if demo.air_control else 0
        body = _EXTENDED + struct.pack(">BIIBB", 3, end, len(demo.commands), flags, 1) + body
    return body + bytes([_END])


def _extended_flags(reader: _Reader) -> int:
    """Reads the header that dsda-doom puts before an ordinary one."""
    version = reader.take(len(_EXTENDED) + 1)[-1]
    if version not in _EXTENDED_SIZES:
        cause = f"this is version {version} of dsda-doom's extended format; 1 to 3 are played"
        raise InputError(cause, reader.position)
    flags = sum(reader.take(_EXTENDED_SIZES[version])[8:9])
    if flags & _FROM_KEY_FRAME:
        cause = "the demo starts from a key frame, which is a saved game, and is not played"
        raise InputError(cause, reader.position)
    return flags


def _complevel(version: int, reader: _Reader) -> int | None:
    if version in (107, 108, 109, 111):
        return None
    if version in (202, 203, 221):
        signature = reader.take(6)
        if version != 203 or signature[1:2] == b"M":
            return {202: 9, 203: 11, 221: 21}[version]
        maker = "LxDoom"
    elif reader.data.startswith(b"FORM"):
        maker = "ZDoom"
    elif reader.data.startswith(b"\xffETERN"):
        maker = "Eternity"
    elif version in _OTHER_VERSIONS:
        maker = _OTHER_VERSIONS[version]
    else:
        raise InputError(f"not a demo: no engine writes version {version}", reader.position)
    raise InputError(f"this is a demo of {maker}; {_PLAYED}", reader.position)


def _read_commands(demo: Demo, body: bytes) -> bytes:
    """Fill in the commands, and return what follows the end marker."""
    layout = _LONG_COMMAND if demo.long_turns else _SHORT_COMMAND
    count = body[:: layout.size].find(_END)
    if count < 0:
        raise _truncated(demo, len(body) // layout.size)
    shift = 0 if demo.long_turns else 8
    demo.commands = [
        Command(forward, side, turn << shift, buttons)
        for forward, side, turn, buttons in layout.iter_unpack(body[: count * layout.size])
    ]
    return body[count * layout.size + 1 :]


def _read_extended_commands(demo: Demo, body: bytes) -> bytes:
    """Likewise, where each command has a byte of further actions, and then their arguments."""
    layout, shift = (_LONG_COMMAND, 0) if demo.long_turns else (_SHORT_COMMAND, 8)
    at = 0
    while body[at : at + 1] != bytes([_END]):
        if at + layout.size >= len(body):
            raise _truncated(demo, len(demo.commands))
        forward, side, turn, buttons = layout.unpack_from(body, at)
        actions = body[at + layout.size]
        for bit, what in _NOT_PLAYED.items():
            if actions & bit:
                cause = f"in tic {len(demo.commands) + 1} the demo {what}, which is not played"
                raise InputError(cause, demo.position)
        buttons |= JUMP if actions & _JUMPS else 0
        demo.commands.append(Command(forward, side, turn << shift, buttons))
        at += layout.size + (3 if actions & _LOOKS else 1)
    return body[at + 1 :]


def _truncated(demo: Demo, tics: int) -> InputError:
    cause = f"the demo is truncated: it stops after {tics} tics, with no end marker"
    return InputError(cause, demo.position)


def _obey_footer(demo: Demo, footer: bytes) -> None:
    """PrBoom+ and its heirs append a small WAD with the command line, and obey it on playback."""
    try:
        lump = read_wad(footer[max(0, footer.find(b"PWAD")) :], "footer").find("CMDLINE")
    except InputError:
        return  # the engine also plays on without it
    line = lump.data.decode("utf-8", "replace") if lump else ""
    written = re.findall(r'"[^"\0]*"|[^\s"\0]+', line)
    text, words = line.lower(), [word.lower() for word in written]

    def named_after(option: str, suffix: str) -> list[str]:
        """Bare names: a footer's folders are those of someone else's machine."""
        following = written[words.index(option) + 1 :] if option in words else []
        paths = takewhile(lambda word: not word.startswith("-"), following)
        names = filter(None, (PureWindowsPath(path.strip('"')).name for path in paths))
        return [name if "." in name else name + suffix for name in names]

    demo.chains_episodes = "-chain_episodes" in words
    demo.iwad = next(iter(named_after("-iwad", ".wad")), None)
    demo.files = named_after("-file", ".wad") + named_after("-deh", ".deh")
    changed = [
        word for word in ("-solo-net", "-coop_spawns", "-emulate", "-spechit") if word in words
    ]
    changed += [
        f"overrun_{name}_emulate={value}"
        for name, value in re.findall(r"-set overrun_(\w+)_emulate\s*=\s*([01])", text)
        if int(value) != _OVERRUN_DEFAULTS.get(name, 1)
    ]
    if changed:
        raise InputError(f"the demo was made with {changed[0]}, which is not played", demo.position)
    if demo.complevel is None and "-complevel" in words[:-1]:
        level = words[words.index("-complevel") + 1]
        if level not in ("2", "3", "4", "-1"):
            raise InputError(f"the demo asks for complevel {level}; {_PLAYED}", demo.position)
        demo.complevel = None if level == "-1" else int(level)
