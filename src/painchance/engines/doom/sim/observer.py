"""The one way to watch a world. An observer only looks: it must change nothing."""

from __future__ import annotations

from mypy_extensions import i64, mypyc_attr

from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.sector import Sector
from painchance.engines.doom.sim.thing import Thing


@mypyc_attr(allow_interpreted_subclasses=True)
class Observer:
    """Override what you need. Each method is called at the moment of the event."""

    def spawned(self, thing: Thing) -> None:
        """A thing is in place. Its spawner has yet to give it a target or a momentum."""

    def removed(self, thing: Thing) -> None:
        """A thing has left the world."""

    def entered(self, thing: Thing, frame: Frame) -> None:
        """A thing is in a new frame, whose action is about to run."""

    def weapon_entered(self, player: Player, layer: Layer, frame: Frame) -> None:
        """The weapon or its flash is in a new frame, whose action is about to run."""

    def hurt(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        """`victim` has lost `damage` health, after armour. `source` is the attacker."""

    def flinched(self, victim: Thing, source: Thing | None) -> None:
        """`victim` is about to enter its pain frame."""

    def provoked(self, victim: Thing, source: Thing) -> None:
        """Being hurt is about to turn `victim` from another target, or none, to `source`."""

    def killed(self, victim: Thing, source: Thing | None) -> None:
        """`victim` is about to enter its death frame."""

    def raised(self, corpse: Thing, healer: Thing) -> None:
        """A corpse lives again."""

    def ammo_spent(self, player: Player, ammo: i64, amount: i64) -> None:
        """The weapon in hand has used ammunition."""

    def picked_up(self, player: Player, item: Thing) -> None:
        """The player has taken an item, which is about to be removed."""

    def struck(
        self, victim: Thing, inflictor: Thing | None, source: Thing | None, damage: i64
    ) -> None:
        """Something tries to hurt `victim`, which may be dead, immune or armoured."""

    def told(self, manner: i64, message: str) -> None:
        """A message for the player: 0 on the console, 1 at the top of the view, 2 in its centre."""

    def faded(self, thing: Thing, alpha: i64, is_step: bool) -> None:
        """An action sets a thing's opacity, or adds to it. The world itself does not keep that."""

    def triggered(self, thing: Thing, special: i64) -> None:
        """A thing sets off a line special, which is about to run."""

    def sounded(self, origin: Thing | None, sound: i64) -> None:
        """A thing or weapon makes a sound. With no origin, it is heard everywhere."""

    def sector_sounded(self, sector: Sector, name: str) -> None:
        """A moving floor or ceiling makes a sound, under rules with `sound_sequences`."""
