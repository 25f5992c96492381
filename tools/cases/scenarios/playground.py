"""Random rooms full of random machinery, monsters and voodoo dolls, under random play."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tools.cases.draft import RULES, Draft, hardy, new_demo, random_play, shuffle_options
from tools.cases.gridmap import Control, Mark, Plan, Room, build_nodes, draw
from tools.cases.scenarios import numbers as n

_TAGS = range(1, 7)
_LINE_FLAGS = (0,) * 12 + (1, 2, 32, 64, 512, 2048 | 4096, 4096, 8192)


@dataclass(frozen=True)
class Theme:
    """What a playground is filled from. Empty means anything that the rules have."""

    lines: Sequence[int] = ()
    sectors: Sequence[int] = ()
    controls: Sequence[int] = ()
    monsters: Sequence[int] = n.MONSTERS
    floors: Sequence[int] = (0, 0, 0, 0, 8, 16, 24, -16, 40, -48)
    untagged: float = 0.05
    dolls: int = 0
    friends: float = 0.1
    health: int = 1000
    patch: str = ""
    respawn: bool = False
    size: int = 7
    tics: int = 1200


TELEPORTS = Theme(lines=n.TELEPORTS, floors=(0, 0, 8, 16))
VOODOO = Theme(controls=(252, 253, 216, 217), dolls=3, health=300)
CURRENTS = Theme(lines=(62, 88, 91, 82, 73), sectors=(256, 512, 768), controls=n.CONTROLS)


def playgrounds(seed: int) -> Iterator[Draft]:
    """Anything goes, with shuffled options."""
    for index in range(16):
        rng = random.Random(f"{seed} {index}")
        theme = Theme(dolls=rng.choice((0, 0, 1)), health=rng.choice((100, 500, 3000)))
        draft = build(f"playground-{index}", RULES[index % 4], theme, rng)
        shuffle_options(draft.demo, rng)
        yield draft


def themes(seed: int) -> Iterator[Draft]:
    """Teleporters of every kind; voodoo dolls; scrollers, winds and friction."""
    for name, theme in (("teleports", TELEPORTS), ("voodoo", VOODOO), ("currents", CURRENTS)):
        for rules in RULES[1:] if theme is CURRENTS else RULES:
            yield build(name, rules, theme, random.Random(f"{seed} {name} {rules}"))


def executables(seed: int) -> Iterator[Draft]:
    """Vanilla demos whose footers ask for each version 1.9 executable, some with long tics."""
    theme = Theme(lines=(97, 97, 62, 88), monsters=(n.LOST_SOUL, n.PAIN_ELEMENTAL, n.IMP))
    for complevel in (2, 3, 4):
        draft = build(f"complevel-{complevel}", "vanilla", theme, random.Random(seed))
        draft.demo.long_turns = complevel != 3
        draft.demo.commands = random_play(random.Random(seed), theme.tics, draft.demo.long_turns)
        draft.footer = f"-complevel {complevel}"
        yield draft


def build(name: str, rules: str, theme: Theme, rng: random.Random) -> Draft:
    lumps = build_nodes(draw(lay_out(rules, theme, rng), "MAP01"))
    demo = new_demo(rules, rng.getrandbits(32))
    demo.commands = random_play(rng, theme.tics, rules == "mbf21")
    demo.respawn = theme.respawn
    about = f"Random play in random rooms: {name}."
    patch = hardy(theme.health) + theme.patch
    return Draft(f"{name}-{rules}", about, rules, demo, lumps=lumps, patch=patch)


def lay_out(rules: str, theme: Theme, rng: random.Random) -> Plan:
    plan = Plan(rng.choice((96, 128)), rng.choice((0, 12, 20)))
    size = theme.size
    plan.fill(Room(), range(size), range(size))
    for _ in range(size * size // 3):
        x, y = rng.randrange(size), rng.randrange(size)
        columns, rows = (range(v, min(size, v + rng.randint(1, 2))) for v in (x, y))
        plan.fill(_room(rules, theme, rng), columns, rows)
    for _ in range(size // 2):
        plan.rooms.pop((rng.randrange(1, size - 1), rng.randrange(1, size - 1)), None)
    for (x, y), room in plan.rooms.items():
        for beside in ((x + 1, y), (x, y + 1)):
            if plan.rooms.get(beside) is not room and rng.random() < 0.45:
                flip = beside in plan.rooms and rng.random() < 0.5
                tag = rng.choice(_TAGS) if rng.random() > theme.untagged else 0
                mark = Mark(_line_special(rules, theme, rng), tag, rng.choice(_LINE_FLAGS))
                plan.marks[(beside, (x, y)) if flip else ((x, y), beside)] = mark
    for _ in range(0 if rules == "vanilla" else 8 if theme.controls else 3):
        special = rng.choice(theme.controls or n.CONTROLS)
        dx, dy = rng.choice((-1, 1)) * rng.randint(16, 150), rng.randint(-100, 100)
        plan.controls.append(Control(special, rng.choice(_TAGS), dx, dy, rng.choice(_TAGS)))
    _populate(plan, rules, theme, rng)
    return plan


def _room(rules: str, theme: Theme, rng: random.Random) -> Room:
    floor = rng.choice(theme.floors)
    room = Room(floor, floor + rng.choice((0, 64, 72, 96, 128, 128, 160, 200, 200, 256)))
    room.tag, room.light = rng.choice((0, *_TAGS)), rng.choice((96, 160, 208))
    room.flat, room.texture = rng.choice(n.FLATS), rng.choice(n.TEXTURES)
    room.sky = rng.random() < 0.2
    if theme.sectors:
        room.special = rng.choice(theme.sectors)
    elif rng.random() < 0.3:
        room.special = rng.choice((1, 2, 3, 4, 5, 7, 8, 9, 10, 12, 13, 16, 17))
        if rules != "vanilla" and rng.random() < 0.6:
            room.special |= rng.randrange(32) << 5
        if rules == "mbf21" and rng.random() < 0.1:
            room.special |= 0x2000
    return room


def _line_special(rules: str, theme: Theme, rng: random.Random) -> int:
    if theme.lines:
        return rng.choice(theme.lines)
    if rules != "vanilla" and rng.random() < 0.4:
        return rng.choice(rng.choice(list(n.GENERALIZED.values())))
    return rng.choice([s for s in n.CLASSIC + n.TELEPORTS if s < 142 or rules != "vanilla"])


def _populate(plan: Plan, rules: str, theme: Theme, rng: random.Random) -> None:
    cells = [cell for cell, room in plan.rooms.items() if room.ceiling - room.floor > 64]
    rng.shuffle(cells)
    start, *others = cells
    for cell in others[: theme.dolls]:
        plan.put(n.PLAYER, *cell)
    plan.put(n.PLAYER, *start, rng.randrange(8) * 45)
    for number in rng.sample(n.GEAR, 6):
        plan.put(number, *start)
    for cell in others[theme.dolls :][: len(cells) // 3]:
        options = 7 | 8 * (rng.random() < 0.2) | n.FRIEND * (rng.random() < theme.friends)
        plan.put(rng.choice(theme.monsters), *cell, rng.randrange(8) * 45, options)
    scattered = (
        [*n.OTHER_PLAYERS] + [n.TELEPORT_SPOT] * 12 + [n.BARREL] * 3 + rng.sample(n.ITEMS, 8)
    )
    for number in scattered + [n.PUSHER, n.PULLER] * 2 * (rules != "vanilla"):
        x, y = (v + rng.uniform(-0.25, 0.25) for v in rng.choice(others))
        plan.put(number, x, y, rng.randrange(8) * 45)
