"""Each port's `Rules`, and the options with which a demo or a mod changes them."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from painchance.engines.doom.rules import Rules

# A demo's or OPTIONS lump's name for each field that a player may set.
_BOOM_OPTIONS = {
    "monsters_remember": "remember_enemies",
    "variable_friction": "variable_friction",
    "weapon_recoil": "recoil",
    "allow_pushers": "pushers",
    "player_bobbing": "bobbing",
    "demo_insurance": "separate_streams",
}
_MBF_OPTIONS = {
    **_BOOM_OPTIONS,
    "monster_infighting": "infighting",
    "player_helpers": "helpers",
    "friend_distance": "friend_distance",
    "monster_backing": "back_away",
    "monster_avoid_hazards": "avoid_hazards",
    "monster_friction": "monster_friction",
    "help_friends": "help_friends",
    "dog_jumping": "helpers_jump",
    "monkeys": "climbs_stairs",
    "comp_telefrag": "only_map30_telefrags",
    "comp_dropoff": "no_falling_off_ledges",
    "comp_vile": "raises_ghosts",
    "comp_pain": "lost_soul_limit",
    "comp_skull": "lost_souls_cross_walls",
    "comp_doorlight": "no_door_lights",
    "comp_model": "loose_neighbours",
    "comp_falloff": "no_toppling",
    "comp_floors": "floors_check_by_blockmap",
    "comp_pursuit": "never_change_target",
    "comp_doorstuck": "stick_in_door_tracks",
    "comp_staylift": "ignore_lifts",
    "comp_zombie": "dead_can_exit",
    "comp_stairs": "stairs_lose_their_place",
    "comp_zerotags": "untagged_lines_work",
}
_FIXED_IN_MBF21 = ("variable_friction", "allow_pushers", "demo_insurance")
_MBF21_OPTIONS = {
    **{key: field for key, field in _MBF_OPTIONS.items() if key not in _FIXED_IN_MBF21},
    "comp_respawn": "respawn_at_origin",
    "comp_soul": "charge_ignores_planes",
    "comp_ledgeblock": "ledges_block",
    "comp_friendlyspawn": "spawn_inherits_allegiance",
    "comp_voodooscroller": "dolls_stop_on_conveyors",
    "comp_reservedlineflag": "reserved_line_flag_clears",
}
_ETERNITY_OPTIONS = {
    **_MBF_OPTIONS,
    "bfgtype": "bfg",
    "comp_respawnfix": "respawn_at_origin",
    "comp_soul": "charge_bounces_late",
    "comp_terrain": "not terrain",
    "comp_theights": "not true_heights",
    "comp_overunder": "not things_have_height",
    "comp_planeshoot": "not shots_hit_planes",
}
_OPTIONS = {
    "boom": _BOOM_OPTIONS,
    "mbf": _MBF_OPTIONS,
    "mbf21": _MBF21_OPTIONS,
    "eternity": _ETERNITY_OPTIONS,
    "eternity-2008": _ETERNITY_OPTIONS,
}

_VANILLA = Rules()
_ULTIMATE = replace(
    _VANILLA,
    complevel=3,
    charge_bounces_off_floor=True,
    charge_bounces_late=False,
    any_boss_ends_episode=False,
)
_FINAL = replace(_ULTIMATE, complevel=4, teleport_keeps_height=True)
_BOOM = replace(
    _ULTIMATE,
    name="boom",
    complevel=9,
    generator="congruential",
    clock_restarts_each_level=True,
    vanilla_loader=False,
    blockmap_start="skip",
    buffer_overruns=False,
    tracks_touched_sectors=True,
    placing_moves_probe=True,
    placing_steals_probe=True,
    ghosts_pass_solids=True,
    ledges_block=False,
    slide_angle_nudge=True,
    variable_friction=True,
    pushers=True,
    dolls_squat_player=False,
    sight_checks_boxes=True,
    sky_swallows_shots=False,
    remember_enemies=True,
    stick_in_door_tracks=False,
    raises_ghosts=False,
    lost_soul_limit=False,
    lost_souls_cross_walls=False,
    waking_resets_spitter=False,
    ice_limits_bob=True,
    always_running=True,
    engine_picks_weapon=False,
    fixed_armor_classes=False,
    bonus_health_is_max_health=False,
    boom_specials=True,
    untagged_lines_work=False,
    one_mover_per_sector=False,
    failed_triggers_are_spent=False,
    loose_neighbours=False,
    floors_check_by_blockmap=False,
    stairs_lose_their_place=False,
    no_door_lights=False,
)
_MBF = replace(
    _BOOM,
    name="mbf",
    complevel=11,
    pointer_sets=("doom", "mbf"),
    clock_restarts_each_level=False,
    moves_slime_vertices=True,
    reserved_spot_flag_clears=True,
    player_slips_out_of_walls=True,
    no_falling_off_ledges=False,
    ledges_block_when_no_falling=True,
    no_toppling=False,
    splits_only_positive_moves=False,
    bouncing_things=True,
    friction_for_all=True,
    monster_friction=True,
    pushers_move_all=True,
    dolls_stop_alone=True,
    only_map30_telefrags=False,
    same_leaf_is_visible=True,
    friends=True,
    never_change_target=False,
    avoid_hazards=True,
    ignore_lifts=False,
    helpers_jump=True,
    fire_spawns_astray=False,
    removal_forgets_targets=True,
    bobs_by_effort=True,
    ice_limits_bob=False,
    always_running=False,
    weapon_starts_lower=True,
    stairs_skip_busy_steps=True,
    stairs_stop_off_tag=True,
    door_lights_fade=True,
    three_key_doors_misread=True,
)
_MBF21 = replace(
    _MBF,
    name="mbf21",
    complevel=21,
    pointer_sets=("doom", "mbf", "mbf21"),
    blockmap_start="detect",
    extra_line_flags=True,
    placing_steals_probe=False,
    fresh_line_check=True,
    ledges_block=True,
    ledges_block_when_no_falling=False,
    charge_ignores_planes=False,
    charge_bounces_off_floor=False,
    dolls_stop_on_conveyors=False,
    precise_intercepts=True,
    sight_confuses_axes=False,
    never_change_target=True,
    respawn_at_origin=False,
    reload_lowers_empty_weapon=True,
    lowering_can_disarm=False,
    patched_weapon_numbers=True,
    walk_over_crushers=True,
    deadly_sectors=True,
    stairs_skip_busy_steps=False,
    stairs_stop_off_tag=False,
    three_key_doors_misread=False,
)
# With the options that Eternity gives a recording.
_ETERNITY = replace(
    _MBF21,
    name="eternity",
    complevel=-1,
    pointer_sets=("doom", "mbf", "mbf21", "eternity"),
    separate_streams=True,
    placing_moves_probe=False,
    ledges_block=False,
    ledges_block_when_no_falling=True,
    slide_angle_nudge=False,
    charge_ignores_planes=True,
    charge_bounces_off_floor=True,
    dolls_stop_on_conveyors=True,
    same_leaf_is_visible=False,
    remember_enemies=False,
    help_friends=True,
    avoid_hazards=False,
    raises_ghosts=True,
    lost_souls_cross_walls=True,
    stairs_lose_their_place=True,
    things_have_height=True,
    true_heights=True,
    behaviour_by_flags=True,
    typed_damage=True,
    exact_sides=True,
    sight_by_blockmap=True,
    shots_hit_planes=True,
    nested_blasts=True,
    wall_scrollers_need_tags=False,
    sound_sequences=True,
    lone_player_ends_search=False,
    inner_blast_takes_over=True,
    solid_corpse_test=True,
    missiles_seek_friends=False,
    careful_movement=True,
    picks_weapon_by_order=True,
    short_ammo_is_free=True,
    cuts_recursion_short=True,
    arguments_are_text=True,
    eternity_pointers=True,
    pointers_run_anywhere=True,
)
_ETERNITY_2008 = replace(
    _ETERNITY, name="eternity-2008", old_pointers=True, counters=3, counter_bits=16
)
# Nothing is played under these two. They say how `check` reads a patch that comes with a ZDoom mod.
_ZDOOM = replace(_MBF21, name="zdoom", complevel=-1, pointers_run_anywhere=True)
_GZDOOM = replace(_ZDOOM, name="gzdoom")

_DOOM_PORTS = (_VANILLA, _BOOM, _MBF, _MBF21)
PRESETS = {
    rules.name: rules for rules in (*_DOOM_PORTS, _ETERNITY, _ETERNITY_2008, _ZDOOM, _GZDOOM)
}
COMPLEVELS = {rules.complevel: rules for rules in (_ULTIMATE, _FINAL, *_DOOM_PORTS)}


def options_of(rules: Rules) -> dict[str, int]:
    """The options that can be set under these rules and that change play, as they stand."""
    options: dict[str, int] = {}
    for key, field in _OPTIONS.get(rules.name, {}).items():
        value = int(getattr(rules, field.removeprefix("not ")))
        options[key] = 1 - value if field.startswith("not ") else value
    return options


def with_options(rules: Rules, options: dict[str, int]) -> Rules:
    """Applies a demo's or a mod's options. As in the ports, those the rules lack do nothing."""
    changes: dict[str, Any] = {}
    for key, field in _OPTIONS.get(rules.name, {}).items():
        if key in options and field.startswith("not "):
            changes[field.removeprefix("not ")] = not options[key]
        elif key in options:
            changes[field] = type(getattr(rules, field))(options[key])
    return replace(rules, **changes)
