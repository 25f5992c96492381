"""Wads, and what scripts ask about sprites and textures. No picture or sound is read."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.lumps.directory import Directory
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.maths import single, to_int
from painchance.mods.members import Listed

NO_LUMP: Final = Listed("", 0, "", 0, b"")


def _directory(world: World) -> Directory:
    world.spend(20)
    return world.game.settings.lumps.directory


def check_name(world: World) -> None:
    name, namespace, archive = world.take_text(), world.take_int(), world.take_int()
    world.push_int(_directory(world).check_name(name, namespace, archive, world.take_bool()))


def check_full_name(world: World) -> None:
    found = _directory(world).with_path(world.take_text())
    world.push_int(found[-1] if found else -1)


def _push_first(world: World, numbers: list[int], start: i64) -> None:
    later = [it for it in numbers if it >= start >= 0]
    world.push_int(later[0] if later else -1)


def find_lump(world: World) -> None:
    name, start = world.take_text(), world.take_int()
    _push_first(world, _directory(world).with_name(name, world.take_bool()), start)


def find_full_name(world: World) -> None:
    path, start, directory = world.take_text().lower(), world.take_int(), _directory(world)
    found = directory.with_path(path)
    if world.take_bool():
        world.spend(len(directory.lumps))
        paths = [it[0].path for it in directory.lumps]
        found = [at for at, it in enumerate(paths) if it and path in (it, it.rpartition(".")[0])]
    _push_first(world, found, start)


def count_lumps(world: World) -> None:
    world.push_int(len(_directory(world).lumps))


def _take_lump(world: World) -> tuple[Listed, int]:
    number, lumps = world.take_int(), _directory(world).lumps
    return lumps[number] if 0 <= number < len(lumps) else (NO_LUMP, -1)


def read_lump(world: World) -> None:
    number, directory = world.take_int(), _directory(world)
    data = directory.data(number) if 0 <= number < len(directory.lumps) else b""
    if data is None:
        lump = directory.lumps[number][0]
        world.cannot(f"reading {lump.path or lump.name}, which is no text")
    world.push_text((data or b"").decode("latin-1"))


def lump_length(world: World) -> None:
    lump, archive = _take_lump(world)
    world.push_int(-1 if archive < 0 else lump.size)


def lump_name(world: World) -> None:
    world.push_text(_take_lump(world)[0].name)


def lump_full_name(world: World) -> None:
    lump = _take_lump(world)[0]
    world.push_text(lump.path or lump.name)


def lump_namespace(world: World) -> None:
    world.push_int(_take_lump(world)[0].namespace)


def texture_number(world: World, name: str) -> i64:
    """CheckForTexture: -1 if there is none."""
    if name == "-":
        return 0
    return world.game.textures.number(name) if name and _directory(world).has_texture(name) else -1


def check_for_texture(world: World) -> None:
    world.push_int(texture_number(world, world.take_text()))


def texture_name(world: World) -> None:
    name = world.game.textures.text(world.take_int())
    world.push_text(name if "/" in name else name.upper())


def has_picture(world: World) -> None:
    state = world.take_state()
    sprite = "" if state is None else world.program.sprites.text(state.sprite)
    world.push_bool(state is not None and _directory(world).has_frame(sprite, state.frame))


def sprite_texture(world: World) -> None:
    state, rotation = world.take_state(), world.take_int()
    if state is None:
        raise world.null_pointer()
    world.take_int()
    sprite, frame = world.take_int(), world.take_int()
    x, y = world.take_float(), world.take_float()
    letters = world.program.sprites.text(state.sprite if sprite == -1 else sprite)
    name, is_mirrored = _directory(world).sprite_picture(
        letters, state.frame if frame == -1 else frame, rotation
    )
    world.push_int(world.game.textures.number(name) if name else -1)
    world.push_bool(is_mirrored)
    world.push_vector2(x, y)


def sound_length(world: World) -> None:
    if world.take_int() != 0:
        world.cannot("the length of a sound")
    world.push_float(0.0)


def _take_size(world: World) -> tuple[float, float]:
    texture = world.take_int()
    size = _directory(world).size_of(world.game.textures.text(texture))
    if texture >= 0 and size is None:
        world.cannot("the size of a picture that was not read")
    return (-1.0, -1.0) if texture < 0 or size is None else (single(size[0]), single(size[1]))


def whole_size(world: World) -> None:
    for it in _take_size(world):
        world.push_int(-1 if it < 0 else to_int(it + 0.5))


def scaled_size(world: World) -> None:
    width, height = _take_size(world)
    world.push_vector2(width, height)


NATIVES: Final[dict[str, WorldNative]] = {
    "wads.checknumforname": check_name,
    "wads.checknumforfullname": check_full_name,
    "wads.findlump": find_lump,
    "wads.findlumpfullname": find_full_name,
    "wads.getnumlumps": count_lumps,
    "wads.readlump": read_lump,
    "wads.getlumplength": lump_length,
    "wads.getlumpname": lump_name,
    "wads.getlumpfullname": lump_full_name,
    "wads.getlumpnamespace": lump_namespace,
    "texman.checkfortexture": check_for_texture,
    "texman.getname": texture_name,
    "state.validatespriteframe": has_picture,
    "state.getspritetexture": sprite_texture,
    "object.s_getlength": sound_length,
    "texman.getsize": whole_size,
    "texman.getscaledsize": scaled_size,
}
