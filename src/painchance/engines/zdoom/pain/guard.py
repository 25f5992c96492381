"""The armour and the protection that a question gives the monster."""

from __future__ import annotations

from functools import cached_property

from painchance.diagnostics import InputError
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory, give_inventory_type
from painchance.engines.zdoom.sim.fields import put_float, put_int
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import Stage
from painchance.engines.zdoom.vm.actorinfo import ActorInfo
from painchance.engines.zdoom.vm.classes import Class
from painchance.model.pain.question import Protection

_FOR_EVER = 0x7FFFFFFF


class Guard:
    def __init__(self, stage: Stage, wanted: Protection) -> None:
        self._stage, self._wanted = stage, wanted

    def give(self, world: World, victim: Actor) -> None:
        percent = self._wanted.armor_percent
        if percent is not None:
            armor = _held(world, victim, self._stage.program.classes["basicarmor"])
            put_float(armor, "savepercent", self._stage.rules.rounded(percent / 100))
            put_int(armor, "maxamount", _FOR_EVER)
            put_int(armor, "amount", _FOR_EVER)
        if self._wanted.protection is not None:
            put_int(_held(world, victim, self._protection), "effecttics", _FOR_EVER)

    @cached_property
    def _protection(self) -> Class:
        """A power's factors are its class's, so it needs one of its own."""
        parent = self._stage.program.classes["powerprotection"]
        assert parent.info is not None
        kind = Class(parent.name, parent, parent.namespace)
        kind.defaults.fill_from(parent.defaults)
        kind.owned, kind.virtuals, kind.meta = parent.owned, parent.virtuals, parent.meta
        kind.info = ActorInfo()
        kind.info.inherit(parent.info)
        kind.info.labels = parent.info.labels
        kind.info.damage_factors = {0: self._stage.rules.rounded(self._wanted.protection or 0.0)}
        return kind


def _held(world: World, victim: Actor, kind: Class) -> Actor:
    if find_inventory(world, victim, kind, True) is None:
        give_inventory_type(world, victim, kind)
    item = find_inventory(world, victim, kind, True)
    if item is None:
        raise InputError(f"{victim.kind.name} refuses the {kind.name} that it was to be given")
    return item
