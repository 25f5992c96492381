"""Actions on an actor's target, master, tracer, children and siblings, or on all that are near."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import give_body, try_pickup
from painchance.engines.zdoom.sim.actors.relations import (
    copy_friendliness,
    species_of,
)
from painchance.engines.zdoom.sim.actors.removal import clear_counters, destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn
from painchance.engines.zdoom.sim.combat import common, pointers
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.combat.sight import IGNORE_VISIBILITY, check_sight
from painchance.engines.zdoom.sim.fields import (
    get_int,
    put_int,
)
from painchance.engines.zdoom.sim.level.blockmap import near
from painchance.engines.zdoom.sim.monsters.raising import raise_actor
from painchance.engines.zdoom.sim.physics.harm import hurt
from painchance.engines.zdoom.sim.physics.impact import explode_missile
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import (
    wrap,
)

CHILDREN: Final = -1  # beside the selectors of `pointers`
SIBLINGS: Final = -2
HEALTH: Final = handles.kind("Health")

# A_RadiusGive's flags
TO_SELF: Final = 1
TO_PLAYERS: Final = 2
TO_MONSTERS: Final = 4
TO_OBJECTS: Final = 8
TO_VOODOO_DOLLS: Final = 16
TO_CORPSES: Final = 32
NOT_TARGET: Final = 64
NOT_TRACER: Final = 128
NOT_MASTER: Final = 256
IN_CUBE: Final = 512
UNSEEN_TOO: Final = 1024
TO_MISSILES: Final = 2048
ONLY_IF_ALL: Final = 4096
TO_ITEMS: Final = 8192
TO_KILLED: Final = 16384


@final
class _Relatives:
    """They are found one by one, since what is done to each can change the rest."""

    def __init__(self, world: World, actor: Actor, relation: i64) -> None:
        self.actor = actor
        self.relation = relation
        self.only = pick(world, actor, relation) if relation >= 0 else None
        self.actors = common.all_actors(world) if relation < 0 else None

    def next(self) -> Actor | None:
        actors, found = self.actors, self.only
        self.only = None
        master = self.actor if self.relation == CHILDREN else self.actor.master
        if actors is None or master is None:
            return found
        while True:
            found = common.next_actor(actors)
            if found is None:
                return None
            if found.master is master and (found is not self.actor or self.relation == CHILDREN):
                return found


def _matches(world: World, actor: Actor, kind: Class | None, species: i64, rules: i64) -> bool:
    """The lowest bits of `rules` exclude the class, exclude the species, and let either do."""
    own = species_of(world, actor)
    by_class = kind is None or (actor.kind is kind) != (rules & 1 != 0)
    by_species = species == 0 or (own == species) != (rules & 2 != 0)
    return (by_class or by_species) if rules & 4 else (by_class and by_species)


def _damage_flags(options: i64) -> i64:
    """From the DMSS_ flags."""
    how: i64 = common.FOIL_INVULNERABILITY if options & 1 else 0
    how |= common.NO_ARMOR if options & 4 or not options & 2 else 0
    how |= common.NO_FACTOR if options & (4 | 8) else 0
    how |= common.FOIL_BUDDHA if options & 16 else 0
    return how | (common.NO_PROTECT if options & 32 else 0)


def _damage(world: World, relation: i64) -> None:
    actor, kind, amount = world.take_actor(), world.take_class(), world.take_int()
    damage_type, options, species = world.take_int(), world.take_int(), world.take_int()
    by, with_what = world.take_int(), world.take_int()
    source, inflictor = pick(world, actor, by), pick(world, actor, with_what)
    if inflictor is not None and options & 512:  # DMSS_INFLICTORDMGTYPE
        damage_type = inflictor.ints[at.DAMAGE_TYPE]
    relatives = _Relatives(world, actor, relation)
    victim = relatives.next()
    while victim is not None:
        if _matches(world, victim, kind, species, options >> 6):
            damage = wrap(amount + victim.health) if options & 4 else amount  # DMSS_KILL
            if damage > 0:
                hurt(world, victim, inflictor, source, damage, damage_type, _damage_flags(options))
            elif damage < 0:
                give_body(world, victim, -damage)
        victim = relatives.next()


def _kill(world: World, relation: i64) -> None:
    actor, kind = world.take_actor(), world.take_class()
    damage_type, options, species = world.take_int(), world.take_int(), world.take_int()
    by, with_what = world.take_int(), world.take_int()
    source, inflictor = pick(world, actor, by), pick(world, actor, with_what)
    foils_invulnerability, foils_buddha = options & 1 != 0, options & 8 != 0
    kills_missiles, spares_monsters = options & 2 != 0, options & 4 != 0
    how = common.NO_ARMOR | common.NO_FACTOR | (common.FOIL_BUDDHA if foils_buddha else 0)
    how |= common.FOIL_INVULNERABILITY if foils_invulnerability else 0
    relatives = _Relatives(world, actor, relation)
    victim = relatives.next()
    while victim is not None:
        if _matches(world, victim, kind, species, options >> 4):
            is_safe = victim.has(flags.INVULNERABLE) and not foils_invulnerability
            is_safe = is_safe or (victim.has(flags.BUDDHA) and not foils_buddha)
            if kills_missiles and victim.has(flags.MISSILE):
                if not is_safe and not victim.has(flags.NODAMAGE):
                    explode_missile(world, victim)
            if not spares_monsters:
                hurt(world, victim, inflictor, source, victim.health, damage_type, how)
        victim = relatives.next()


def _remove(world: World, relation: i64) -> None:
    takes_living = relation >= 0 or world.take_bool()
    actor, kind = world.take_actor(), world.take_class()
    options, species = world.take_int(), world.take_int()
    relatives = _Relatives(world, actor, relation)
    it = relatives.next()
    while it is not None:
        if (takes_living or it.health <= 0) and _matches(world, it, kind, species, options >> 4):
            is_monster, is_missile = it.has(flags.ISMONSTER), it.has(flags.MISSILE)
            if (
                options & 8  # RMVF_EVERYTHING
                or (options & 4 and not (is_monster and is_missile))  # RMVF_MISC
                or (is_monster and not options & 2)  # RMVF_NOMONSTERS
                or (is_missile and options & 1)  # RMVF_MISSILES
            ):
                common.remove_thing(world, it)
        it = relatives.next()


def remove(world: World) -> None:
    _remove(world, world.take_int() & 0xFFFF)


def _raise(world: World, relation: i64) -> None:
    actor, options = world.take_actor(), world.take_int()
    relatives = _Relatives(world, actor, relation)
    corpse = relatives.next()
    while corpse is not None:
        raise_actor(world, actor, corpse, options)
        corpse = relatives.next()


def _is_eligible(world: World, giver: Actor, actor: Actor, options: i64) -> bool:
    if actor is giver or actor.has(flags.MISSILE):
        return options & (TO_SELF if actor is giver else TO_MISSILES) != 0
    roles: i64 = TO_ITEMS if world.is_a(actor, common.INVENTORY) else 0
    roles |= TO_CORPSES if actor.has(flags.CORPSE) else 0
    roles |= TO_KILLED if actor.has(flags.KILLED) else 0
    if actor.health > 0:
        if actor.player is not None:
            roles |= TO_VOODOO_DOLLS if actor.own_player is None else TO_PLAYERS
        elif actor.has(flags.ISMONSTER):
            roles |= TO_MONSTERS
        elif actor.has(flags.SHOOTABLE) or actor.has(flags.VULNERABLE):
            roles |= TO_OBJECTS
    ties: i64 = NOT_TARGET if actor is giver.target else 0
    ties |= (NOT_TRACER if actor is giver.tracer else 0) | (
        NOT_MASTER if actor is giver.master else 0
    )
    ties &= options
    is_barred = ties == NOT_TARGET | NOT_TRACER | NOT_MASTER if options & ONLY_IF_ALL else ties != 0
    return roles & options != 0 and not is_barred


def _is_within(giver: Actor, actor: Actor, least: float, most: float, is_cube: bool) -> bool:
    dx, dy, dz = actor.x - giver.x, actor.y - giver.y, actor.z - giver.z + actor.height * 0.5
    if is_cube:
        return least <= max(abs(dx), abs(dy), abs(dz)) <= most
    return least * least <= dx * dx + dy * dy + dz * dz <= most * most


def _give(world: World, actor: Actor, kind: Class, amount: i64) -> bool:
    gift = spawn(world, kind, 0.0, 0.0, 0.0, False)
    if gift is None:
        return False
    put_int(
        gift,
        "amount",
        wrap(get_int(gift, "amount") * amount) if world.is_a(gift, HEALTH) else amount,
    )
    gift.set(flags.DROPPED)
    clear_counters(world, gift)
    if try_pickup(world, gift, actor):
        return True
    destroy(world, gift)
    return False


def radius_give(world: World) -> None:
    giver, item, kind = world.take_actor(), world.take_class(), world.take_class()
    most, least = world.take_float(), world.take_float()
    options, amount = world.take_int(), world.take_int() or 1
    species, limit = world.take_int(), world.take_int()
    given: i64 = 0
    actors = common.all_actors(world) if options & TO_MISSILES else None
    nearby = near(world.level, giver.x, giver.y, most)
    while item is not None and most > max(least, 0.0) and not 0 < limit <= given:
        actor = nearby.next() if actors is None else common.next_actor(actors)
        if actor is None:
            break
        world.spend(10)
        if (
            _is_eligible(world, giver, actor, options)
            and (_matches(world, actor, kind, species, options >> 15) or actor is giver)
            and _is_within(giver, actor, least, most, options & IN_CUBE != 0)
            and (options & UNSEEN_TOO or check_sight(world, actor, giver, IGNORE_VISIBILITY))
            and _give(world, actor, item, amount)
        ):
            given += 1
    world.push_int(given)


def get_pointer(world: World) -> None:
    world.push_ref(pick(world, world.take_actor(), world.take_int()))


def rearrange_pointers(world: World) -> None:
    actor = world.take_actor()
    wanted = [world.take_int(), world.take_int(), world.take_int()]
    options = world.take_int()
    before: dict[int, Actor | None] = {
        pointers.TARGET: actor.target,
        pointers.MASTER: actor.master,
        pointers.TRACER: actor.tracer,
        pointers.NULL: None,
    }
    for index, selector in enumerate(wanted):
        field = pointers.TARGET << index
        if selector != field and selector in before:
            pointers.assign(world, actor, field, before[selector], options)


def transfer_pointer(world: World) -> None:
    actor, giver, taker = world.take_actor(), world.take_int(), world.take_int()
    from_field, to_field, options = world.take_int(), world.take_int(), world.take_int()
    source, recipient = pick(world, actor, giver), pick(world, actor, taker)
    if recipient is not None:
        value = pick(world, source, from_field)
        pointers.assign(
            world, recipient, to_field or from_field, None if value is recipient else value, options
        )


def copy_friends(world: World) -> None:
    actor = world.take_actor()
    model = None if actor.player else pick(world, actor, world.take_int())
    if model is not None:
        copy_friendliness(world, actor, model, False, False)


def _on(action: Callable[[World, i64], None], relation: int) -> WorldNative:
    return lambda world: action(world, relation)


_RELATIONS: Final = {
    "target": pointers.TARGET,
    "master": pointers.MASTER,
    "tracer": pointers.TRACER,
    "children": CHILDREN,
    "siblings": SIBLINGS,
}
NATIVES: Final[dict[str, WorldNative]] = {
    **{f"actor.a_damage{name}": _on(_damage, it) for name, it in _RELATIONS.items()},
    **{f"actor.a_kill{name}": _on(_kill, it) for name, it in _RELATIONS.items()},
    **{f"actor.a_remove{name}": _on(_remove, it) for name, it in _RELATIONS.items()},
    "actor.a_damageself": _on(_damage, pointers.DEFAULT),
    "actor.a_remove": remove,
    "actor.a_raisemaster": _on(_raise, pointers.MASTER),
    "actor.a_raisechildren": _on(_raise, CHILDREN),
    "actor.a_raisesiblings": _on(_raise, SIBLINGS),
    "actor.a_radiusgive": radius_give,
    "actor.getpointer": get_pointer,
    "actor.a_rearrangepointers": rearrange_pointers,
    "actor.a_transferpointer": transfer_pointer,
    "actor.a_copyfriendliness": copy_friends,
}
