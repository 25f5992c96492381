"""What a hit leaves behind: puffs and blood."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import effects, litter
from painchance.engines.doom.sim.combat.effects import Blood, Puff
from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags, kinds
from painchance.engines.doom.sim.math import streams
from painchance.engines.doom.sim.math.fixed import UNIT, quotient
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.doom.sim.world import World

MELEE_RANGE: Final = 64 << 16

_UNHURT: Final[i64] = flags.INVULNERABLE | flags.DORMANT
_USUAL_MANNERS: Final = {
    effects.IMPACT: "heretic",
    effects.RIP: "hereticrip",
    effects.CRUSH: "crush",
}


def puff(world: World, x: i64, y: i64, z: i64) -> None:
    """P_SpawnPuff. Doom's own, without Eternity's puff types."""
    z += world.rng.spread(streams.PUFF) << 10
    if litter.is_left_out(world, litter.PUFFS, x, y, streams.PUFF):
        return
    thing = spawning.spawn_stock(world, kinds.PUFF, x, y, z)
    thing.momz = UNIT
    spawning.hasten(world, thing, streams.PUFF)
    if world.player.leftovers.attack_range == MELEE_RANGE:
        frames.set_state(world, thing, world.content.frame(frames.MELEE_PUFF))


def mark_wall(world: World, shooter: Thing, x: i64, y: i64, z: i64) -> None:
    if world.puff is None:
        puff(world, x, y, z)
    else:
        _custom_puff(world, world.puff, shooter, None, x, y, z)


def mark_thing(
    world: World, shooter: Thing, victim: Thing, x: i64, y: i64, z: i64, amount: i64
) -> Thing:
    """Spawns the puff or blood of a shot that hits a thing, and gives the inflictor."""
    style = world.puff
    dry = victim.flags & flags.NOBLOOD != 0 or victim.flags2 & _UNHURT != 0
    if style is None:
        if dry:
            puff(world, x, y, z)
        else:
            bleed(world, victim, shooter, effects.SHOT, x, y, z, amount)
        return shooter
    made: Thing | None = None
    if dry or style.on_things:
        made = _custom_puff(world, style, shooter, victim, x, y, z)
    inflictor = made if made is not None and style.inflicts else shooter
    if not dry and not style.bloodless and not inflictor.flags3 & flags.BLOODLESSIMPACT:
        if not style.sometimes_dry or world.rng.draw(streams.PUFF_BLOOD) < 192:
            bleed(world, victim, shooter, effects.SHOT, x, y, z, amount)
    return inflictor


def _custom_puff(
    world: World, style: Puff, shooter: Thing, victim: Thing | None, x: i64, y: i64, z: i64
) -> Thing | None:
    sound = style.sound
    if victim is not None:
        hit_sound = style.hit_sound
        dry = style.no_blood_puff if victim.flags & flags.NOBLOOD else None
        style = dry or style.hit_puff or style
        sound = style.hit_sound or hit_sound or style.sound
    if style.z_spread != 0:
        z += world.rng.spread(streams.PUFF) * quotient(style.z_spread, 256)
    if style.kind is None:
        return None
    thing = spawning.spawn(world, style.kind, x, y, z)
    if style.random_tics:
        spawning.hasten(world, thing, streams.PUFF)
    world.sound(thing, sound)
    thing.momz = style.up_speed
    if world.player.leftovers.attack_range == MELEE_RANGE:
        frames.jump(world, thing, style.melee_frame)
    if style.blames_shooter:
        thing.target = shooter
    return thing


def bleed(
    world: World, victim: Thing, inflictor: Thing, cause: i64, x: i64, y: i64, z: i64, amount: i64
) -> None:
    """P_SpawnBlood."""
    if inflictor.flags3 & flags.BLOODLESSIMPACT and cause != effects.CRUSH:
        return
    own = victim.kind.blood
    if not own or cause not in own:
        kind = world.content.kind(kinds.BLOOD)
        if cause == effects.SHOT or (cause == effects.RIP and not world.rules.eternity_pointers):
            _spurt(world, kind, x, y, z, amount)
            return
        blood: Blood | None = Blood(kind, _USUAL_MANNERS[cause])
    else:
        blood = own[cause]
    if blood is None:
        return
    manner = blood.manner
    if manner == "doom":
        _spurt(world, blood.kind, x, y, z, amount)
    elif manner == "crush":
        fling(world, spawning.spawn(world, blood.kind, x, y, z), streams.CRUSH, 12)
    elif manner == "strife":
        _spurt_by_thirds(world, blood.kind, x, y, z, amount)
    elif manner == "heretic" or manner == "hexen":
        drop = spawning.spawn(world, blood.kind, x, y, z)
        drop.target = victim
        fling(world, drop, streams.RAVEN_BLOOD, 10 if manner == "hexen" else 9)
        drop.momz = (3 if manner == "hexen" else 2) * UNIT
    elif manner == "hereticrip" or manner == "hexenrip":
        _trail(world, blood.kind, inflictor, manner == "hereticrip")


def fling(world: World, thing: Thing, stream: i64, shift: i64) -> None:
    """Sends it off level, in a random direction."""
    thing.momx = world.rng.spread(stream) << shift
    thing.momy = world.rng.spread(stream) << shift


def _spurt(world: World, kind: ThingType, x: i64, y: i64, z: i64, amount: i64) -> None:
    z += world.rng.spread(streams.BLOOD) << 10
    if kind.number == kinds.BLOOD and litter.is_left_out(world, litter.BLOOD, x, y, streams.BLOOD):
        return
    drop = spawning.spawn(world, kind, x, y, z)
    drop.momz = 2 * UNIT
    spawning.hasten(world, drop, streams.BLOOD)
    if amount <= 12:
        frame = world.content.frame(frames.SMALLEST_BLOOD if amount < 9 else frames.SMALL_BLOOD)
        if kind.labels:
            frame = kind.labels.get("blood3" if amount < 9 else "blood2", frame)
        frames.set_state(world, drop, frame)


def _spurt_by_thirds(world: World, kind: ThingType, x: i64, y: i64, z: i64, amount: i64) -> None:
    drop = spawning.spawn(world, kind, x, y, z + (world.rng.spread(streams.STRIFE_BLOOD) << 10))
    drop.momz = 2 * UNIT
    if amount <= 13:
        label = "blood2" if amount < 7 else "blood1" if amount < 10 else "blood0"
        frames.jump(world, drop, kind.labels.get(label))


def _trail(world: World, kind: ThingType, ripper: Thing, weightless: bool) -> None:
    rng = world.rng
    x = ripper.x + (rng.spread(streams.RIP_BLOOD) << 12)
    y = ripper.y + (rng.spread(streams.RIP_BLOOD) << 12)
    drop = spawning.spawn(world, kind, x, y, ripper.z + (rng.spread(streams.RIP_BLOOD) << 12))
    if weightless:
        drop.flags |= flags.NOGRAVITY
    drop.momx = quotient(ripper.momx, 2)
    drop.momy = quotient(ripper.momy, 2)
    drop.tics = max(drop.tics + (rng.draw(streams.RIP_BLOOD) & 3), i64(1))
