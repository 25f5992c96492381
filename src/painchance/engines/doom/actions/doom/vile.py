"""The arch-vile: raising the dead, and its fire."""

from __future__ import annotations

from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.actions.arguments import Argument, Arguments, in_order
from painchance.engines.doom.actions.doom.chasing import chase
from painchance.engines.doom.actions.spec import Spec, ThingPointer
from painchance.engines.doom.sim import frames, spawning
from painchance.engines.doom.sim.combat import blast, damage
from painchance.engines.doom.sim.content import Frame
from painchance.engines.doom.sim.fault import fault
from painchance.engines.doom.sim.ids import flags, kinds, sounds
from painchance.engines.doom.sim.map import placement, sides, sight
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, magnitude, mul, quotient, wrap
from painchance.engines.doom.sim.monsters import attack_checks, rosters, walking
from painchance.engines.doom.sim.physics import collision
from painchance.engines.doom.sim.thing import CRASHED, NO_DIR, Thing
from painchance.engines.doom.sim.world import World
from painchance.model.effects import deals

_FIRE_DISTANCE: Final = 24 << 16


def heal_or_chase(world: World, healer: Thing, radius: i64, frame: Frame, sound: i64) -> None:
    """Raises a corpse that the healer's next step would touch, or else takes the step."""
    corpse = _find_corpse(world, healer, radius) if healer.move_dir != NO_DIR else None
    if corpse is None:
        chase(world, healer)
        return
    attack_checks.face(world, healer, corpse)
    frames.set_state(world, healer, frame)
    world.sound(corpse, sound)
    kind = corpse.kind
    frames.set_state(world, corpse, kind.raise_frame)
    if world.rules.raises_ghosts:  # a crushed corpse has no size to restore
        corpse.height = wrap(corpse.height << 2)
    else:
        corpse.height = world.height_of(kind)
        corpse.radius = kind.radius
    corpse.flags = kind.flags
    corpse.marks &= ~CRASHED
    rosters.take_side_of(corpse, healer)
    corpse.health = kind.health
    corpse.target = None
    if world.rules.friends:
        corpse.last_enemy = None
        corpse.flags &= ~flags.JUSTHIT
    rosters.enlist(world, corpse)
    if world.observer is not None:
        world.observer.raised(corpse, healer)


def _find_corpse(world: World, healer: Thing, radius: i64) -> Thing | None:
    speed = world.speed_of(healer.kind)
    x = healer.x + speed * walking.STRIDE_X[healer.move_dir]
    y = healer.y + speed * walking.STRIDE_Y[healer.move_dir]
    margin: i64 = 2 * collision.SEARCH_MARGIN
    for column in range(world.column_of(x - margin), world.column_of(x + margin) + 1):
        for row in range(world.row_of(y - margin), world.row_of(y + margin) + 1):
            thing = world.first_in(column, row)
            while thing is not None:
                if (
                    thing.flags & flags.CORPSE
                    and thing.tics == -1
                    and thing.kind.raise_frame.number
                ):
                    apart = max(magnitude(wrap(thing.x - x)), magnitude(wrap(thing.y - y)))
                    if apart <= thing.kind.radius + radius and _has_room_to_rise(world, thing):
                        return thing
                world.looks += 1
                thing = thing.next_in_cell
    return None


def _has_room_to_rise(world: World, corpse: Thing) -> bool:
    corpse.momx = 0
    corpse.momy = 0
    height = corpse.height
    radius = corpse.radius
    as_it_lies = world.rules.raises_ghosts
    as_if_solid = not as_it_lies or world.rules.solid_corpse_test
    if as_it_lies:
        corpse.height = wrap(height << 2)
    else:
        corpse.height = world.height_of(corpse.kind)
        corpse.radius = corpse.kind.radius
    if as_if_solid:
        corpse.flags |= flags.SOLID
    fits = collision.check_position(world, corpse, corpse.x, corpse.y)
    corpse.height = height
    corpse.radius = radius
    if as_if_solid:
        corpse.flags &= ~flags.SOLID
    return fits


class VileChase(ThingPointer):
    spec: ClassVar = Spec(
        "A_VileChase",
        "Raises a corpse in its way, or else chases.",
        role="chase",
        enters=("heal", frames.VILE_HEAL),
    )

    def run(self, world: World, thing: Thing) -> None:
        radius = world.content.kind(kinds.ARCH_VILE).radius
        frame = None
        if world.rules.eternity_pointers and not world.rules.old_pointers:
            frame = thing.kind.labels.get("heal")
        if frame is None or frame.number == 0:
            frame = world.content.frame(frames.VILE_HEAL)
        heal_or_chase(world, thing, radius, frame, sounds.GIB)


def _follow(world: World, fire: Thing) -> None:
    """Keeps the fire before its victim's face while its maker can see him."""
    victim = fire.tracer
    if victim is None:
        return
    if fire.target is None:
        raise fault(
            fire, "no-target", "it follows a tracer but has no target, so the engine would crash"
        )
    if sight.check_sight(world, fire.target, victim):
        x = wrap(victim.x + mul(_FIRE_DISTANCE, trig.cosine(victim.angle)))
        y = wrap(victim.y + mul(_FIRE_DISTANCE, trig.sine(victim.angle)))
        fire.z = victim.z
        placement.move(world, fire, x, y, sides.leaf_at(world.geometry, x, y))


class Fire(ThingPointer):
    spec: ClassVar = Spec(
        "A_Fire", "Moves in front of its tracer, if its target sees that.", traits=("follows",)
    )

    def run(self, world: World, thing: Thing) -> None:
        _follow(world, thing)


class StartFire(ThingPointer):
    spec: ClassVar = Spec(
        "A_StartFire", "Fire, with the sound of catching light.", traits=("follows",)
    )

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.FIRE_START)
        _follow(world, thing)


class FireCrackle(ThingPointer):
    spec: ClassVar = Spec("A_FireCrackle", "Fire, with a crackle.", traits=("follows",))

    def run(self, world: World, thing: Thing) -> None:
        world.sound(thing, sounds.FIRE)
        _follow(world, thing)


class VileTarget(ThingPointer):
    spec: ClassVar = Spec(
        "A_VileTarget",
        "Lights the arch-vile's fire on the target.",
        extras=in_order(Argument("fire", "thing")),
        spawns=(kinds.VILE_FIRE,),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.kind = arguments.kind("fire") or arguments.content.kind(kinds.VILE_FIRE)

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is None:
            return
        y = target.x if world.rules.fire_spawns_astray else target.y
        fire = spawning.spawn(world, self.kind, target.x, y, target.z)
        thing.tracer = fire
        fire.target = thing
        fire.tracer = target
        _follow(world, fire)


class VileAttack(ThingPointer):
    spec: ClassVar = Spec(
        "A_VileAttack",
        "Hits a target in sight for 20, throws it up, and blasts for 70.",
        extras=in_order(
            Argument("sound", "sound"),
            Argument("damage", "integer", default=20),
            Argument("blast_damage", "integer", default=70),
            Argument("blast_radius", "integer", default=70),
            Argument("thrust", "fixed", default=UNIT),
            Argument("damage_type", "text"),
            Argument("blast_type", "text"),
        ),
        damage=deals("direct", "damage") + deals("blast", "blast_damage", radius="blast_radius"),
    )

    def __init__(self, arguments: Arguments) -> None:
        super().__init__(arguments)
        self.sound: i64 = arguments.number("sound") or sounds.EXPLOSION
        self.damage = arguments.number("damage")
        self.blast_damage = arguments.number("blast_damage")
        self.blast_radius = arguments.number("blast_radius")
        self.thrust = wrap(1000 * arguments.number("thrust"))
        self.damage_type = arguments.damage_type("damage_type")
        self.blast_type = arguments.damage_type("blast_type")

    def run(self, world: World, thing: Thing) -> None:
        target = attack_checks.face_target(world, thing)
        if target is None or not sight.check_sight(world, thing, target):
            return
        world.sound(thing, self.sound)
        damage.damage_thing(world, target, thing, thing, self.damage, self.damage_type)
        target = thing.target
        if target is None:
            raise fault(
                thing, "no-target", "it loses its target in mid-attack, so the engine would crash"
            )
        target.is_idle = False
        target.momz = quotient(self.thrust, damage.mass_of(target))
        fire = thing.tracer
        if fire is not None:
            fire.x = wrap(target.x - mul(_FIRE_DISTANCE, trig.cosine(thing.angle)))
            fire.y = wrap(target.y - mul(_FIRE_DISTANCE, trig.sine(thing.angle)))
            wave = blast.prepare(world, fire, thing, self.blast_damage, self.blast_radius)
            wave.damage_type = self.blast_type or thing.kind.damage_type
            blast.spread(world, wave)
