"""Which of a mod's functions spawn monsters, and what users call them."""

from __future__ import annotations

from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.engines.quake.pain.question import FIRST_HIT, NORMAL, squeezed, suggestion
from painchance.engines.quake.sim.layout import MONSTER
from painchance.engines.quake.sim.level import Level, Setup
from painchance.engines.quake.sim.trials import PainTrial
from painchance.engines.quake.vm.program import Program

PREFIX = "monster_"
MOST_CANDIDATES = 1000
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
_SELF_NAMED = ("ogre", "knight", "shambler", "enforcer", "zombie")


def is_stock_name(name: str) -> bool:
    """Whether one of Quake's own monsters goes by it."""
    return name.startswith(PREFIX) or squeezed(name) in (*_EVERYDAY, *_SELF_NAMED)


@dataclass(frozen=True, slots=True)
class Census:
    monsters: tuple[str, ...]
    skipped: tuple[str, ...]


def take_census(program: Program) -> Census:
    """Try each likely function in a level of its own.

    A function that nothing in the mod mentions can only be meant for a map, so it is listed
    whatever it does. One that the mod uses itself must give a whole monster.
    """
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
    level = Level(program)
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
    program, builtins = level.program, level.machine.builtins
    try:
        level.load(Setup(NORMAL, ""))
        worlds_models = len(builtins.precached)
        state = PainTrial(level, Setup(NORMAL, name), 0).start(0, FIRST_HIT)
    except InputError:
        return False
    if not state.in_use(state.monster):
        return False
    prepared = len(builtins.precached) > worlds_models
    if builtins.unprepared_model and not prepared:
        return False  # it finishes what another function must begin
    alive = state.get(state.monster, program.fields.health) > 0
    counted = state.globals[program.globals.total_monsters] > 0
    if prepared and name.startswith(PREFIX) and (alive or counted):
        return True  # a boss may do no more than that until it is triggered
    return (
        alive
        and state.get(state.monster, program.fields.takedamage) != 0
        and (name.startswith(PREFIX) or state.flags(state.monster) & MONSTER != 0)
    )


def class_of(program: Program, name: str) -> str:
    """The spawn function that a user means by `ogre`, `Hell-Knight`, `vore` or `monster_dog`."""
    functions = _plain_functions(program)
    if name.startswith(PREFIX) and name in functions:
        return name
    by_spelling = {squeezed(item): item for item in reversed(functions)}
    plain = squeezed(name)
    for spelling in (PREFIX + plain, PREFIX + _EVERYDAY.get(plain, plain)):
        if squeezed(spelling) in by_spelling and plain:
            return by_spelling[squeezed(spelling)]
    if by_spelling.get(plain, "").startswith(PREFIX):
        return by_spelling[plain]
    if plain in by_spelling and _gives_monster(Level(program), by_spelling[plain]):
        return by_spelling[plain]
    known = [item.removeprefix(PREFIX) for item in take_census(program).monsters]
    hint = suggestion(name.removeprefix(PREFIX), known)
    if not hint and 0 < len(known) <= 40:
        hint = f". It has {', '.join(known)}"
    raise InputError(f"the mod has no monster named {name!r}{hint}", program.progs.position)


def _plain_functions(program: Program) -> dict[str, int]:
    functions = program.progs.functions
    return {
        name: number
        for name, number in program.function_named.items()
        if name and not functions[number].parameters
    }
