"""Eternity 4.06's demos."""

from __future__ import annotations

import re
import struct
from dataclasses import dataclass

from painchance.diagnostics import InputError, Position
from painchance.engines.doom.formats.demo import Command, Demo
from painchance.engines.doom.formats.options import COMP_OPTIONS

SIGNATURE = b"\xffETERN\0"
ASKED_WEAPON_SHIFT = 8  # above a command's buttons lies the id, plus 1, of a weapon to raise

VERSION = (406, 0)
END = 0x80
HEADER = struct.Struct("<7sIB6BI8s64s32s")
COMMAND = struct.Struct("<bbhBBhbHHB")
_UNPLAYED_COMMANDS = (
    (4, "jumping, the second fire or another of Eternity's actions"),
    (5, "looking up or down"),
    (6, "flying"),
    (7, "an inventory item"),
)
_COMP = (
    *COMP_OPTIONS[:19],
    *("comp_terrain", "comp_respawnfix", "comp_fallingdmg", "comp_soul", "comp_theights"),
    *("comp_overunder", "comp_planeshoot", "comp_special", "comp_ninja", "comp_aircontrol"),
    "comp_thingsectorlight",
)
# The block of options, as big-endian fields. "-" is unused.
OPTIONS = struct.Struct(f">10BI4BH6B{len(_COMP)}B2B3B3x")
OPTION_NAMES = (
    *("monsters_remember", "variable_friction", "weapon_recoil", "allow_pushers", "-"),
    *("player_bobbing", "respawn", "fast", "no_monsters", "demo_insurance", "seed"),
    *("monster_infighting", "player_helpers", "bfgtype", "-", "friend_distance"),
    *("monster_backing", "monster_avoid_hazards", "monster_friction", "help_friends"),
    *("dog_jumping", "monkeys", *_COMP, "-", "-", "autoaim", "allowmlook", "pitchedflight"),
)
# Options that bear on play, and the one value of each that is simulated.
FIXED_OPTIONS = {"comp_fallingdmg": 1, "comp_aircontrol": 1, "autoaim": 1}
_LAST_BFG = 4


@dataclass(slots=True)
class EternityDemo(Demo):
    """It has no complevel."""

    rules: str = "eternity"


def read_eternity_demo(data: bytes, position: Position) -> EternityDemo:
    if len(data) < HEADER.size:
        raise InputError("the demo is truncated inside its header", position)
    _, version, subversion, *game, _, map_name, block, players = HEADER.unpack_from(data)
    old_rules, skill, episode, number, game_type, viewpoint = game
    if (version, subversion) != VERSION:
        made_by = f"{version // 100}.{version % 100:02}.{subversion:02}"
        raise InputError(
            f"this is a demo of Eternity {made_by}; only 4.06.00's are played", position
        )
    if old_rules:
        raise InputError(
            "this demo uses Eternity's compatibility mode, which is not played", position
        )
    if not any(players[:4]):
        raise InputError("the demo has no player", position)
    if game_type or viewpoint or any(players[1:4]):
        raise InputError("this is a netgame demo; only single-player ones are played", position)

    options = dict(zip(OPTION_NAMES, OPTIONS.unpack(block), strict=True))
    del options["-"]
    for name, played in FIXED_OPTIONS.items():
        if bool(options[name]) != played:
            cause = f"the demo was made with {name} {options[name]}, which is not played"
            raise InputError(cause, position)
    if options["bfgtype"] > _LAST_BFG:
        raise InputError(f"there is no bfgtype {options['bfgtype']}", position)
    demo = EternityDemo(
        None, min(skill, 4), max(episode, 1), number, long_turns=True, position=position
    )
    demo.respawn, demo.fast = bool(options.pop("respawn")), bool(options.pop("fast"))
    demo.no_monsters, demo.seed = bool(options.pop("no_monsters")), options.pop("seed")
    demo.options = options
    _choose_map(demo, map_name.partition(b"\0")[0].decode("latin-1").upper())
    _read_commands(demo, data[HEADER.size :])
    return demo


def _choose_map(demo: Demo, name: str) -> None:
    if found := re.fullmatch(r"MAP(\d\d)|E([1-9])M(\d)", name, re.ASCII):
        demo.episode, demo.map = int(found[2] or 1), int(found[1] or found[3])
    else:
        cause = f"the demo is of the map {name!r}; only those named MAPxx or ExMy are played"
        raise InputError(cause, demo.position)


def _read_commands(demo: Demo, body: bytes) -> None:
    count = body[:: COMMAND.size].find(END)
    if count < 0:
        tics = len(body) // COMMAND.size
        cause = f"the demo is truncated: it stops after {tics} tics, with no end marker"
        raise InputError(cause, demo.position)
    for tic, command in enumerate(COMMAND.iter_unpack(body[: count * COMMAND.size]), 1):
        for place, what in _UNPLAYED_COMMANDS:
            if command[place]:
                raise InputError(f"tic {tic} uses {what}, which is not played", demo.position)
        forward, side, turn, buttons = command[:4]
        if not buttons & 0x80:  # the bits of Doom's change of weapon mean nothing here
            buttons &= 3
        demo.commands.append(
            Command(forward, side, turn, buttons | command[8] << ASKED_WEAPON_SHIFT)
        )
