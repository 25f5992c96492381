"""States, and the labels that lead to them."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.objects import Obj

BRIGHT: Final = 1
FAST: Final = 2
SLOW: Final = 4
NO_DELAY: Final = 8
CAN_RAISE: Final = 16
SAME_FRAME: Final = 32
KEYWORDS: Final = {
    "bright": BRIGHT,
    "canraise": CAN_RAISE,
    "fast": FAST,
    "nodelay": NO_DELAY,
    "slow": SLOW,
}

# The sprites that every program numbers first.
NO_SPRITE: Final = 0  # TNT1
FIXED_SPRITE: Final = 1  # ----
SAME_SPRITE: Final = 2  # ####


@final
class State(Obj):
    """A mod may have hundreds of thousands, so the fields that scripts read are computed."""

    def __init__(self, owner: Class, index: i64, file: str, line: i64) -> None:
        super().__init__(PLAIN)
        self.owner = owner
        self.index = index  # among its owner's
        self.file = file
        self.line = line
        self.sprite: i64 = NO_SPRITE
        self.frame: i64 = 0
        self.tics: i64 = 0
        self.tic_range: i64 = 0  # `random(a, b)` is tics a, and this much more at most
        self.flags: i64 = 0
        self.uses: i64 = 0
        self.offset_x: i64 = 0
        self.offset_y: i64 = 0
        self.action: Function | None = None
        self.next: State | None = None


@final
class Label:
    """What a StateLabel numbers: names to look up in a class, or else a state."""

    def __init__(self, keys: list[str], state: State | None = None) -> None:
        self.keys = keys  # "pain", then "pain.fire"
        self.state = state


def label_keys(text: str) -> list[str]:
    """MakeStateNameList. Some old labels are other names for kinds of death."""
    words = [it for it in text.lower().split(".") if it]
    if words and words[0] in ("burn", "ice", "disintegrate", "xdeath"):
        kinds = {"burn": "fire", "xdeath": "extreme"}
        words[:1] = ["death", kinds.get(words[0], words[0])]
    return [".".join(words[: end + 1]) for end in range(len(words))]


def find_state(kind: Class, keys: list[str], is_exact: bool = False) -> State | None:
    """PClassActor::FindState. Unless `is_exact`, the longest start of the label will do."""
    best: State | None = None
    if kind.info is not None:
        labels = kind.info.labels
        for key in keys:
            if key not in labels:
                return None if is_exact else best
            best = labels[key]
    return best
