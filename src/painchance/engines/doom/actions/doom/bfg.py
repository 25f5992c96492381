"""The BFG's ball, and the rays that follow it."""

from __future__ import annotations

from typing import ClassVar, Final

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.eternity import bfg
from painchance.engines.doom.actions.spec import Spec, ThingPointer, WeaponPointer
from painchance.engines.doom.sim.combat import damage, hitscan, missiles
from painchance.engines.doom.sim.ids import kinds
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import unsigned
from painchance.engines.doom.sim.player import ammo
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_BOUNCES: Final = 16


class FireBFG(WeaponPointer):
    spec: ClassVar = Spec(
        "A_FireBFG", "Fires the BFG's ball.", spawns=(kinds.BFG_BALL,), damage=deals("missile")
    )

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        ammo.spend_for_stock_attack(world, player, world.content.tuning.bfg_cells)
        ball = missiles.fire_with_autoaim(world, player.body, world.content.kind(kinds.BFG_BALL))
        if ball is not None:
            ball.bounces_left = _BOUNCES


class BFGSpray(ThingPointer):
    spec: ClassVar = Spec(
        "A_BFGSpray",
        "Fans forty rays of 15 to 120 out from its target, unless another type of BFG is chosen.",
        extras=in_order(
            Argument("flash", "thing"),
            Argument("rays", "integer", default=40),
            Argument("dice", "integer", default=15),
            Argument("field", "angle", default=trig.DEG90),
            Argument("range", "fixed", default=hitscan.AUTOAIM_RANGE),
            Argument("damage_type", "text"),
        ),
        role="spray",
        spawns=(kinds.BFG_FLASH,),
        damage=deals("ray", "dice", 8, times="rays") + deals("spawn", times="rays"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.flash = arguments.kind("flash") or arguments.content.kind(kinds.BFG_FLASH)
        self.rays = arguments.number("rays")
        self.dice = arguments.number("dice")
        self.field = unsigned(arguments.number("field"))
        self.reach = arguments.number("range")
        self.damage_type = arguments.damage_type("damage_type", bfg.SPLASH)

    def run(self, world: World, thing: Thing) -> None:
        if bfg.strikes_by_type(world, thing):
            return
        for ray in range(self.rays):
            angle = thing.angle - self.field // 2 + self.field // self.rays * ray
            shooter = thing.target
            hitscan.aim_at_foes_first(world, shooter or world.nobody, angle, self.reach)
            victim = world.aimed_at
            if victim is not None:
                bfg.flash_on(world, victim, self.flash)
                amount = bfg.roll(world, thing, self.dice)
                damage.damage_thing(world, victim, shooter, shooter, amount, self.damage_type)
