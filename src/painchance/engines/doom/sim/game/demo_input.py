"""A demo's commands, read one tic at a time."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.doom.sim.player.player import FIRE, USE, Player

_SPECIAL: Final = 0x80  # BT_SPECIAL
_SPECIAL_KIND: Final = 3  # BT_SPECIALMASK
_PAUSE: Final = 1  # BTS_PAUSE
_JUMP: Final = 1 << 30


@final
class Tape:
    """`values` holds forward, side, turn and buttons for each tic in turn."""

    def __init__(self, values: list[int]) -> None:
        self._values = vec[i64](values)
        self.length: i64 = len(values) // 4
        self.played: i64 = 0
        self.paused = False
        self.forward: i64 = 0
        self.side: i64 = 0
        self.turn: i64 = 0
        self.buttons: i64 = 0
        self.jumps = False

    def advance(self) -> bool:
        """G_ReadDemoTiccmd. Takes the next command, if there is one."""
        if self.played == self.length:
            return False
        at: i64 = self.played * 4
        self.played += 1
        self.forward = self._values[at]
        self.side = self._values[at + 1]
        self.turn = self._values[at + 2]
        self.buttons = self._values[at + 3] & ~_JUMP
        self.jumps = self._values[at + 3] & _JUMP != 0
        if self.buttons & _SPECIAL:
            if self.buttons & _SPECIAL_KIND == _PAUSE:
                self.paused = not self.paused
            self.buttons = 0
        return True

    def replace_next(self, forward: i64, side: i64, turn: i64, buttons: i64) -> None:
        """Steer a game in progress."""
        if self.played < self.length:
            at: i64 = self.played * 4
            self._values[at] = forward
            self._values[at + 1] = side
            self._values[at + 2] = turn
            self._values[at + 3] = buttons

    def is_fresh_press(self, player: Player) -> bool:
        """WI_checkForAccelerate. Whether fire or use has just gone down, and is not merely held."""
        fire = self.buttons & FIRE != 0
        use = self.buttons & USE != 0
        fresh = (fire and not player.attack_held) or (use and not player.use_held)
        player.attack_held = fire
        player.use_held = use
        return fresh
