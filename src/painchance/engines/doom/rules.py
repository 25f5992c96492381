"""Every way in which the engines differ, each named for the behaviour it switches.

The simulator reads these fields and never a port's name or version.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import final

from mypy_extensions import i64


@final
@dataclass(frozen=True)
class Rules:
    """One engine's behaviour. The defaults are those of Doom II 1.9."""

    name: str = "vanilla"
    complevel: i64 = 2
    pointer_sets: tuple[str, ...] = ("doom",)  # the codepointers that do anything, by origin

    # Random numbers.
    generator: str = "table"
    separate_streams: bool = False  # each pr_class has a sequence of its own
    clock_restarts_each_level: bool = False

    # Loading a map.
    vanilla_loader: bool = True
    blockmap_start: str = "read"  # a cell's leading 0 is "read" as line 0, or "skip", or "detect"
    moves_slime_vertices: bool = False
    reserved_spot_flag_clears: bool = False
    extra_line_flags: bool = False  # lines that block only players, or only land monsters
    reserved_line_flag_clears: bool = True

    # Collision and movement.
    buffer_overruns: bool = True  # too many lines in one move or one shot corrupt the game
    tracks_touched_sectors: bool = False
    placing_moves_probe: bool = False  # a spawn in mid-collision moves the box under test
    placing_steals_probe: bool = False  # and also replaces the thing under test
    fresh_line_check: bool = False  # a sight check in mid-collision hides no walls
    ghosts_pass_solids: bool = False
    player_slips_out_of_walls: bool = False
    ledges_block: bool = True  # even a thing that is pushed
    no_falling_off_ledges: bool = True
    ledges_block_when_no_falling: bool = False
    no_toppling: bool = True
    climbs_stairs: bool = False
    splits_only_positive_moves: bool = True
    slide_angle_nudge: bool = False
    bouncing_things: bool = False  # the BOUNCES and TOUCHY flags, and rebounds on ice
    charge_ignores_planes: bool = True
    charge_bounces_off_floor: bool = False  # in spite of the above
    charge_bounces_late: bool = True
    variable_friction: bool = False
    friction_for_all: bool = False  # read from the sectors when needed, for any thing
    monster_friction: bool = False
    pushers: bool = False
    pushers_move_all: bool = False
    dolls_stop_alone: bool = False
    dolls_stop_on_conveyors: bool = True
    dolls_squat_player: bool = True
    only_map30_telefrags: bool = True
    teleport_keeps_height: bool = False

    # Sight and shooting.
    precise_intercepts: bool = False
    sight_checks_boxes: bool = False
    sight_confuses_axes: bool = True
    same_leaf_is_visible: bool = False
    sky_swallows_shots: bool = True

    # Monsters.
    friends: bool = False  # MBF's FRIEND flag, and the choice of targets that comes with it
    infighting: bool = True
    lone_player_ends_search: bool = True  # where he alone is on the list of the other side
    remember_enemies: bool = False
    never_change_target: bool = True
    help_friends: bool = False
    back_away: bool = False
    avoid_hazards: bool = False
    ignore_lifts: bool = True
    stick_in_door_tracks: bool = True
    helpers: i64 = 0
    helpers_jump: bool = False
    friend_distance: i64 = 128
    spawn_inherits_allegiance: bool = True
    raises_ghosts: bool = True
    fire_spawns_astray: bool = True
    lost_soul_limit: bool = True
    lost_souls_cross_walls: bool = True
    respawn_at_origin: bool = True
    removal_forgets_targets: bool = False
    waking_resets_spitter: bool = True
    any_boss_ends_episode: bool = True

    # The player.
    bobbing: bool = True
    bobs_by_effort: bool = False
    ice_limits_bob: bool = False
    always_running: bool = False
    recoil: bool = False
    weapon_starts_lower: bool = False
    engine_picks_weapon: bool = True  # otherwise the choice is part of the player's commands
    reload_lowers_empty_weapon: bool = False
    lowering_can_disarm: bool = True  # where no weapon has been chosen to come next
    patched_weapon_numbers: bool = False  # MBF21's ammo per shot, auto-switch and melee range
    fixed_armor_classes: bool = True
    bonus_health_is_max_health: bool = True
    dead_can_exit: bool = True

    # Lines and sectors.
    boom_specials: bool = False
    walk_over_crushers: bool = False
    deadly_sectors: bool = False
    sound_sequences: bool = False  # an observer hears doors, lifts and floors
    untagged_lines_work: bool = True
    wall_scrollers_need_tags: bool = True
    one_mover_per_sector: bool = True
    failed_triggers_are_spent: bool = True
    loose_neighbours: bool = True  # vanilla's ways of finding neighbours' heights and models
    floors_check_by_blockmap: bool = True
    stairs_lose_their_place: bool = True
    stairs_skip_busy_steps: bool = False  # even where they keep their place
    stairs_stop_off_tag: bool = False  # no more are built after one whose last step lacks the tag
    no_door_lights: bool = True
    door_lights_fade: bool = False
    three_key_doors_misread: bool = False

    # What Eternity added.
    things_have_height: bool = False  # they pass over and under each other, and stand on each other
    true_heights: bool = False
    behaviour_by_flags: bool = False  # flags say what older engines decide by thing type
    typed_damage: bool = False
    exact_sides: bool = False
    sight_by_blockmap: bool = False
    shots_hit_planes: bool = False
    terrain: bool = False
    nested_blasts: bool = False  # a blast that sets off another keeps its own figures
    inner_blast_takes_over: bool = False  # but goes on with those of the one that it set off
    solid_corpse_test: bool = False
    missiles_seek_friends: bool = True
    careful_movement: bool = False  # Eternity's fixes to how missiles, bouncers and walkers move
    picks_weapon_by_order: bool = False
    short_ammo_is_free: bool = False  # a shot that needs more ammo than is left uses none
    cuts_recursion_short: bool = False
    arguments_are_text: bool = False
    pointers_run_anywhere: bool = False
    eternity_pointers: bool = False  # its own versions of those that it shares with other ports
    bfg: i64 = 0  # 0 is Doom's, then the beta's, the 11K, the bouncing and the plasma burst
    # How Eternity behaved in 2008.
    old_pointers: bool = False
    counters: i64 = 8
    counter_bits: i64 = 32
