"""Sweeps: a long corridor with one station for each special, passed three times.

A station has the special on a line across the corridor and on the mouth of an alcove. The alcove
is the tagged sector, with a barrel in it and neighbours of other heights. The player sidesteps
along, facing the alcoves, firing and pressing use, so any kind of trigger is set off.
"""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence

from painchance.engines.doom.formats.demo import FIRE, USE, Command
from tools.cases.draft import RULES, Draft, hardy, new_demo
from tools.cases.gridmap import Control, Mark, Plan, Room, build_nodes, draw
from tools.cases.scenarios import numbers as n

_STATIONS = 21
_TICS_PER_STATION = 24  # 192 units at a slow sidestep
_BLOCKS = Mark(flags=1)
# A line that stops a lift or a crusher needs one that starts it.
_STARTERS = dict.fromkeys((54, 89, 163, 182), 87) | dict.fromkeys((57, 74, 168, 188), 73)
_CHANGES = (78, 153, 154, 189, 190, 239, 240, 241)  # these copy a sector's special, and no more
_TOGGLES = (211, 212)
_SENTRY = 65  # a chaingunner, whom the patch roots in front of each alcove
_SENTRY_PATCH = "Thing 1\nMass = 1000000\n\nThing 11\nSpeed = 0\nMass = 1000000\n"


def lines(seed: int) -> Iterator[Draft]:
    """Every line special of Doom, Boom and MBF21 but exits and teleports, by the player."""
    for start in range(0, len(n.CLASSIC), _STATIONS):
        specials = n.CLASSIC[start : start + _STATIONS]
        for rules in RULES if specials[0] < 142 else RULES[1:]:
            yield _sweep(f"lines-{specials[0]:03}", specials, rules, seed)


def generalized(seed: int) -> Iterator[Draft]:
    """A sample of each family of Boom's generalized lines, by the player."""
    for family, specials in n.GENERALIZED.items():
        for rules in RULES[1:]:
            sample = random.Random(f"{seed} {family} {rules}").sample(specials, _STATIONS)
            yield _sweep(family, sample, rules, seed)


def monsters(seed: int) -> Iterator[Draft]:
    """Lines that monsters cross, bump into and shoot, while the player keeps to a side passage."""
    for rules in RULES:
        rng = random.Random(f"{seed} {rules}")
        specials = [1, 46, 4, 1, 10, 88, 46, 32, 117, 24, 47, 2, 62, *rng.sample(n.CLASSIC, 2)]
        if rules != "vanilla":
            specials += [rng.choice(family) for family in [*n.GENERALIZED.values()] * 2]
        yield _sweep("monsters", specials, rules, seed, by_monsters=True)


def locks(seed: int) -> Iterator[Draft]:
    """Locked doors, tried with no keys and then with some."""
    for rules in RULES:
        rng = random.Random(f"{seed} {rules}")
        specials = [*n.LOCKS, *rng.sample(n.GENERALIZED["locks"], 12 * (rules != "vanilla"))]
        yield _sweep("keys", specials, rules, seed, keys=rng.sample(n.KEYS, rng.randint(2, 4)))


def sectors(seed: int) -> Iterator[Draft]:
    """Sector specials, with the player, a monster and a corpse on each."""
    for rules in RULES:
        rng = random.Random(f"{seed} {rules}")
        specials = [special for special in range(1, 18) if special not in (6, 11, 15)]
        if rules != "vanilla":
            specials += [rng.randrange(18) | bits << 5 for bits in (1, 2, 3, 4, 7, 8, 16, 27)]
        if rules == "mbf21":
            specials += [0x2000, 0x2020, 0x1000 | rng.randrange(2) << 5]
        plan = Plan(64)
        plan.fill(Room(), range(-2, 0), range(2))
        plan.put(n.PLAYER, -1.5, 0, 0)
        for index, special in enumerate(specials):
            x, tag = 2 * index, index + 1
            is_door = special & 31 in (10, 14)
            plan.fill(Room(light=rng.choice((96, 144))), [x], range(2))
            plan.fill(Room(special=0 if is_door else special, tag=tag), [x + 1], range(2))
            plan.fill(Room(ceiling=128, special=special, tag=tag, light=208), [x + 1], [2])
            plan.marks[(x + 1, 1), (x + 1, 2)] = _BLOCKS
            plan.put(rng.choice((n.DEMON, n.DEMON, n.CACODEMON)), x + 1, 2, 90)
            plan.put(15, x + 1, 1)
            plan.controls += [Control(223, tag, 160, 0), Control(224, tag, 0, 24)]
            if index == len(specials) // 2:
                plan.put(2025, x, 0)  # a radiation suit
        demo = new_demo(rules, seed)
        # The last special that waits does so for five minutes.
        demo.commands = [Command(forward=12)] * 36 * len(specials) + [Command()] * 200
        demo.commands += [Command()] * (10600 - len(demo.commands)) * (rules == "vanilla")
        about = f"Sector specials {', '.join(map(str, specials))}."
        lumps = build_nodes(draw(plan, "MAP01"))
        yield Draft(f"sectors-{rules}", about, rules, demo, lumps=lumps, patch=hardy(2000))


def _sweep(
    name: str,
    specials: Sequence[int],
    rules: str,
    seed: int,
    by_monsters: bool = False,
    keys: Sequence[int] = n.KEYS,
) -> Draft:
    rng = random.Random(f"{seed} {name}")
    plan = Plan(64)
    end = 3 * len(specials)
    plan.fill(Room(), range(-2, 0), range(2))
    for index, special in enumerate(specials):
        _station(plan, 3 * index, Mark(special, index + 1), rng)
    if by_monsters:
        _side_passage(plan, len(specials), rng)
    row = 5 if by_monsters else 1
    plan.put(n.PLAYER, -1.5, row, 270 if by_monsters else 90)
    plan.put(n.CHAINGUN, -1.5, row)
    for key in keys:
        plan.put(key, end - 1, row)
    demo = new_demo(rules, seed)
    for way in (-1, 1, -1) if by_monsters else (1, -1, 1):
        for tic in range(_TICS_PER_STATION * (len(specials) + 1)):
            buttons = USE * (tic % 7 == 0) | FIRE * (not by_monsters or tic < 40)
            demo.commands.append(Command(side=24 * way, buttons=buttons))
    for tic in range(1500 * by_monsters):  # time for them to blunder about
        demo.commands.append(Command(side=-8 if tic % 1000 > 500 else 8))
    demo.commands += [Command()] * 200
    who = "monsters" if by_monsters else "the player"
    about = f"Line specials {', '.join(map(str, specials))}, set off by {who}."
    patch = hardy(20000) + _SENTRY_PATCH * by_monsters
    lumps = build_nodes(draw(plan, "MAP01"), ["--compress-normal"])
    return Draft(f"{name}-{rules}", about, rules, demo, lumps=lumps, patch=patch)


def _station(plan: Plan, x: int, mark: Mark, rng: random.Random) -> None:
    def room(floor: int, ceiling: int, light: int) -> Room:
        special, texture = rng.choice((0, 0, 5, 7, 9)), rng.choice(n.TEXTURES)
        floor, ceiling = floor + rng.randrange(8), ceiling + rng.randrange(8)
        return Room(floor, ceiling, special, light=light, texture=texture)

    plan.fill(Room(), range(x, x + 3), range(2))
    plan.rooms[x, 2] = alcove = room(16, 112, 144)
    plan.rooms[x + 1, 2] = beside = room(48, 160, 208)
    plan.rooms[x, 3] = room(-24, rng.choice((96, 144)), 96)
    plan.rooms[x + 1, 3] = room(rng.choice((-40, 64)), 200, 128)
    alcove.tag, beside.flat = mark.tag, rng.choice(n.FLATS)
    plan.marks[(x, 1), (x, 2)] = mark
    plan.marks |= {((x - 1, y), (x, y)): mark for y in range(2)}
    if mark.special in _STARTERS:
        plan.marks[(x - 1, 1), (x, 1)] = Mark(_STARTERS[mark.special], mark.tag)
        plan.marks[(x + 1, 1), (x + 2, 1)] = mark
    if mark.special in _CHANGES:
        alcove.special, beside.special, beside.floor = 5, 7, alcove.floor
    load = rng.choice((n.BARREL, n.BARREL, 15, 2014))
    plan.put(15 if mark.special in _TOGGLES else load, x, 2)


def _side_passage(plan: Plan, stations: int, rng: random.Random) -> None:
    passage = Room()
    plan.fill(passage, range(-2, 3 * stations), [5])
    for x in range(2, 3 * stations, 3):
        plan.fill(passage, [x], range(2, 5))
        plan.marks[(x, 1), (x, 2)] = plan.marks[(x, 5), (x, 4)] = _BLOCKS
        # They see the player through the alcove too, which is too high to step into.
        plan.rooms[x - 2, 4], plan.rooms[x - 2, 2].floor = passage, 26
        plan.marks[(x - 2, 4), (x - 2, 3)] = _BLOCKS
        kinds = (n.ZOMBIEMAN, n.ZOMBIEMAN, 9, n.IMP, n.IMP, n.DEMON, n.CACODEMON, n.LOST_SOUL)
        plan.put(rng.choice(kinds), x - 1, 0.5, 90)
        plan.put(_SENTRY, x - 2, -0.1, 90)
