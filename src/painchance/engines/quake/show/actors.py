"""What `show` lists and prints."""

from __future__ import annotations

from dataclasses import replace

from painchance.diagnostics import Fault, InputError, Position
from painchance.engines.quake import views
from painchance.engines.quake.armory import Armory
from painchance.engines.quake.checks.scene import Scene
from painchance.engines.quake.names import build_of
from painchance.engines.quake.pain.question import ask
from painchance.engines.quake.pain.study import TABLE_TRIALS, Study
from painchance.engines.quake.show.animations import find_animations
from painchance.engines.quake.sim import layout
from painchance.engines.quake.sim.level import Level
from painchance.engines.quake.skills import NORMAL, SKILLS
from painchance.engines.quake.weapons import AGAIN, weapon_name
from painchance.model.engine import Description
from painchance.model.graph import StateGraph
from painchance.model.player.arms import FAR
from painchance.results.duel import TICS_PER_SECOND
from painchance.results.show import Entry, Property, Stagger

_STATUS = "new"  # there is no stock game to compare with
_NO_STATES = StateGraph("", {}, lambda _: None)


def weapon_entry(impulse: int) -> Entry:
    return Entry("weapon", weapon_name(impulse), "", None, None, _STATUS, None)


def monster_entry(level: Level, classname: str) -> Entry:
    source = level.program.progs.functions[level.program.find(classname)].source
    position = Position(source) if source else None
    return Entry("monster", classname, "", None, _health(level, classname), _STATUS, position)


def describe_weapon(armory: Armory, impulse: int) -> Description:
    weapon = armory.weapon(impulse)
    arm = weapon.arm
    values = {
        "impulse": f"{impulse % AGAIN}" + f", {impulse // AGAIN + 1} times" * (impulse > AGAIN),
        "model": weapon.model,
        "damage": f"{weapon.damage:.0f} a hit",
        "fires every": f"{weapon.interval:.2f} s",
        "reach": f"about {arm.reach:.0f}" if arm.reach < FAR else "",
        "missile speed": f"about {round(arm.speed * TICS_PER_SECOND, -1):.0f}" if arm.speed else "",
        "blast radius": f"{arm.splash:.0f}" if arm.splash else "",
    }
    note = "Measured by firing it for a few seconds, with the damage at close range."
    return Description(weapon_entry(impulse), _NO_STATES, None, _properties(values), (note,))


def describe_monster(armory: Armory, level: Level, classname: str) -> Description:
    entry, scene = monster_entry(level, classname), Scene(armory, 0)
    scene.open(classname, NORMAL)
    if not scene.state.in_use(scene.monster):
        note = "It removes itself as it spawns. It may need map keys."
        return Description(entry, _NO_STATES, notes=(note,))
    values = {"health": "" if entry.health is None else str(entry.health)}
    for skill in SKILLS.numbers:
        if (health := _health(level, classname, skill)) not in (None, entry.health):
            values[f"health on {SKILLS.names[skill]}"] = str(health)
    values |= _build(scene)
    staggers, notes = _staggers(armory, level, classname)
    # A stagger is timed with its branches, such as a frame that repeats until a time has come.
    timed = {it.name: it.seconds for it in staggers if it.seconds is not None}
    animations = tuple(
        replace(it, seconds=timed.get(it.name, it.seconds)) for it in find_animations(scene)
    )
    return Description(
        entry,
        _NO_STATES,
        properties=_properties(values),
        notes=notes,
        animations=animations,
        staggers=staggers,
    )


def _health(level: Level, classname: str, skill: int = NORMAL) -> int | None:
    try:
        return build_of(level, classname, skill).health
    except Fault:
        return None


def _build(scene: Scene) -> dict[str, str]:
    state, at = scene.state, scene.program.fields
    mins, maxs = (
        [views.number(state, scene.monster, field + axis) for axis in range(3)]
        for field in (at.mins, at.maxs)
    )
    flags = state.flags(scene.monster)
    if mins == maxs:
        return {}
    gait = "flies" if flags & layout.FLYING else "swims" if flags & layout.SWIMMING else "walks"
    return {
        "size": " x ".join(f"{high - low:g}" for low, high in zip(mins, maxs, strict=True)),
        "mins": " ".join(f"{it:g}" for it in mins),
        "maxs": " ".join(f"{it:g}" for it in maxs),
        "moves": gait if scene.get(at.movetype) != layout.MOVE_NONE else "",
        "model": scene.server.strings.label(state, scene.get(at.model)),
    }


def _staggers(
    armory: Armory, level: Level, classname: str
) -> tuple[tuple[Stagger, ...], tuple[str, ...]]:
    """With notes."""
    try:
        result = Study(level, classname, NORMAL, ask(armory)).run(TABLE_TRIALS)
    except InputError as error:
        return (), (f"Its staggers are not known: {error.cause}.",)
    if not result.trials:
        return (), (" ".join(("`pain` cannot measure it.", *result.because)),)
    staggers = tuple(
        Stagger(it.state, it.seconds, it.cooldown, it.expected, it.damage or result.damage)
        for it in (*result.outcomes, *result.other_outcomes)
    )
    said = "The chances are for a first hit" if staggers else "No first hit staggers it"
    return staggers, (f"{said}, on normal skill. `pain` has the other skills, and the rules.",)


def _properties(values: dict[str, str]) -> tuple[Property, ...]:
    return tuple(Property(name, value) for name, value in values.items() if value)
