"""Has the player fire one shot at a time, handling his weapon as he does in a duel."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.diagnostics import InputError
from painchance.engines.zdoom.duel.dummy import gifts_for
from painchance.engines.zdoom.duel.rehearsal import Learnt
from painchance.engines.zdoom.pain.watch import Watch
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.duel.trigger import Trigger, holds_weapon
from painchance.engines.zdoom.sim.fields import put_int
from painchance.engines.zdoom.sim.player import life, psprites
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layers
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import Stage, idle, unsupported_in

_TOP = 32.0
_LONGEST_RAISE = 5 * 35
_LONGEST_WAIT = 30 * 35


class Gunner:
    def __init__(self, stage: Stage, learnt: Learnt, berserk: bool) -> None:
        self._learnt, self._handling, self._kind = learnt, learnt.handling, learnt.handling.weapon
        self._gifts = [(stage.program.classes["powerstrength"], 1)] * berserk
        self._gifts += gifts_for(learnt.handling)

    def wield(self, world: World, pawn: Actor) -> None:
        """Each trial would spend most of its time on raising the weapon, so that is cut short."""
        idle(world)  # a mod's player may set himself up in his first tic
        for kind, amount in self._gifts:
            life.give(world, kind, amount)
        self._supply(world, pawn, True)
        life.select(world, self._kind)
        if not holds_weapon(world, self._handling):
            world.invoke(pawn, life.BRING_UP_WEAPON)
        layer = psprites.find_layer(world, world.player, psprites.WEAPON)
        if layer is not None:
            layer.floats[layers.Y] = _TOP
        trigger = Trigger(world, self._handling)
        for _ in range(_LONGEST_RAISE):
            trigger.signals = 0
            idle(world)
            trigger.note_signals()
            if not holds_weapon(world, self._handling):
                life.select(world, self._kind)
            elif trigger.is_resting():
                break

    def _supply(self, world: World, pawn: Actor, fills_magazines: bool) -> None:
        for it in self._handling.supplies:
            item = find_inventory(world, pawn, it.kind)
            if item is not None and (it.is_endless or fills_magazines):
                put_int(item, "amount", it.amount)

    def pull(self, watch: Watch, pawn: Actor) -> Iterator[int]:
        """The buttons for each tic, until a shot is fired."""
        world, record = watch.world, watch.record
        began, hits = world.time, len(record.hits)
        trigger = watch.trigger = watch.trigger or Trigger(world, self._handling)
        for _ in range(_LONGEST_WAIT):
            self._supply(world, pawn, False)
            trigger.note_signals()
            buttons = trigger.buttons(pawn)
            trigger.signals = 0
            yield buttons
            if watch.fired_at >= began or (watch.shot == 0 and len(record.hits) > hits):
                trigger.note_shot()
                return
        why = filter(None, [self._learnt.problem, *unsupported_in(world)])
        cause = f"{self._kind.name} fires nothing that could hurt in 30 seconds"
        raise InputError("; ".join([cause, *why]))


def freeze(world: World) -> None:
    """So that a burst ends with the shot that was asked for."""
    layer = world.player.ref(player_slots.PSPRITES)
    while layer is not None:
        layer.ints[layers.TICS] = -1
        layer = layer.ref(layers.NEXT)
