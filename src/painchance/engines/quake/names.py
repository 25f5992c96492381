"""Which of a mod's functions spawn monsters, and what users call them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from painchance.diagnostics import InputError, UnknownName
from painchance.engines.quake import weapons
from painchance.engines.quake.sim.layout import MONSTER, SWIMMING
from painchance.engines.quake.sim.level import Level, Setup
from painchance.engines.quake.sim.trials import FIRST_HIT, PainTrial
from painchance.engines.quake.skills import NORMAL
from painchance.engines.quake.vm.program import Program
from painchance.model.labels import in_words
from painchance.model.setup import Named
from painchance.spelling import closest, name_key

PREFIX = "monster_"
MOST_CANDIDATES = 1000
_WIDEST = 4096
_SUPPORT_SUFFIXES = ("spawn", "spawner", "start", "go", "setup", "init", "use", "think", "finish")

# The names in Quake's manual, where the class has another.
_EVERYDAY = {
    "grunt": "army",
    "soldier": "army",
    "rottweiler": "dog",
    "deathknight": "hell_knight",
    "hknight": "hell_knight",
    "fiend": "demon1",
    "demon": "demon1",
    "scrag": "wizard",
    "vore": "shalrath",
    "rotfish": "fish",
    "spawn": "tarbaby",
    "chthon": "boss",
    "shub": "oldone",
    "shubniggurath": "oldone",
}
_TITLES = {_EVERYDAY[it]: it for it in ("grunt", "fiend", "scrag", "vore", "spawn")}
_LABELS = {name: title.capitalize() for name, title in _TITLES.items()}
_LABELS |= {"boss": "Chthon", "oldone": "Shub-Niggurath"}
_SELF_NAMED = ("ogre", "knight", "shambler", "enforcer", "zombie")


def title_of(classname: str) -> str:
    """What players call it, as `class_of` takes it."""
    plain = classname.removeprefix(PREFIX)
    return _TITLES.get(plain, plain.replace("_", "-"))


def named_weapon(impulse: int) -> Named:
    name = weapons.weapon_name(impulse)
    status = "stock" if weapons.stock_weapon(impulse) else "new"
    return Named("weapon", impulse, name, shown=in_words(name), status=status)


def named_monster(program: Program, classname: str) -> Named:
    """Its label is its class where the everyday name would be taken for something else."""
    plain = classname.removeprefix(PREFIX)
    labels = (it for it in (_LABELS.get(plain), in_words(plain)) if it)
    free = (it for it in labels if weapons.impulse_of(it) is None)
    label = next((it for it in free if _spelled(program, it) == classname), classname)
    is_stock = classname.startswith(PREFIX) and plain in (*_EVERYDAY.values(), *_SELF_NAMED)
    status = "stock" if is_stock else "new"
    return Named("thing", program.find(classname), classname, shown=label, status=status)


def is_stock_name(name: str) -> bool:
    """Whether one of Quake's own monsters goes by it."""
    return name.startswith(PREFIX) or name_key(name) in (*_EVERYDAY, *_SELF_NAMED)


@dataclass(frozen=True, slots=True)
class Census:
    monsters: tuple[str, ...]
    skipped: tuple[str, ...]


def take_census(level: Level) -> Census:
    """Try each likely function in a level of its own.

    A function that nothing in the mod mentions can only be meant for a map, so it is listed
    whatever it does. One that the mod uses itself must give a whole monster.
    """
    program = level.program
    mentioned = program.mentioned_functions()
    sets_pain = program.functions_that_set(program.fields.th_pain)
    candidates = {
        name: number
        for name, number in _plain_functions(program).items()
        if name.startswith(PREFIX) or (number in sets_pain and number not in mentioned)
    }
    if len(candidates) > MOST_CANDIDATES:
        raise InputError(
            f"it has more than {MOST_CANDIDATES} functions that may be monsters: name one",
            program.progs.position,
        )
    level.load(Setup(NORMAL, ""))  # a broken worldspawn is the mod's fault, not each monster's
    monsters: list[str] = []
    skipped: list[str] = []
    for name, number in sorted(candidates.items()):
        if not name.startswith(PREFIX):
            if _gives_monster(level, name):
                monsters.append(name)
        elif number not in mentioned:
            monsters.append(name)
        else:
            stem, _, suffix = name.rpartition("_")
            supports = stem in candidates and suffix in _SUPPORT_SUFFIXES
            (monsters if not supports and _gives_monster(level, name) else skipped).append(name)
    return Census(tuple(monsters), tuple(skipped))


def _gives_monster(level: Level, name: str) -> bool:
    program, server = level.program, level.server
    try:
        level.load(Setup(NORMAL, ""))
        worlds_models = len(server.state.models)
        server.forget_problems()
        state = PainTrial(level, Setup(NORMAL, name), 0).start(0, FIRST_HIT)
    except InputError:
        return False
    if not state.in_use(state.monster):
        return False
    prepared = len(state.models) > worlds_models
    if any(it.code == "model-not-precached" for it in server.problems) and not prepared:
        return False  # it finishes what another function must begin
    alive = state.get(state.monster, program.fields.health) > 0
    counted = state.globals[program.globals.total_monsters] > 0
    if prepared and name.startswith(PREFIX) and (alive or counted):
        return True  # a boss may do no more than that until it is triggered
    is_monster = name.startswith(PREFIX) or state.flags(state.monster) & MONSTER != 0
    return is_monster and state.can_be_hurt(state.monster)


def class_of(level: Level, name: str) -> str:
    """The spawn function that a user means by `ogre`, `Hell-Knight`, `vore` or `monster_dog`."""
    program = level.program
    if found := _spelled(program, name):
        return found
    other = _by_spelling(program).get(name_key(name))
    if other and _gives_monster(level, other):
        return other
    classes = take_census(level).monsters
    known = [item.removeprefix(PREFIX) for item in classes]
    labels = [named_monster(program, it).label for it in classes]
    hint = suggestion(name, labels) or suggestion(name.removeprefix(PREFIX), known)
    if not hint and 0 < len(known) <= 40:
        hint = f". It has {', '.join(sorted(labels))}"
    error = UnknownName(f"the mod has no monster named {name!r}{hint}", closest(name, known, 3))
    error.position = program.progs.position
    raise error


def suggestion(name: str, known: Iterable[str]) -> str:
    close = closest(name, known, 3, 0.6)
    return f" (did you mean {' or '.join(close)}?)" if close else ""


def _spelled(program: Program, name: str) -> str | None:
    """Among the functions that are named as monsters."""
    number = program.function_named.get(name) if name.startswith(PREFIX) else None
    if number is not None and not program.progs.functions[number].parameters:
        return name
    by_spelling, plain = _by_spelling(program), name_key(name)
    for spelling in (PREFIX + plain, PREFIX + _EVERYDAY.get(plain, plain)):
        if name_key(spelling) in by_spelling and plain:
            return by_spelling[name_key(spelling)]
    return by_spelling[plain] if by_spelling.get(plain, "").startswith(PREFIX) else None


@lru_cache(maxsize=2)  # a table asks in every cell, and a diff has two mods
def _by_spelling(program: Program) -> dict[str, str]:
    return {name_key(it): it for it in reversed(_plain_functions(program))}


@dataclass(frozen=True, slots=True)
class Build:
    """A monster as it stands when a fight would start."""

    is_there: bool
    can_be_hurt: bool
    health: int | None  # None if it has none, or an absurd amount
    width: float
    swims: bool


def build_of(level: Level, classname: str, skill: int) -> Build:
    """Raises Fault if spawning it does."""
    state = PainTrial(level, Setup(skill, classname), 0).start(0, FIRST_HIT)
    at, monster = level.program.fields, state.monster
    health = state.get(monster, at.health)
    reach = (abs(state.get(monster, it + axis)) for it in (at.mins, at.maxs) for axis in (0, 1))
    return Build(
        state.in_use(monster),
        state.can_be_hurt(monster),
        round(health) if 0 < health < 1e9 else None,
        2 * max((it for it in reach if it < _WIDEST), default=0),
        state.flags(monster) & SWIMMING != 0,
    )


def _plain_functions(program: Program) -> dict[str, int]:
    functions = program.progs.functions
    return {
        name: number
        for name, number in program.function_named.items()
        if name and not functions[number].parameters
    }
