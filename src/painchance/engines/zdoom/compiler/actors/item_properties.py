"""The engine's own properties for items, weapons, powers, morphs and lights."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.actor_properties import Row, color_of, ignore
from painchance.engines.zdoom.compiler.actors.draft import Draft
from painchance.engines.zdoom.compiler.actors.pointers import class_value
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.maths import wrap
from painchance.engines.zdoom.vm.objects import REFS
from painchance.engines.zdoom.vm.symbols import Value

_TICRATE: Final = 35
_BOB_STYLES: Final = ["Normal", "Inverse", "Alpha", "InverseAlpha", "Smooth", "InverseSmooth"]
_COLORMAPS: Final = ["inversemap", "goldmap", "redmap", "greenmap", "bluemap"]
_COLORMAP: Final = 0xB60000  # marks a blend colour as a colormap's number
_OWN_COLORMAP: Final = 6
_LIGHTS: Final = {
    "Point": 0,
    "Pulse": 1,
    "Flicker": 2,
    "RandomFlicker": 3,
    "Sector": 4,
    "ColorPulse": 6,
    "ColorFlicker": 7,
    "RandomColorFlicker": 8,
}


def _set_classes(draft: Draft, name: str, values: list[Value]) -> None:
    classes = [class_value(draft, it.text, draft.actor, False) for it in values if it.text]
    field = draft.field(name)
    array = None if field is None else draft.home(field).refs[field.slot]
    if array is not None:
        array.resize(REFS, len(classes))
        for index, it in enumerate(classes):
            array.refs[index] = it


def _restricted_to(draft: Draft, values: list[Value]) -> None:
    _set_classes(draft, "RestrictedToPlayerClass", values)


def _forbidden_to(draft: Draft, values: list[Value]) -> None:
    _set_classes(draft, "ForbiddenToPlayerClass", values)


def _def_max_amount(draft: Draft, values: list[Value]) -> None:
    draft.set_whole("MaxAmount", draft.site.program.default_max_amount)


def _default_kickback(draft: Draft, values: list[Value]) -> None:
    draft.set_whole("Kickback", draft.site.program.default_kickback)


def _bob_style(draft: Draft, values: list[Value]) -> None:
    style = draft.choose(values[0].text, "bob style", _BOB_STYLES)
    if style:
        draft.set_cosmetic("BobStyle", _BOB_STYLES.index(style))


def _is_power(draft: Draft, name: str) -> bool:
    if draft.kind.descends_from("Powerup") or draft.kind.descends_from("PowerupGiver"):
        return True
    draft.error(f"{name} is only for a Powerup or a PowerupGiver", "Remove it.")
    return False


def _powerup_color(draft: Draft, values: list[Value]) -> None:
    if not _is_power(draft, "Powerup.Color"):
        return
    name = values[0].text.lower() if values[0].type is types.STRING else ""
    if name in _COLORMAPS:
        draft.set_cosmetic("BlendColor", _COLORMAP | _COLORMAPS.index(name))
    elif name == "none" and draft.kind.descends_from("PowerupGiver"):
        draft.set_cosmetic("BlendColor", _COLORMAP | 65535)
    else:
        alpha = alpha_of(values[1]) if len(values) > 1 else 85
        draft.set_cosmetic("BlendColor", alpha << 24 | color_of(values[0]) if alpha else 0)


def alpha_of(value: Value) -> i64:
    return int(255 * min(value.reals[0], 1.0)) if value.reals[0] > 0 else 0


def _powerup_colormap(draft: Draft, values: list[Value]) -> None:
    if not _is_power(draft, "Powerup.Colormap"):
        return
    if len(values) == 3 or len(values) == 6:
        draft.set_cosmetic("BlendColor", _COLORMAP | _OWN_COLORMAP)
    else:
        draft.error(f"Powerup.Colormap has {len(values)} values", "Give it 3 or 6.")


def _tics(value: Value) -> i64:
    """A negative duration is in seconds."""
    return value.whole if value.whole >= 0 else wrap(-value.whole * _TICRATE)


def _powerup_duration(draft: Draft, values: list[Value]) -> None:
    if _is_power(draft, "Powerup.Duration"):
        draft.set_whole("EffectTics", _tics(values[0]))


def _powerup_type(draft: Draft, values: list[Value]) -> None:
    """DECORATE may leave "Power" off the name, and may define the class later."""
    site, name = draft.site, values[0].text
    program, key = site.program, name.lower()
    powerup = program.classes["powerup"]
    found, awaited = program.classes.get(key), program.awaited.get(key)
    if found is None and awaited is not None:
        found = awaited.ancestor
    if found is None or not found.is_a(powerup):
        if not site.is_decorate:
            known = [it.name for it in program.classes.values() if it.is_a(powerup)]
            fix = site.suggest(name, known, "Name a class that inherits from Powerup.")
            site.gap(draft.line, f"there is no Powerup called {name}", fix)
            return
        if not key.startswith("power"):
            name = "Power" + name
    draft.set_ref("PowerupType", class_value(draft, name, powerup, False))


def _set_morph_class(draft: Draft, name: str, values: list[Value]) -> None:
    draft.set_ref(name, class_value(draft, values[0].text, draft.actor, draft.site.is_decorate))


def _player_class(draft: Draft, values: list[Value]) -> None:
    _set_morph_class(draft, "PlayerClass", values)


def _monster_class(draft: Draft, values: list[Value]) -> None:
    _set_morph_class(draft, "MonsterClass", values)


def _morph_flash(draft: Draft, values: list[Value]) -> None:
    _set_morph_class(draft, "MorphFlash", values)


def _unmorph_flash(draft: Draft, values: list[Value]) -> None:
    _set_morph_class(draft, "UnMorphFlash", values)


def _morph_duration(draft: Draft, values: list[Value]) -> None:
    draft.set_whole("Duration", _tics(values[0]))


def _morph_style(draft: Draft, values: list[Value]) -> None:
    draft.set_whole("MorphStyle", values[0].whole)


def _light_type(draft: Draft, values: list[Value]) -> None:
    draft.set_cosmetic("LightType", _LIGHTS.get(draft.choose(values[0].text, "light", _LIGHTS), 0))


TABLE: Final[list[Row]] = [
    ("Inventory.RestrictedTo", "Inventory", "S" + "s" * 19, _restricted_to),
    ("Inventory.ForbiddenTo", "Inventory", "S" + "s" * 19, _forbidden_to),
    ("Inventory.Icon", "Inventory", "S", ignore),
    ("Inventory.AltHUDIcon", "Inventory", "S", ignore),
    ("Inventory.DefMaxAmount", "Inventory", "", _def_max_amount),
    ("Inventory.PickupAnnouncerEntry", "Inventory", "S", ignore),
    ("Weapon.DefaultKickback", "Weapon", "", _default_kickback),
    ("Weapon.BobStyle", "Weapon", "S", _bob_style),
    ("Weapon.PreferredSkin", "Weapon", "S", ignore),
    ("Powerup.Color", "Inventory", "C_f", _powerup_color),
    ("Powerup.Colormap", "Inventory", "FFFfff", _powerup_colormap),
    ("Powerup.Duration", "Inventory", "I", _powerup_duration),
    ("Powerup.Type", "PowerupGiver", "S", _powerup_type),
    ("MorphProjectile.PlayerClass", "MorphProjectile", "S", _player_class),
    ("MorphProjectile.MonsterClass", "MorphProjectile", "S", _monster_class),
    ("MorphProjectile.Duration", "MorphProjectile", "I", _morph_duration),
    ("MorphProjectile.MorphStyle", "MorphProjectile", "M", _morph_style),
    ("MorphProjectile.MorphFlash", "MorphProjectile", "S", _morph_flash),
    ("MorphProjectile.UnMorphFlash", "MorphProjectile", "S", _unmorph_flash),
    ("PowerMorph.PlayerClass", "PowerMorph", "S", _player_class),
    ("PowerMorph.MonsterClass", "PowerMorph", "S", _monster_class),
    ("PowerMorph.MorphStyle", "PowerMorph", "M", _morph_style),
    ("PowerMorph.MorphFlash", "PowerMorph", "S", _morph_flash),
    ("PowerMorph.UnMorphFlash", "PowerMorph", "S", _unmorph_flash),
    ("DynamicLight.Type", "DynamicLight", "S", _light_type),
]
