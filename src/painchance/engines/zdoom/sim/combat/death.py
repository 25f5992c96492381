"""Dying, and what the dead leave."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, actor_at
from painchance.engines.zdoom.sim.actors.inventory import DEAD
from painchance.engines.zdoom.sim.actors.removal import counts_as_kill, destroy
from painchance.engines.zdoom.sim.actors.replacement import replacee_of
from painchance.engines.zdoom.sim.actors.states import set_state
from painchance.engines.zdoom.sim.combat import common
from painchance.engines.zdoom.sim.combat.common import library_function, typed_state
from painchance.engines.zdoom.sim.physics.contact import activate_special
from painchance.engines.zdoom.sim.physics.impact import DEATH, EXTREME_DEATH, explode_missile
from painchance.engines.zdoom.sim.physics.z_movement import gib_health
from painchance.engines.zdoom.sim.player.obituary import announce_death
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import TICRATE, World
from painchance.engines.zdoom.vm.states import State, find_state, label_keys

ACTOR_DIE: Final = handles.generator("ActorDie")
DIE: Final = handles.hook("Actor.Die")
OWNER_DIED: Final = handles.hook("Inventory.OwnerDied")
GET_DEATH_HEIGHT: Final = handles.hook("Actor.GetDeathHeight")
DROP_WEAPON: Final = handles.hook("PlayerPawn.DropWeapon")
DROP_ITEM: Final = handles.hook("Actor.A_DropItem")
PLAYER_PAWN: Final = handles.kind("PlayerPawn")
EXTREME: Final = handles.name("Extreme")
ICE: Final = handles.name("Ice")
MASSACRE: Final = handles.name("Massacre")
RAISE: Final = label_keys("Raise")
FREEZE: Final = label_keys("GenericFreezeDeath")
NO_DEATH_SPECIAL: Final = 64  # of its activation


def kill(
    world: World,
    victim: Actor,
    source: Actor | None,
    inflictor: Actor | None,
    options: i64,
    means: i64,
) -> None:
    """AActor::CallDie."""
    function = world.override(victim, DIE)
    if function is None:
        die(world, victim, source, inflictor, options, means)
        return
    world.push_ref(victim)
    world.push_ref(source)
    world.push_ref(inflictor)
    world.push_int(options)
    world.push_int(means)
    world.call(function)


def die(
    world: World,
    victim: Actor,
    source: Actor | None,
    inflictor: Actor | None,
    options: i64 = 0,
    means: i64 = 0,
) -> None:
    """AActor::Die."""
    if actor_at(victim, at.ALTERNATIVE) is not None:
        world.cannot("a morphed actor's death")
    victim.clear(flags.RESPAWNINVUL)
    item = victim.inventory
    while item is not None:
        world.spend(2)
        following = item.inventory
        world.invoke(item, OWNER_DIED)
        item = following
    if victim.has(flags.MISSILE):
        explode_missile(world, victim)
        return
    if source is not None:
        victim.target = source
    events.thing_died(world, victim, inflictor)
    _become_corpse(world, victim)
    if victim.ints[at.SPECIAL] != 0 and not victim.ints[at.ACTIVATION_TYPE] & NO_DEATH_SPECIAL:
        if victim.has(flags.ISMONSTER) or not victim.has(flags.SPECIAL):
            activate_special(world, victim, source, True)
    if counts_as_kill(victim):
        world.level.ints[level_slots.KILLED_MONSTERS] += 1
        world.player.ints[player_slots.KILL_COUNT] += 1
    player = victim.player
    if player is not None:
        if source is None or source.player is not None:
            player.ints[player_slots.FRAG_COUNT] -= 1
        announce_death(world, victim, source, inflictor, options, means)
        events.send_player_event(world, events.PLAYER_DIED)
        player.ints[player_slots.RESPAWN_TIME] = world.time + TICRATE
        victim.clear(flags.SOLID)
        player.ints[player_slots.PLAYERSTATE] = DEAD
        world.invoke(player.mo or victim, DROP_WEAPON)
        player.ints[player_slots.EXTRA_LIGHT] = 0
    state = None if victim.has(flags.UNMORPHED) else _death_state(world, victim, inflictor)
    if state is not None:
        set_state(world, victim, state)
        if victim.tics > 1:
            victim.tics = max(victim.tics - (world.random(ACTOR_DIE) & 3), 1)
    elif player is None:
        destroy(world, victim)


def _become_corpse(world: World, victim: Actor) -> None:
    victim.clear(flags.SHOOTABLE)
    victim.clear(flags.FLOAT)
    victim.clear(flags.SKULLFLY)
    if not victim.has(flags.DONTFALL):
        victim.clear(flags.NOGRAVITY)
    victim.set(flags.DROPOFF)
    victim.set(flags.KILLED)
    is_creature = victim.has(flags.ISMONSTER) or world.is_a(victim, PLAYER_PAWN)
    if (is_creature or find_state(victim.kind, RAISE)) and not victim.has(flags.DONTCORPSE):
        victim.set(flags.CORPSE)
    function = library_function(world, victim, GET_DEATH_HEIGHT)
    if function is not None:
        world.push_ref(victim)
        world.call(function)
        victim.height = world.take_float()


def frozen_state(victim: Actor) -> State | None:
    """For one that dies of ice, and has no state of its own for that."""
    is_creature = victim.player is not None or victim.has(flags.ISMONSTER)
    return (
        find_state(victim.kind, FREEZE)
        if is_creature and not victim.has(flags.NOICEDEATH)
        else None
    )


def _death_state(world: World, victim: Actor, inflictor: Actor | None) -> State | None:
    limit, damage_type = gib_health(world, victim), victim.ints[at.DAMAGE_TYPE]
    is_extreme = victim.health < limit
    if inflictor is not None:
        is_extreme = is_extreme or inflictor.has(flags.EXTREMEDEATH)
        is_extreme = is_extreme and not inflictor.has(flags.NOEXTREMEDEATH)
    if damage_type == world.name(EXTREME):
        is_extreme, damage_type = True, 0
    state: State | None = None
    if damage_type != 0:
        if is_extreme:
            longest = "death.extreme." + world.program.names.text(damage_type).lower()
            state = find_state(victim.kind, [*EXTREME_DEATH, longest], True)
        if state is None:
            state = typed_state(world, victim, "death", damage_type, True)
            if state is None and damage_type == world.name(ICE):
                state = frozen_state(victim)
            is_extreme = is_extreme and state is None
    if state is None:
        if damage_type != world.name(MASSACRE):
            victim.ints[at.DAMAGE_TYPE] = 0
        state = find_state(victim.kind, EXTREME_DEATH, True) if is_extreme else None
        is_extreme = state is not None
    if is_extreme:
        player = victim.player
        if player is not None:
            player.ints[player_slots.CHEATS] |= cheats.EXTREMELY_DEAD
        else:
            victim.health = min(victim.health, limit - 1)
    return state or find_state(victim.kind, DEATH)


def unblock(world: World, actor: Actor, drops: bool) -> None:
    """A_Unblock."""
    if actor.has(flags.STEALTH):
        actor.floats[at.ALPHA], actor.ints[at.VIS_DIR] = 1.0, 0
    actor.clear(flags.SOLID)
    info = actor.kind.info
    if not drops or info is None or world.is_a(actor, PLAYER_PAWN):
        return
    for it in info.drop_items:
        key = world.program.names.text(it.name).lower()
        kind = world.program.classes.get(key)
        if kind is not None and kind.info is not None:
            function = library_function(world, actor, DROP_ITEM)
            if function is not None:
                world.push_ref(actor)
                world.push_class(kind)
                world.push_int(it.amount)
                world.push_int(it.probability)
                world.call(function)


def is_last_of_its_kind(world: World, boss: Actor) -> bool:
    """CheckBossDeath."""
    if world.player.ints[player_slots.HEALTH] <= 0:
        return False
    role, actors = replacee_of(world, boss.kind), common.all_actors(world)
    other = common.next_actor(actors)
    while other is not None:
        if other is not boss and (other.health > 0 or other.has(flags.ICECORPSE)):
            if other.kind is boss.kind or replacee_of(world, other.kind) is role:
                return False
        other = common.next_actor(actors)
    return True


def boss_death(world: World, boss: Actor) -> None:
    """A_BossDeath. Only a map's settings give it anything to do."""
    own = world.game.settings.map
    has_special = own.name == "MAP07" or any(["special" in it for it in own.flags])  # noqa: C419
    if has_special and is_last_of_its_kind(world, boss):
        world.cannot("what the map does when its bosses are dead")
