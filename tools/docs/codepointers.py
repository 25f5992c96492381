"""The page of Doom's and Eternity's codepointers."""

from __future__ import annotations

from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.arguments import Argument
from painchance.engines.doom.actions.eternity.thunk import THUNKABLE
from painchance.engines.doom.actions.spec import Codepointer, WeaponPointer
from tools.docs.markdown import DOCS, table, whole_page

PAGE = DOCS / "reference" / "codepointers.md"

_INTRODUCTION = """
These are Doom's, MBF's, MBF21's and Eternity's. ZDoom's are in
[zdoom-functions.md](zdoom-functions.md).

A name may be written in any case, with or without `A_`. A codepointer that the chosen rules lack
does nothing, as in the port, and a result that reached it lists it as unsupported.

**Use** says where it belongs: on a *thing*'s frames or a *weapon*'s. The wrong one can crash
dsda-doom, and stops the fight here. Eternity runs a thing's codepointer on the player, and ignores
a weapon's on a monster. *Cosmetic* ones affect only sound or graphics. *Thunk* marks those that
PlayerThunk runs under `eternity-2008`; under `eternity` it runs any.

**Arguments** are listed by slot: `misc1` and `misc2` are DeHackEd's `Unknown 1` and `Unknown 2`,
and a number is `Args1` onward. One that is left out is 0 or nothing, unless a default is shown.
Those in brackets are read by Eternity alone.

| Type | Written as |
|---|---|
| fixed, fixed degrees | In DeHackEd, 65536 for 1; in EDF, a decimal |
| degrees | A whole number |
| angle | Degrees, with any fraction |
| thing, frame, sound | A DeHackEd number; in EDF also a name, and for a frame a label |
| label | A label of the thing's or weapon's states, or an offset in frames |
| counter | From 0: a thing has eight (three under `eternity-2008`), and a weapon three |
| keyword | One of the words, or its number. Only the words are listed where they count from 0 |
| options | Any of the words, joined by `+` or a bar. A number means none of them |

As in the engine, the words `rshift` and `lshift` are swapped: 13 shifts left, and 14 right. Its
other quirks are in [eternity.md](../engines/eternity.md).
"""

_SECTIONS = {
    "doom": "Doom: all rules",
    "mbf": "MBF: `mbf`, `mbf21` and Eternity",
    "mbf21": "MBF21: `mbf21` and Eternity",
    "eternity": "Eternity",
    "heretic": "Eternity: Heretic's things",
}


def _default(argument: Argument) -> str:
    scale = {"fixed": 1 << 16, "angle": (1 << 32) / 360}.get(argument.meaning, 1)
    return f" = {argument.default / scale:g}" if argument.default else ""


def _words(argument: Argument) -> str:
    words = [spellings.split("/")[0] for spellings in argument.words.split()]
    if "-" in words:
        words = [f"{place} {word}" for place, word in enumerate(words) if word != "-"]
    return f": {', '.join(words)}" if words else ""


def _argument(argument: Argument) -> str:
    slot = argument.slot.removeprefix("arg")
    return f"{slot} `{argument.name}` ({argument.meaning}{_words(argument)}){_default(argument)}"


def _row(pointer: type[Codepointer]) -> tuple[str, ...]:
    spec = pointer.spec
    use = ["weapon" if issubclass(pointer, WeaponPointer) else "thing"]
    use += ["cosmetic"] * spec.cosmetic + ["thunk"] * (spec.name in THUNKABLE)
    listed = [_argument(each) for each in spec.arguments]
    listed += [f"[{_argument(each)}]" for each in spec.extras]
    return spec.name, ", ".join(use), spec.description, "<br>".join(listed)


def render() -> str:
    pointers = sorted(registry.pointers(), key=lambda pointer: pointer.spec.name.lower())
    blocks = [_INTRODUCTION]
    for package, title in _SECTIONS.items():
        rows = [_row(each) for each in pointers if each.__module__.split(".")[-2] == package]
        blocks += [f"## {title}", table(("Name", "Use", "What it does", "Arguments"), rows)]
    return whole_page("Codepointers", "their declarations", *blocks)
