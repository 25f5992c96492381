"""The functions that the engine takes from Stephen Moshier's Cephes library, in radians.

They differ from the C library's in the last bits, so the coefficients and the order of every
operation must stay as they are.
"""

from __future__ import annotations

import math
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

_PI: Final = 3.141592653589793
_HALF_PI: Final = _PI / 2
_QUARTER_PI: Final = _PI / 4
_HALF_PI_REST: Final = 6.123233995736766e-17  # what a double lacks of it
_ROOT_HALF: Final = 0.7071067811865476
_LOG_TWO: Final = 0.6931471805599453
_MOST_LOG: Final = 709.782712893384
_LEAST_LOG: Final = -745.1332191019412
_LARGEST: Final = 1.7976931348623157e308


def _figures(text: str) -> vec[float]:
    return vec[float]([float(it) for it in text.split()])


# Each fraction's coefficients above and below the line, from the highest power down.
_ATAN: Final = _figures(
    "-0.8750608600031904 -16.157537187333652 -75.00855792314705 -122.88666844901361 "
    "-64.85021904942025"
)
_ATAN_BELOW: Final = _figures(
    "1 24.858464901423062 165.02700983169885 432.88106049129027 485.3903996359137 194.5506571482614"
)
_ASIN: Final = _figures(
    "0.004253011369004428 -0.6019598008014124 5.444622390564711 -16.262479672107002 "
    "19.562619833175948 -8.198089802484825"
)
_ASIN_BELOW: Final = _figures(
    "1 -14.740913729888538 70.49610280856842 -147.1791292232726 139.51056146574857 "
    "-49.18853881490881"
)
_ASIN_HIGH: Final = _figures(
    "0.002967721961301243 -0.5634242780008963 6.968710824104713 -25.56901049652825 "
    "28.536655482610616"
)
_ASIN_HIGH_BELOW: Final = _figures(
    "1 -21.947795316429207 147.0656354026815 -383.8770957603691 342.43986579130785"
)
_TAN: Final = _figures("-13093.693918138379 1153516.6483858742 -17956525.197648488")
_TAN_BELOW: Final = _figures(
    "1 13681.296347069296 -1320892.3444021097 25008380.18233579 -53869575.592945464"
)
_EXP: Final = _figures("0.00012617719307481058 0.030299440770744195 1.0")
_EXP_BELOW: Final = _figures("3.0019850513866446e-06 0.002524483403496841 0.22726554820815503 2.0")
_LOG: Final = _figures(
    "0.00010187566380458093 0.497494994976747 4.705791198788817 14.498922534161093 "
    "17.936867850781983 7.708387337558854"
)
_LOG_BELOW: Final = _figures(
    "1 11.287358718916746 45.227914583753225 82.98752669127767 71.15447506185639 23.125162012676533"
)
_LOG_FAR: Final = _figures("-0.7895802788847992 16.38666456995581 -64.14099529587156")
_LOG_FAR_BELOW: Final = _figures("1 -35.67227982563243 312.0937663722442 -769.69194355046")
_LOG10: Final = _figures(
    "4.584829484581434e-05 0.4985310672540507 6.563120937699929 29.787742509798694 "
    "60.61271344677672 56.73492873917543 19.889244657287406"
)
_LOG10_BELOW: Final = _figures(
    "1 15.031418263425 82.74104492224352 220.66438498212193 307.25418997953005 214.95558669642296 "
    "59.66773397186222"
)
_SINH: Final = _figures(
    "-0.789474443963537 -163.72585752598383 -11561.443576500522 -351754.9648081514"
)
_SINH_BELOW: Final = _figures("1 -277.7110814206028 36157.827983443196 -2110529.7888489086")
_TANH: Final = _figures("-0.9643991794250523 -99.28772310019185 -1614.6876844170845")
_TANH_BELOW: Final = _figures("1 112.81167849163293 2235.4883906010045 4844.063053251255")
_POWER: Final = _figures(
    "0.4977782958716963 3.7333677606328686 7.6999416272691255 4.666518067743585"
)
_POWER_BELOW: Final = _figures(
    "1 9.333409164166962 27.99998866063284 33.59949053423044 13.999554203230755"
)
_POWER_OF_TWO: Final = _figures(
    "1.496641084337293e-05 0.0001540107627927719 0.0013333547696409772 0.009618129084765543 "
    "0.05550410866458323 0.24022650695909978 0.6931471805599453"
)
# A half to the power of each sixteenth, and what the doubles lack of every other one.
_HALVINGS: Final = _figures(
    "1.0 0.9576032806985737 0.9170040432046712 0.8781260801866497 0.8408964152537145 "
    "0.8052451659746271 0.7711054127039704 0.7384130729697497 0.7071067811865476 "
    "0.6771277734684463 0.6484197773255048 0.620928906036742 0.5946035575013605 "
    "0.5693943173783458 0.5452538663326288 0.5221368912137069 0.5"
)
_HALVING_RESTS: Final = _figures(
    "0.0 1.6415536121228136e-17 4.099505010290748e-17 3.9749174048488104e-17 "
    "-4.833646656726457e-17 1.2691251397444157e-17 1.991007615732823e-17 -1.5233910399062356e-17 "
    "0.0"
)


def _polynomial(x: float, coefficients: vec[float]) -> float:
    total = coefficients[0]
    for index in range(1, len(coefficients)):
        total = total * x + coefficients[index]
    return total


def _scaled(x: float, exponent: i64) -> float:
    try:
        return math.ldexp(x, exponent)
    except OverflowError:
        return math.copysign(math.inf, x)


def floor(x: float) -> float:
    if x == 0.0 or not abs(x) < 4503599627370496.0:
        return x
    whole = float(i64(x))
    return whole - 1.0 if whole > x else whole


def sqrt(x: float) -> float:
    """Three of Newton's steps from a linear guess."""
    if x <= 0.0:
        return 0.0
    if not x <= _LARGEST:
        return x - x
    # Powers of four come off exactly, and far more quickly than by `math.frexp`.
    part = x
    scale = 1.0
    while part >= 128.0:
        part *= 0.00390625
        scale *= 16.0
    while part >= 2.0:
        part *= 0.25
        scale *= 2.0
    while part < 0.5:
        part *= 4.0
        scale *= 0.5
    if part < 1.0:
        root = (0.417307599638865 + 0.5901620670906446 * part) * scale
    else:
        root = (0.417307599638865 + 0.5901620670906446 * (part * 0.5)) * 1.4142135623730951 * scale
    root = 0.5 * (root + x / root)
    root = 0.5 * (root + x / root)
    return 0.5 * (root + x / root)


def _small_atan(x: float) -> float:
    square = x * x
    return x * (square * _polynomial(square, _ATAN) / _polynomial(square, _ATAN_BELOW)) + x


def atan(x: float) -> float:
    size = abs(x)
    if not size > 0.0:
        return x
    if size <= 0.66:
        angle = _small_atan(size)
    elif size > 2.414213562373095:
        angle = _HALF_PI + (_small_atan(-(1.0 / size)) + _HALF_PI_REST)
    else:
        angle = _QUARTER_PI + (_small_atan((size - 1.0) / (size + 1.0)) + 0.5 * _HALF_PI_REST)
    return -angle if x < 0.0 else angle


def atan2(y: float, x: float) -> float:
    if not (0.0 < abs(x) <= _LARGEST and 0.0 < abs(y) <= _LARGEST):
        # The axes and the infinities are as in C.
        return x if math.isnan(x) else y if math.isnan(y) else math.atan2(y, x)
    angle = atan(y / x)
    if x > 0.0:
        return angle
    return angle - _PI if y < 0.0 else angle + _PI


def asin(x: float) -> float:
    size = abs(x)
    if size > 1.0:
        return math.nan
    if not size >= 1e-8:
        return x
    if size > 0.625:
        gap = 1.0 - size
        ratio = gap * _polynomial(gap, _ASIN_HIGH) / _polynomial(gap, _ASIN_HIGH_BELOW)
        root = sqrt(gap + gap)
        angle = _QUARTER_PI - root - (root * ratio - _HALF_PI_REST) + _QUARTER_PI
    else:
        square = size * size
        ratio = square * _polynomial(square, _ASIN) / _polynomial(square, _ASIN_BELOW)
        angle = size * ratio + size
    return math.copysign(angle, x)


def acos(x: float) -> float:
    return _HALF_PI - asin(x) + _HALF_PI_REST


def tan(x: float) -> float:
    size = abs(x)
    if not size > 0.0:
        return x
    if size > 1073741824.0:
        return 0.0 if size <= _LARGEST else math.nan
    octant = (i64(size / _QUARTER_PI) + 1) & -2
    turns = float(octant)
    rest = size - turns * 0.7853981554508209 - turns * 7.946627356147928e-09
    rest -= turns * 3.061616997868383e-17
    square = rest * rest
    if square > 1e-14:
        rest += rest * (square * _polynomial(square, _TAN) / _polynomial(square, _TAN_BELOW))
    if octant & 2:
        rest = -1.0 / rest if rest != 0.0 else -math.inf
    return -rest if x < 0.0 else rest


def exp(x: float) -> float:
    """Past the largest double it gives that, and not infinity."""
    if not _LEAST_LOG <= x <= _MOST_LOG:
        return _LARGEST if x > 0.0 else 0.0 if x < 0.0 else x
    twos = floor(1.4426950408889634 * x + 0.5)
    rest = x - twos * 0.693145751953125 - twos * 1.4286068203094173e-06
    square = rest * rest
    odd = rest * _polynomial(square, _EXP)
    return _scaled(1.0 + odd / (_polynomial(square, _EXP_BELOW) - odd) * 2.0, i64(twos))


def _odd_log(x: float) -> float:
    return -math.inf if x == 0.0 else math.nan if x < 0.0 else x


def log(x: float) -> float:
    if not 0.0 < x <= _LARGEST:
        return _odd_log(x)
    part, exponent = math.frexp(x)
    twos = float(exponent)
    if part < _ROOT_HALF:
        part *= 2.0
        twos -= 1.0
    rest = part - 1.0
    if abs(exponent) > 2:
        rest /= 0.5 * part + 0.5
        square = rest * rest
        tail = square * _polynomial(square, _LOG_FAR) / _polynomial(square, _LOG_FAR_BELOW)
        return rest * tail - twos * 0.00021219444005469057 + rest + twos * 0.693359375
    square = rest * rest
    tail = rest * (square * _polynomial(rest, _LOG) / _polynomial(rest, _LOG_BELOW))
    return rest + (tail - twos * 0.00021219444005469057 - square * 0.5) + twos * 0.693359375


def log10(x: float) -> float:
    if not 0.0 < x <= _LARGEST:
        return _odd_log(x)
    part, exponent = math.frexp(x)
    twos = float(exponent)
    if part < _ROOT_HALF:
        part *= 2.0
        twos -= 1.0
    rest = part - 1.0
    square = rest * rest
    tail = rest * (square * _polynomial(rest, _LOG10) / _polynomial(rest, _LOG10_BELOW))
    tail -= square * 0.5
    total = (rest + tail) * 0.0007007319032518276 + tail * 0.43359375 + rest * 0.43359375
    return total + twos * 0.0002487456639811952 + twos * 0.30078125


def _huge_half_exp(x: float) -> float:
    root = exp(0.5 * x)
    return 0.5 * root * root


def sinh(x: float) -> float:
    size = abs(x)
    if not size > 0.0:
        return x
    if x > _MOST_LOG + _LOG_TWO:
        return math.inf
    if size >= _MOST_LOG - _LOG_TWO:
        return math.copysign(_huge_half_exp(size), x)
    if size > 1.0:
        grown = exp(size)
        return math.copysign(0.5 * grown - 0.5 / grown, x)
    square = x * x
    return x + x * square * (_polynomial(square, _SINH) / _polynomial(square, _SINH_BELOW))


def cosh(x: float) -> float:
    if math.isnan(x):
        return x
    size = abs(x)
    if size > _MOST_LOG + _LOG_TWO:
        return math.inf
    if size >= _MOST_LOG - _LOG_TWO:
        return _huge_half_exp(size)
    grown = exp(size)
    return 0.5 * (grown + 1.0 / grown)


def tanh(x: float) -> float:
    size = abs(x)
    if not size > 0.0:
        return x
    if size >= 0.625:
        return math.copysign(1.0 - 2.0 / (exp(2.0 * size) + 1.0), x)
    square = x * x
    return x + x * square * (_polynomial(square, _TANH) / _polynomial(square, _TANH_BELOW))


def power(x: float, y: float) -> float:
    if y == 0.0:
        return 1.0
    if y == 1.0 or math.isnan(x):
        return x
    if math.isnan(y):
        return y
    size = abs(x)
    if size == 1.0 and math.isinf(y):
        return math.nan
    is_whole = floor(y) == y
    if x < 0.0 and size < _LARGEST and not is_whole:
        return math.nan
    if size == 1.0:
        found = 1.0
    elif size == 0.0 or size >= _LARGEST or abs(y) >= _LARGEST:
        found = math.inf if (size > 1.0) == (y > 0.0) else 0.0
    elif is_whole and floor(x) == x and abs(y) < 32768.0:
        found = _whole_power(size, i64(y))
    else:
        found = _any_power(size, y)
    is_odd = is_whole and floor(0.5 * y) != 0.5 * y
    return math.copysign(found, x) if is_odd else found


def _whole_power(x: float, count: i64) -> float:
    """By squaring, once an estimate of its logarithm has shown that it fits."""
    if count == -1:
        return 1.0 / x
    left = -count if count < 0 else count
    part, exponent = math.frexp(x)
    estimate = 0.0
    if (exponent - 1) * int(left) > 64:
        ratio = (part - _ROOT_HALF) / (part + _ROOT_HALF)
        estimate = (2.914213562373095 * ratio - 0.5 + float(exponent)) * float(count) * _LOG_TWO
    if not _LEAST_LOG <= estimate <= _MOST_LOG:
        return math.inf if count > 0 else 0.0
    is_tiny = estimate < 2.0 - _MOST_LOG
    factor = 1.0 / x if is_tiny else x
    total = 1.0
    while left:
        if left & 1:
            total *= factor
        factor *= factor
        left >>= 1
    return 1.0 / total if count < 0 and not is_tiny else total


def _sixteenths(x: float) -> float:
    return floor(x * 16.0) * 0.0625


def _any_power(x: float, y: float) -> float:
    """Two to the power of y log2 x, with whole sixteenths kept apart from what is left over."""
    gap = x - 1.0
    step = gap * y
    if (abs(gap) <= 1e-3 and abs(y) <= 1.0) or (abs(step) <= 1e-3 and abs(y) >= 1.0):
        series = (gap * (y - 5.0) / 720.0 + 1.0 / 120.0) * gap * (y - 4.0) + 1.0 / 24.0
        series = (series * gap * (y - 3.0) + 1.0 / 6.0) * gap * (y - 2.0) + 0.5
        return series * gap * (y - 1.0) * step + step + 1.0

    part, exponent = math.frexp(x)
    index: i64 = 0
    if part < _HALVINGS[1]:
        index = 2
        while index < 16 and part <= _HALVINGS[index + 1]:
            index += 2
    rest = (part - _HALVINGS[index] - _HALVING_RESTS[index >> 1]) / _HALVINGS[index]
    square = rest * rest
    tail = rest * (square * _polynomial(rest, _POWER) / _polynomial(rest, _POWER_BELOW))
    tail -= square * 0.5
    fine = tail + 0.4426950408889634 * tail + 0.4426950408889634 * rest + rest
    coarse = float(exponent) - float(index) * 0.0625

    coarse_y = _sixteenths(y)
    small = fine * y + coarse * (y - coarse_y)
    large = _sixteenths(small) + coarse * coarse_y
    left = small - _sixteenths(small) + (large - _sixteenths(large))
    whole = (_sixteenths(large) + _sixteenths(left)) * 16.0
    if not -17184.0 <= whole <= 16383.0:
        return math.inf if whole > 0.0 else 0.0 if whole < 0.0 else whole
    count = i64(whole)
    left -= _sixteenths(left)
    if left > 0.0:
        count += 1
        left -= 0.0625
    twos = -(-count >> 4) if count < 0 else (count >> 4) + 1
    base = _HALVINGS[16 * twos - count]
    return _scaled(base + base * (left * _polynomial(left, _POWER_OF_TWO)), twos)
