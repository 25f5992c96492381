"""Actions that set an actor's own fields."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.actors.removal import counts_as_kill, destroy
from painchance.engines.zdoom.sim.actors.spawning import spawn_health
from painchance.engines.zdoom.sim.actors.states import BY_ACTOR, BY_PSPRITE
from painchance.engines.zdoom.sim.combat.common import library_function, remove_thing
from painchance.engines.zdoom.sim.combat.pointers import pick
from painchance.engines.zdoom.sim.level.blockmap import link
from painchance.engines.zdoom.sim.natives.deprecated_flags import (
    FIRERESIST,
    has_deprecated_flag,
    set_deprecated_flag,
)
from painchance.engines.zdoom.sim.player.psprites import find_layer
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import level as level_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as layer_slots
from painchance.engines.zdoom.sim.slots import stateinfo
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import NO_SLOT, find_flag, has_bit, set_bit
from painchance.engines.zdoom.vm.integers import narrow
from painchance.engines.zdoom.vm.maths import (
    to_int,
)
from painchance.engines.zdoom.vm.natives.formats import print_line
from painchance.engines.zdoom.vm.objects import FLOATS
from painchance.engines.zdoom.vm.symbols import NO_BIT, Field

DROP_INVENTORY: Final = handles.hook("Actor.DropInventory")
MOST_CORPSES: Final = 64

# Render styles
NORMAL: Final = 1
FUZZY: Final = 2
STENCIL: Final = 5
TRANSLUCENT: Final = 6
ADD: Final = 7
TRANSLUCENT_STENCIL: Final = 9

# The flags of a fade
REMOVE: Final = 1
CLAMP: Final = 2


def _unit(value: float) -> float:
    return min(max(value, 0.0), 1.0)


def set_translucent(world: World) -> None:
    actor, mode = world.take_actor(), world.take_int()
    actor.floats[at.ALPHA] = _unit(world.take_float())
    actor.ints[at.RENDER_STYLE] = TRANSLUCENT if mode == 0 else FUZZY if mode == 2 else ADD


def set_render_style(world: World) -> None:
    actor = world.take_actor()
    actor.floats[at.ALPHA], actor.ints[at.RENDER_STYLE] = (
        _unit(world.take_float()),
        world.take_int(),
    )


def _fade(world: World, actor: Actor, alpha: float, is_done: bool, options: i64) -> None:
    style = actor.ints[at.RENDER_STYLE]
    if style == NORMAL or style == STENCIL:
        actor.ints[at.RENDER_STYLE] = TRANSLUCENT if style == NORMAL else TRANSLUCENT_STENCIL
    actor.floats[at.ALPHA] = _unit(alpha) if is_done and options & CLAMP else alpha
    if is_done and options & REMOVE:
        remove_thing(world, actor)


def fade_in(world: World) -> None:
    actor = world.take_actor()
    alpha = actor.floats[at.ALPHA] + world.game.settings.rules.rounded(world.take_float() or 0.1)
    _fade(world, actor, alpha, alpha >= 1, world.take_int())


def fade_out(world: World) -> None:
    actor = world.take_actor()
    alpha = actor.floats[at.ALPHA] - world.game.settings.rules.rounded(world.take_float() or 0.1)
    _fade(world, actor, alpha, alpha <= 0, world.take_int())


def fade_to(world: World) -> None:
    actor, options = world.take_actor(), world.take_int()
    alpha, wanted, step = actor.floats[at.ALPHA], world.take_float(), world.take_float()
    step = world.game.settings.rules.rounded(step)
    if alpha != wanted:
        alpha = max(alpha - step, wanted) if alpha > wanted else min(alpha + step, wanted)
    if options & CLAMP:
        alpha = _unit(alpha)
    _fade(world, actor, alpha, alpha == wanted, options)


def _tally(world: World, actor: Actor, step: i64) -> None:
    totals = world.level.ints
    totals[level_slots.TOTAL_MONSTERS] += step if counts_as_kill(actor) and actor.health > 0 else 0
    totals[level_slots.TOTAL_ITEMS] += step if actor.has(flags.COUNTITEM) else 0
    totals[level_slots.TOTAL_SECRETS] += step if actor.has(flags.COUNTSECRET) else 0


def change_flag(world: World) -> None:
    actor, is_on = world.take_actor(), world.take_bool()
    flag = find_flag(actor.kind, world.take_text().lower())
    if flag is None:
        return
    if flag.slot == NO_SLOT and flag.bit == FIRERESIST:
        # It belongs to the class, which every trial shares.
        if has_deprecated_flag(world.program, actor, FIRERESIST) != is_on:
            world.cannot("changing FIRERESIST in play")
        return
    _tally(world, actor, -1)
    if flag.slot == NO_SLOT:
        set_deprecated_flag(world.program, actor, flag.bit, is_on)
    else:
        set_bit(actor, flag.slot, flag.bit, is_on)
        number = 32 * flag.slot + flag.bit
        if number == flags.NOBLOCKMAP or number == flags.NOSECTOR:
            link(world.level, actor)
    _tally(world, actor, 1)


def check_flag(world: World) -> None:
    caller, key = world.take_actor(), world.take_text().lower()
    actor = pick(world, caller, world.take_int())
    flag = None if actor is None else find_flag(actor.kind, key)
    if actor is None or flag is None:
        world.push_bool(False)
    elif flag.slot == NO_SLOT:
        world.push_bool(has_deprecated_flag(world.program, actor, flag.bit))
    else:
        world.push_bool(has_bit(actor, flag.slot, flag.bit))


def change_count_flags(world: World) -> None:
    actor = world.take_actor()
    _tally(world, actor, -1)
    for flag in (flags.COUNTKILL, flags.COUNTITEM, flags.COUNTSECRET):
        wanted = world.take_int()
        if wanted != -1:
            actor.put(flag, wanted != 0)
    _tally(world, actor, 1)


def _set_variable(world: World, is_array: bool, is_float: bool) -> None:
    actor, name = world.take_actor(), world.program.names.text(world.take_int())
    index = world.take_int() if is_array else 0
    value = world.take_float() if is_float else float(world.take_int())
    field = actor.kind.find(name.lower())
    hidden = mod.NATIVE | mod.PRIVATE | mod.PROTECTED | mod.STATIC
    if isinstance(field, Field) and not field.modifiers & hidden:
        type = field.type
        if is_array:
            is_inside = type.form == types.ARRAY and 0 <= index < type.count
            type = type.of if is_inside else types.UNKNOWN
        if type.is_number and (field.modifiers & mod.META or field.bit != NO_BIT):
            world.cannot("A_SetUserVar on a flag or a meta field")
            return
        if type.is_number:
            if type.bank == FLOATS:
                actor.floats[field.slot + index] = value
            else:
                bits = 8 * type.size if type.is_unsigned and type.size < 4 else -8 * type.size
                actor.ints[field.slot + index] = narrow(to_int(value), bits)
            return
    print_line(world, f"{actor.kind.name} has no user variable {name} that can be set")


def set_user_var(world: World) -> None:
    _set_variable(world, False, False)


def set_user_var_float(world: World) -> None:
    _set_variable(world, False, True)


def set_user_array(world: World) -> None:
    _set_variable(world, True, False)


def set_user_array_float(world: World) -> None:
    _set_variable(world, True, True)


def set_tics(world: World) -> None:
    actor, _, info, tics = world.take_actor(), world.take_ref(), world.take_ref(), world.take_int()
    player = actor.player
    if info is None or info.ints[stateinfo.M_STATE_TYPE] == BY_ACTOR:
        actor.tics = tics
    elif info.ints[stateinfo.M_STATE_TYPE] == BY_PSPRITE and player is not None:
        layer = find_layer(world, player, info.ints[stateinfo.M_PSP_INDEX])
        if layer is not None:
            layer.ints[layer_slots.TICS] = tics


def _give_health(actor: Actor, health: i64) -> None:
    actor.health = health
    player = actor.player
    if player is not None:
        player.ints[player_slots.HEALTH] = (player.mo or actor).health = health


def set_health(world: World) -> None:
    health = max(world.take_int(), 1)
    actor = pick(world, world.take_actor(), world.take_int())
    if actor is not None:
        _give_health(actor, health)


def reset_health(world: World) -> None:
    actor = pick(world, world.take_actor(), world.take_int())
    if actor is not None and actor.health > 0:
        usual = actor.kind.defaults.ints[at.HEALTH]
        _give_health(actor, usual if actor.player else spawn_health(world, actor))


def set_species(world: World) -> None:
    species = world.take_int()
    actor = pick(world, world.take_actor(), world.take_int())
    if actor is not None:
        actor.ints[at.SPECIES] = species


def set_chase_threshold(world: World) -> None:
    threshold, is_default = max(world.take_int(), 0), world.take_bool()
    actor = pick(world, world.take_actor(), world.take_int())
    if actor is not None:
        actor.ints[at.DEF_THRESHOLD if is_default else at.THRESHOLD] = threshold


def set_tele_fog(world: World) -> None:
    refs = world.take_actor().refs
    refs[at.TELEFOG_SOURCE_TYPE], refs[at.TELEFOG_DEST_TYPE] = world.take_ref(), world.take_ref()


def swap_tele_fog(world: World) -> None:
    refs = world.take_actor().refs
    source, destination = refs[at.TELEFOG_SOURCE_TYPE], refs[at.TELEFOG_DEST_TYPE]
    refs[at.TELEFOG_SOURCE_TYPE], refs[at.TELEFOG_DEST_TYPE] = destination, source


def copy_sprite_frame(world: World) -> None:
    actor, one, other = world.take_actor(), world.take_int(), world.take_int()
    keeps = world.take_int()
    model, copy = pick(world, actor, one), pick(world, actor, other)
    if model is None or copy is None or model is copy or keeps & 3 == 3:
        world.push_bool(False)
        return
    if not keeps & 1:
        copy.ints[at.SPRITE] = model.ints[at.SPRITE]
    if not keeps & 2:
        copy.ints[at.FRAME] = model.ints[at.FRAME]
    world.push_bool(True)


def drop_inventory(world: World) -> None:
    owner, kind, amount = world.take_actor(), world.take_class(), world.take_int()
    item = find_inventory(world, owner, kind)
    function = None if item is None else library_function(world, owner, DROP_INVENTORY)
    if function is not None:
        world.push_ref(owner)
        world.push_ref(item)
        world.push_int(amount)
        world.call(function)


def queue_corpse(world: World) -> None:
    corpse = world.take_actor()
    while len(world.corpses) >= MOST_CORPSES:
        oldest = world.corpses.pop(0)
        if not oldest.is_destroyed:
            destroy(world, oldest)
    world.corpses.append(corpse)


def dequeue_corpse(world: World) -> None:
    corpse = world.take_actor()
    if corpse in world.corpses:
        world.corpses.remove(corpse)


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.a_settranslucent": set_translucent,
    "actor.a_setrenderstyle": set_render_style,
    "actor.a_fadein": fade_in,
    "actor.a_fadeout": fade_out,
    "actor.a_fadeto": fade_to,
    "actor.a_changeflag": change_flag,
    "actor.checkflag": check_flag,
    "actor.a_changecountflags": change_count_flags,
    "actor.a_setuservar": set_user_var,
    "actor.a_setuservarfloat": set_user_var_float,
    "actor.a_setuserarray": set_user_array,
    "actor.a_setuserarrayfloat": set_user_array_float,
    "actor.a_settics": set_tics,
    "actor.a_sethealth": set_health,
    "actor.a_resethealth": reset_health,
    "actor.a_setspecies": set_species,
    "actor.a_setchasethreshold": set_chase_threshold,
    "actor.a_settelefog": set_tele_fog,
    "actor.a_swaptelefog": swap_tele_fog,
    "actor.a_copyspriteframe": copy_sprite_frame,
    "actor.a_dropinventory": drop_inventory,
    "actor.a_queuecorpse": queue_corpse,
    "actor.a_dequeuecorpse": dequeue_corpse,
}
