"""What `show` says, in the terminal and on a page alike."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from painchance.results.show import Animation, Attack, Entry, Hit, Line, Property, ShowResult

_NOUNS = {"melee": "melee hit", "direct": "direct hit", "unknown": ""}


def identity(result: ShowResult) -> str:
    """As in "New monster, DeHackEd thing 200, editor number 3100"."""
    status = f"{result.status} " if result.states else ""  # all of a Quake mod is new
    parts = [f"{status}{result.kind}".capitalize()]
    if result.number is not None:
        parts.append(f"DeHackEd {result.kind.replace('monster', 'thing')} {result.number}")
    if result.editor_number is not None:
        parts.append(f"editor number {result.editor_number}")
    # Of the names that differ from a label, only a class's is the mod's own word.
    is_class = result.name != result.name.lower() or result.name.startswith("monster_")
    if is_class and result.name != result.label:
        parts.append(f"class {result.name}")
    if parent := result.parent:
        parts.append(f"inherits from {parent if is_class else result.labels.get(parent, parent)}")
    return ", ".join([*parts, *filter(None, [replaces(result)])])


def replaces(actor: Entry | ShowResult) -> str:
    """A ZDoom class has this in place of a title."""
    return actor.title if actor.number is None and actor.title.startswith("replaces ") else ""


def property_name(name: str) -> str:
    """`pain_chance` is our spelling. A script's own field or variable keeps the mod's."""
    is_ours = re.fullmatch(r"(?!user_)[a-z_0-9]+", name)
    return name.replace("_", " ") if is_ours else name


def with_labels(result: ShowResult) -> ShowResult:
    """For people: the things that it drops and spawns go by their labels."""
    labels = result.labels

    def of_property(it: Property) -> Property:
        if it.name == "drop":
            stock = it.stock and labels.get(it.stock, it.stock)
            it = replace(it, value=labels.get(it.value, it.value), stock=stock)
        return it if result.animations else replace(it, name=property_name(it.name))

    def of_line(line: Line) -> Line:
        things = {key: it for key, it in line.arguments.items() if "sound" not in key}
        given = {key: f'"{labels[it]}"' for key, it in things.items() if labels.get(it, it) != it}
        return replace(line, arguments=line.arguments | given)

    shown = (it for it in result.properties if it.name != "editor_number" or it.stock)
    return replace(
        result,
        properties=tuple(map(of_property, shown)),
        states=tuple(replace(it, lines=tuple(map(of_line, it.lines))) for it in result.states),
    )


def was(it: Property) -> str:
    """How it differs from the stock game's."""
    if it.stock is None:
        return ""
    if it.name != "flags":
        return f"was {it.stock}"
    now, before = it.value.split(), it.stock.split()
    changes = [f"+{flag}" for flag in now if flag not in [*before, "none"]]
    changes += [f"-{flag}" for flag in before if flag not in [*now, "none"]]
    return " ".join(it.replace("+-", "-").replace("--", "+") for it in changes)


def letters(line: Line) -> str:
    """A long run of one letter is counted."""
    runs = [(letter, len(list(run))) for letter, run in groupby(line.letters)]
    return "".join(f"{it}x{count}" if count > 4 else it * count for it, count in runs)


def _range(low: int | None, high: int | None) -> str:
    return "unknown" if high is None else str(high) if low == high else f"{low}-{high}"


def _number(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0")


def attack_summary(attack: Attack) -> str:
    text = "damage unknown" if attack.max is None else _range(attack.min, attack.max)
    if attack.max is None and attack.known[1]:
        text = f"{_range(*attack.known)} plus an unknown amount"
    elif attack.max == 0:
        text = "damage unknown" if attack.most is None else f"up to {attack.most}"
    elif attack.mean is not None and attack.min != attack.max:
        text += f" (mean {_number(attack.mean)})"
    if attack.tics is not None:
        text += f" {'every' if attack.repeats else 'in'} {attack.tics} tic{'s' * (attack.tics > 1)}"
    elif attack.repeats:
        text += ", repeated"
    if attack.direct_per_second is not None:
        text += f", {_number(attack.direct_per_second)} a second"
        text += " from direct hits" if attack.most != attack.max else ""
    if attack.per_second is not None and attack.per_second != attack.direct_per_second:
        text += f", up to {_number(attack.per_second)} a second in all"
    if attack.max and attack.most != attack.max:
        text += (
            "; more, with no known limit"
            if attack.most is None
            else f"; at most {attack.most} in all"
        )
    return text + (" *" if attack.branches else "")


def describe_hit(hit: Hit, is_bound: bool, labels: Mapping[str, str]) -> str:
    """`labels` are the result's."""
    name = labels.get(hit.thing or "", hit.thing) or _NOUNS.get(hit.kind, hit.kind)
    if not name:
        return f"{hit.when + ', ' if hit.when else ''}unknown: {hit.note}"
    if hit.count is None:
        name += " (any number)"
    elif hit.count != 1:
        name = f"{'up to ' if is_bound else ''}{hit.count} x {name}"
    name = f"spawns {name}" if hit.kind in ("spawn", "monster") else name
    text = f"{hit.when}, {name}" if hit.when else name
    if hit.kind == "blast" and hit.max is not None:
        text += f": up to {hit.max}" + ("" if hit.radius is None else f", radius {hit.radius}")
    elif hit.kind not in ("spawn", "monster"):
        text += f": {_range(hit.min, hit.max)}" + (" each" if hit.count != 1 and hit.max else "")
    return text + (f" ({hit.note})" if hit.note else "")


def animation_rows(result: ShowResult) -> list[list[str]]:
    """A Quake monster's, under a heading."""
    rows = [
        [it.name, it.role, str(len(it.frames)), _frames(it), _seconds(it.seconds), _then(it)]
        for it in result.animations
    ]
    return [["Animation", "For", "Frames", "Of the model", "Length", "Then"], *rows]


def stagger_rows(result: ShowResult) -> list[list[str]]:
    rows = [
        [it.name, _seconds(it.seconds), f"{it.cooldown:g} s", f"{it.chance:.0%}", f"{it.damage:g}"]
        for it in result.staggers
    ]
    return [["Stagger", "Length", "Cooldown", "Chance", "For a hit of"], *rows]


def _frames(animation: Animation) -> str:
    low, high = min(animation.frames), max(animation.frames)
    return f"{low:g}" if low == high else f"{low:g}-{high:g}"


def _seconds(value: float | None) -> str:
    return "unknown" if value is None else f"{value:g} s"


def _then(animation: Animation) -> str:
    if animation.end == "loop":
        return "loops" if animation.next == animation.name else f"loops from {animation.next}"
    return animation.next or {"stop": "stops", "stay": "stays"}.get(animation.end, animation.end)
