"""The player, his weapon slots and his layers."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.sim import cheats
from painchance.engines.zdoom.sim.actors.inventory import find_inventory
from painchance.engines.zdoom.sim.fields import put_floats, put_int
from painchance.engines.zdoom.sim.natives.actors import calling_layer, take_action_label
from painchance.engines.zdoom.sim.natives.variables import variable
from painchance.engines.zdoom.sim.player import psprites
from painchance.engines.zdoom.sim.player.weapon_slots import slots_for
from painchance.engines.zdoom.sim.slots import actor as actor_slots
from painchance.engines.zdoom.sim.slots import command as command_slots
from painchance.engines.zdoom.sim.slots import player as player_slots
from painchance.engines.zdoom.sim.slots import psprite as at
from painchance.engines.zdoom.sim.slots import stateinfo
from painchance.engines.zdoom.sim.world import World, WorldNative
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.maths import cosine, sine
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.states import find_state

USE: Final = 2
# Each label, with the bit of WeaponState that allows it, and its button.
BUTTONS: Final = [
    ("zoom", 1 << 6, 1 << 7),
    ("reload", 1 << 5, 1 << 6),
    *[(f"user{it + 1}", 1 << 8 + it, 1 << 21 + it) for it in range(4)],
]
KEEP_X: Final = 1
KEEP_Y: Final = 2
ADD: Final = 4
INTERPOLATE: Final = 8
RELATIVE: Final = 16
ZERO_Y: Final = 32


def buttons(world: World) -> None:
    world.push_int(world.take_player().command.ints[command_slots.BUTTONS])


def check_weapon_buttons(world: World) -> None:
    player = world.take_actor().player
    if player is None or player.command.ints[command_slots.BUTTONS] & ~0x3F == 0:
        return
    weapon, pressed = player.ready_weapon, player.command.ints[command_slots.BUTTONS]
    for label, allowed, button in BUTTONS:
        if weapon and pressed & button and player.ints[player_slots.WEAPON_STATE] & allowed:
            state = find_state(weapon.kind, [label])
            if state is not None:
                psprites.set_psprite(world, player, psprites.WEAPON, state)
                return


def check_use(world: World) -> None:
    player = world.take_actor().player
    if player is not None:
        is_down = player.command.ints[command_slots.BUTTONS] & USE != 0
        if is_down:
            world.cannot("the use button")
        player.ints[player_slots.USE_DOWN] = 1 if is_down else 0


def set_camera(world: World) -> None:
    pawn = world.take_actor()
    world.take_ref()
    world.take_ref()
    player, camera = pawn.own_player, world.take_ref()
    if player is not None:
        player.refs[player_slots.CAMERA] = camera or pawn
        if camera is not None and world.take_bool():
            player.ints[player_slots.CHEATS] |= cheats.REVERT_CAMERA


def display_name(world: World) -> None:
    info = world.take_object().kind.info
    world.push_text("" if info is None else info.display_name)


def user_name(world: World) -> None:
    world.push_text(variable(world, "name").text)


def _flag_getter(key: str) -> WorldNative:
    return lambda world: world.push_int(int(variable(world, key).number))


def _number_getter(key: str) -> WorldNative:
    return lambda world: world.push_float(variable(world, key).number)


def next_player(world: World) -> None:
    world.push_ref(world.player if world.take_ref() is None else None)


def next_player_number(world: World) -> None:
    world.push_int(0 if world.take_int() < 0 else -1)


def set_up_slots(world: World) -> None:
    pawn = world.take_actor()
    player = pawn.own_player
    if player is not None:
        player.weapon_slots = slots_for(world, pawn.kind)


def _take_slot(world: World) -> list[Class]:
    number, slots = world.take_int(), world.player.weapon_slots
    return slots[number] if 0 <= number < len(slots) else []


def slot_size(world: World) -> None:
    world.push_int(len(_take_slot(world)))


def get_weapon(world: World) -> None:
    slot, index = _take_slot(world), world.take_int()
    world.push_class(slot[index] if 0 <= index < len(slot) else None)


def has_weapons_in_slot(world: World) -> None:
    pawn = world.take_player().mo
    owned = [it for it in _take_slot(world) if pawn and find_inventory(world, pawn, it)]
    world.push_bool(len(owned) > 0)


def locate_weapon(world: World) -> None:
    world.take_ref()
    kind, found = world.take_class(), (0, 0, 0)
    for number, slot in enumerate(world.player.weapon_slots):
        if kind is not None and kind in slot and not found[0]:
            found = (1, number, slot.index(kind))
    for it in found:
        world.push_int(it)


def find_psprite(world: World) -> None:
    world.push_ref(psprites.find_layer(world, world.take_player(), world.take_int()))


def get_psprite(world: World) -> None:
    world.push_ref(psprites.get_layer(world, world.take_player(), world.take_int()))


def set_psprite(world: World) -> None:
    player, number, state = world.take_player(), world.take_int(), world.take_state()
    psprites.set_psprite(world, player, number, state, world.take_bool())


def set_safe_flash(world: World) -> None:
    player, weapon, state = world.take_player(), world.take_object(), world.take_state()
    if state is not None and state.owner.info is not None and weapon.kind.is_a(state.owner):
        own, index = state.owner.info.states, state.index + world.take_int()
        state = own[index] if 0 <= index < len(own) else state
    psprites.set_psprite(world, player, psprites.FLASH, state, True)


def set_layer_state(world: World) -> None:
    psprites.set_layer_state(world, world.take_object(), world.take_state(), world.take_bool())


def overlay(world: World) -> None:
    actor, owner = world.take_actor(), world.take_actor_or_none()
    number, player = world.take_int(), actor.player
    state = take_action_label(world, actor, owner)
    if player is None or (
        world.take_bool() and psprites.find_layer(world, player, number) is not None
    ):
        world.push_bool(False)
        return
    layer = psprites.new_layer(world, player, owner or actor, number)
    psprites.set_layer_state(world, layer, state, False)
    world.push_bool(True)


def clear_overlays(world: World) -> None:
    player, first, last = world.take_actor().player, world.take_int(), world.take_int()
    spares_own = world.take_bool()
    if first == 0 and last == 0:
        first, last = -0x80000000, 0x7FFFFFFF
    count: i64 = 0
    layer = None if player is None else player.ref(player_slots.PSPRITES)
    while layer is not None:
        world.spend(1)
        number = layer.ints[at.ID]
        is_own = number >= psprites.TARGET_CENTER or abs(number) == 1 or number == psprites.FLASH
        if first <= number <= last and number != 0 and not (spares_own and is_own):
            psprites.set_layer_state(world, layer, None, False)
            count += 1
        layer = layer.ref(at.NEXT)
    world.push_int(count)


def _take_layer(world: World, needs_layer_call: bool = True) -> Obj | None:
    """An action's first parameter, in which 0 is the layer that calls it."""
    player = world.take_actor().player
    world.take_ref()
    info, number = world.take_ref(), world.take_int()
    if player is None or (needs_layer_call and calling_layer(info) is None):
        return None
    if number == 0 and info is not None:
        number = info.ints[stateinfo.M_PSP_INDEX]
    return psprites.find_layer(world, player, number)


def _adjust(world: World, layer: Obj | None, slot: i64) -> None:
    """One of its pairs, by the native's last three arguments."""
    x, y, options = world.take_float(), world.take_float(), world.take_int()
    if layer is None:
        return
    if slot == at.SCALE and y == 0 and not options & ZERO_Y:
        y = x
    elif options & RELATIVE and (slot == at.X or slot == at.PIVOT):
        cos, sin = cosine(layer.floats[at.ROTATION]), sine(layer.floats[at.ROTATION])
        x, y = x * cos + y * sin, x * sin - y * cos
    if not options & KEEP_X:
        layer.floats[slot] = layer.floats[slot] + x if options & ADD else x
    if not options & KEEP_Y:
        layer.floats[slot + 1] = layer.floats[slot + 1] + y if options & ADD else y
    if slot == at.X and not options & (ADD | INTERPOLATE):
        layer.floats[at.OLD_X], layer.floats[at.OLD_Y] = layer.floats[at.X], layer.floats[at.Y]


def weapon_offset(world: World) -> None:
    player = world.take_actor().player
    _adjust(
        world, None if player is None else psprites.find_layer(world, player, psprites.WEAPON), at.X
    )


def overlay_offset(world: World) -> None:
    _adjust(world, _take_layer(world, False), at.X)


def overlay_scale(world: World) -> None:
    _adjust(world, _take_layer(world), at.SCALE)


def overlay_pivot(world: World) -> None:
    _adjust(world, _take_layer(world), at.PIVOT)


def overlay_vertex_offset(world: World) -> None:
    layer, corner = _take_layer(world), world.take_int()
    if 0 <= corner <= 3:
        _adjust(world, layer, at.COORD0 + 2 * corner)


def overlay_rotate(world: World) -> None:
    layer, degrees = _take_layer(world), world.take_float()
    if layer is not None:
        start = layer.floats[at.ROTATION] if world.take_int() & ADD else 0.0
        layer.floats[at.ROTATION] = start + degrees


def overlay_flags(world: World) -> None:
    layer = _take_layer(world)
    if layer is not None:
        psprites.change_flags(layer, world.take_int(), world.take_bool())


def set_overlay_alpha(world: World) -> None:
    layer = _take_layer(world)
    if layer is not None:
        layer.floats[at.ALPHA] = min(max(world.take_float(), 0.0), 1.0)


def _layer_getter(slot: int) -> WorldNative:
    def get(world: World) -> None:
        layer = _take_layer(world)
        world.push_float(0.0 if layer is None else layer.floats[slot])

    return get


def overlay_id(world: World) -> None:
    world.take_ref()
    world.take_ref()
    world.push_int(calling_layer(world.take_ref()) or 0)


def set_view_position(world: World) -> None:
    actor = world.take_actor()
    view = actor.ref(actor_slots.VIEW_POS) or world.game.fresh("viewposition")
    actor.refs[actor_slots.VIEW_POS] = view
    put_floats(view, "offset", [world.take_float() for _ in range(3)])
    options = world.take_int()
    if options >= 0:
        put_int(view, "flags", options)


NATIVES: Final[dict[str, WorldNative]] = {
    "playerinfo.buttons:get": buttons,
    "playerpawn.checkweaponbuttons": check_weapon_buttons,
    "actor.setcamera": set_camera,
    "playerpawn.checkuse": check_use,
    "playerpawn.getprintabledisplayname": display_name,
    "playerinfo.getusername": user_name,
    "playerinfo.getneverswitch": _flag_getter("neverswitchonpickup"),
    "playerinfo.getclassicflight": _flag_getter("classicflight"),
    "playerinfo.getfviewbob": _flag_getter("fviewbob"),
    "playerinfo.getcolor": _flag_getter("color"),
    "playerinfo.getdisplaycolor": _flag_getter("color"),
    "playerinfo.getcolorset": _flag_getter("colorset"),
    "playerinfo.getteam": _flag_getter("team"),
    "playerinfo.getautoaim": _number_getter("autoaim"),
    "playerinfo.getwbobspeed": _number_getter("wbobspeed"),
    "playerinfo.getwbobfire": _number_getter("wbobfire"),
    "playerinfo.getmovebob": _number_getter("movebob"),
    "playerinfo.getstillbob": _number_getter("stillbob"),
    "playerinfo.getnextplayer": next_player,
    "playerinfo.getnextplayernumber": next_player_number,
    "playerinfo.hasweaponsinslot": has_weapons_in_slot,
    "weaponslots.setupweaponslots": set_up_slots,
    "weaponslots.slotsize": slot_size,
    "weaponslots.getweapon": get_weapon,
    "weaponslots.locateweapon": locate_weapon,
    "playerinfo.findpsprite": find_psprite,
    "playerinfo.getpsprite": get_psprite,
    "playerinfo.setpsprite": set_psprite,
    "playerinfo.setsafeflash": set_safe_flash,
    "psprite.setstate": set_layer_state,
    "actor.a_overlay": overlay,
    "actor.a_clearoverlays": clear_overlays,
    "actor.a_weaponoffset": weapon_offset,
    "actor.a_overlayoffset": overlay_offset,
    "actor.a_overlayscale": overlay_scale,
    "actor.a_overlaypivot": overlay_pivot,
    "actor.a_overlayvertexoffset": overlay_vertex_offset,
    "actor.a_overlayrotate": overlay_rotate,
    "actor.a_overlayflags": overlay_flags,
    "actor.a_overlayalpha": set_overlay_alpha,
    "actor.overlayx": _layer_getter(at.X),
    "actor.overlayy": _layer_getter(at.Y),
    "actor.overlayalpha": _layer_getter(at.ALPHA),
    "actor.overlayid": overlay_id,
    "actor.setviewpos": set_view_position,
}
