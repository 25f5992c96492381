"""The server's console variables. A set of them never changes, so saved states share it."""

import re
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.quake.vm.words import single

# As QuakeSpasm starts. Its sv_aim of 1 turns the help with aiming off.
_USUAL: Final = {
    "sv_gravity": "800",
    "sv_friction": "4",
    "sv_stopspeed": "100",
    "sv_maxspeed": "320",
    "sv_accelerate": "10",
    "sv_maxvelocity": "2000",
    "sv_aim": "1",
    "registered": "1",
}
REMEMBERED: Final = 64
_LEADING_NUMBER: Final = re.compile(r"\s*[-+]?([0-9]+\.?[0-9]*|\.[0-9]+)")


def number_in(text: str) -> float:
    """Q_atof."""
    found = _LEADING_NUMBER.match(text)
    return single(float(found.group())) if found else 0.0


@final
class Cvars:
    def __init__(self, texts: dict[str, str], numbers: dict[str, float]) -> None:
        self.texts = texts
        self.numbers = numbers
        # Mods ask for a few in every frame, so answers are kept by the offset of the name.
        self.asked = vec[i64]([-1] * REMEMBERED)
        self.answers = vec[float]([0.0] * REMEMBERED)
        self.gravity = numbers["sv_gravity"]
        self.friction = numbers["sv_friction"]
        self.stop_speed = numbers["sv_stopspeed"]
        self.top_speed = numbers["sv_maxspeed"]
        self.acceleration = numbers["sv_accelerate"]
        self.max_velocity = numbers["sv_maxvelocity"]

    def with_one(self, name: str, text: str) -> "Cvars":
        return Cvars({**self.texts, name: text}, {**self.numbers, name: number_in(text)})


def starting_cvars(given: dict[str, str]) -> Cvars:
    texts = {**_USUAL, **given}
    return Cvars(texts, {name: number_in(text) for name, text in texts.items()})
