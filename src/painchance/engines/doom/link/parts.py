"""Linking what every family of ports has in a frame, a thing and a weapon."""

from __future__ import annotations

from painchance.engines.doom import defs
from painchance.engines.doom.defs import Definitions, FrameDef, Group, ThingDef, WeaponDef
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import GROUPLESS, Content, Frame, ThingType, Weapon

_STOCK_MAX_HEALTH = 100
_STOCK_MAX_BONUS_HEALTH = 200


def link_frame(content: Content, frame: FrameDef, definitions: Definitions, rules: Rules) -> Frame:
    linked = content.frame(frame.number)
    linked.defined = True
    linked.name = frame.label
    linked.sprite = definitions.sprites.get(frame.sprite, "")
    linked.sprite_number = frame.sprite
    linked.subframe = frame.subframe
    linked.misc1 = frame.slots.get("misc1", 0)
    linked.misc2 = frame.slots.get("misc2", 0)
    linked.tics = linked.fast_tics = frame.tics
    # Boom stopped halving a single tic, since frames of no length can form an endless cycle.
    if frame.flags & defs.SKILL5FAST and (frame.tics != 1 or rules.name == "vanilla"):
        linked.fast_tics = frame.tics >> 1
    linked.next = content.frame(frame.next)
    return linked


def link_thing(content: Content, thing: ThingDef, name: str, groups: dict[Group, int]) -> ThingType:
    def group(key: Group) -> int:
        if isinstance(key, int) and key < 0:
            return GROUPLESS
        return groups.setdefault(key, len(groups))

    kind = content.kind(thing.number)
    kind.defined = True
    kind.name = name
    kind.editor_number = thing.editor_number
    kind.health = thing.health
    kind.reaction_time = thing.reaction_time
    kind.pain_chance = thing.pain_chance
    kind.speed = thing.speed
    kind.fast_speed = thing.speed if thing.fast_speed == -1 else thing.fast_speed
    kind.radius = thing.radius
    kind.height = thing.height
    kind.mass = thing.mass
    kind.damage = thing.damage
    kind.melee_range = thing.melee_range
    kind.flags = thing.flags
    kind.flags2 = thing.flags2
    kind.infighting_group = group(thing.infighting_group)
    kind.projectile_group = group(thing.projectile_group)
    kind.splash_group = group(thing.splash_group)
    kind.drop = content.kind(thing.drop) if thing.drop else None
    kind.see_sound = thing.see_sound
    kind.attack_sound = thing.attack_sound
    kind.pain_sound = thing.pain_sound
    kind.death_sound = thing.death_sound
    kind.active_sound = thing.active_sound
    kind.rip_sound = thing.rip_sound
    kind.spawn_frame = content.frame(thing.spawn_frame)
    kind.see_frame = content.frame(thing.see_frame)
    kind.pain_frame = content.frame(thing.pain_frame)
    kind.melee_frame = content.frame(thing.melee_frame)
    kind.missile_frame = content.frame(thing.missile_frame)
    kind.death_frame = content.frame(thing.death_frame)
    kind.gib_frame = content.frame(thing.gib_frame)
    kind.raise_frame = content.frame(thing.raise_frame)
    return kind


def link_weapon(content: Content, weapon: WeaponDef) -> Weapon:
    linked = content.weapons[weapon.number]
    linked.name = weapon.name
    linked.ammo = weapon.ammo
    linked.ammo_per_shot = weapon.ammo_per_shot
    linked.ammo_per_shot_given = weapon.ammo_per_shot_given
    linked.flags = weapon.flags
    linked.raise_frame = content.frame(weapon.raise_frame)
    linked.lower_frame = content.frame(weapon.lower_frame)
    linked.ready_frame = content.frame(weapon.ready_frame)
    linked.fire_frame = content.frame(weapon.fire_frame)
    linked.flash_frame = content.frame(weapon.flash_frame)
    return linked


def link_tuning(content: Content, definitions: Definitions, rules: Rules) -> None:
    misc, tuning = definitions.misc, content.tuning
    if rules.bonus_health_is_max_health:
        tuning.max_health = _STOCK_MAX_HEALTH
        given = "max_health" in misc.origins
        tuning.max_bonus_health = misc.max_health if given else _STOCK_MAX_BONUS_HEALTH
    else:
        tuning.max_health = misc.max_health
        tuning.max_bonus_health = misc.max_health * 2
    tuning.initial_health = misc.initial_health
    tuning.initial_bullets = misc.initial_bullets
    tuning.max_armor = misc.max_armor
    tuning.green_armor_class = misc.green_armor_class
    tuning.blue_armor_class = misc.blue_armor_class
    tuning.max_soulsphere = misc.max_soulsphere
    tuning.soulsphere_health = misc.soulsphere_health
    tuning.megasphere_health = misc.megasphere_health
    tuning.bfg_cells = misc.bfg_cells
    tuning.species_infight = misc.species_infight
    tuning.helper = content.kind(misc.helper) if misc.helper > 0 else None
    for ammo in definitions.ammo[: len(tuning.max_ammo)]:
        tuning.max_ammo[ammo.number] = ammo.maximum
        tuning.clip_ammo[ammo.number] = ammo.per_clip
