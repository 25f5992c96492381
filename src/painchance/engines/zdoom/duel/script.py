"""The referee of one fight, as a small mod for the real engine."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.resources import files
from string import Template

from painchance.engines.zdoom.sim.duel.fight import Fight
from painchance.engines.zdoom.sim.duel.referee import EQUIPS_AT
from painchance.engines.zdoom.vm.classes import Class

HANDLERS = 'gameinfo { AddEventHandlers = "DuelSetUp", "DuelReferee" }\n'


def referee_script(fight: Fight, phases: list[int]) -> str:
    """Of a fight that is over."""
    plan = fight.plan
    entrants = [
        f"Place({quoted(it.kind)}, {it.x}, {it.y}, {it.angle}, {phase}, {_truth(it.is_a)});"
        for it, phase in zip(plan.entrants, phases, strict=True)
    ]
    template = files(__package__).joinpath("referee.zs").read_text(encoding="utf-8")
    return Template(template).substitute(
        entrants=_indented(entrants),
        orders=_indented(list(_orders(fight))),
        end=fight.world.time,
        is_infight=_truth(not plan.has_player),
        is_pinned=_truth(plan.is_pinned),
    )


def _orders(fight: Fight) -> Iterator[str]:
    plan, referee = fight.plan, fight.referee
    for post in (it for it in referee.posts if it.since >= 0):
        place = ", ".join(f"{it:.9f}" for it in post.first_place)
        whom = f"{quoted(post.actor.kind)}, {place}, {_truth(post.is_a)}"
        yield f"if (time == {post.since}) duel.Adopt({whom});"
    yield from (f"if (time == {EQUIPS_AT})", "{")
    yield f"\tpawn.health = pawn.player.health = {plan.health};"
    yield from (f"\tpawn.GiveInventory({quoted(kind)}, {count});" for kind, count in plan.gifts)
    yield from (f"\tSetAmount(pawn, {quoted(kind)}, {count});" for kind, count in plan.amounts)
    yield "}"
    for time, monster, foe in referee.orders:
        yield f"if (time == {time}) duel.TurnOn({monster}, {foe});"
    if plan.has_player:
        for time, wanted in [(EQUIPS_AT, plan.weapons[0]), *referee.changes]:
            yield f"if (time == {time}) chosen = {quoted(wanted.weapon)};"
        yield "if (chosen) Select(pawn, chosen);"
        for it, full in plan.endless:
            yield f"if (time >= {EQUIPS_AT}) Refill(pawn, {quoted(it.kind)}, {full});"
        yield f"if (time == {referee.shows_at}) pawn.player.cheats &= ~CF_NOTARGET;"
        if plan.is_awake:
            yield f"if (time == {referee.shows_at}) duel.Rouse(pawn);"
    if plan.b_health:
        yield f"duel.Sustain({plan.b_health});"


def quoted(kind: Class) -> str:
    """DECORATE allows any character in a name."""
    plain = (it if it.isalnum() and it.isascii() else f"\\{ord(it) & 255:03o}" for it in kind.name)
    return '"' + "".join(plain).replace("\\137", "_") + '"'


def _truth(value: bool) -> str:
    return "true" if value else "false"


def _indented(lines: list[str]) -> str:
    return "\n".join(f"\t\t{it}" for it in lines)
