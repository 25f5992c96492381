"""Waking, chasing and keeping up an attack."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.ids import flags, sounds
from painchance.engines.doom.sim.map import sight
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import unsigned, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters, targeting, walking
from painchance.engines.doom.sim.thing import NO_DIR, Thing
from painchance.engines.doom.sim.world import World

_PURSUIT: Final = 100


def vary(world: World, sound: i64, first: i64, count: i64, stream: i64) -> i64:
    """Any of a run of like sounds stands for a random one of them."""
    return first + world.rng.draw(stream) % count if first <= sound < first + count else sound


def cry(world: World, monster: Thing, sound: i64) -> None:
    world.sound(None if monster.flags2 & (flags.BOSS | flags.FULLVOLSOUNDS) else monster, sound)


class Look(ThingPointer):
    spec: ClassVar = Spec("A_Look", "Wakes the monster if it hears or sees a foe.", role="look")

    def run(self, world: World, thing: Thing) -> None:
        thing.threshold = 0
        thing.pursue_count = 0
        all_round = thing.flags3 & flags.LOOKALLAROUND != 0
        if thing.flags & flags.FRIEND:
            wakes = targeting.find_target(world, thing, all_round) or (
                not _is_baffled(thing) and _hears(world, thing)
            )
        else:
            wakes = not _is_baffled(thing) and (
                _hears(world, thing) or targeting.find_target(world, thing, all_round)
            )
        if wakes:
            sound = vary(world, thing.kind.see_sound, sounds.ZOMBIE_SEE, 3, streams.SEE)
            cry(world, thing, vary(world, sound, sounds.IMP_SEE, 2, streams.SEE))
            frames.set_state(world, thing, thing.kind.see_frame)


def _is_baffled(monster: Thing) -> bool:
    """Whether it lies in ambush, and the noise came from something that cannot be seen."""
    culprit = monster.sector.noise_maker
    if culprit is None or not culprit.flags3 & flags.TOTALINVISIBLE:
        return False
    return monster.flags & flags.AMBUSH != 0 and culprit.flags & flags.SHOOTABLE != 0


def _hears(world: World, monster: Thing) -> bool:
    """A deaf monster takes the noise maker as its target too, but waits until it can see him."""
    culprit = monster.sector.noise_maker
    if culprit is None or not culprit.flags & flags.SHOOTABLE:
        return False
    monster.target = culprit
    return not monster.flags & flags.AMBUSH or sight.check_sight(world, monster, culprit)


def chase(world: World, monster: Thing) -> None:
    if monster.reaction_time:
        monster.reaction_time -= 1
    target = monster.target
    if monster.threshold:
        monster.threshold -= 1
        if target is None or target.health <= 0:
            monster.threshold = 0
    if monster.retreat_steps:
        attack_checks.face_target(world, monster)
    else:
        turn_to_move_dir(monster)
    if target is None or not target.flags & flags.SHOOTABLE:
        if not targeting.find_target(world, monster, True):
            frames.set_state(world, monster, monster.kind.spawn_frame)
        return
    if monster.flags & flags.JUSTATTACKED:
        monster.flags &= ~flags.JUSTATTACKED
        if not _is_fast(world, monster):
            walking.new_chase_dir(world, monster)
        return
    if _attacks(world, monster, target):
        return
    if monster.threshold == 0 and world.rules.friends and _changes_target(world, monster, target):
        return
    if monster.retreat_steps:
        monster.retreat_steps -= 1
    monster.move_count -= 1
    if monster.move_count < 0 or not walking.step(world, monster):
        walking.new_chase_dir(world, monster)
    grunt(world, monster)


def grunt(world: World, monster: Thing) -> None:
    """Now and then makes its active sound."""
    sound = monster.kind.active_sound
    if sound and world.rng.draw(streams.SEE) < 3:
        if monster.flags3 & flags.ACTSEESOUND and world.rng.draw(streams.ACTIVE_SOUND) < 128:
            sound = monster.kind.see_sound or sound
        world.sound(None if monster.flags3 & flags.LOUDACTIVE else monster, sound)


def _is_fast(world: World, monster: Thing) -> bool:
    return world.fast or monster.flags3 & flags.ALWAYSFAST != 0


def turn_to_move_dir(monster: Thing) -> None:
    """By an eighth of a turn."""
    if monster.move_dir != NO_DIR:
        eighths = monster.angle >> 29
        error = wrap((eighths - monster.move_dir) << 29)
        if error != 0:
            eighths += -1 if error > 0 else 1
        monster.angle = unsigned(eighths << 29)


def _attacks(world: World, monster: Thing, target: Thing) -> bool:
    if monster.flags3 & flags.SUPERFRIEND and rosters.are_friends(monster, target):
        return False
    kind = monster.kind
    shoots = kind.missile_frame.number != 0
    if kind.melee_frame.number != 0 and attack_checks.is_in_melee_range(world, monster, target):
        world.sound(monster, kind.attack_sound)
        frames.set_state(world, monster, kind.melee_frame)
        if not shoots:
            monster.flags |= flags.JUSTHIT  # a friend stays on a foe that it is hitting
        return True
    if shoots and (monster.move_count == 0 or _is_fast(world, monster)):
        if attack_checks.decides_to_shoot(world, monster, target):
            frames.set_state(world, monster, kind.missile_frame)
            monster.flags |= flags.JUSTATTACKED
            return True
    return False


def _changes_target(world: World, monster: Thing, target: Thing) -> bool:
    if world.rules.help_friends and targeting.find_friend_in_need(world, monster):
        return True
    if monster.pursue_count:
        monster.pursue_count -= 1
        return False
    monster.pursue_count = _PURSUIT
    if not _is_worth_pursuing(world, monster, target):
        if targeting.find_target(world, monster, True):
            return True
    if monster.flags & flags.FRIEND and monster.kind.missile_frame.number == 0:
        if not monster.flags & flags.JUSTHIT:
            return targeting.find_player(world, monster, True)
        monster.flags &= ~flags.JUSTHIT
    return False


def _is_worth_pursuing(world: World, monster: Thing, target: Thing) -> bool:
    if target.health <= 0:
        return False
    if world.rules.never_change_target:
        return True
    may_infight = world.rules.infighting and not monster.flags & flags.FRIEND
    hostile = may_infight or rosters.are_opposed(monster, target)
    return hostile and sight.check_sight(world, monster, target)


class Chase(ThingPointer):
    spec: ClassVar = Spec(
        "A_Chase", "Steps toward the target, or starts an attack on it.", role="chase"
    )

    def run(self, world: World, thing: Thing) -> None:
        chase(world, thing)


class Hoof(ThingPointer):
    spec: ClassVar = Spec("A_Hoof", "Chase, with the cyberdemon's hoof sound.", role="chase")

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.HOOF)
        chase(world, thing)


class Metal(ThingPointer):
    spec: ClassVar = Spec("A_Metal", "Chase, with a heavy metal footstep.", role="chase")

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.METAL)
        chase(world, thing)


class BabyMetal(ThingPointer):
    spec: ClassVar = Spec("A_BabyMetal", "Chase, with the arachnotron's footstep.", role="chase")

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.ARACHNOTRON_STEP)
        chase(world, thing)


class FaceTarget(ThingPointer):
    spec: ClassVar = Spec(
        "A_FaceTarget", "Turns to the target, roughly if that is blurred.", traits=("idle", "faces")
    )

    def run(self, world: World, thing: Thing) -> None:
        attack_checks.face_target(world, thing)


def _has_lost(world: World, monster: Thing, target: Thing | None) -> bool:
    return target is None or target.health <= 0 or not sight.check_sight(world, monster, target)


class CPosRefire(ThingPointer):
    spec: ClassVar = Spec(
        "A_CPosRefire", "Usually ends an attack on a dead or hidden target.", enters=("see",)
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if attack_checks.would_hit_friend(world, thing):
            stops = True
        elif world.rng.draw(streams.CHAINGUNNER_REFIRE) < 40:
            stops = target is not None and rosters.are_friends(thing, target)
        else:
            stops = _has_lost(world, thing, target)
        if stops:
            frames.set_state(world, thing, thing.kind.see_frame)


class SpidRefire(ThingPointer):
    spec: ClassVar = Spec(
        "A_SpidRefire", "Like CPosRefire, but quicker to give up.", enters=("see",)
    )

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if attack_checks.would_hit_friend(world, thing):
            stops = True
        elif world.rng.draw(streams.SPIDER_REFIRE) < 10:
            stops = False
        else:
            friendly = target is not None and rosters.are_friends(thing, target)
            stops = friendly or _has_lost(world, thing, target)
        if stops:
            frames.set_state(world, thing, thing.kind.see_frame)
