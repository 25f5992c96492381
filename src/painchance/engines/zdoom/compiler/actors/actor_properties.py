"""The properties that the engine itself gives to every actor. `Property` explains the shapes."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from typing import Final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.checks import has_fields_below
from painchance.engines.zdoom.compiler.actors.draft import Draft, info_of
from painchance.engines.zdoom.compiler.actors.pointers import class_value
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.natives.deprecated_flags import BOUNCE_TYPES, set_bounce_type
from painchance.engines.zdoom.sim.slots import actor as slots
from painchance.engines.zdoom.vm import actorinfo, types
from painchance.engines.zdoom.vm.actorinfo import has_bit
from painchance.engines.zdoom.vm.integers import narrow
from painchance.engines.zdoom.vm.maths import single
from painchance.engines.zdoom.vm.natives.colors import parse_color
from painchance.engines.zdoom.vm.symbols import Value

# The name, the class that has it, the shape, and what it does.
Row = tuple[str, str, str, Callable[[Draft, list[Value]], None]]

OPAQUE: Final = -0x1000000  # a colour's alpha
_GAMES: Final = {
    "Doom": actorinfo.DOOM,
    "Heretic": actorinfo.HERETIC,
    "Hexen": actorinfo.HEXEN,
    "Raven": actorinfo.HERETIC | actorinfo.HEXEN,
    "Strife": actorinfo.STRIFE,
    "Chex": actorinfo.CHEX,
    "Any": actorinfo.ANY_GAME,
}
# The RenderStyle field holds the STYLE_ constant that GetRenderStyle gives.
_STYLES: Final = {
    "None": 0,
    "Normal": 1,
    "Fuzzy": 2,
    "SoulTrans": 3,
    "OptFuzzy": 4,
    "Translucent": 6,
    "Add": 7,
    "Shaded": 8,
    "Stencil": 9,
    "Shadow": 10,
    "Subtract": 11,
    "AddStencil": 12,
    "AddShaded": 13,
    "Multiply": 14,
    "ColorBlend": 16,
    "ColorAdd": 18,
}
_STANDARD_TRANSLATIONS: Final = 3 << 16
_ICE_TRANSLATION: Final = _STANDARD_TRANSLATIONS | 7
_OWN_TRANSLATIONS: Final = 7 << 16
_BLOOD_TRANSLATIONS: Final = 8 << 16
_MOST_TEAMS: Final = 16
_NO_TEAM: Final = 255


def ignore(draft: Draft, values: list[Value]) -> None:
    pass


def color_of(value: Value) -> i64:
    return parse_color(value.text) if value.type is types.STRING else value.whole


def in_range(draft: Draft, name: str, value: i64, least: i64, most: i64 = 0x7FFFFFFF) -> bool:
    if least <= value <= most:
        return True
    span = f"{least} or more" if most == 0x7FFFFFFF else f"from {least} to {most}"
    draft.error(f"{name} cannot be {value}", f"Make it {span}.")
    return False


def _game(draft: Draft, values: list[Value]) -> None:
    game = _GAMES.get(draft.choose(values[0].text, "game", _GAMES), 0)
    draft.info.game_filter = draft.info.game_filter | game if game else actorinfo.ANY_GAME


def _spawn_id(draft: Draft, values: list[Value]) -> None:
    if in_range(draft, "SpawnID", values[0].whole, 0, 65535):
        draft.info.spawn_id = values[0].whole


def _skip_super(draft: Draft, values: list[Value]) -> None:
    """Meta fields, drop items, pain chances and damage factors are still inherited."""
    kind, actor, site = draft.kind, draft.actor, draft.site
    if has_fields_below(kind, actor):
        cause = f"Skip_Super cannot be used in {kind.name}, which has fields that Actor lacks"
        site.error_in_zscript(draft.line, cause, "Remove it.")
    elif draft.has_states:
        site.error_in_zscript(draft.line, "Skip_Super comes after States", "Move it to the top.")
    else:
        if kind.is_opaque:
            site.cannot_judge(draft.line, f"{kind.name}.Skip_Super")
        kept = draft.defaults.ints[flags.NOSAVEGAME // 32]
        draft.defaults.fill_from(actor.defaults)
        draft.defaults.ints[flags.NOSAVEGAME // 32] = kept
        draft.info.damage_function = None
        draft.drop_items = []
        draft.labels.start_from(info_of(actor))


def _default_state_usage(draft: Draft, values: list[Value]) -> None:
    draft.info.state_uses = values[0].whole & 255


def _tag(draft: Draft, values: list[Value]) -> None:
    draft.defaults.texts[slots.TAG] = values[0].text


def _lean_roll(draft: Draft, values: list[Value]) -> None:
    draft.set_flags([flags.ROLLSPRITE, flags.STRETCHPIXELS, flags.ANGLEDROLL])


def _pain_chance(draft: Draft, values: list[Value]) -> None:
    """SetPainChance. A type's first chance is kept within 0 to 256, and a later one is not."""
    chance = values[-1].whole
    if len(values) == 1:
        draft.defaults.ints[slots.PAIN_CHANCE] = narrow(chance, -16)
        return
    type, chances = draft.damage_type(values[0].text), draft.info.pain_chances
    if type in chances:
        chances[type] = chance
    elif chance >= 0:
        chances[type] = min(chance, 256)


def _def_threshold(draft: Draft, values: list[Value]) -> None:
    if in_range(draft, "DefThreshold", values[0].whole, 0):
        draft.defaults.ints[slots.DEF_THRESHOLD] = values[0].whole


def _threshold(draft: Draft, values: list[Value]) -> None:
    if in_range(draft, "Threshold", values[0].whole, 0):
        draft.defaults.ints[slots.THRESHOLD] = values[0].whole


def _damage(draft: Draft, values: list[Value]) -> None:
    draft.set_damage(values[0].whole, None)


def _scale(draft: Draft, values: list[Value]) -> None:
    floats = draft.defaults.floats
    floats[slots.SCALE_X] = floats[slots.SCALE_Y] = single(values[0].reals[0])


def _float_bob_phase(draft: Draft, values: list[Value]) -> None:
    if in_range(draft, "FloatBobPhase", values[0].whole, -1, 63):
        draft.defaults.ints[slots.FLOAT_BOB_PHASE] = values[0].whole & 255


def _float_bob_strength(draft: Draft, values: list[Value]) -> None:
    draft.defaults.floats[slots.FLOAT_BOB_STRENGTH] = values[0].reals[0]


def _float_bob_factor(draft: Draft, values: list[Value]) -> None:
    if values[0].reals[0] <= 0:
        draft.error("FloatBobFactor cannot be 0 or less", "Make it more than 0.")
    draft.defaults.floats[slots.FLOAT_BOB_FACTOR] = values[0].reals[0]


def _args(draft: Draft, values: list[Value]) -> None:
    for index, value in enumerate(values):
        draft.defaults.ints[slots.ARGS + index] = value.whole
    draft.set_flags([flags.ARGSDEFINED])


def _drop_item(draft: Draft, values: list[Value]) -> None:
    probability = values[1].whole if len(values) > 1 else 255
    draft.add_drop_item(values[0].text, probability, values[2].whole if len(values) > 2 else -1)


def _render_style(draft: Draft, values: list[Value]) -> None:
    text = values[0].text
    style = draft.choose(text[6:] if text.lower().startswith("style_") else text, "style", _STYLES)
    draft.defaults.ints[slots.RENDER_STYLE] = _STYLES.get(style, 1)


def _default_alpha(draft: Draft, values: list[Value]) -> None:
    draft.defaults.floats[slots.ALPHA] = 0x9800 / 65536


def _translation(draft: Draft, values: list[Value]) -> None:
    """The engine only warns of a bad range. Equal lists get equal numbers, if not the engine's."""
    if values[0].type is types.STRING:
        text = ",".join([it.text.lower() for it in values])
        number = _OWN_TRANSLATIONS | zlib.crc32(text.encode("utf-8", "replace")) & 0xFFFF
        draft.defaults.ints[slots.TRANSLATION] = _ICE_TRANSLATION if text == "ice" else number
    elif in_range(draft, "Translation", values[0].whole, 0, 6):
        draft.defaults.ints[slots.TRANSLATION] = _STANDARD_TRANSLATIONS | values[0].whole


def _stencil_color(draft: Draft, values: list[Value]) -> None:
    draft.defaults.ints[slots.FILL_COLOR] = color_of(values[0])


def _blood_color(draft: Draft, values: list[Value]) -> None:
    color = color_of(values[0]) & 0xFFFFFF
    draft.defaults.ints[slots.BLOOD_COLOR] = color | OPAQUE
    draft.defaults.ints[slots.BLOOD_TRANSLATION] = _BLOOD_TRANSLATIONS | color % 65535 + 1


def _blood_type(draft: Draft, values: list[Value]) -> None:
    for index, name in enumerate(["BloodType", "BloodType2", "BloodType3"]):
        draft.set_whole(name, draft.name_number(values[min(index, len(values) - 1)].text))


def _bounce_type(draft: Draft, values: list[Value]) -> None:
    name = draft.choose(values[0].text, "bounce type", BOUNCE_TYPES)
    set_bounce_type(draft.defaults, BOUNCE_TYPES.get(name, 0))


def _bounce_factor(draft: Draft, values: list[Value]) -> None:
    draft.defaults.floats[slots.BOUNCE_FACTOR] = max(0.0, min(values[0].reals[0], 1.0))


def _wall_bounce_factor(draft: Draft, values: list[Value]) -> None:
    draft.defaults.floats[slots.WALL_BOUNCE_FACTOR] = max(0.0, min(values[0].reals[0], 1.0))


def _damage_type(draft: Draft, values: list[Value]) -> None:
    draft.defaults.ints[slots.DAMAGE_TYPE] = draft.damage_type(values[0].text)


def _pain_type(draft: Draft, values: list[Value]) -> None:
    draft.defaults.ints[slots.PAIN_TYPE] = draft.damage_type(values[0].text)


def _death_type(draft: Draft, values: list[Value]) -> None:
    draft.defaults.ints[slots.DEATH_TYPE] = draft.damage_type(values[0].text)


def _damage_factor(draft: Draft, values: list[Value]) -> None:
    if len(values) == 1:
        draft.defaults.floats[slots.DAMAGE_FACTOR] = values[0].reals[0]
    else:
        draft.info.damage_factors[draft.damage_type(values[0].text)] = values[1].reals[0]


def _poison_damage(draft: Draft, values: list[Value]) -> None:
    ints = draft.defaults.ints
    ints[slots.POISON_DAMAGE] = values[0].whole
    if len(values) == 1:
        ints[slots.POISON_DURATION] = -0x80000000
    else:
        ints[slots.POISON_DURATION] = values[1].whole
        ints[slots.POISON_PERIOD] = values[2].whole if len(values) > 2 else 0


def _gravity(draft: Draft, values: list[Value]) -> None:
    draft.defaults.floats[slots.GRAVITY] = values[0].reals[0]


def _sprite_angle(draft: Draft, values: list[Value]) -> None:
    draft.defaults.floats[slots.SPRITE_ANGLE] = values[0].reals[0]


def _angled_roll_offset(draft: Draft, values: list[Value]) -> None:
    draft.defaults.floats[slots.ANGLED_ROLL_OFFSET] = values[0].reals[0]


def _friction(draft: Draft, values: list[Value]) -> None:
    if values[0].reals[0] < 0:
        draft.error("Friction cannot be negative", "Make it 0 or more.")
    draft.defaults.floats[slots.FRICTION] = values[0].reals[0]


def _clear_flags(draft: Draft, values: list[Value]) -> None:
    """Those for drawing, bouncing and effects stay."""
    has_args = has_bit(draft.defaults, flags.ARGSDEFINED // 32, flags.ARGSDEFINED % 32)
    for slot in range(flags.SOLID // 32, flags.SHADOWAIM // 32 + 1):
        draft.defaults.ints[slot] = 0
    if has_args:
        draft.set_flags([flags.ARGSDEFINED])


def _monster(draft: Draft, values: list[Value]) -> None:
    draft.set_flags([flags.SHOOTABLE, flags.COUNTKILL, flags.SOLID, flags.ISMONSTER])
    draft.set_flags([flags.CANPUSHWALLS, flags.CANUSEWALLS, flags.ACTIVATEMCROSS, flags.CANPASS])


def _projectile(draft: Draft, values: list[Value]) -> None:
    draft.set_flags([flags.NOBLOCKMAP, flags.NOGRAVITY, flags.DROPOFF, flags.MISSILE])
    draft.set_flags([flags.ACTIVATEIMPACT, flags.ACTIVATEPCROSS, flags.NOTELEPORT])


def _activation(draft: Draft, values: list[Value]) -> None:
    draft.defaults.ints[slots.ACTIVATION_TYPE] = values[0].whole


def _designated_team(draft: Draft, values: list[Value]) -> None:
    """TEAMINFO is not read, so any team that it could define will do."""
    team = values[0].whole
    if team == _NO_TEAM or in_range(draft, "DesignatedTeam", team, 0, _MOST_TEAMS - 1):
        draft.defaults.ints[slots.DESIGNATED_TEAM] = team


def _infighting_group(draft: Draft, values: list[Value]) -> None:
    if in_range(draft, "InfightingGroup", values[0].whole, 0):
        draft.info.infighting_group = values[0].whole


def _projectile_group(draft: Draft, values: list[Value]) -> None:
    if in_range(draft, "ProjectileGroup", values[0].whole, -1):
        draft.info.projectile_group = values[0].whole


def _splash_group(draft: Draft, values: list[Value]) -> None:
    if in_range(draft, "SplashGroup", values[0].whole, 0):
        draft.info.splash_group = values[0].whole


def _visible_to_player_class(draft: Draft, values: list[Value]) -> None:
    for value in values:
        class_value(draft, value.text, draft.actor, False)


def _distance_check(draft: Draft, values: list[Value]) -> None:
    name, cvars = values[0].text, draft.site.program.cvars
    type = cvars.get(name.lower())
    if type is None:
        fix = draft.site.suggest(name, cvars, "Declare it in CVARINFO.")
        draft.error(f"there is no console variable {name}", fix)
    elif type is not types.INT:
        draft.error(f"the console variable {name} is not an int", "Declare it as int in CVARINFO.")


TABLE: Final[list[Row]] = [
    ("Game", "Actor", "S", _game),
    ("SpawnID", "Actor", "I", _spawn_id),
    ("ConversationID", "Actor", "IiI", ignore),
    ("Skip_Super", "Actor", "", _skip_super),
    ("DefaultStateUsage", "Actor", "I", _default_state_usage),
    ("Tag", "Actor", "S", _tag),
    ("LeanRoll", "Actor", "", _lean_roll),
    ("PainChance", "Actor", "ZI", _pain_chance),
    ("DefThreshold", "Actor", "I", _def_threshold),
    ("Threshold", "Actor", "I", _threshold),
    ("Damage", "Actor", "X", _damage),
    ("Scale", "Actor", "F", _scale),
    ("FloatBobPhase", "Actor", "I", _float_bob_phase),
    ("FloatBobStrength", "Actor", "F", _float_bob_strength),
    ("FloatBobFactor", "Actor", "F", _float_bob_factor),
    ("Args", "Actor", "Iiiii", _args),
    ("DropItem", "Actor", "S_i_i", _drop_item),
    ("RenderStyle", "Actor", "S", _render_style),
    ("DefaultAlpha", "Actor", "", _default_alpha),
    ("Translation", "Actor", "L", _translation),
    ("StencilColor", "Actor", "C", _stencil_color),
    ("BloodColor", "Actor", "C", _blood_color),
    ("BloodType", "Actor", "Sss", _blood_type),
    ("BounceType", "Actor", "S", _bounce_type),
    ("BounceFactor", "Actor", "F", _bounce_factor),
    ("WallBounceFactor", "Actor", "F", _wall_bounce_factor),
    ("DamageType", "Actor", "S", _damage_type),
    ("PainType", "Actor", "S", _pain_type),
    ("DeathType", "Actor", "S", _death_type),
    ("DamageFactor", "Actor", "ZF", _damage_factor),
    ("Decal", "Actor", "S", ignore),
    ("PoisonDamage", "Actor", "Iii", _poison_damage),
    ("Gravity", "Actor", "F", _gravity),
    ("SpriteAngle", "Actor", "F", _sprite_angle),
    ("AngledRollOffset", "Actor", "F", _angled_roll_offset),
    ("Friction", "Actor", "F", _friction),
    ("ClearFlags", "Actor", "", _clear_flags),
    ("Monster", "Actor", "", _monster),
    ("Projectile", "Actor", "", _projectile),
    ("Activation", "Actor", "N", _activation),
    ("DesignatedTeam", "Actor", "I", _designated_team),
    ("InfightingGroup", "Actor", "I", _infighting_group),
    ("ProjectileGroup", "Actor", "I", _projectile_group),
    ("SplashGroup", "Actor", "I", _splash_group),
    ("VisibleToTeam", "Actor", "I", ignore),
    ("VisibleToPlayerClass", "Actor", "S" + "s" * 19, _visible_to_player_class),
    ("DistanceCheck", "Actor", "S", _distance_check),
]
