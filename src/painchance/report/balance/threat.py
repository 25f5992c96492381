"""`threat` in the terminal, and the wording that its page shares."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from painchance.report.balance.table import mod_name
from painchance.report.duel.words import conditions, foot, name_rules
from painchance.report.text import counted
from painchance.results.duel import PLAYERS
from painchance.results.summary import Summary
from painchance.results.threat import MonsterThreat, Prevented, Rank, ThreatResult
from painchance.spelling import first_few

if TYPE_CHECKING:
    from painchance.report.terminal import Terminal

WHOM = {
    "turret": "a player who stands still",
    "casual": "a casual player",
    "skilled": "a skilled player",
}
RATES = "Damage a second to a player who does not shoot"
PLAYERS_ARE = "The turret stands still. The others dodge, and try to keep their distance."
_HARMLESS = 0.25  # damage a second, below which many monsters tie
_HURTS = 2
_MOST_PLACED = 6  # with more monsters than this, the ranking says it better than sentences


class Ranked(NamedTuple):
    label: str
    monster: MonsterThreat
    is_scale: bool  # it is there only to be compared with


def show_threat(result: ThreatResult, out: Terminal) -> None:
    out.paragraph(heading(result), "bold")
    out.paragraph(terms(result), "dim")
    for number, sentence in enumerate(verdicts(result)):
        (out.paragraph if number else out.section)(sentence, "")
    out.section(RATES)
    rows = ranking(result)
    cells = ([it.label, *_rates(it.monster)] for it in rows)
    head = ["", *(x for it in PLAYERS for x in (it, "+/-"))]
    out.table([head, *cells], styles=["dim" * it.is_scale for it in rows])
    out.paragraph(PLAYERS_ARE, "dim")
    for monster in result.monsters:
        if len(monster.by_distance) > 1:
            out.section(f"{monster.label}, by distance")
            out.table(_by_distance(monster))
        if monster.prevented:
            out.section(f"{monster.label}: {prevented_title(result)}")
            out.table(_prevented(result, monster))
    out.remarks(remarks(result), unsupported(result))
    out.section(foot(result.terms.seed, result.generator), "dim")
    if len(result.monsters) > _MOST_PLACED and not result.weapon_titles:
        out.paragraph("Name a monster to see other distances, and what a flinch is worth.", "dim")


def heading(result: ThreatResult, is_brief: bool = False) -> str:
    return f"How dangerous the monsters of {mod_name(result.files, is_brief)} are"


def terms(result: ThreatResult) -> str:
    given = result.terms
    said = (
        name_rules(result.rules),
        conditions(replace(given, distance=usual_distance(result)), "player"),
    )
    return (
        f"{', '.join(said)}. Each figure is the mean of {counted(result.trials, 'fight')} of "
        f"{given.max_seconds:g} s. Margins are for 95% confidence."
    )


def usual_distance(result: ThreatResult) -> int:
    """A wide monster may start further off."""
    return min(it.distance for it in result.monsters + result.scale if it.distance)


def ranking(result: ThreatResult) -> list[Ranked]:
    """The most dangerous to a player who moves come first."""
    has_new = not all(it.is_stock for it in result.monsters)
    rows = [Ranked(it.label, it, it.is_stock and has_new) for it in result.monsters]
    own = {it.name: it.damage_per_second for it in result.monsters}
    unchanged = {it.name for it in result.monsters if it.is_stock}
    for it in result.scale:
        if it.name not in unchanged and own.get(it.name) != it.damage_per_second:
            rows.append(Ranked(f"{it.label}{' (stock)' * result.is_scale_stock}", it, True))

    def danger(row: Ranked) -> list[float]:
        means = [it.mean for it in row.monster.damage_per_second.values()]
        return [sum(means[1:]), *means] if means else []

    return sorted(rows, key=danger, reverse=True)


def verdicts(result: ThreatResult) -> Iterator[str]:
    """Where each monster stands on the scale."""
    stock = "stock " * (result.is_scale_stock and bool(result.files))
    labels = {it.name: stock + it.label for it in result.scale}
    placed = sorted((it for it in result.monsters if it.rank), key=lambda it: it.is_stock)
    if len(placed) > _MOST_PLACED:
        placed = [it for it in placed if not it.is_stock]
    for monster in placed if len(placed) <= _MOST_PLACED else ():
        whom: dict[str, list[str]] = {}
        for player, rate in reversed(monster.damage_per_second.items()):
            place = _place(monster.rank[player], rate, labels) + _elsewhere(monster, player)
            whom.setdefault(place, []).append(WHOM[player])
        places = (
            f"to {'any player' if len(it) == len(WHOM) else ' or '.join(it)}, {place}"
            for place, it in whom.items()
        )
        yield f"{monster.label}: {'; '.join(places)}."


def _elsewhere(monster: MonsterThreat, player: str) -> str:
    """A monster must not be called harmless if it is so only at the distance that is ranked."""
    places = (it for it in monster.by_distance if player in it.damage_per_second)
    rate, distance = max(
        ((it.damage_per_second[player].mean, it.distance) for it in places), default=(0, 0)
    )
    if monster.damage_per_second[player].mean >= _HARMLESS or rate < _HURTS:
        return ""
    return f" from {monster.distance} units, but {figure(rate)} damage a second from {distance}"


def _place(rank: Rank, rate: Summary, labels: dict[str, str]) -> str:
    def one(name: str) -> str:
        return f"the {labels[name]}"

    if rate.mean < _HARMLESS:
        return "next to harmless" if rate.max else "harmless"
    if rank.like:
        return f"like {one(rank.like)}"
    if rank.above and rank.below:
        return f"between {one(rank.above)} and {one(rank.below)}"
    return f"worse than {one(rank.above)}" if rank.above else f"less than {one(rank.below or '')}"


def figure(value: float) -> str:
    return f"{value:,.{1 if value < 100 else 0}f}"


def margin(rate: Summary) -> str:
    return figure(rate.ci95[1] - rate.mean)


def _figures(rates: dict[str, Summary], mark: str = "") -> list[str]:
    pairs = [(figure(it.mean) + mark, margin(it)) for it in rates.values()]
    return [text for pair in pairs or [("n/a", "")] * len(PLAYERS) for text in pair]


def _rates(monster: MonsterThreat) -> list[str]:
    return _figures(monster.damage_per_second, "?" * bool(monster.unsupported))


def _by_distance(monster: MonsterThreat) -> list[Sequence[object]]:
    rows: list[Sequence[object]] = [["units", *(x for it in PLAYERS for x in (it, "+/-"))]]
    return rows + [[it.distance, *_figures(it.damage_per_second)] for it in monster.by_distance]


def prevented_title(result: ThreatResult) -> str:
    return f"the damage that fire prevents, for {WHOM[result.terms.player]}"


def share(it: Prevented) -> tuple[str, str]:
    """The figure, and its interval."""
    if it.share is None or it.ci95 is None:
        return "n/a" if it.problem else "-", ""
    mean, low, high = (round(100 * x) for x in (it.share, *it.ci95))
    return f"{mean}%", f"{low} to {high}%"


def _prevented(result: ThreatResult, monster: MonsterThreat) -> list[list[str]]:
    rows = [["", "prevents", "95% interval", "holding fire", "firing", "in pain"]]
    for it in monster.prevented:
        rates = ("" if x is None else figure(x) for x in (it.holding_fire, it.firing))
        in_pain = "" if it.pain_share is None else f"{it.pain_share:.0%}"
        rows.append([result.weapon_titles[it.weapon], *share(it), *rates, in_pain])
    return rows


def unsupported(result: ThreatResult) -> list[str]:
    return list(dict.fromkeys(it for monster in result.monsters for it in monster.unsupported))


def remarks(result: ThreatResult) -> list[str]:
    """Each once, with the monsters that it concerns."""
    found: dict[str, list[str]] = {}
    for monster in result.monsters:
        said = list(monster.notes)
        problems = [monster.problem, *(it.problem for it in monster.by_distance)]
        problems += (
            f"with {result.weapon_titles[it.weapon]}, {it.problem}"
            for it in monster.prevented
            if it.problem
        )
        said += [f"Not played (n/a): {it}." for it in problems if it]
        if monster.distance and monster.distance != usual_distance(result):
            said.append(f"It needs more room, and starts {monster.distance} units away.")
        for remark in dict.fromkeys(said):
            found.setdefault(remark, []).append(monster.label)
    lines = [f"{first_few(names)}: {remark}" for remark, names in found.items()]
    shares = [it for monster in result.monsters for it in monster.prevented if not it.problem]
    if shares:
        lines.append(
            "Under fire the monster cannot be killed or pushed, so only its flinches prevent "
            "damage. A share below 0 means that being hit makes it attack more."
        )
    if blasts := [result.weapon_titles[it.weapon] for it in shares if it.hurts_player]:
        names = first_few(list(dict.fromkeys(blasts)))
        lines.append(f"The player's own blast throws him clear, and that counts too ({names}).")
    if any(it.share is None for it in shares):
        lines.append("A dash is where it does too little damage to tell what share is prevented.")
    if result.scale and not result.is_scale_stock:
        lines.append("The scale is this mod's own monsters that have the stock game's names.")
    return lines
