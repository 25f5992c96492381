"""DamageMobj: from the damage that is offered to the health that is lost."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats, events, flags, handles
from painchance.engines.zdoom.sim.actor import Actor, Player
from painchance.engines.zdoom.sim.actors.relations import (
    is_hostile,
)
from painchance.engines.zdoom.sim.combat import account, common, death, pain, rebounds, survival
from painchance.engines.zdoom.sim.combat.common import FORCED, library_function
from painchance.engines.zdoom.sim.combat.factors import (
    after_armor,
    apply_damage_factor,
    by_factor,
    modified_damage,
    scaled,
)
from painchance.engines.zdoom.sim.combat.poison import poison_player
from painchance.engines.zdoom.sim.physics.impact import DEATH
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.world import TELEFRAG_DAMAGE, World
from painchance.engines.zdoom.vm.maths import LEAST_INT, to_int, wrap
from painchance.engines.zdoom.vm.states import find_state

DO_SPECIAL_DAMAGE: Final = handles.hook("Actor.DoSpecialDamage")
TAKE_SPECIAL_DAMAGE: Final = handles.hook("Actor.TakeSpecialDamage")
REACT_TO_DAMAGE: Final = handles.hook("Actor.ReactToDamage")
APPLY_KICKBACK: Final = handles.hook("Actor.ApplyKickback")
PLAYER_FLAGS: Final = handles.field("PlayerPawn.PlayerFlags")
FIRE: Final = handles.name("Fire")
NO_THRUST_WHEN_INVULNERABLE: Final = 1  # of the player's flags

IGNORED: Final = -1  # as an amount of damage: the victim does not even react


@final
class Hit:
    def __init__(
        self, victim: Actor, inflictor: Actor | None, source: Actor | None, damage: i64
    ) -> None:
        self.victim = victim
        self.inflictor = inflictor
        self.source = source
        self.offered = damage
        self.damage: i64 = max(damage, 0)
        self.damage_type: i64 = 0
        self.options: i64 = 0
        self.angle = 0.0
        self.is_telefrag = damage >= TELEFRAG_DAMAGE
        self.can_change = not self.is_telefrag or victim.has(flags.LAXTELEFRAGDMG)
        self.has_killed = False
        self.reach: i64 = pain.LANDED

    def inflictor_has(self, flag: i64) -> bool:
        inflictor = self.inflictor
        return inflictor is not None and inflictor.has(flag)

    def push_actors(self, world: World) -> None:
        world.push_ref(self.victim)
        world.push_ref(self.inflictor)
        world.push_ref(self.source)


def damage_actor(world: World, hit: Hit) -> i64:
    """DoDamageMobj."""
    victim, inflictor, source = hit.victim, hit.inflictor, hit.source
    damage_type, options = hit.damage_type, hit.options
    if world.watcher is not None:
        world.watcher.struck(victim, inflictor, source, hit.offered, damage_type)
    dealt = _deal(world, hit)
    if dealt < 0:
        return 0
    function = world.override(victim, REACT_TO_DAMAGE)
    if function is None:
        pain.react_to_damage(
            world, victim, inflictor, source, dealt, damage_type, options, hit.offered, hit.reach
        )
    else:
        hit.push_actors(world)
        world.push_int(dealt)
        world.push_int(damage_type)
        world.push_int(options)
        world.push_int(hit.offered)
        world.call(function)
        account.tell_of_call(world, victim, function, dealt, dealt)
    if dealt > 0 and not hit.has_killed:
        events.thing_damaged(
            world, victim, inflictor, source, dealt, damage_type, options, hit.angle
        )
    return dealt


def _deal(world: World, hit: Hit) -> i64:
    victim = hit.victim
    is_resistible = not hit.is_telefrag and not hit.options & FORCED
    if not victim.has(flags.SHOOTABLE) and not victim.has(flags.VULNERABLE):
        return _ignored(world, victim, account.UNSHOOTABLE)
    if victim.has(flags.SPECTRAL) and not hit.inflictor_has(flags.SPECTRAL) and not hit.is_telefrag:
        if is_resistible or not world.game.settings.rules.forced_damage_hurts_spectral:
            return _ignored(world, victim, account.SPECTRAL)
    if victim.health <= 0:
        _shatter(world, hit)
        return _ignored(world, victim, account.DEAD)
    if victim is hit.source and hit.can_change:
        hit.damage = scaled(hit.damage, victim.floats[at.SELF_DAMAGE_FACTOR])
    if is_resistible and victim.has(flags.INVULNERABLE):
        is_repelled = _shrugs_off(world, hit)
        account.tell(world, victim, account.INVULNERABLE if is_repelled else account.FOILED)
        if is_repelled:
            hit.reach = pain.REPELLED
            return 0
    if hit.inflictor_has(flags.PIERCEARMOR):
        hit.options |= common.NO_ARMOR
    if victim.has(flags.STEALTH):
        victim.floats[at.ALPHA], victim.ints[at.VIS_DIR] = 1.0, -1
    if victim.has(flags.SKULLFLY):
        victim.stop()
    if not hit.options & FORCED:
        if victim.has(flags.DORMANT):
            return _ignored(world, victim, account.DORMANT)
        if hit.can_change and not _modify(world, hit):
            hit.reach = pain.CANCELLED
            return IGNORED if hit.damage < 0 else 0
        if victim.has(flags.NODAMAGE):
            account.tell(world, victim, account.NODAMAGE)
            hit.damage = 0
    if hit.damage < 0:
        return IGNORED
    source = hit.source
    if source is not None:
        rebounds.reflect(world, victim, source, hit.damage, hit.damage_type)
    _knock_back(world, hit)
    player = victim.player
    if not (_wound_monster(world, hit) if player is None else _wound_player(world, hit, player)):
        hit.reach = pain.REPELLED
        return IGNORED if hit.damage < 0 else 0
    victim.ints[at.DAMAGE_TYPE_RECEIVED] = hit.damage_type
    if world.watcher is not None:
        world.watcher.hurt(victim, hit.inflictor, hit.source, hit.damage)
    if source is not None:
        rebounds.drain(world, victim, source, hit.damage, hit.damage_type)
    if victim.health <= 0:
        is_foiled = hit.inflictor_has(flags.FOILBUDDHA) or hit.options & common.FOIL_BUDDHA != 0
        if victim.has(flags.BUDDHA) and not (is_foiled or hit.is_telefrag or hit.options & FORCED):
            account.tell(world, victim, account.BUDDHA)
            victim.health = 1
        else:
            account.tell(world, victim, account.KILLED)
            _finish(world, hit)
    return max(hit.damage, 0)


def _ignored(world: World, victim: Actor, rule: i64) -> i64:
    account.tell(world, victim, rule)
    return IGNORED


def _shatter(world: World, hit: Hit) -> None:
    is_cold = hit.inflictor is not None and hit.damage_type == world.name(death.ICE)
    if hit.victim.has(flags.ICECORPSE) and (not is_cold or hit.inflictor_has(flags.ICESHATTER)):
        hit.victim.tics = 1
        hit.victim.set(flags.SHATTERING)
        hit.victim.stop()


def _shrugs_off(world: World, hit: Hit) -> bool:
    """Of one that is invulnerable. A player is usually pushed all the same."""
    if hit.victim.player is not None:
        return world.int_field(hit.victim, PLAYER_FLAGS) & NO_THRUST_WHEN_INVULNERABLE != 0
    is_foiled = hit.inflictor_has(flags.FOILINVUL) or hit.options & common.FOIL_INVULNERABILITY != 0
    return hit.inflictor is None or not is_foiled


def _modify(world: World, hit: Hit) -> bool:
    """False if that is the end of the hit."""
    victim, inflictor, source = hit.victim, hit.inflictor, hit.source
    damage, kind, options = hit.damage, hit.damage_type, hit.options
    settings = world.game.settings
    if victim.player is not None and damage > 1:
        damage = to_int(float(damage) * world.skill.damage_factor * settings.damage_to_players)
    elif damage > 1:
        is_friendly = victim.has(flags.FRIENDLY)
        factor = settings.damage_to_friends if is_friendly else settings.damage_to_monsters
        damage = by_factor(world, victim, account.SERVER_FACTOR, damage, factor)
    if inflictor is not None:
        damage = _special_damage(world, inflictor, victim, damage, kind)
        if damage < 0:
            hit.damage = damage
            return False
    was_harmful = damage > 0
    if damage > 0 and source is not None:
        factor = source.floats[at.DAMAGE_MULTIPLY]
        damage = by_factor(world, victim, account.DAMAGE_MULTIPLY, damage, factor)
        if damage > 0 and not options & common.NO_ENHANCE:
            damage = modified_damage(world, source, damage, kind, False, inflictor, victim, options)
    if damage > 0 and not options & common.NO_PROTECT:
        damage = modified_damage(world, victim, damage, kind, True, inflictor, source, options)
    if damage > 0 and not options & common.NO_FACTOR:
        damage = apply_damage_factor(world, victim, kind, damage)
    if damage >= 0:
        function = world.override(victim, TAKE_SPECIAL_DAMAGE)
        if function is None:
            damage = take_special_damage(world, victim, inflictor, damage, kind)
        else:
            hit.push_actors(world)
            world.push_int(damage)
            world.push_int(kind)
            world.call(function)
            before, damage = damage, world.take_int()
            account.tell_of_call(world, victim, function, before, damage)
    hit.damage = damage
    return damage != 0 or not was_harmful


def _special_damage(world: World, inflictor: Actor, victim: Actor, damage: i64, kind: i64) -> i64:
    if inflictor.has(flags.SPECTRAL) and not inflictor.has(flags.ISPUFF):
        is_players = inflictor.ints[at.FRIEND_PLAYER] > 0
        if victim.player is not None:
            if is_players:
                return IGNORED
        elif victim.has(flags.SPECTRAL) and not is_players and not is_hostile(victim, inflictor):
            return IGNORED
    function = world.override(inflictor, DO_SPECIAL_DAMAGE)
    if function is None:
        return do_special_damage(inflictor, victim, damage)
    world.push_ref(inflictor)
    world.push_ref(victim)
    world.push_int(damage)
    world.push_int(kind)
    world.call(function)
    after = world.take_int()
    account.tell_of_call(world, inflictor, function, damage, after)
    return after


def do_special_damage(inflictor: Actor, victim: Actor, damage: i64) -> i64:
    """AActor::DoSpecialDamage."""
    player = victim.player
    if player is None:
        return damage
    if player.mo is victim and damage < 1000 and player.cheats & (cheats.GOD | cheats.FULL_GOD):
        return IGNORED
    dose = inflictor.ints[at.POISON_DAMAGE]
    if dose > 0 and inflictor.ints[at.POISON_DURATION] == LEAST_INT:
        poison_player(player, inflictor, inflictor.target, dose)
        return damage >> 1
    return damage


def take_special_damage(
    world: World, victim: Actor, inflictor: Actor | None, damage: i64, kind: i64
) -> i64:
    """AActor::TakeSpecialDamage. One that has only typed deaths is hurt only by those types."""
    info = victim.kind.info
    if info is None or find_state(victim.kind, DEATH) or kind == world.name(death.MASSACRE):
        return damage
    typed = [it for key, it in info.labels.items() if key.rpartition(".")[0] == "death" and it]
    if not typed:
        return damage
    if inflictor is not None:
        kind = inflictor.ints[at.DEATH_TYPE] or kind
    state = common.typed_state(world, victim, "death", kind)
    if state is None and kind == world.name(death.ICE):
        state = death.frozen_state(victim)
    return _ignored(world, victim, account.NO_DEATH) if state is None else damage


def _knock_back(world: World, hit: Hit) -> None:
    victim, inflictor, source = hit.victim, hit.inflictor, hit.source
    if inflictor is None or inflictor is victim or inflictor.has(flags.NODAMAGETHRUST):
        return
    if victim.has(flags.NOCLIP) or victim.has(flags.DONTTHRUST) or hit.options & common.THRUSTLESS:
        return
    if source is not None and source.player is not None and source.has(flags.NODAMAGETHRUST):
        return
    function = library_function(world, victim, APPLY_KICKBACK)
    if function is not None:
        hit.push_actors(world)
        world.push_int(hit.damage)
        world.push_float(hit.angle)
        world.push_int(hit.damage_type)
        world.push_int(hit.options)
        world.call(function)


def _after_armor(world: World, hit: Hit, wearer: Actor) -> i64:
    return after_armor(
        world, wearer, hit.damage, hit.damage_type, hit.inflictor, hit.source, hit.options
    )


def _wound_monster(world: World, hit: Hit) -> bool:
    victim = hit.victim
    if hit.damage > 0 and not hit.options & (common.NO_ARMOR | FORCED):
        hit.damage = _after_armor(world, hit, victim)
        if hit.damage <= 0:
            return False
    elif hit.options & common.NO_ARMOR:
        account.tell(world, victim, account.PIERCED)
    victim.health = wrap(victim.health - hit.damage)
    return True


def _wound_player(world: World, hit: Hit, player: Player) -> bool:
    victim, ints = hit.victim, player.ints
    pawn = player.mo or victim
    if player.cheats & (cheats.FULL_GOD | cheats.FULL_BUDDHA) or pawn.has(flags.NODAMAGE):
        hit.options &= ~FORCED
    is_forced = hit.options & FORCED != 0
    if not is_forced:
        if survival.is_shielded(player, pawn, hit.is_telefrag):
            hit.damage = 0
            return False
        if not hit.options & common.NO_ARMOR and pawn.inventory is not None:
            left = _after_armor(world, hit, pawn) if hit.damage > 0 else hit.damage
            if hit.can_change:
                hit.damage = left
            if hit.damage <= 0:
                return False
        if not hit.is_telefrag:
            survival.heal_before(world, player, pawn, hit.damage)
    ints[player_slots.HEALTH] = wrap(ints[player_slots.HEALTH] - hit.damage)
    victim.health = pawn.health = wrap(pawn.health - hit.damage)
    if ints[player_slots.HEALTH] < 50 and not is_forced:
        survival.heal_after(world, player, pawn)
        pawn.health = ints[player_slots.HEALTH]
    if ints[player_slots.HEALTH] <= 0:
        ints[player_slots.HEALTH] = 0
        if not is_forced and survival.is_buddha(world, player, pawn, hit.is_telefrag):
            ints[player_slots.HEALTH] = victim.health = pawn.health = 1
    ints[player_slots.LAST_DAMAGE_TYPE] = hit.damage_type
    player.refs[player_slots.ATTACKER] = hit.source
    ints[player_slots.DAMAGE_COUNT] = min(ints[player_slots.DAMAGE_COUNT] + hit.damage, 100)
    return True


def _finish(world: World, hit: Hit) -> None:
    victim, inflictor, source, kind = hit.victim, hit.inflictor, hit.source, hit.damage_type
    victim.ints[at.SPECIAL1] = hit.damage
    if inflictor is not None:
        kind = inflictor.ints[at.DEATH_TYPE] or kind
    is_singed = kind == world.name(FIRE) and hit.inflictor_has(flags.SPECIALFIREDAMAGE)
    if not is_singed or victim.player is None or (victim.health > -50 and hit.damage > 25):
        victim.ints[at.DAMAGE_TYPE] = kind
    if source is not None and source.has(flags.SUMMONEDMONSTER):
        summoner = source.tracer
        if summoner is not None and summoner.own_player is not None:
            source = summoner
    hit.has_killed = True
    damage = max(hit.damage, 0)
    events.thing_damaged(world, victim, inflictor, source, damage, kind, hit.options, hit.angle)
    death.kill(world, victim, source, inflictor, hit.options, hit.damage_type)
