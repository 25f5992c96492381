"""Small maps for encounters, drawn as text."""

import painchance
from painchance.formats.wad import write_wad
from tests.support import need_engine
from tools.cases.gridmap import Plan, Room, build_nodes, draw

THINGS = {
    "P": 1, "i": 3001, "z": 3004, "d": 3002, "c": 65, "B": 3003, "Y": 16, "V": 64, "E": 71,
    "T": 14, "m": 2012, "s": 2049, "o": 2035, "l": 2028, "h": 2014, "G": 82,
}  # fmt: skip


def plan_of(text, cell=128, under=None, **rooms):
    """A dot is floor and a space is wall. A letter is a thing, or else one of `rooms`.

    A thing stands on the floor, or on the room that `under` gives for its letter.
    """
    plan, floor = Plan(cell), Room()
    for y, row in enumerate(reversed(text.strip("\n").split("\n"))):
        for x, letter in enumerate(row):
            if letter != " ":
                plan.rooms[x, y] = rooms.get(letter) or (under or {}).get(letter, floor)
            if letter in THINGS and letter not in rooms:
                plan.put(THINGS[letter], x, y, 0 if letter == "P" else 180)
    return plan


def wad_of(folder, plan, flags=()):
    need_engine()
    path = folder / "map.wad"
    path.write_bytes(write_wad(build_nodes(draw(plan, "MAP01"), flags)))
    return path


def line_with(plan, special):
    return [it.special for it in draw(plan, "MAP01").lines].index(special)


def play(folder, plan, *files, rules=None, **options):
    game = painchance.load(wad_of(folder, plan), *files, rules=rules)
    options = {"iwad": "freedoom2.wad", "give": "chaingun", "trials": 8, "jobs": 1} | options
    return game.encounter("MAP01", **options)
