"""MAPINFO's skills, gameinfo, damage types and numbers for classes."""

from __future__ import annotations

from dataclasses import fields

from painchance.engines.zdoom.lumps.blocks import Blocks, forms
from painchance.engines.zdoom.lumps.scanner import real, whole
from painchance.engines.zdoom.lumps.settings import (
    ClassName,
    DamageType,
    EditorNumber,
    GameInfo,
    MapInfo,
    Skill,
)
from painchance.engines.zdoom.lumps.specials import line_specials

_SKILL = forms(
    f="""
        ammofactor doubleammofactor dropammofactor damagefactor kickbackfactor armorfactor
        healthfactor monsterhealth friendlyhealth respawntime aggressiveness
    """,
    none="""
        fastmonsters slowmonsters disablecheats easybossbrain easykey autousehealth nomenu nopain
        playerrespawn spawnmulti spawnmulticooponly instantreaction noinfighting totalinfighting
        defaultskill
    """,
    n="respawnlimit acsreturn",
    s="spawnfilter name picname key textcolor",
    ss="replaceactor playerclassname",
    confirm="mustconfirm",
)
_SKILL_FIELDS = {it.name.replace("_", ""): it.name for it in fields(Skill)}
_FILTERS = {"baby": 1, "easy": 2, "normal": 3, "hard": 4, "nightmare": 5}
_GAME_FIELDS = {
    "backpacktype": "backpack_type",
    "basicarmorclass": "basic_armor_class",
    "hexenarmorclass": "hexen_armor_class",
    "skyflatname": "sky_flat",
    "defaultbloodcolor": "blood_color",
    "gibfactor": "gib_factor",
    "telefogheight": "telefog_height",
    "defkickback": "kickback",
    "definventorymaxamount": "inventory_max_amount",
    "defaultrespawntime": "respawn_seconds",
    "defaultdropstyle": "drop_style",
    "nightmarefast": "nightmare_fast",
    "dontcrunchcorpses": "dont_crunch_corpses",
    "normforwardmove": "forward_move",
    "normsidemove": "side_move",
}
_LONGEST_RESPAWN = 2**31 // 35


def read_skill(blocks: Blocks, info: MapInfo) -> None:
    """ParseSkill. One with the name of an earlier one takes its place, and none of its values."""
    skill = Skill(blocks.take("the skill's name"))
    same = (at for at, it in enumerate(info.skills) if it.name.lower() == skill.name.lower())
    place = next(same, len(info.skills))
    skill.acs_return = info.skills[place].acs_return if place < len(info.skills) else place
    for key, values in blocks.properties("skill", _SKILL):
        first = values[0] if values else True
        number = first if isinstance(first, float) else 0.0
        if key == "name":
            skill.title = str(first)
        elif key == "respawntime":
            skill.respawn_tics = int(min(max(number, -_LONGEST_RESPAWN), _LONGEST_RESPAWN) * 35)
        elif key == "aggressiveness":
            skill.aggressiveness = 1.0 - min(max(number, 0.0), 1.0)
        elif key == "spawnfilter":
            bit = whole(str(first)) or _FILTERS.get(str(first).lower(), 0)
            skill.spawn_filter |= 1 << (bit - 1) if 0 < bit < 32 else 0
        elif key == "replaceactor":
            skill.replacements[str(first).lower()] = str(values[1]).lower()
        elif key in ("noinfighting", "totalinfighting"):
            skill.infighting = -1 if key == "noinfighting" else 1
        elif key in _SKILL_FIELDS:
            setattr(skill, _SKILL_FIELDS[key], first)
    info.skills[place : place + 1] = [skill]


def read_gameinfo(blocks: Blocks, game: GameInfo) -> None:
    """ParseGameInfo."""
    blocks.expect("{")
    while blocks.next() and blocks.word != "}":
        key = blocks.word.lower()
        if blocks.is_quoted or not key.isidentifier():
            fix = "Part the values of a list with commas."
            raise blocks.error(f"a property's name is needed, not {blocks.quoted}", fix)
        if key == "intro":
            blocks.values("cutscene")
            continue
        blocks.expect("=")
        if key in ("eventhandlers", "addeventhandlers"):  # both add
            game.event_handlers += _classes(blocks)
        elif key in ("playerclasses", "addplayerclasses"):
            kept = game.player_classes if key.startswith("add") else []
            game.player_classes = kept + _classes(blocks)
        elif key == "weaponslot":
            if not 0 <= (slot := blocks.whole()) <= 9:
                raise blocks.error(f"there is no weapon slot {slot}", "Choose one from 0 to 9.")
            blocks.expect(",")
            game.weapon_slots[slot] = blocks.listed()
        elif key in _GAME_FIELDS:
            setattr(game, _GAME_FIELDS[key], _like(blocks, getattr(game, _GAME_FIELDS[key])))
        else:
            blocks.listed()


def _string(blocks: Blocks) -> str:
    blocks.take()
    if not blocks.is_quoted:
        raise blocks.error(f"{blocks.word[:60]} must be in quotes", f"Write {blocks.quoted}.")
    return blocks.word


def _classes(blocks: Blocks) -> list[ClassName]:
    found = [ClassName(_string(blocks), blocks.position)]
    while blocks.accept(","):
        found.append(ClassName(_string(blocks), blocks.position))
    return found


def _like(blocks: Blocks, old: object) -> object:
    if isinstance(old, bool):
        if blocks.take().lower() not in ("true", "false"):
            raise blocks.error(f"this cannot be {blocks.quoted}", "Write true or false.")
        return blocks.word.lower() == "true"
    if isinstance(old, tuple):
        return tuple(real(it) or real(it.rstrip("fF")) or 0.0 for it in [*blocks.listed(), ""][:2])
    if isinstance(old, str):
        return _string(blocks)
    return blocks.whole() if isinstance(old, int) else blocks.real()


def read_damage_type(blocks: Blocks, info: MapInfo) -> None:
    """ParseDamageDefinition."""
    made = DamageType(blocks.take("the damage type's name"))
    blocks.open()
    while (key := blocks.take('"}"').lower()) != "}":
        if key == "factor":
            blocks.expect("=")
            made.factor = blocks.real()
            made.replaces_factor |= made.factor == 0
        elif key == "obituary":
            blocks.expect("=")
            made.obituary = blocks.take()
        elif key == "replacefactor":
            made.replaces_factor = True
        elif key == "noarmor":
            made.ignores_armor = True
        else:
            fix = "It may have Factor, ReplaceFactor, NoArmor and Obituary."
            raise blocks.error(f"a damage type has no property {blocks.quoted}", fix)
    info.damage_types[made.name.lower()] = made


def read_class_numbers(blocks: Blocks, numbers: dict[int, ClassName]) -> None:
    blocks.open()
    while not blocks.accept("}"):
        number = blocks.whole()
        blocks.expect("=")
        numbers[number] = blocks.class_name()


def read_editor_numbers(blocks: Blocks, info: MapInfo) -> None:
    """ParseDoomEdNums. It only prints its complaints about a number's special."""
    blocks.open()
    seen = set()
    while not blocks.accept("}"):
        number = blocks.whole()
        blocks.expect("=")
        made = info.editor_numbers[number] = EditorNumber(blocks.class_name())
        if number in seen:
            blocks.warn(f"the editor number {number} is given twice", "Keep the one that is meant.")
        seen.add(number)
        if blocks.accept(","):
            made.ignores_skill = blocks.accept("noskillflags")
            if not made.ignores_skill or blocks.accept(","):
                _special(blocks, made)


def _special(blocks: Blocks, made: EditorNumber) -> None:
    made.special = 0
    first = blocks.accept_whole()
    if first is None:
        made.special = line_specials().get(blocks.take("a special").lower(), (0,))[0]
        if not blocks.accept(","):
            return
        first = blocks.whole()
    made.arguments = (first,)
    while blocks.accept(",") and not blocks.accept("+"):  # which leaves the rest to the map
        made.arguments += (blocks.whole(),)
    made.arguments = made.arguments[:5]
