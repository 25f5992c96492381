"""Dying, exploding, and what the last death of a kind does to the level."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.doom.chasing import cry, vary
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim.combat import blast
from painchance.engines.doom.sim.eternity import damage, terrain
from painchance.engines.doom.sim.ids import flags, sounds
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import short
from painchance.engines.doom.sim.specials import numbered, triggers
from painchance.engines.doom.sim.specials.effect import Effect
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import NORMAL_EXIT, World
from painchance.model.effects import deals

_BOSS_TAG: Final = 666
_SECOND_BOSS_TAG: Final = 667

# By episode and map: the flag of the boss there.
_EPISODE_BOSSES: Final = {
    (1, 8): flags.E1M8BOSS,
    (2, 8): flags.E2M8BOSS,
    (3, 8): flags.E3M8BOSS,
    (4, 6): flags.E4M6BOSS,
    (4, 8): flags.E4M8BOSS,
}
# What Eternity does for each flag. No effect means the exit.
_REWARDS: Final[list[tuple[int, Effect | None, int]]] = [
    (flags.MAP07BOSS1, numbered.LOWER_TO_LOWEST, _BOSS_TAG),
    (flags.MAP07BOSS2, numbered.RAISE_BY_TEXTURE, _SECOND_BOSS_TAG),
    (flags.E1M8BOSS, numbered.LOWER_TO_LOWEST, _BOSS_TAG),
    (flags.E2M8BOSS, None, 0),
    (flags.E3M8BOSS, None, 0),
    (flags.E4M6BOSS, numbered.OPEN_DOOR_FAST, _BOSS_TAG),
    (flags.E4M8BOSS, numbered.LOWER_TO_LOWEST, _BOSS_TAG),
]


def fall(world: World, thing: Thing) -> None:
    thing.flags &= ~flags.SOLID
    if thing.kind.drops and not world.rules.old_pointers:
        damage.drop_items(world, thing, True)


def blow_up(world: World, thing: Thing, amount: i64, reach: i64) -> None:
    blast.explode(world, thing, thing.target, amount, reach)
    if world.rules.terrain:
        terrain.explode_over(world, thing, reach)


class Fall(ThingPointer):
    spec: ClassVar = Spec("A_Fall", "Lets others walk over the thing.")

    def run(self, world: World, thing: Thing) -> None:
        fall(world, thing)


class Scream(ThingPointer):
    spec: ClassVar = Spec(
        "A_Scream", "Makes the death sound, which for some is a random draw.", traits=("idle",)
    )

    def run(self, world: World, thing: Thing) -> None:
        sound = vary(world, thing.kind.death_sound, sounds.ZOMBIE_DEATH, 3, streams.SCREAM)
        cry(world, thing, vary(world, sound, sounds.IMP_DEATH, 2, streams.SCREAM))


class Explode(ThingPointer):
    spec: ClassVar = Spec(
        "A_Explode",
        "Blasts for up to 128, blaming the thing's target.",
        damage=deals("blast", 128, radius=128),
    )

    def run(self, world: World, thing: Thing) -> None:
        blow_up(world, thing, 128, 128)


class KeenDie(ThingPointer):
    spec: ClassVar = Spec("A_KeenDie", "Falls. The last of its kind opens doors tagged 666.")

    def run(self, world: World, thing: Thing) -> None:
        fall(world, thing)
        if _is_last_alive(world, thing):
            _work(world, thing, numbered.OPEN_DOOR, _BOSS_TAG)


class BossDeath(ThingPointer):
    spec: ClassVar = Spec("A_BossDeath", "The last of its kind does what the map has for it.")

    def is_harmless(self, world: World) -> bool:
        """Of Doom II's maps, only MAP07 makes it look at its thing."""
        chosen = world.settings
        return chosen.commercial and chosen.map != 7 and not chosen.boss_actions

    def run(self, world: World, thing: Thing) -> None:
        chosen = world.settings
        if chosen.boss_actions is None and world.rules.behaviour_by_flags:
            _reward_by_flags(world, thing)
            return
        if chosen.boss_actions is None and not _is_boss_here(world, thing):
            return
        if world.player.health <= 0 or not _is_last_alive(world, thing):
            return
        if chosen.boss_actions is not None:
            for action in chosen.boss_actions:
                if action.kind_number == thing.kind.number:
                    triggers.imagine(world, thing, short(action.special), short(action.tag), True)
        elif chosen.commercial and not thing.flags2 & flags.MAP07BOSS1:
            _work(world, thing, numbered.RAISE_BY_TEXTURE, _SECOND_BOSS_TAG)
        elif chosen.commercial or chosen.episode == 1 or (chosen.episode == 4 and chosen.map == 8):
            _work(world, thing, numbered.LOWER_TO_LOWEST, _BOSS_TAG)
        elif chosen.episode == 4:
            _work(world, thing, numbered.OPEN_DOOR_FAST, _BOSS_TAG)
        else:
            world.exit = NORMAL_EXIT


def is_last_boss(world: World, thing: Thing, flag2: i64, flag3: i64) -> bool:
    """Whether the map waits for things with this flag, and no other with it lives."""
    chosen = world.settings
    if chosen.boss_flags is not None:
        awaited = chosen.boss_flags
    elif chosen.commercial:
        awaited = (flags.MAP07BOSS1 | flags.MAP07BOSS2 if chosen.map == 7 else 0, 0)
    else:
        awaited = (_EPISODE_BOSSES.get((chosen.episode, chosen.map), 0), 0)
    if not (thing.flags2 & flag2 & awaited[0] or thing.flags3 & flag3 & awaited[1]):
        return False
    for other in world.search():
        if other is not thing and other.health > 0:
            if other.flags2 & flag2 or other.flags3 & flag3:
                return False
    return True


def _reward_by_flags(world: World, thing: Thing) -> None:
    for flag, effect, tag in _REWARDS:
        if world.player.health > 0 and is_last_boss(world, thing, flag, 0):
            if effect is None:
                world.exit = NORMAL_EXIT
                return
            _work(world, thing, effect, tag)


def _is_boss_here(world: World, thing: Thing) -> bool:
    chosen = world.settings
    if chosen.commercial:
        return chosen.map == 7 and thing.flags2 & (flags.MAP07BOSS1 | flags.MAP07BOSS2) != 0
    if world.rules.any_boss_ends_episode and chosen.episode < 4:
        return chosen.map == 8 and (chosen.episode == 1 or not thing.flags2 & flags.E1M8BOSS)
    if not 1 <= chosen.episode <= 4:
        return chosen.map == 8
    return thing.flags2 & _EPISODE_BOSSES.get((chosen.episode, chosen.map), 0) != 0


def _is_last_alive(world: World, thing: Thing) -> bool:
    for other in world.search():
        if other.kind is thing.kind and other.health > 0 and other is not thing:
            return False
    return True


def _work(world: World, thing: Thing, effect: Effect, tag: i64) -> None:
    effect.run(world, triggers.imaginary_trigger(world, thing, 0, tag))
