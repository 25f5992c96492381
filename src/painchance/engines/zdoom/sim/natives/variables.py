"""Console variables."""

from __future__ import annotations

from typing import Final, final

from painchance.engines.zdoom.sim.settings import Variable
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import single, to_int
from painchance.engines.zdoom.vm.objects import Obj

TYPES: Final = ["bool", "int", "float", "string", "color"]


@final
class Handle(Obj):
    """A script's CVar."""

    def __init__(self, kind: Class, key: str) -> None:
        super().__init__(kind)
        self.key = key


def variable(world: World, key: str) -> Variable:
    """One that does not exist is zero."""
    found = world.variables.get(key)
    if found is None:
        cvar = world.game.settings.lumps.cvars.get(key)
        if key == "skill":
            found = _holding("int", world.game.settings.skill_number - 1)
        elif cvar is None:
            return Variable("int", 0.0, "0")
        else:
            found = _holding(cvar.type, cvar.value)
        world.variables[key] = found
    return found


def _holding(type: str, value: int | float | str) -> Variable:
    number = _parsed(value) if isinstance(value, str) else float(value)
    if type == "string":
        return Variable(type, number, value if isinstance(value, str) else f"{number:g}")
    if type == "bool":
        return Variable(type, float(number != 0), "true" if number != 0 else "false")
    if type == "float":
        return Variable(type, single(number), f"{single(number):g}")
    whole = to_int(number)
    text = f"{whole >> 16 & 255:02x} {whole >> 8 & 255:02x} {whole & 255:02x}"
    return Variable(type, float(whole), text if type == "color" else str(whole))


def _parsed(text: str) -> float:
    try:
        return 1.0 if text.lower() == "true" else float(text)
    except ValueError:
        return 0.0


def _take_key(world: World) -> str:
    found = world.take_object()
    return found.key if isinstance(found, Handle) else ""


def _take_default(world: World) -> Variable:
    cvar = world.game.settings.lumps.cvars[_take_key(world)]
    return _holding(cvar.type, cvar.default)


def read_int(world: World) -> None:
    world.push_int(to_int(variable(world, world.take_text()).number))


def read_float(world: World) -> None:
    world.push_float(variable(world, world.take_text()).number)


def read_text(world: World) -> None:
    world.push_text(variable(world, world.take_text()).text)


def find_cvar(world: World) -> None:
    key = world.program.names.text(world.take_int()).lower()
    world.push_ref(Handle(world.game.struct("cvar"), key) if key in world.program.cvars else None)


def get_cvar(world: World) -> None:
    key, player = world.program.names.text(world.take_int()).lower(), world.take_ref()
    is_known = key in world.program.cvars and (
        player is not None or key not in world.program.user_cvars
    )
    world.push_ref(Handle(world.game.struct("cvar"), key) if is_known else None)


def get_int(world: World) -> None:
    world.push_int(to_int(variable(world, _take_key(world)).number))


def get_bool(world: World) -> None:
    world.push_bool(to_int(variable(world, _take_key(world)).number) != 0)


def get_float(world: World) -> None:
    world.push_float(variable(world, _take_key(world)).number)


def get_string(world: World) -> None:
    world.push_text(variable(world, _take_key(world)).text)


def get_default_int(world: World) -> None:
    world.push_int(to_int(_take_default(world).number))


def get_default_bool(world: World) -> None:
    world.push_bool(to_int(_take_default(world).number) != 0)


def get_default_float(world: World) -> None:
    world.push_float(_take_default(world).number)


def get_default_string(world: World) -> None:
    world.push_text(_take_default(world).text)


def get_real_type(world: World) -> None:
    world.push_int(TYPES.index(variable(world, _take_key(world)).type))


def _change(world: World, key: str, value: int | float | str) -> None:
    cvar = world.game.settings.lumps.cvars[key]
    if cvar.position is None:
        raise world.abort(f"{cvar.name} is the engine's own variable, which only a menu may change")
    world.variables[key] = _holding(cvar.type, value)


def set_int(world: World) -> None:
    _change(world, _take_key(world), world.take_int())


def set_float(world: World) -> None:
    _change(world, _take_key(world), world.take_float())


def set_string(world: World) -> None:
    _change(world, _take_key(world), world.take_text())


def reset(world: World) -> None:
    key = _take_key(world)
    _change(world, key, world.game.settings.lumps.cvars[key].default)
    world.push_int(0)


def actor_get_cvar(world: World) -> None:
    key = world.take_text().lower()
    is_hidden = key in world.program.user_cvars and world.take_actor().player is None
    world.push_float(0.0 if is_hidden else variable(world, key).number)


def actor_get_cvar_string(world: World) -> None:
    key = world.take_text().lower()
    is_hidden = key in world.program.user_cvars and world.take_actor().player is None
    world.push_text(
        "" if is_hidden or key not in world.program.cvars else variable(world, key).text
    )


NATIVES: Final[dict[str, WorldNative]] = {
    "@cvar.int": read_int,
    "@cvar.float": read_float,
    "@cvar.text": read_text,
    "cvar.findcvar": find_cvar,
    "cvar.getcvar": get_cvar,
    "cvar.getint": get_int,
    "cvar.getfloat": get_float,
    "cvar.getstring": get_string,
    "cvar.getdefaultint": get_default_int,
    "cvar.getdefaultfloat": get_default_float,
    "cvar.getdefaultstring": get_default_string,
    "cvar.getrealtype": get_real_type,
    "cvar.setint": set_int,
    "cvar.setfloat": set_float,
    "cvar.setstring": set_string,
    "cvar.resettodefault": reset,
    "actor.getcvar": actor_get_cvar,
    "actor.getcvarstring": actor_get_cvar_string,
}
