"""Jumps by chance, by the target and by ammunition."""

from __future__ import annotations

from typing import ClassVar

from painchance.engines.doom.actions.arguments import Argument, Arguments, Destination, in_order
from painchance.engines.doom.actions.doom.guns import take_aim
from painchance.engines.doom.actions.spec import Spec, ThingPointer, WeaponPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import streams, trig
from painchance.engines.doom.sim.monsters import attack_checks, rosters
from painchance.engines.doom.sim.player import ammo, weapons
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


class Jump(ThingPointer):
    spec: ClassVar = Spec(
        "A_Jump",
        "With a chance out of 256, goes to one of any number of labels. Weapons may use it.",
        in_order(Argument("chance", "integer"), Argument("labels", "label")),
        jumps="chance",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.chance = arguments.number("chance")
        self.labels = arguments.labels_from(2)

    def run(self, world: World, thing: Thing) -> None:
        chosen = self._choose(world)
        if chosen is not None:
            frames.jump(world, thing, chosen.for_thing(thing))

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        chosen = self._choose(world)
        if chosen is not None:
            weapons.jump(world, player, layer, chosen.for_weapon(player))

    def _choose(self, world: World) -> Destination | None:
        if not self.labels or self.chance == 0 or world.rng.draw(streams.JUMP) >= self.chance:
            return None
        return self.labels[world.rng.draw(streams.JUMP_CHOICE) % len(self.labels)]


class TargetJump(ThingPointer):
    spec: ClassVar = Spec(
        "A_TargetJump",
        "Goes to a frame if it has a living target that it may attack.",
        in_order(Argument("frame", "frame")),
        jumps="test",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")

    def run(self, world: World, thing: Thing) -> None:
        target = thing.target
        if target is not None and target.health > 0:
            if not (thing.flags3 & flags.SUPERFRIEND and rosters.are_friends(thing, target)):
                frames.jump(world, thing, self.destination.for_thing(thing))


class JumpIfTargetInLOS(ThingPointer):
    spec: ClassVar = Spec(
        "A_JumpIfTargetInLOS",
        "Goes to a frame if it sees its target, or if a weapon's aim finds one.",
        in_order(
            Argument("frame", "frame"),
            Argument("field_of_view", "fixed degrees"),
            Argument("use_tracer", "switch"),
        ),
        jumps="test",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.field = trig.from_fixed_degrees(arguments.number("field_of_view"))
        self.use_tracer = arguments.switch("use_tracer")

    def run(self, world: World, thing: Thing) -> None:
        other = thing.tracer if self.use_tracer and thing.flags & flags.MISSILE else thing.target
        if other is not None and sight.is_in_garbled_view(thing, other, self.field):
            if sight.check_sight(world, thing, other):
                frames.jump(world, thing, self.destination.for_thing(thing))

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        take_aim(world, player)
        if world.aimed_at is not None:
            weapons.jump(world, player, layer, self.destination.for_weapon(player))


class JumpIfNoAmmo(WeaponPointer):
    spec: ClassVar = Spec(
        "A_JumpIfNoAmmo",
        "Goes to a frame if there is too little ammunition for a shot.",
        in_order(Argument("frame", "frame")),
        jumps="no ammo",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        if not ammo.is_enough(world, player):
            weapons.jump(world, player, layer, self.destination.for_weapon(player))


class GenRefire(ThingPointer):
    spec: ClassVar = Spec(
        "A_GenRefire",
        "Goes to a frame if the target is lost, but skips the check by a chance.",
        in_order(Argument("frame", "frame"), Argument("chance", "integer")),
        jumps="no target",
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.destination = arguments.destination("frame")
        self.chance = arguments.number("chance")

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if not attack_checks.would_hit_friend(world, thing):
            if world.rng.draw(streams.REFIRE) < self.chance:
                return
            if target is not None and target.health > 0 and not rosters.are_friends(thing, target):
                if sight.check_sight(world, thing, target):
                    return
        frames.set_state(
            world, thing, self.destination.for_thing(thing) or world.content.null_frame
        )
