"""ZScript and DECORATE that compile, and give the library's functions absurd arguments.

The calls come from the built-in library's declarations, so a new native is fuzzed once declared.
"""

from __future__ import annotations

from functools import cache
from random import Random

from painchance.engines.zdoom.compiler.actors import actor_properties
from painchance.engines.zdoom.library import BUILT_IN
from painchance.engines.zdoom.load import load_game
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Field
from painchance.engines.zdoom.vm.types import Type
from painchance.mods.mod import Mod
from tools.fuzz.grafts import FRACTIONS, LABELS, states
from tools.fuzz.mutate import whole

_CLASSES = (
    *("DoomImp", "DoomImpBall", "Rocket", "LostSoul", "BulletPuff", "DoomPlayer", "Actor"),
    *("Clip", "Shotgun", "Inventory", "Weapon", "GreenArmor", "PowerInvulnerable", "Backpack"),
)
_NAMES = ("Fire", "None", "", "user_n", "SOLID", "Death", "%d %s", *_CLASSES[:3])
_OPERATORS = "+ - * / % << >> >>> & | ^ && || == < **".split()
_WHOLE_FIELDS = "health mass tics args[0] user_n reactiontime threshold".split()
_REAL_FIELDS = "angle pitch alpha speed gravity".split()
_NOT_FINITE = ("(1e300 * 1e300)", "(-1e300 * 1e300)", "(1e300 * 1e300 * 0)")
# What a script can reach from an actor, by the key of its class.
_OBJECTS = {
    "actor": ("self", "self", "target", "master", "players[0].mo"),
    "playerpawn": ("players[0].mo",),
    "inventory": ("players[0].mo.Inv", 'Inventory(Spawn("Clip"))', 'Inventory(Spawn("Backpack"))'),
    "weapon": ("players[0].ReadyWeapon", 'Weapon(Spawn("Shotgun"))'),
    "psprite": ("players[0].psprites",),
    "playerinfo": ("players[0]",),
    "levellocals": ("Level",),
    "sector": ("CurSector",),
    "line": ("Level.Lines[0]",),
    "state": ("CurState", "SpawnState"),
    "thinker": ("self",),
    "object": ("self",),
}
_HIDDEN = mod.PRIVATE | mod.PROTECTED | mod.UI | mod.INTERNAL | mod.VERSIONED


@cache
def _library() -> Program:
    return load_game(Mod(), BUILT_IN).program


def _is_written(type: Type) -> bool:
    """Whether `_value` can write one."""
    if type.form == types.POINTER:
        return type.of.form == types.STRUCT
    is_odd = type.form == types.QUATERNION or type is types.TRANSLATION
    return type.is_value and type.form < types.FUNCTION and not is_odd


def _is_given(parameter: Parameter) -> bool:
    return _is_written(parameter.type) and not parameter.is_out and not parameter.is_reference


@cache
def _functions(key: str) -> list[Function]:
    own = _library().library_class(key).symbols.values()
    return [
        it
        for it in own
        if isinstance(it, Function) and not it.modifiers & _HIDDEN and not it.is_cosmetic
        if all(_is_given(each) or each.default is not None for each in it.parameters)
        if key == "actor" or not it.modifiers & mod.ACTION
    ]


@cache
def _fields(key: str) -> list[Field]:
    own = _library().library_class(key).symbols.values()
    closed = _HIDDEN | mod.READONLY | mod.META | mod.STATIC
    return [
        it
        for it in own
        if isinstance(it, Field) and not it.modifiers & closed and _is_written(it.type)
    ]


def _whole(chance: Random) -> str:
    return str(max(min(whole(chance), 2**31 - 1), 1 - 2**31))


def _real(chance: Random) -> str:
    return chance.choice(FRACTIONS + _NOT_FINITE) if chance.random() < 0.4 else _whole(chance)


def _number(chance: Random, is_whole: bool, depth: int = 2) -> str:
    match chance.randrange(12) if depth else 9:
        case 0:
            left, right = chance.choice(_WHOLE_FIELDS), _number(chance, True, depth - 1)
            return f"({left} {chance.choice(_OPERATORS)} ({right} | user_n))"
        case 1:
            return chance.choice(_WHOLE_FIELDS if is_whole else _REAL_FIELDS)
    return _whole(chance) if is_whole else _real(chance)


def _value(chance: Random, type: Type, labels: tuple[str, ...]) -> str:
    if type is types.LABEL:
        return f'"{chance.choice(labels)}"'
    if type is types.BOOL:
        return chance.choice(("true", "false"))
    if type in (types.NAME, types.STRING, types.SOUND):
        return f'"{chance.choice(_NAMES)}"'
    if type.form == types.VECTOR:
        return f"({', '.join(_real(chance) for _ in range(type.width))})"
    if type.form == types.CLASS:
        known = _library().classes
        fit = [f'"{it}"' for it in _CLASSES if known[it.lower()].is_a(type.kind)]
        return chance.choice([*fit, *fit, "null"])
    if type.is_pointer:
        kind = type.kind if type.form == types.OBJECT else type.of.kind
        return chance.choice([*_OBJECTS.get(kind.key, ()), "null"])
    if type is types.TEXTURE:
        return "floorpic"
    return _number(chance, type.form != types.REAL)


def _call(chance: Random, function: Function, labels: tuple[str, ...]) -> str:
    given = []
    for it in function.parameters:
        if it.default is not None and (not _is_given(it) or chance.random() < 0.1):
            break
        given.append(_value(chance, it.type, labels))
    return f"{function.name}({', '.join(given)})"


def statement(chance: Random, labels: tuple[str, ...] = LABELS) -> str:
    """For an actor with a field `user_n`."""
    key = "actor" if chance.random() < 0.6 else chance.choice(list(_OBJECTS))
    holder = chance.choice(_OBJECTS[key])
    if _fields(key) and (chance.random() < 0.25 or not _functions(key)):
        field = chance.choice(_fields(key))
        return f"{holder}.{field.name} = {_value(chance, field.type, labels)};"
    function = chance.choice(_functions(key))
    is_own = function.modifiers & mod.ACTION
    return f"{'self' if is_own else holder}.{_call(chance, function, labels)};"


def _decorate_statement(chance: Random, labels: tuple[str, ...]) -> str:
    """DECORATE has no pointers and no vectors."""
    plain = (types.WHOLE, types.REAL, types.HANDLE, types.TEXT, types.CLASS)
    actions = [it for it in _functions("actor") if it.name.startswith("A_")]
    fit = [
        it
        for it in actions
        if it.uses == mod.FOR_ALL and all(each.type.form in plain for each in it.parameters)
    ]
    call = _call(chance, chance.choice(fit), labels).removesuffix("()")
    return call.replace("null", '"None"') + ";"


def _property(chance: Random) -> str:
    fit = [it for it in actor_properties.TABLE if it[2] in ("I", "F", "X", "ZI", "ZF")]
    name, _, shape, _ = chance.choice(fit)
    is_real = "F" in shape and chance.random() < 0.3
    return f"{name} {chance.choice(FRACTIONS) if is_real else _whole(chance)}"


@cache
def _flags() -> list[str]:
    info = _library().classes["actor"].info
    assert info is not None
    return sorted({it.name for it in info.flags.values()})


def classes(chance: Random, zscript: bool) -> str:
    """They replace the imp, its ball and the pistol, which a fight is sure to meet."""
    end = ";" * zscript
    made = []
    for parent, labels in ("DoomImp", LABELS), ("DoomImpBall", ("Spawn",)), ("Pistol", ("Fire",)):
        settings = [_property(chance) + end for _ in range(chance.randint(0, 2))]
        settings += [chance.choice("++-") + it for it in chance.sample(_flags(), 3)]
        write = statement if zscript else _decorate_statement
        calls = [write(chance, labels) for _ in range(chance.randint(0, min(3, len(labels))))]
        if zscript and parent == "Pistol":  # whose `self` is the player
            calls = [it.replace("user_n", "invoker.user_n") for it in calls]
        lines = states(chance, labels, [f"{{ {it} }}" for it in calls], end)
        body = "\n".join(settings)
        body = f"int user_n;\nDefault {{ {body} }}" if zscript else f"var int user_n;\n{body}"
        opening = f"{'class' if zscript else 'actor'} Odd{parent} : {parent} replaces {parent}"
        made.append(f"{opening}\n{{\n{body}\nStates\n{{\n{lines}\n}}\n}}")
    return "\n" + "\n".join(made) + "\n"


def imps(chance: Random, count: int) -> str:
    """Imp0 and on. Each runs a few statements as it first sees the player."""
    made = ['version "4.14"']
    for number in range(count):
        body = "\n".join(statement(chance) for _ in range(chance.randint(1, 3)))
        lines = f"See: TROO A 1 {{\n{body}\n}} Goto Super::See;"
        made.append(f"class Imp{number} : DoomImp {{ int user_n; States {{ {lines} }} }}")
    return "\n".join(made) + "\n"
