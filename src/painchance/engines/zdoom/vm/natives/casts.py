"""Values turned into strings, and strings into values."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.names import Names
from painchance.engines.zdoom.vm.natives.colors import parse_color
from painchance.engines.zdoom.vm.natives.formats import address_of
from painchance.engines.zdoom.vm.natives.printf import Conversion
from painchance.engines.zdoom.vm.natives.texts import before_nul

_FIVE_PLACES: Final = Conversion("%.5f")


def float_text(value: float) -> str:
    return _FIVE_PLACES.of_float(value, 0)


def color_text(color: i64) -> str:
    return f"{color >> 16 & 255:02x} {color >> 8 & 255:02x} {color & 255:02x}"


def _int_text(machine: Machine) -> None:
    machine.push_text(str(machine.take_int()))


def _uint_text(machine: Machine) -> None:
    machine.push_text(str(machine.take_int() & 0xFFFFFFFF))


def _float_text(machine: Machine) -> None:
    machine.spend(200)
    machine.push_text(float_text(machine.take_float()))


def _vector_text(machine: Machine) -> None:
    count = machine.take_int()
    machine.spend(200 * count)
    machine.push_text(f"({', '.join([float_text(machine.take_float()) for _ in range(count)])})")


def _name_text(machine: Machine) -> None:
    machine.push_text(machine.program.names.text(machine.take_int()))


def _sound_text(machine: Machine) -> None:
    machine.push_text(machine.program.sounds.text(machine.take_int()))


def _sprite_text(machine: Machine) -> None:
    machine.push_text(machine.program.sprites.text(machine.take_int()))


def _color_text(machine: Machine) -> None:
    machine.push_text(color_text(machine.take_int()))


def _texture_text(machine: Machine) -> None:
    texture = machine.take_int()
    if texture > 0:
        machine.cannot("the name of a texture")
    machine.push_text("(null)" if texture < 0 else "")


def _pointer_text(machine: Machine) -> None:
    address = address_of(machine, machine.take_ref())
    machine.push_text(f"{address:016x}" if address else "null")


def _number_in(machine: Machine, names: Names) -> None:
    """A new one is never forgotten, so it costs as memory does."""
    text = machine.take_text()
    known = len(names.texts)
    machine.check_text(len(text))
    text = before_nul(text)
    machine.push_int(names.number(text) if text else 0)
    if len(names.texts) > known:
        machine.spend(200 + 2 * len(text))


def _text_name(machine: Machine) -> None:
    _number_in(machine, machine.program.names)


def _text_sound(machine: Machine) -> None:
    _number_in(machine, machine.program.sounds)


def _text_color(machine: Machine) -> None:
    text = machine.take_text()
    machine.spend(50 + 8 * len(text))
    machine.push_int(parse_color(before_nul(text)))


NATIVES: Final[dict[str, Native]] = {
    "@color_text": _color_text,
    "@float_text": _float_text,
    "@int_text": _int_text,
    "@name_text": _name_text,
    "@pointer_text": _pointer_text,
    "@sound_text": _sound_text,
    "@sprite_text": _sprite_text,
    "@text_color": _text_color,
    "@text_name": _text_name,
    "@text_sound": _text_sound,
    "@texture_text": _texture_text,
    "@uint_text": _uint_text,
    "@vector_text": _vector_text,
}
