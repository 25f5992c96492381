"""An actor's life, states, items and friends."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim import flags, handles
from painchance.engines.zdoom.sim.actor import Actor, has_flag
from painchance.engines.zdoom.sim.actors import (
    inventory,
    map_things,
    relations,
    removal,
    spawning,
    states,
)
from painchance.engines.zdoom.sim.actors.replacement import replacee_of, replacement_of
from painchance.engines.zdoom.sim.actors.tick import is_frozen
from painchance.engines.zdoom.sim.fields import put_int, put_ref
from painchance.engines.zdoom.sim.natives.game import localized
from painchance.engines.zdoom.sim.physics.contact import activate_special
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import stateinfo
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import State, find_state, label_keys

UNIQUE_TID: Final = handles.generator("UniqueTID")


def _take_class(world: World) -> Class:
    return world.take_object().kind


def spawn(world: World) -> None:
    kind = _take_class(world)
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    world.push_ref(spawning.spawn(world, kind, x, y, z, world.take_bool()))


def spawn_client_side(world: World) -> None:
    kind = _take_class(world)
    if not has_flag(kind.defaults, flags.CLIENTSIDE):
        raise world.abort(f"{kind.name} is not client-side, so SpawnClientSide cannot spawn it")
    x, y, z = world.take_float(), world.take_float(), world.take_float()
    world.push_ref(spawning.spawn(world, kind, x, y, z, world.take_bool()))


def begin_play(world: World) -> None:
    spawning.base_begin_play(world, world.take_actor())


def activate(world: World) -> None:
    spawning.base_activate(world, world.take_actor(), True)


def deactivate(world: World) -> None:
    spawning.base_activate(world, world.take_actor(), False)


def use_special(world: World) -> None:
    actor, trigger = world.take_actor(), world.take_actor_or_none()
    world.push_bool(activate_special(world, actor, trigger, world.take_bool()))


def get_replacement(world: World) -> None:
    world.push_class(replacement_of(world, _take_class(world)))


def get_replacee(world: World) -> None:
    world.push_class(replacee_of(world, _take_class(world)))


def get_spawnable_type(world: World) -> None:
    number = world.take_int()
    key = world.program.names.text(-number).lower() if number < 0 else ""
    world.push_class(world.program.classes.get(key or world.game.spawn_numbers.get(number, "")))


def get_default_speed(world: World) -> None:
    kind = world.take_class()
    world.push_float(0.0 if kind is None else spawning.default_speed(world, kind))


def spawn_health(world: World) -> None:
    world.push_int(spawning.spawn_health(world, world.take_actor()))


def handle_spawn_flags(world: World) -> None:
    map_things.handle_spawn_flags(world, world.take_actor())


def restore_position(world: World) -> None:
    map_things.restore_position(world, world.take_actor())


def frozen(world: World) -> None:
    world.push_bool(is_frozen(world, world.take_actor()))


def set_state(world: World) -> None:
    actor, state = world.take_actor(), world.take_state()
    world.push_bool(states.set_state(world, actor, state, world.take_bool()))


def set_state_label(world: World) -> None:
    """A script in the engine's library, and a native in the built-in one."""
    actor = world.take_actor()
    state = world.program.state_at(actor.kind, world.take_int())
    world.push_bool(states.set_state(world, actor, state, world.take_bool()))


def set_idle(world: World) -> None:
    states.set_idle(world, world.take_actor(), world.take_bool())


def check_no_delay(world: World) -> None:
    world.push_bool(states.check_no_delay(world, world.take_actor()))


def find_label(world: World) -> None:
    world.push_ref(world.program.state_at(_take_class(world), world.take_int(), world.take_bool()))


def find_state_by_string(world: World) -> None:
    world.push_ref(find_state(_take_class(world), label_keys(world.take_text()), world.take_bool()))


def take_action_label(world: World, actor: Obj, owner: Obj | None) -> State | None:
    """An action's next argument, which is looked up in the class whose state calls it."""
    return world.program.state_at((owner or actor).kind, world.take_int())


def resolve_state(world: World) -> None:
    world.push_ref(take_action_label(world, world.take_object(), world.take_ref()))


def calling_layer(info: Obj | None) -> int | None:
    if info is None or info.ints[stateinfo.M_STATE_TYPE] != states.BY_PSPRITE:
        return None
    return info.ints[stateinfo.M_PSP_INDEX]


def in_state_sequence(world: World) -> None:
    world.push_bool(states.in_sequence(world.take_state(), world.take_state()))


def distance_to(world: World) -> None:
    state, other = world.take_state(), world.take_state()
    if state is None or other is None or state.owner is not other.owner:
        world.push_int(-0x80000000)
    else:
        world.push_int(other.index - state.index)


def get_sprite_index(world: World) -> None:
    text = world.program.names.text(world.take_int())[:4].upper()
    known = world.program.sprites.texts
    world.push_int(world.program.sprites.number(text) if text in known else -1)


def find_inventory(world: World) -> None:
    owner, kind = world.take_actor(), world.take_class()
    world.push_ref(inventory.find_inventory(world, owner, kind, world.take_bool()))


def give_inventory_type(world: World) -> None:
    owner, kind = world.take_actor(), world.take_class()
    world.push_ref(None if kind is None else inventory.give_inventory_type(world, owner, kind))


def destroy_all_inventory(world: World) -> None:
    removal.destroy_inventory(world, world.take_actor())


def give_body(world: World) -> None:
    world.push_bool(
        inventory.give_body(world, world.take_actor(), world.take_int(), world.take_int())
    )


def call_state_chain(world: World) -> None:
    item, actor = world.take_actor(), world.take_actor()
    world.push_bool(inventory.call_state_chain(world, item, actor, world.take_state()))


def get_drop_items(world: World) -> None:
    kind, known = _take_class(world), world.game.drop_items
    if kind not in known:
        first: Obj | None = None
        for it in reversed(kind.info.drop_items if kind.info else []):
            made = world.game.fresh("dropitem")
            put_ref(made, "next", first)
            put_int(made, "name", it.name)
            put_int(made, "probability", it.probability)
            put_int(made, "amount", it.amount)
            first = made
        known[kind] = first
    world.push_ref(known[kind])


def get_tag(world: World) -> None:
    actor = world.take_object()
    otherwise, tag = world.take_text(), actor.texts[at.TAG]
    world.push_text(localized(world, tag) if tag else otherwise or actor.kind.name)


def get_character_name(world: World) -> None:
    actor = world.take_object()
    world.push_text(localized(world, actor.texts[at.TAG]) or actor.kind.name)


def set_tag(world: World) -> None:
    actor = world.take_actor()
    actor.texts[at.TAG] = world.take_text()


def change_tid(world: World) -> None:
    removal.set_tid(world, world.take_actor(), world.take_int())


def remove_from_hash(world: World) -> None:
    removal.set_tid(world, world.take_actor(), 0)


def find_unique_tid(world: World) -> None:
    tid, tries = world.take_int(), world.take_int()
    if tid != 0:
        last = tid + tries - 1
        while tid <= last and (tid == 0 or world.tids.get(tid)):
            world.spend(4)
            tid += 1
        world.push_int(tid if tid <= last else 0)
        return
    tid = max(world.rng(UNIQUE_TID).bits() & 0x7FFFFFFF, 1)
    while world.tids.get(tid):
        tid += 1
    world.push_int(tid & 0x7FFFFFFF)


def clear_counters(world: World) -> None:
    removal.clear_counters(world, world.take_actor())


def counts_as_kill(world: World) -> None:
    world.push_bool(removal.counts_as_kill(world.take_actor()))


def is_zero_damage(world: World) -> None:
    world.push_bool(world.take_actor().is_zero_damage)


def set_damage(world: World) -> None:
    actor = world.take_actor()
    actor.ints[at.DAMAGE], actor.refs[at.DAMAGE_FUNCTION] = world.take_int(), None


def restore_damage(world: World) -> None:
    actor = world.take_actor()
    actor.ints[at.DAMAGE] = actor.kind.defaults.ints[at.DAMAGE]
    actor.refs[at.DAMAGE_FUNCTION] = actor.kind.defaults.refs[at.DAMAGE_FUNCTION]


def get_species(world: World) -> None:
    world.push_int(relations.species_of(world, world.take_actor()))


def is_friend(world: World) -> None:
    world.push_bool(relations.is_friend(world.take_actor(), world.take_actor()))


def is_hostile(world: World) -> None:
    world.push_bool(relations.is_hostile(world.take_actor(), world.take_actor()))


def is_teammate(world: World) -> None:
    world.push_bool(relations.is_teammate(world.take_actor(), world.take_actor()))


def copy_friendliness(world: World) -> None:
    actor, model = world.take_actor(), world.take_actor()
    relations.copy_friendliness(world, actor, model, world.take_bool(), world.take_bool())


def set_friend_player(world: World) -> None:
    actor = world.take_actor()
    actor.ints[at.FRIEND_PLAYER] = 0 if world.take_ref() is None else 1


def is_local_view(world: World, actor: Obj) -> bool:
    camera = world.player.ref(player_slots.CAMERA)
    is_lens = isinstance(camera, Actor) and not camera.player and not camera.has(flags.ISMONSTER)
    return camera is actor or (is_lens and world.player.mo is actor)


def check_local_view(world: World) -> None:
    world.push_bool(is_local_view(world, world.take_object()))


def get_render_style(world: World) -> None:
    world.push_int(world.take_object().ints[at.RENDER_STYLE])


def set_shade(world: World) -> None:
    actor = world.take_actor()
    actor.ints[at.FILL_COLOR] = world.take_int() & 0xFFFFFF


def copy_blood_color(world: World) -> None:
    actor, model = world.take_actor(), world.take_ref()
    if model is not None:
        actor.ints[at.BLOOD_COLOR] = model.ints[at.BLOOD_COLOR]
        actor.ints[at.BLOOD_TRANSLATION] = model.ints[at.BLOOD_TRANSLATION]


NATIVES: Final[dict[str, WorldNative]] = {
    "actor.spawn": spawn,
    "actor.spawnclientside": spawn_client_side,
    "actor.beginplay": begin_play,
    "actor.activate": activate,
    "actor.deactivate": deactivate,
    "actor.activatespecial": use_special,
    "actor.getreplacement": get_replacement,
    "actor.getreplacee": get_replacee,
    "actor.getspawnabletype": get_spawnable_type,
    "actor.getdefaultspeed": get_default_speed,
    "actor.spawnhealth": spawn_health,
    "actor.getspawnhealth": spawn_health,
    "actor.handlespawnflags": handle_spawn_flags,
    "actor.a_restorespecialposition": restore_position,
    "actor.isfrozen": frozen,
    "actor.setstate": set_state,
    "actor.setstatelabel": set_state_label,
    "actor.setidle": set_idle,
    "actor.checknodelay": check_no_delay,
    "actor.findstate": find_label,
    "actor.findstatebystring": find_state_by_string,
    "actor.resolvestate": resolve_state,
    "actor.instatesequence": in_state_sequence,
    "state.instatesequence": in_state_sequence,
    "state.distanceto": distance_to,
    "actor.getspriteindex": get_sprite_index,
    "actor.findinventory": find_inventory,
    "actor.giveinventorytype": give_inventory_type,
    "actor.destroyallinventory": destroy_all_inventory,
    "actor.givebody": give_body,
    "custominventory.callstatechain": call_state_chain,
    "actor.getdropitems": get_drop_items,
    "actor.gettag": get_tag,
    "actor.getcharactername": get_character_name,
    "actor.settag": set_tag,
    "actor.changetid": change_tid,
    "actor.removefromhash": remove_from_hash,
    "levellocals.finduniquetid": find_unique_tid,
    "actor.clearcounters": clear_counters,
    "actor.countsaskill": counts_as_kill,
    "actor.iszerodamage": is_zero_damage,
    "actor.setdamage": set_damage,
    "actor.restoredamage": restore_damage,
    "actor.getspecies": get_species,
    "actor.isfriend": is_friend,
    "actor.ishostile": is_hostile,
    "actor.isteammate": is_teammate,
    "actor.copyfriendliness": copy_friendliness,
    "actor.setfriendplayer": set_friend_player,
    "actor.checklocalview": check_local_view,
    "actor.getrenderstyle": get_render_style,
    "actor.setshade": set_shade,
    "actor.copybloodcolor": copy_blood_color,
}
