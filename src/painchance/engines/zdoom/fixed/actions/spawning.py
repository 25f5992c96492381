"""Spawning things other than aimed missiles, and disposing of them."""

from __future__ import annotations

import math
from typing import ClassVar, Final

from mypy_extensions import i64

from painchance.engines.doom.sim.content import ThingType
from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.math import trig
from painchance.engines.doom.sim.math.fixed import UNIT, mul, unsigned, wrap
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.spec import HURTS, SHARED, Declared, Spec
from painchance.engines.zdoom.fixed.sim import (
    contact,
    guns,
    harm,
    marks,
    missiles,
    pain,
    states,
    units,
)
from painchance.engines.zdoom.fixed.sim.actor import actor_of, count_attack, has, traits_of
from painchance.engines.zdoom.fixed.sim.units import OTHER, fixed
from painchance.engines.zdoom.fixed.vm import code
from painchance.engines.zdoom.fixed.vm.code import Call
from painchance.model.effects import deals

# A_SpawnItemEx's flags.
_ABSOLUTE_POSITION: Final = 1 << 1
_ABSOLUTE_ANGLE: Final = 1 << 2
_ABSOLUTE_VELOCITY: Final = 1 << 3
_SETS_MASTER: Final = 1 << 4
_ANYWHERE: Final = 1 << 5
_TELEFRAGS: Final = 1 << 6
_PASSES_PITCH: Final = 1 << 9
_PASSES_POINTERS: Final = 1 << 10
_TIMES_SPEED: Final = 1 << 13
_PASSES_SCALE: Final = 1 << 14
_PASSES_SPECIAL: Final = 1 << 15
_PASSES_ALPHA: Final = 1 << 18
_SETS_TARGET: Final = 1 << 20
_SETS_TRACER: Final = 1 << 21
_NO_POINTERS: Final = 1 << 22
_IS_ORIGINATOR: Final = 1 << 23
_BECOMES_TARGET: Final = 1 << 26
_BECOMES_MASTER: Final = 1 << 27
_BECOMES_TRACER: Final = 1 << 28


def owner_of(thing: Thing) -> Thing:
    """Whoever fired a missile, through any chain of missiles."""
    for _ in range(i64(32)):
        if not (thing.flags | thing.kind.flags) & flags.MISSILE or thing.target is None:
            break
        thing = thing.target
    return thing


def _spawn(
    call: Call, kind: ThingType | None, x: i64, y: i64, z: i64, options: i64
) -> Thing | None:
    world = call.world
    parent = call.thing
    kind = None if kind is None else states.chosen(world, kind)
    if kind is None or (traits_of(kind).is_decor and options < _BECOMES_TARGET):
        return None
    if call.actor.damage_type == "massacre" and traits_of(kind).has(marks.ISMONSTER):
        return None
    child = states.place(world, kind, parent.x + x, parent.y + y, parent.z + z)
    actor = actor_of(child)
    origin = parent if options & _IS_ORIGINATOR else owner_of(parent)
    child.angle = parent.angle
    if options & _PASSES_POINTERS:
        child.target = parent.target
        child.tracer = parent.tracer
        actor.master = call.actor.master
    if not actor.has(marks.ISMONSTER):
        child.target = child.target if options & _PASSES_POINTERS else origin
        if actor.traits.is_harmful:
            count_attack(world, parent)
    elif not options & _ANYWHERE and not contact.try_move(world, child, child.x, child.y):
        states.remove(world, child)
        call.result = 0.0
        return None
    elif not options & _NO_POINTERS and (origin.player is not None or has(origin, marks.ISMONSTER)):
        child.flags = child.flags & ~flags.FRIEND | origin.flags & flags.FRIEND
        actor.heard = child.target = (
            origin.target if origin.player is None else origin.player.attacker
        )
    _relate(call, child, origin, options)
    return child


def _relate(call: Call, child: Thing, origin: Thing, options: i64) -> None:
    actor = actor_of(child)
    parent = call.actor
    if options & _NO_POINTERS:
        child.target = child.tracer = actor.master = None
    if options & _SETS_MASTER:
        actor.master = origin
    if options & _SETS_TARGET:
        child.target = origin
    if options & _SETS_TRACER:
        child.tracer = origin
    if options & _PASSES_PITCH:
        actor.pitch = parent.pitch
    if options & _PASSES_ALPHA:
        actor.alpha = parent.alpha
    if options & _PASSES_SCALE:
        actor.scale_x = parent.scale_x
        actor.scale_y = parent.scale_y
    if options & _BECOMES_TARGET:
        call.thing.target = child
    if options & _BECOMES_MASTER:
        parent.master = child
    if options & _BECOMES_TRACER:
        call.thing.tracer = child


class SpawnItem(Declared):
    spec: ClassVar = Spec(
        "A_SpawnItem",
        "Spawns a thing ahead of it.",
        signature="itemtype:class distance=0 zheight=0 useammo=1 ~transfer_translation",
        traits=("idle",),
        damage=deals("spawn"),
    )

    def run(self, call: Call) -> None:
        paid = call.switch("useammo")
        if call.layer is None or not paid or guns.spend(call.world):
            x, y = trig.rotate(call.fixed("distance"), 0, call.thing.angle)
            _spawn(
                call,
                call.kind("itemtype"),
                x,
                y,
                call.fixed("zheight"),
                _SETS_MASTER if paid else 0,
            )


class SpawnItemEx(Declared):
    spec: ClassVar = Spec(
        "A_SpawnItemEx",
        "Spawns a thing at an offset, with a velocity.",
        signature="itemtype:class xofs=0 yofs=0 zofs=0 xvel=0 yvel=0 zvel=0 angle=0 flags=0 "
        "failchance=0 ~tid",
        traits=("idle",),
        damage=deals("spawn"),
    )

    def run(self, call: Call) -> None:
        kind = call.kind("itemtype")
        if kind is None or call.world.rng.draw(OTHER) < call.whole("failchance"):
            return
        options = call.options("flags", ~(_TELEFRAGS | _PASSES_SPECIAL))
        angle = call.angle("angle") + (0 if options & _ABSOLUTE_ANGLE else call.thing.angle)
        x = call.fixed("xofs")
        y = call.fixed("yofs")
        if not options & _ABSOLUTE_POSITION:
            x, y = trig.rotate(x, -y, angle)
        child = _spawn(call, kind, x, y, call.fixed("zofs"), options)
        if child is None:
            return
        scale = actor_of(child).speed if options & _TIMES_SPEED else 1.0
        x = fixed(call.real("xvel") * scale)
        y = fixed(call.real("yvel") * scale)
        if not options & _ABSOLUTE_VELOCITY:
            x, y = trig.rotate(x, -y, angle)
        child.momx = x
        child.momy = y
        child.momz = fixed(call.real("zvel") * scale)
        child.angle = unsigned(angle)


class SpawnDebris(Declared):
    spec: ClassVar = Spec(
        "A_SpawnDebris",
        "Scatters as many pieces as their class has health.",
        signature="spawntype:class ~transfer_translation mult_h=1 mult_v=1",
        damage=deals("debris"),
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        rng = world.rng
        kind = call.kind("spawntype")
        for index in range(0 if kind is None else kind.health):
            x = thing.x + (rng.draw(OTHER) - 128 << 12)
            y = thing.y + (rng.draw(OTHER) - 128 << 12)
            piece = states.spawn(world, kind, x, y, thing.z + (rng.draw(OTHER) * thing.height >> 8))
            if piece is None:
                return
            frames = traits_of(piece.kind).frames
            if index < len(frames):
                states.enter(world, piece, frames[index])
            piece.momz = mul(call.fixed("mult_v"), ((rng.draw(OTHER) & 7) + 5) * UNIT)
            piece.momx = mul(call.fixed("mult_h"), rng.spread(OTHER) << 10)
            piece.momy = mul(call.fixed("mult_h"), rng.spread(OTHER) << 10)


class ThrowGrenade(Declared):
    spec: ClassVar = Spec(
        "A_ThrowGrenade",
        "Lobs a thing.",
        signature="itemtype:class zheight=0 xyvel=0 zvel=0 useammo=1",
        damage=deals("thrown"),
    )

    def run(self, call: Call) -> None:
        world = call.world
        thing = call.thing
        if call.layer is not None and call.switch("useammo") and not guns.spend(world):
            return
        z = thing.z + call.fixed("zheight") + 35 * UNIT
        grenade = missiles.spawn(world, thing, call.kind("itemtype"), 0.0, z)
        if grenade is None:
            return
        speed = call.real("xyvel") or actor_of(grenade).speed
        lift = call.real("zvel")
        climb = units.radians(-call.actor.pitch)
        angle = thing.angle + ((world.rng.draw(OTHER) & 7) - 4 << 24)
        missiles.point(grenade, angle, speed * math.cos(climb) - lift * math.sin(climb))
        grenade.momx = wrap(grenade.momx + (thing.momx >> 1))
        grenade.momy = wrap(grenade.momy + (thing.momy >> 1))
        grenade.momz = fixed(speed * math.sin(climb) + lift * math.cos(climb))
        missiles.release(world, grenade, thing)


def _relatives(call: Call, name: str) -> list[Thing]:
    """Those that a function such as A_KillChildren names, and that pass its filters."""
    thing = call.thing
    if name.endswith(("children", "siblings")):
        master = thing if name.endswith("children") else call.actor.master
        found = [
            each
            for each in call.world.search()
            if each is not thing and master is not None and actor_of(each).master is master
        ]
    else:
        selector = code.SELF if name.endswith("self") else code.TARGET
        if name.endswith(("master", "tracer")):
            selector = code.MASTER if name.endswith("master") else code.TRACER
        one = call.select(thing, selector)
        found = [] if one is None else [one]
    if not found:
        return found
    wanted = call.kind("filter")
    species = call.text("species")
    return [
        each
        for each in found
        if (wanted is None or each.kind is wanted) and species in ("", actor_of(each).species)
    ]


class Kill(Declared):
    spec: ClassVar = Spec(
        "A_KillTarget A_KillMaster A_KillTracer A_KillChildren A_KillSiblings",
        "Kills those that it names.",
        signature="damagetype:name= flags=0 filter:class= species:name= !src !inflict",
        effect=SHARED,
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 9)
        excuses = (
            pain.NO_ARMOR | pain.NO_FACTOR | (pain.FOILS_INVULNERABILITY if options & 1 else 0)
        )
        excuses |= pain.FOILS_BUDDHA if options & 8 else 0
        for victim in _relatives(call, self.name):
            harm.hurt(
                call.world,
                victim,
                call.thing,
                call.thing,
                victim.health,
                call.text("damagetype"),
                excuses,
            )


class Damage(Declared):
    spec: ClassVar = Spec(
        "A_DamageSelf A_DamageTarget A_DamageMaster A_DamageTracer A_DamageChildren "
        "A_DamageSiblings",
        "Hurts those that it names, or heals them.",
        signature="amount damagetype:name= flags=0 filter:class= species:name= !src !inflict",
        effect=HURTS,
        variants=(Spec("A_DamageSelf", damage=deals("self")),),
    )

    def run(self, call: Call) -> None:
        options = call.options("flags", 63)
        excuses = (pain.FOILS_INVULNERABILITY if options & 1 else 0) | (
            0 if options & 2 and not options & 4 else pain.NO_ARMOR
        )
        excuses |= (pain.NO_FACTOR if options & 12 else 0) | (
            pain.FOILS_BUDDHA if options & 16 else 0
        )
        excuses |= pain.NO_PROTECTION if options & 32 else 0
        for victim in _relatives(call, self.name):
            amount = call.whole("amount") + (victim.health if options & 4 else 0)
            if amount > 0:
                harm.hurt(
                    call.world,
                    victim,
                    call.thing,
                    call.thing,
                    amount,
                    call.text("damagetype"),
                    excuses,
                )
            elif amount < 0:
                harm.heal(victim, -amount, 0)


class Remove(Declared):
    spec: ClassVar = Spec(
        "A_RemoveTarget A_RemoveMaster A_RemoveTracer",
        "Removes a monster that it names.",
        signature="!flags filter:class= species:name=",
        effect=SHARED,
    )

    def run(self, call: Call) -> None:
        for each in _relatives(call, self.name):
            if has(each, marks.ISMONSTER):
                states.remove(call.world, each)


class RemoveFamily(Declared):
    spec: ClassVar = Spec(
        "A_RemoveChildren A_RemoveSiblings",
        "Removes the dead monsters that it names, or all.",
        signature="removeall=0 !flags filter:class= species:name=",
        effect=SHARED,
    )

    def run(self, call: Call) -> None:
        for each in _relatives(call, self.name):
            if has(each, marks.ISMONSTER) and (each.health <= 0 or call.switch("removeall")):
                states.remove(call.world, each)


class RemoveSelf(Declared):
    spec: ClassVar = Spec("Thing_Remove", "Removes it.", signature="!tid")

    def run(self, call: Call) -> None:
        states.remove(call.world, call.thing)


class Die(Declared):
    spec: ClassVar = Spec("A_Die", "Kills it.", signature="damagetype:name=", role="die")

    def run(self, call: Call) -> None:
        thing = call.thing
        harm.hurt(call.world, thing, None, None, thing.health, call.text("damagetype"), pain.FORCED)
