"""Every codepointer, by name. Declaring a class in one of the modules below is enough."""

from __future__ import annotations

from importlib import import_module
from typing import Final, final

from painchance.engines.doom.actions.arguments import Arguments
from painchance.engines.doom.actions.spec import (
    DECLARED,
    Codepointer,
    Spec,
    WeaponPointer,
    arguments_on,
)
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.action import Action
from painchance.engines.doom.sim.content import Content, Frame
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

_FAMILIES: Final = {
    "doom": "attacks bfg brain chasing deaths guns handling melee noises skulls vile",
    "mbf": "beta things",
    "mbf21": "attacks jumps tracers weapons",
    "eternity": (
        "attacks bfg blasts counters homing jumps massacre signals spawners summoning thunk traits "
        "wandering weapon_counters weapons"
    ),
    "heretic": "bosses dsparil gargoyle lich maulotaur monsters scenery",
}


def _descendants(parent: type[Codepointer]) -> list[type[Codepointer]]:
    return [each for child in parent.__subclasses__() for each in [child, *_descendants(child)]]


def _collect() -> dict[str, type[Codepointer]]:
    for folder, families in _FAMILIES.items():
        for family in families.split():
            import_module(f"painchance.engines.doom.actions.{folder}.{family}")
    declared = [each for each in _descendants(Codepointer) if "spec" in vars(each)]
    for each in declared:
        folder = vars(each)["__module__"].split(".")[-2]
        each.spec.origin = "eternity" if folder == "heretic" else folder
    return {each.spec.name.lower(): each for each in declared}


DECLARED.update(_collect())


@final
class _Inert(Action):
    """A codepointer that the rules lack. As in the port, it does nothing."""

    def __init__(self, name: str, reason: str) -> None:
        super().__init__(name, False)
        self.reason = reason

    def run(self, world: World, thing: Thing) -> None:
        if self.reason not in world.unsupported:
            world.unsupported.append(self.reason)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        self.run(world, player.body)


def _key(name: str) -> str:
    return name.lower().removeprefix("a_")


def pointers() -> list[type[Codepointer]]:
    return list(DECLARED.values())


def find(name: str) -> Spec | None:
    """By name, in any case, with or without "A_"."""
    pointer = DECLARED.get(_key(name))
    return None if pointer is None else pointer.spec


def is_for_weapons(spec: Spec) -> bool:
    return issubclass(DECLARED[_key(spec.name)], WeaponPointer)


def name_of(job: str) -> str:
    """The first codepointer that has this role or trait."""
    specs = [each.spec for each in DECLARED.values()]
    return next(it.name for it in specs if job == it.role or job in it.traits)


def missing(name: str, rules: Rules) -> str | None:
    """Why a known codepointer does nothing under these rules, or None if it works."""
    spec = DECLARED[_key(name)].spec
    if spec.origin in rules.pointer_sets:
        return None
    return f"A_{spec.name} is from {spec.origin}, and does nothing under the {rules.name} rules"


def unsupported(name: str) -> Action:
    """Stands in for an action that we do not run. A result that reaches it says so."""
    return _Inert(name, f"{name} is not supported")


def bind_text(name: str, frame: Frame, content: Content) -> Action:
    """A known codepointer, as Eternity reads it. The content's names must all be filled in."""
    pointer = DECLARED[_key(name)]
    return pointer(arguments_on(frame, pointer.spec, content))


def bind(name: str, slots: dict[str, int], content: Content, rules: Rules) -> Action:
    """A known codepointer, with one frame's arguments. `slots` has only those that were given."""
    pointer = DECLARED[_key(name)]
    reason = missing(name, rules)
    if reason is not None:
        return _Inert(pointer.spec.name, reason)
    spec = pointer.spec
    if spec.extras:
        slots = {each.slot: slots[each.slot] for each in spec.arguments if each.slot in slots}
    return pointer(Arguments(spec.name, spec.arguments + spec.extras, slots, None, content))
