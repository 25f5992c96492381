"""Quaternions, as x, y, z and w."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.vm import maths
from painchance.engines.zdoom.vm.functions import Native
from painchance.engines.zdoom.vm.machine import Machine

Quat = tuple[float, float, float, float]


def product(a: Quat, b: Quat) -> Quat:
    ax, ay, az, aw = a
    bx, by, bz, bw = b
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


def rotated(by: Quat, x: float, y: float, z: float) -> tuple[float, float, float]:
    turned = product(by, product((x, y, z, 0.0), (-by[0], -by[1], -by[2], by[3])))
    return turned[0], turned[1], turned[2]


def about(x: float, y: float, z: float, angle: float) -> Quat:
    """TQuaternion::AxisAngle."""
    scale = maths.divide(maths.sine(angle * 0.5), maths.length3(x, y, z))
    return x * scale, y * scale, z * scale, maths.cosine(angle * 0.5)


def from_angles(yaw: float, pitch: float, roll: float) -> Quat:
    aimed = product(about(0.0, 0.0, 1.0, yaw), about(0.0, 1.0, 0.0, pitch))
    return product(aimed, about(1.0, 0.0, 0.0, roll))


def _dot(a: Quat, b: Quat) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3]


def _times(a: Quat, scale: float) -> Quat:
    return a[0] * scale, a[1] * scale, a[2] * scale, a[3] * scale


def _blend(start: Quat, of_start: float, end: Quat, of_end: float) -> Quat:
    """Of length one."""
    a, b = _times(start, of_start), _times(end, of_end)
    total = a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]
    length = maths.sqrt(_dot(total, total))
    return _times(total, 1.0 / length if length != 0.0 else 0.0)


def _take(machine: Machine) -> Quat:
    return machine.take_float(), machine.take_float(), machine.take_float(), machine.take_float()


def _push(machine: Machine, quat: Quat) -> None:
    machine.push_float(quat[0])
    machine.push_float(quat[1])
    machine.push_float(quat[2])
    machine.push_float(quat[3])


def _product(machine: Machine) -> None:
    _push(machine, product(_take(machine), _take(machine)))


def _rotate(machine: Machine) -> None:
    by = _take(machine)
    x, y, z = rotated(by, machine.take_float(), machine.take_float(), machine.take_float())
    machine.push_float(x)
    machine.push_float(y)
    machine.push_float(z)


def _axis_angle(machine: Machine) -> None:
    x, y, z, angle = _take(machine)
    _push(machine, about(x, y, z, angle))


def _from_angles(machine: Machine) -> None:
    _push(machine, from_angles(machine.take_float(), machine.take_float(), machine.take_float()))


def _nlerp(machine: Machine) -> None:
    start, end = _take(machine), _take(machine)
    part = machine.take_float()
    _push(machine, _blend(start, 1.0 - part, end, part))


def _slerp(machine: Machine) -> None:
    start, end = _take(machine), _take(machine)
    part = machine.take_float()
    of_start, of_end = 1.0 - part, part
    cosine = _dot(start, end)
    if cosine < 0.0:
        end = _times(end, -1.0)
    if not abs(cosine) > 0.9995:
        angle = maths.apply(maths.ACOS, abs(cosine))
        of_start, of_end = maths.sine(angle * of_start), maths.sine(angle * of_end)
    _push(machine, _blend(start, of_start, end, of_end))


NATIVES: Final[dict[str, Native]] = {
    "@quat_product": _product,
    "@quat_rotate": _rotate,
    "quatstruct.axisangle": _axis_angle,
    "quatstruct.fromangles": _from_angles,
    "quatstruct.nlerp": _nlerp,
    "quatstruct.slerp": _slerp,
}
