"""Which maps are meant, and the game that they are played in."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from painchance import spelling
from painchance.diagnostics import InputError, Position, UnknownName
from painchance.files import PathLike
from painchance.formats.iwad import find_iwad, find_iwad_for, identify, load_iwad
from painchance.formats.maps import MapSource
from painchance.formats.wad import Wad
from painchance.model.engine import Engine
from painchance.mods.maps import list_maps


class Chosen(NamedTuple):
    sources: list[MapSource]
    iwad: Wad | None


def choose_maps(engine: Engine, names: Sequence[str], iwad_name: PathLike | None) -> Chosen:
    """With no names, the mod's maps or, if it has none, the IWAD's."""
    wanted = list(dict.fromkeys(it.strip().upper() for it in names))
    own = list_maps(engine.mod)
    iwad = None if iwad_name is None else load_iwad(iwad_name)
    missing = [it for it in wanted if it not in own]
    if iwad is None and not own:
        iwad = load_iwad(_usual_iwad(missing))
    elif iwad is None and missing:
        with suppress(InputError):
            iwad = load_iwad(find_iwad_for(missing[0]))
    if iwad is not None:
        identify(iwad)  # which refuses another game's
    found = list_maps(engine.mod, iwad) if missing or not own else own
    for name in missing:
        if name not in found:
            raise _unknown(name, list(found), iwad)
    return Chosen([found[it] for it in wanted or found], iwad)


def _usual_iwad(names: Sequence[str]) -> PathLike:
    with suppress(InputError):
        return find_iwad_for(names[0]) if names else find_iwad()
    raise InputError(
        "there are no maps to read: give a mod that has some, or an IWAD's path with --iwad"
    )


def _unknown(name: str, known: list[str], iwad: Wad | None) -> InputError:
    place = Position(iwad.name) if iwad else None
    if name.endswith((".WAD", ".PK3")):
        return InputError(f"{name!r} is a file, where a map's name is needed: give it with -f")
    span = " to ".join(dict.fromkeys(known[:1] + known[-1:]))
    where = f" here or in {place}" if place else ""
    close = spelling.candidates(name, known)[:4]
    return UnknownName(f"there is no map {name!r}{where}: the maps are {span}", close)
