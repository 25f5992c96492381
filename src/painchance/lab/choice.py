"""From what a user asks for to the rules that a new game is played under."""

from __future__ import annotations

from collections.abc import Mapping

from painchance import stock
from painchance.defs import Definitions
from painchance.diagnostics import InputError
from painchance.formats.options import read_options
from painchance.lab.setting import Side, read_side
from painchance.link.mod import Mod
from painchance.link.names import thing_names
from painchance.rules import PRESETS, Rules, with_options
from painchance.sim.eternity.scripts import Host, Scripts

_USUAL = {"doom": "mbf21", "eternity": "eternity", "zdoom": "gzdoom"}
_NUMBERED = ("vanilla", "boom", "mbf", "mbf21")
ETERNITY = ("eternity", "eternity-2008")
ZDOOM = ("zdoom", "gzdoom")
_PLAYED = (*_NUMBERED, *ETERNITY, *ZDOOM)


def choose_rules(mod: Mod, name: str | None = None, complevel: int | None = None) -> Rules:
    """As in a port, from MBF on the mod's last OPTIONS lump has its say."""
    by_number = {PRESETS[each].complevel: each for each in _NUMBERED}
    if name is not None:
        name = str(name).lower()
        if name not in _PLAYED:
            raise InputError(f"there are no rules {name!r} to play by: choose {', '.join(_PLAYED)}")
    if complevel is not None:
        if complevel not in by_number:
            choices = ", ".join(map(str, by_number))
            raise InputError(f"complevel {complevel} is not played: choose {choices}")
        if name not in (None, by_number[complevel]):
            raise InputError(f"complevel {complevel} is {by_number[complevel]}, not {name}")
        name = by_number[complevel]
    rules = PRESETS[name or _USUAL[mod.family]]
    lump = next(filter(None, (wad.find("OPTIONS") for wad in reversed(mod.wads))), None)
    return with_options(rules, read_options(lump.data)) if lump and rules.friends else rules


def as_read_under(rules: Rules, mod: Mod) -> Mod:
    if rules.name in ETERNITY:
        return mod.for_eternity()
    return mod.without_edf(rules.name) if mod.family == "eternity" else mod


def choose_sides(
    mod: Mod, definitions: Definitions, rules: str | None, a: str | int, b: str | int
) -> tuple[Mod, Definitions, Side, Side]:
    """The name of a thing that only Eternity has brings in its definitions, with Heretic's.

    `rules` are those that the user chose, if any.
    """

    def read(definitions: Definitions) -> tuple[Side, Side]:
        return read_side(definitions, a, True), read_side(definitions, b, False)

    try:
        return mod, definitions, *read(definitions)
    except InputError as error:
        if mod.family == "zdoom":
            raise
        unknown = error
    try:
        sides = read(stock.eternity(True))
    except InputError:
        sides = None
    wider = mod.for_eternity(heretic=True)
    try:
        with_heretic = wider.definitions()
        first, second = read(with_heretic)
    except InputError as error:
        # The name is Heretic's and the mod is at fault, or there is a better guess at the name.
        is_better = "did you mean" in error.cause and "did you mean" not in unknown.cause
        raise (error if sides or is_better else unknown) from None
    known = set(thing_names(definitions).values())
    members = (*first.members, *second.members)
    # A number that the game lacks is a mistake, though Eternity has spare things that bear it.
    new = [it for it in members if it.kind == "thing" and it.name not in known]
    new = [it for it in new if mod.family == "eternity" or str(it.number) not in f"{a} {b}"]
    if not new:
        raise unknown
    if rules not in (None, *ETERNITY):
        raise InputError(
            f"only Eternity has {new[0].name}, and the rules are {rules}: choose eternity"
        )
    return wider, with_heretic, first, second


def choose_scripts(rules: str, game: Host | None, level: Host | None) -> Scripts:
    if rules != "eternity-2008":
        raise InputError(f"only the eternity-2008 rules call scripts, and the rules are {rules}")
    for host in (game, level):
        if not (host is None or (isinstance(host, Mapping) and all(map(callable, host.values())))):
            raise InputError('a script host maps names such as "Script3" to functions')
    return Scripts(game, level)
