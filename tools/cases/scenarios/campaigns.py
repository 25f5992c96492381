"""Demos that die, pause, exit and sit through the screens between tiny maps."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import replace

from painchance.engines.doom.formats.demo import FIRE, PAUSE, USE, Command
from tools.cases.draft import RULES, Draft, hardy, new_demo
from tools.cases.gridmap import Mark, Plan, Room, build_nodes, draw
from tools.cases.scenarios import numbers as n
from tools.cases.sketch import Lumps

_RUN = Command(forward=25)
# Each tour starts at the first map, and its exits lead through the rest.
_TOURS = {
    "text": "MAP05 MAP06 MAP07 MAP08",
    "secret": "MAP15! MAP31! MAP32 MAP16! MAP17",
    "ending": "MAP29 MAP30 MAP31",
    "episode": "E1M2 E1M3! E1M9 E1M4",
    "victory": "E2M9 E2M6 E2M7 E2M8",
}
_WEAK_BOSSES = "".join(f"Thing {thing}\nHit points = 20\n\n" for thing in (9, 16, 21))


def campaigns(seed: int) -> Iterator[Draft]:
    """The stock order of maps, UMAPINFO's, rebirth, and boss actions."""
    for rules in RULES:
        rng = random.Random(f"{seed} {rules}")
        for name, tour in _TOURS.items():
            yield _tour(name, tour, rules, rng)
        for name, tour in (
            ("umapinfo", "MAP05 MAP06! MAP07"),
            ("umapinfo-doom", "E1M7 E1M8! E2M1"),
        ):
            draft = _tour(name, tour, rules, rng)
            draft.lumps.append(("UMAPINFO", _umapinfo(tour.replace("!", "").split(), rng)))
            yield draft
        yield _rebirth(rules, rng)
        yield _bosses(rules, rng)


def chains(seed: int) -> Iterator[Draft]:
    """`-chain_episodes` in the footer, which leads on from each episode but the last."""
    for rules in RULES:
        rng = random.Random(f"{seed} {rules}")
        for episode in (1, 3):
            tour = f"E{episode}M8 E{episode + 1}M1 E{episode + 1}M2"
            draft = _tour(f"chain-{episode}", tour, rules, rng)
            yield replace(draft, footer="-chain_episodes -complevel 2")


def tallies(seed: int) -> Iterator[Draft]:
    """A press on the last tic of the counting, and on the first after it, found by bisection."""
    for rules in RULES:
        rng = random.Random(f"{seed} {rules}")
        base = _tour("tally", rng.choice(("MAP01 MAP02", "E1M8 E1M9")), rules, rng, exits=(52,))
        if base.iwad == "freedoom1.wad":
            base.lumps.append(("UMAPINFO", b'map E1M8 { next = "E1M9" intertext = clear }'))
        opening = [Command(buttons=FIRE)] * rng.randrange(60, 400) + [_RUN] * 100

        def pressed_at(tic: int, base: Draft = base, opening: list[Command] = opening) -> Draft:
            commands = [*opening, *[Command()] * tic, Command(buttons=USE), *[_RUN] * 200]
            return replace(base, demo=replace(base.demo, commands=commands))

        early, late = 0, 1000
        stays = pressed_at(early).engine_trace()
        while late - early > 1:
            middle = (early + late) // 2
            is_early = pressed_at(middle).engine_trace() == stays
            early, late = (middle, late) if is_early else (early, middle)
        for when, tic in (("last", early), ("after", late)):
            about = f"One press, on the {'last tic of' if tic == early else 'tic after'} the count."
            yield replace(pressed_at(tic), name=f"tally-{when}-{rules}", about=about)


def _hall(name: str, exit_special: int, rng: random.Random) -> Lumps:
    """The player runs east over items and secrets to the exit. Monsters look on."""
    plan = Plan(64)
    for x in range(6):
        plan.rooms[x, 0] = Room(special=rng.choice((0, 0, 9)))
        plan.put(rng.choice((2014, 2015, 2023, 2001, 13, 2024)), x, rng.choice((0, 0, 2)))
    plan.fill(Room(), range(6), range(1, 4))
    plan.marks |= {((x, 0), (x, 1)): Mark(flags=1) for x in range(6)}
    walked = exit_special in (52, 124)
    plan.marks[((4, 0), (5, 0)) if walked else ((5, 0), (6, 0))] = Mark(exit_special, 1)
    plan.put(n.PLAYER, 0, 0)
    plan.put(n.ZOMBIEMAN, 3, 2, 270)
    plan.put(n.ZOMBIEMAN, 2, 1.5, 270)
    if name[:3] == "MAP":
        plan.put(n.REVENANT, 5, 3, 225)  # its missiles home or not by the game's own clock
    return build_nodes(draw(plan, name))


def _tour(
    name: str, tour: str, rules: str, rng: random.Random, exits: tuple[int, ...] = (52, 52, 11, 197)
) -> Draft:
    demo = new_demo(rules, rng.getrandbits(32))
    lumps: Lumps = []
    for stop in tour.split():
        special = rng.choice([e for e in exits if e < 197 or rules != "vanilla"])
        secret = {52: 124, 11: 51, 197: 198}[special]
        lumps += _hall(stop.rstrip("!"), secret if stop.endswith("!") else special, rng)
    first = lumps[0][0]
    demo.episode, demo.map = (
        (int(first[1]), int(first[3])) if first[0] == "E" else (1, int(first[3:]))
    )
    demo.options |= {"demo_insurance": rng.randrange(2)} if rules in ("boom", "mbf") else {}
    while len(demo.commands) < 2600:
        demo.commands += [rng.choice((_RUN, _RUN, Command()))] * rng.choice((1, 9, 30, 70, 200))
        buttons = rng.choice((USE, USE, FIRE, FIRE, USE | FIRE))
        demo.commands += [Command(25, buttons=buttons)] * rng.choice((1, 2, 12))
        if rng.random() < 0.1:
            demo.commands += [Command(buttons=PAUSE), *[_RUN] * rng.randrange(9)] * 2
    iwad = "freedoom1.wad" if first[0] == "E" else "freedoom2.wad"
    about = f"Through {tour} (! is a secret exit), with pauses."
    return Draft(f"{name}-{rules}", about, rules, demo, iwad, lumps, hardy(2000), needs_iwad=True)


def _umapinfo(names: list[str], rng: random.Random) -> bytes:
    entries = []
    for index, name in enumerate(names):
        choices = [
            f'nextsecret = "{rng.choice(names)}"',
            f"partime = {rng.randrange(400)}",
            rng.choice(('intertext = "Onward,", "and \\"up\\"."', "intertext = clear")),
            rng.choice(('intertextsecret = "Hidden."', "intertextsecret = clear")),
            "nointermission = true",
            rng.choice(("endgame = false", "endgame = true", "endcast = true")) * (index > 1),
        ]
        keys = [f'next = "{names[(index + 1) % len(names)]}"', *rng.sample(choices, 3)]
        entries.append(f"map {name}\n{{\n" + "".join(f"  {key}\n" for key in keys if key) + "}\n")
    return "".join(entries).encode()


def _rebirth(rules: str, rng: random.Random) -> Draft:
    plan = Plan(128)
    plan.fill(Room(special=16), range(4), range(3))
    plan.put(n.PLAYER, 0, 1)
    for number in (2001, 2018, 13):
        plan.put(number, 1, 1)
    plan.put(n.REVENANT, 3, 2, 180)
    plan.put(n.IMP, 3, 0, 180)
    demo = new_demo(rules, rng.getrandbits(32))
    for _ in range(12):
        demo.commands += [Command(10, buttons=FIRE)] * rng.randrange(40, 90) + [
            Command(buttons=USE)
        ]
    lumps = build_nodes(draw(plan, "MAP01"))
    return Draft(f"rebirth-{rules}", "The player dies and starts again.", rules, demo, lumps=lumps)


def _bosses(rules: str, rng: random.Random) -> Draft:
    plan = Plan(128)
    plan.fill(Room(), range(7), range(2))
    for x, tag in enumerate((1, 2, 3, 666, 667)):
        plan.rooms[x, 2] = Room(32, 96, tag=tag)
    plan.put(n.PLAYER, 0, 0.5)
    plan.put(n.CHAINGUN, 0, 0.5)
    for x, number in enumerate((n.MANCUBUS, n.ARACHNOTRON, n.BARON, n.MANCUBUS), 3):
        plan.put(number, x, 0.5, 180)
    demo = new_demo(rules, rng.getrandbits(32))
    demo.map = 7
    demo.commands = [Command(turn=256 * (t > 150), buttons=FIRE) for t in range(700)]
    specials = rng.sample((23, 38, 30, 2, 103, 62, 6, 8, 97, 1), 3)
    actions = [
        f"  bossaction = {thing}, {special}, {tag}\n"
        for tag, (thing, special) in enumerate(
            zip(("Fatso", "Arachnotron", "BaronOfHell"), specials, strict=True), 1
        )
    ]
    text = "map MAP07\n{\n  bossaction = clear\n" + "".join(actions) + "}\n"
    lumps = [*build_nodes(draw(plan, "MAP07")), ("UMAPINFO", text.encode())]
    about = f"UMAPINFO boss actions {specials} in place of MAP07's own."
    patch = hardy(5000) + _WEAK_BOSSES
    return Draft(f"boss-actions-{rules}", about, rules, demo, lumps=lumps, patch=patch)
