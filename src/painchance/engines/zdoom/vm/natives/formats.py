"""String.Format, and the natives that print or abort with a format."""

from __future__ import annotations

import re
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine
from painchance.engines.zdoom.vm.maths import to_int
from painchance.engines.zdoom.vm.natives.printf import Conversion
from painchance.engines.zdoom.vm.natives.texts import before_nul, read_int, repaired
from painchance.engines.zdoom.vm.objects import Obj

_NOT_LOGGED: Final = 2048  # PRINT_NOLOG
_MOST_KEPT: Final = 1024
# What may follow a %: a width that is an argument, flags and figures, and whatever ends them.
_AFTER_PERCENT: Final = re.compile(r"((?:0?\*)?(?:[-+#.0-9]| (?<!  ))*+)(.?)", re.DOTALL)
_ARGUMENT_NUMBER: Final = re.compile(r" ?[+-]?(?:[1-9][0-9]*|0[0-7]+) ?")
_COLOR_ESCAPE: Final = re.compile("\x1c(?:\\[[^\\]]*\\]?|.?)", re.DOTALL)
_CONVERSIONS: Final[dict[str, Conversion]] = {}


def take_values(machine: Machine) -> list[object]:
    """What a vararg function is given after its fixed arguments."""
    values: list[object] = []
    for letter in machine.take_text():
        if letter == "i":
            values.append(machine.take_int())
        elif letter == "f":
            values.append(machine.take_float())
        elif letter == "t":
            values.append(machine.take_text())
        else:
            values.append(machine.take_ref())
    return values


def address_of(machine: Machine, pointer: Obj | None) -> i64:
    """The engine's differ from run to run, so any will do that tell objects apart."""
    if pointer is None:
        return 0
    machine.spend(20)
    return machine.addresses.setdefault(pointer, 0x550000000000 + 0x100 * len(machine.addresses))


def take_formatted(machine: Machine) -> str:
    """FStringFormat, of the format and the values that come next."""
    form = machine.take_text()
    values = take_values(machine)
    machine.check_text(len(form))
    parts: list[str] = []
    length: i64 = 0
    at: i64 = 0
    index: i64 = 0
    is_numbered = is_short = False
    while True:
        percent: i64 = form.find("%", at)
        if percent < 0:
            if is_short:  # the engine misses this, and writes whatever lies there in memory
                machine.cannot("a format that is one number short")
            parts.append(form[at:])
            return "".join(parts)
        machine.spend(50)
        parts.append(form[at:percent])
        at = percent + 1
        if form.startswith("%", at):
            parts.append("%")
            at += 1
            continue
        while True:
            found = _AFTER_PERCENT.match(form, at)
            assert found is not None
            flags: str = found.group(1)
            letter: str = found.group(2)
            at = found.end()
            if letter != "$":
                break
            if index > 0 and not is_numbered:
                raise _mixed(machine)
            machine.spend(50)
            index = read_int(flags) - 1 if _ARGUMENT_NUMBER.fullmatch(flags) else -1
            if not 0 <= index <= len(values):
                raise machine.abort(f"the format has %{flags[:20]}$, which names no argument")
            is_numbered = True
        if not letter or letter not in "spdiuxXocBfFeEgGaA":
            parts.append(f"%{flags}{letter}" if letter else "")
            continue
        if index < 0:
            raise _mixed(machine)
        conversion = _conversion(f"%{flags}{letter}")
        part = _converted(machine, conversion, values, index)
        parts.append(part)
        is_short = is_short or index + int(conversion.takes_width) == len(values)
        length += len(part)
        machine.check_text(length if len(part) > 256 else 0)
        index = -1 if is_numbered else index + (2 if conversion.takes_width else 1)


def _mixed(machine: Machine) -> Abort:
    return machine.abort("the format numbers some of its arguments and not others")


def _conversion(text: str) -> Conversion:
    found = _CONVERSIONS.get(text)
    if found is None:
        found = Conversion(text)
        if len(_CONVERSIONS) < _MOST_KEPT and len(text) < 16:
            _CONVERSIONS[text] = found
    return found


def _converted(machine: Machine, conversion: Conversion, values: list[object], index: i64) -> str:
    width = conversion.width
    letter = conversion.letter
    if conversion.takes_width:
        if letter in "sp":
            raise machine.abort(f"the engine reads stray memory for %*{letter}, and may crash")
        width = to_int(_number(machine, conversion, values, index))
        index += 1
    machine.check_text(max(width, 0) + (0 if letter in "spc" else max(conversion.precision, 0)))
    if letter in "sp":
        value = _value(machine, values, index)
        if letter == "s" and isinstance(value, str):
            return conversion.literal or conversion.of_text(value, width)
        if letter == "p" and (value is None or isinstance(value, Obj)):
            return conversion.literal or conversion.of_address(address_of(machine, value), width)
        wanted = "string" if letter == "s" else "pointer"
        raise machine.abort(f"the format's {conversion.text[:20]} needs a {wanted}")
    number = _number(machine, conversion, values, index)
    if letter in "diuxXocB":
        return conversion.literal or conversion.of_int(to_int(number), width)
    machine.spend(200)
    return conversion.literal or conversion.of_float(number, width)


def _value(machine: Machine, values: list[object], index: i64) -> object:
    if index >= len(values):
        raise machine.abort("the format needs more arguments than it was given")
    return values[index]


def _number(machine: Machine, conversion: Conversion, values: list[object], index: i64) -> float:
    if index == len(values):
        return 0.0
    value = _value(machine, values, index)
    if isinstance(value, int):
        return float(value)
    if isinstance(value, float):
        return value
    raise machine.abort(f"the format's {conversion.text[:20]} needs a number")


def print_line(machine: Machine, text: str) -> None:
    """As the engine's log has it, which is without the colours."""
    machine.spend(200 + 4 * len(text))
    machine.printed.append(_COLOR_ESCAPE.sub("", repaired(before_nul(text) + "\n")))


def _format(machine: Machine) -> None:
    machine.push_text(take_formatted(machine))


def _append_format(machine: Machine) -> None:
    text = machine.take_text()
    machine.push_text(text + take_formatted(machine))


def _printf(machine: Machine) -> None:
    print_line(machine, take_formatted(machine))


def _printf_ex(machine: Machine) -> None:
    level = machine.take_int()
    text = take_formatted(machine)
    if not level & _NOT_LOGGED:
        print_line(machine, text)


def _debug_printf(machine: Machine) -> None:
    """The variable `developer` is 0, but a bad format aborts all the same."""
    level = machine.take_int()
    text = take_formatted(machine)
    if level <= 0:
        print_line(machine, text)


def _throw_abort_exception(machine: Machine) -> None:
    text = _COLOR_ESCAPE.sub("", repaired(take_formatted(machine)[:1024]))
    raise machine.abort(text.encode("latin-1").decode("utf-8", "replace"))


NATIVES: Final[dict[str, Native]] = {
    "stringstruct.format": _format,
    "stringstruct.appendformat": _append_format,
    "console.printf": _printf,
    "console.printfex": _printf_ex,
    "console.debugprintf": _debug_printf,
    "object.throwabortexception": _throw_abort_exception,
}
