"""Drops, blood, puffs, terrain and ambience."""

from __future__ import annotations

from typing import Any

from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.eternity_defs import EdfDefinitions, EdfThing
from painchance.engines.doom.sim.combat import effects
from painchance.engines.doom.sim.combat.effects import Ambience, Blood, Drop, Puff, Terrain
from painchance.engines.doom.sim.content import Content, ThingType

_CAUSES = {
    "shot": effects.SHOT,
    "impact": effects.IMPACT,
    "rip": effects.RIP,
    "crush": effects.CRUSH,
}
_USUAL_MANNERS = {"shot": "doom", "impact": "heretic", "rip": "hereticrip", "crush": "crush"}
_USUAL_PERIOD = 35
_VERSION = 406


def link_remains(content: Content, kind: ThingType, thing: EdfThing) -> None:
    """What a thing drops, and how it bleeds."""
    by_name = content.kinds_by_name
    for item, chance, amount, toss in thing.drops:
        kind.drops.append(Drop(by_name.get(item, by_name["unknown"]), chance, amount, toss))
    for cause in thing.blood.keys() | thing.blood_manners.keys():
        blood = by_name.get(thing.blood.get(cause, "doomblood"))
        manner = thing.blood_manners.get(cause, _USUAL_MANNERS[cause])
        kind.blood[_CAUSES[cause]] = None if blood is None else Blood(blood, manner)


def link_effects(content: Content, game: EdfDefinitions) -> None:
    puffs = game.section("pufftype")
    content.puffs = {name: _puff(content, puff.values) for name, puff in puffs.items()}
    usual = content.puffs["bulletpuff"]
    for name, puff in puffs.items():
        if other := puff.values.get("hitpufftype"):
            content.puffs[name].hit_puff = content.puffs.get(other, usual)
        if other := puff.values.get("nobloodpufftype"):
            content.puffs[name].no_blood_puff = content.puffs.get(other, usual)

    splashes = game.section("splash")
    for flat, floor in game.section("floor").items():
        terrain = game.section("terrain").get(floor.values.get("terrain", "solid"))
        if terrain is not None and terrain.values.get("minversion", 0) <= _VERSION:
            splash = splashes.get(terrain.values.get("splash", ""))
            linked = _terrain(content, splash.values) if splash else Terrain()
            linked.foot_clip = terrain.values.get("footclip", 0) * UNIT
            linked.alerts = terrain.values.get("splashalert", False)
            content.terrain[flat.upper()] = linked

    for index, ambience in game.section("ambience").items():
        values = ambience.values
        manner = (
            values.get("type") if values.get("type") in ("periodic", "random") else "continuous"
        )
        least = values.get("minperiod" if manner == "random" else "period", _USUAL_PERIOD)
        most = values.get("maxperiod", _USUAL_PERIOD)
        content.ambience[int(index)] = Ambience(
            _sound(content, values, "sound"), str(manner), least, most
        )


def _sound(content: Content, values: dict[str, Any], key: str) -> int:
    return content.sounds_by_name.get(values.get(key, ""), 0)


def _puff(content: Content, values: dict[str, Any]) -> Puff:
    name = values.get("thingtype")
    puff = Puff(None if name is None else content.kinds_by_name.get(name, content.unknown_kind))
    puff.z_spread = int(values.get("zspread", 4) * UNIT)
    puff.up_speed = int(values.get("upspeed", 0) * UNIT)
    puff.random_tics = values.get("randomtics", False)
    puff.melee_frame = content.frames_by_name.get(values.get("punchhack", ""))
    puff.sound = _sound(content, values, "sound")
    puff.hit_sound = _sound(content, values, "hitsound")
    puff.on_things = puff.sometimes_dry = values.get("puffonactors", False)
    puff.bloodless = values.get("bloodless", False)
    puff.inflicts = values.get("localthrust", False)
    puff.blames_shooter = values.get("targetshooter", False)
    return puff


def _terrain(content: Content, splash: dict[str, Any]) -> Terrain:
    terrain, by_name = Terrain(), content.kinds_by_name
    terrain.splashes = True
    terrain.small_kind = by_name.get(splash.get("smallclass", ""))
    terrain.small_clip = splash.get("smallclip", 0) * UNIT
    terrain.small_sound = _sound(content, splash, "smallsound")
    terrain.base_kind = by_name.get(splash.get("baseclass", ""))
    terrain.chunk_kind = by_name.get(splash.get("chunkclass", ""))
    terrain.chunk_x_shift = _shift(splash.get("chunkxvelshift", -1))
    terrain.chunk_y_shift = _shift(splash.get("chunkyvelshift", -1))
    terrain.chunk_z_shift = _shift(splash.get("chunkzvelshift", -1))
    terrain.chunk_z_speed = splash.get("chunkbasezvel", 0) * UNIT
    terrain.sound = _sound(content, splash, "sound")
    return terrain


def _shift(bits: int) -> int:
    return -1 if bits == -1 else bits & 31
