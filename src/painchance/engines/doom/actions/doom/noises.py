"""Codepointers that change nothing but the sound or the picture."""

from __future__ import annotations

from typing import ClassVar

from painchance.engines.doom.actions.spec import Spec, ThingPointer, WeaponPointer
from painchance.engines.doom.sim.ids import sounds
from painchance.engines.doom.sim.player.player import Layer, Player
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World


class Pain(ThingPointer):
    spec: ClassVar = Spec("A_Pain", "Makes the thing's pain sound.", cosmetic=True)

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, thing.kind.pain_sound)


class XScream(ThingPointer):
    spec: ClassVar = Spec("A_XScream", "Makes the sound of bursting.", cosmetic=True)

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.GIB)


class PlayerScream(ThingPointer):
    spec: ClassVar = Spec("A_PlayerScream", "Makes the player's death cry.", cosmetic=True)

    def run(self, world: World, thing: Thing) -> None:
        hard = thing.health < -50 and not world.settings.shareware
        world.sound(thing, sounds.PLAYER_HARD_DEATH if hard else sounds.PLAYER_DEATH)


class VileStart(ThingPointer):
    spec: ClassVar = Spec("A_VileStart", "Makes the arch-vile's attack sound.", cosmetic=True)

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.VILE_ATTACK)


class BrainPain(ThingPointer):
    spec: ClassVar = Spec("A_BrainPain", "Makes the brain's pain sound.", cosmetic=True)

    def run(self, world: World, thing: Thing) -> None:
        world.sound(None, sounds.BRAIN_PAIN)


class BFGsound(WeaponPointer):
    spec: ClassVar = Spec("A_BFGsound", "Makes the BFG's sound.", cosmetic=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        world.sound(player.body, sounds.BFG)


class OpenShotgun2(WeaponPointer):
    spec: ClassVar = Spec("A_OpenShotgun2", "Makes the sound of breaking the gun.", cosmetic=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        world.sound(player.body, sounds.SUPER_SHOTGUN_OPEN)


class LoadShotgun2(WeaponPointer):
    spec: ClassVar = Spec("A_LoadShotgun2", "Makes the sound of loading shells.", cosmetic=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        world.sound(player.body, sounds.SUPER_SHOTGUN_LOAD)


class Light0(WeaponPointer):
    spec: ClassVar = Spec("A_Light0", "Ends the light of a muzzle flash.", cosmetic=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        player.light = 0


class Light1(WeaponPointer):
    spec: ClassVar = Spec("A_Light1", "Brightens the view a little.", cosmetic=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        player.light = 1


class Light2(WeaponPointer):
    spec: ClassVar = Spec("A_Light2", "Brightens the view more.", cosmetic=True)

    def run_on_weapon(self, world: World, player: Player, layer: Layer) -> None:
        player.light = 2
