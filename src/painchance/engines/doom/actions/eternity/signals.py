"""Sounds, messages, alarms and scripts."""

from __future__ import annotations

from typing import ClassVar, Final, final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import (
    Argument,
    Arguments,
    in_order,
    is_integer,
    leading_integer,
)
from painchance.engines.doom.actions.spec import Spec, ThingPointer, WeaponPointer
from painchance.engines.doom.sim.fault import describe
from painchance.engines.doom.sim.map import noise
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.player import weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.start import AMBIENCES
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_CONSOLE: Final = 0
_ACS: Final = 2
_SCRIPT: Final = in_order(
    Argument("script", "integer"),
    Argument("machine", "keyword", words="gamescript levelscript acs"),
    Argument("first", "integer"),
    Argument("second", "integer"),
    Argument("third", "integer"),
)


def _tell(world: World, manner: i64, message: str) -> None:
    if world.observer is not None:
        world.observer.told(manner, message)


def _pass_over(world: World, reason: str) -> None:
    if reason not in world.unsupported:
        world.unsupported.append(reason)


@final
class _Script:
    def __init__(self, arguments: Arguments) -> None:
        self.name = f"Script{arguments.number('script')}"
        self.machine = arguments.number("machine")
        self.first = arguments.number("first")
        self.second = arguments.number("second")
        self.third = arguments.number("third")

    def start(self, world: World) -> None:
        """Calls a function that the user gave, never one from the mod."""
        if not 0 <= self.machine < _ACS:
            _pass_over(world, f"{self.name} is not run: it is in neither of the two script hosts")
            return
        host = world.scripts.level if self.machine else world.scripts.game
        keyword = "level_scripts" if self.machine else "game_scripts"
        if host is None:
            _pass_over(world, f"{self.name} is not run: no {keyword} were given")
        elif self.name in host:
            host[self.name](self.first, self.second, self.third)
        else:
            _tell(world, _CONSOLE, f"the script host has no function {self.name}")
            _pass_over(world, f"{self.name} is not run: {keyword} has no such function")


class StartScript(ThingPointer):
    spec: ClassVar = Spec(
        "A_StartScript",
        "Under the 2008 rules, calls a function of the user's script host.",
        _SCRIPT,
        damage=deals("unknown"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.script = _Script(arguments)

    def run(self, world: World, thing: Thing) -> None:
        if world.rules.old_pointers:
            self.script.start(world)
        elif self.script.machine >= _ACS:
            _pass_over(world, "A_StartScript starts an ACS script, and ACS is not run")
        else:
            cause = f"{self.script.name} is not run: today's Eternity has no Small scripts"
            world.warn(describe(thing, "pointer-inactive", cause))


class PlayerStartScript(WeaponPointer):
    spec: ClassVar = Spec(
        "A_PlayerStartScript", "StartScript, for a weapon.", _SCRIPT, damage=deals("unknown")
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.script = _Script(arguments)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if world.rules.old_pointers:
            self.script.start(world)
        else:
            cause = f"{self.script.name} is not run: today's Eternity starts none from a weapon"
            world.warn(weapons.describe(player, layer, "pointer-inactive", cause))


class ShowMessage(ThingPointer):
    spec: ClassVar = Spec(
        "A_ShowMessage",
        "Shows one of the mod's strings.",
        in_order(
            Argument("string", "text"),
            Argument("place", "keyword", words="msg_console msg_normal msg_center"),
        ),
        cosmetic=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        name = arguments.text("string").lower()
        key = str(leading_integer(name)) if is_integer(name) else name
        self.message = arguments.content.strings.get(key)
        self.place = arguments.number("place")

    def run(self, world: World, thing: Thing) -> None:
        if self.message is not None and 0 <= self.place <= 2:
            _tell(world, self.place, self.message)


class PlaySoundEx(ThingPointer):
    spec: ClassVar = Spec(
        "A_PlaySoundEx",
        "Makes a sound, named or numbered.",
        in_order(Argument("sound", "sound")),
        cosmetic=True,
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.sound = arguments.number("sound")

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, self.sound)


class AmbientThinker(ThingPointer):
    spec: ClassVar = Spec(
        "A_AmbientThinker",
        "Plays the ambience that the thing's editor number picks, timed by counter 0.",
    )

    def run(self, world: World, thing: Thing) -> None:
        spot = thing.spot
        index = 0 if spot is None else spot.editor_number - AMBIENCES
        ambience = world.content.ambience.get(index if 1 <= index <= 64 else 0)
        if ambience is None or ambience.sound == 0:
            return
        if ambience.manner != "continuous":
            wait = thing.counters[0]
            if wait >= 0:
                thing.set_counter(0, wait - 1)
                return
            wait = ambience.least_tics
            if ambience.manner == "random":
                choices = max(ambience.most_tics - wait + 1, i64(1))
                wait += world.rng.wide(streams.OUTSIDE_PLAY) % choices
            thing.set_counter(0, wait)
        world.sound(thing, ambience.sound)


class AlertMonsters(ThingPointer):
    spec: ClassVar = Spec(
        "A_AlertMonsters", "Alerts monsters round its target. On a weapon, round the player too."
    )

    def run(self, world: World, thing: Thing) -> None:
        if thing.target is not None:
            noise.alert(world, thing.target, thing.target)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        noise.alert(world, player.body, player.body)
        self.run(world, player.body)
