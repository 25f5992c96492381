"""What each section may hold. EDF needs no `=` or `;`, so a key alone says how its value is read.

A key's form is one of these letters, or a grammar in braces for a section inside the section:

    s text      i whole number    f number with a fraction    b true or false
    l list      ! a bare word     a action(arguments)         (s,i) up to that many values
"""

from __future__ import annotations

from typing import NamedTuple

from painchance.engines.doom.eternity_defs import ITEM_SECTIONS


class Grammar(NamedTuple):
    keys: dict[str, str | Grammar]
    titled: bool = False
    title_values: str = ""  # the forms of what may follow the title after a colon


def _keys(**names_by_form: str) -> dict[str, str | Grammar]:
    forms = {"bare": "!"}
    return {
        name: forms.get(form, form if len(form) == 1 else f"({form})")
        for form, names in names_by_form.items()
        for name in names.split()
    }


_FRAME = _keys(
    s="sprite spriteframe nextframe misc1 misc2 particle_event",
    i="tics dehackednum",
    b="fullbright",
    a="action",
    l="args",
    bare="skill5fast interpolate",
)
_PICKUP = _keys(s="changeweapon message sound flags", l="effects")
_THING = _keys(
    s="""compatname basictype spawnstate seestate painstate meleestate missilestate deathstate
    xdeathstate raisestate healstate crashstate crunchstate activestate inactivestate
    firstdecoratestate states seesound attacksound painsound deathsound activesound activatesound
    deactivatesound ripsound missiletype dmgspecial mod obituary_normal obituary_melee nukespecial
    droptype cflags addflags remflags flags flags2 flags3 flags4 flags5 particlefx skinsprite
    defaultsprite dropitem.remove itemrespawnat speed fastspeed translucency translation tranmap
    damagefactor.remove bloodtype.normal bloodtype.impact bloodtype.rip bloodtype.crush
    trail.type""",
    i="""doomednum dehackednum spawnhealth gibhealth reactiontime painchance mass respawntime
    respawnchance aimshift damage damagemod topdamage topdamagemask bloodcolor trail.spawnchance
    trail.sparsity""",
    f="""radius height correct_height meleerange alphavelocity xscale yscale trail.zoffset
    missileheight bulletzoffset""",
    l="""dmg_painstates dmg_painstates.add dmg_painstates.remove dmg_deathstates
    dmg_deathstates.add dmg_deathstates.remove""",
    bare="cleardropitems cleardamagefactors clearbloodbehaviors clearpickupeffect",
    sss="damagefactor",
    siis="dropitem",
    siii="collectionspawn",
    ss="bloodbehavior",
) | {"acs_spawndata": Grammar(_keys(i="num", s="modes")), "pickupeffect": Grammar(_PICKUP)}
_WEAPON = _keys(
    s="""ammotype upstate downstate readystate attackstate flashstate holdstate ammotype2
    attackstate2 flashstate2 holdstate2 sisterweapon flags addflags remflags mod upsound readysound
    firstdecoratestate states""",
    i="dehackednum ammouse ammouse2 slotnumber hapticrecoil haptictime",
    f="selectionorder slotselectionorder recoil fullscreenoffset",
)
_PLAYER = _keys(
    s="defaultskin thingtype altattackstate",
    i="""initialhealth maxhealth superhealth speedwalk speedrun speedstrafe speedstraferun
    speedturn speedturnfast speedturnslow speedlookslow speedlookfast""",
    f="viewheight speedjump speedfactor",
    b="default",
    bare="clearrebornitems alwaysjump chickentwitch nobob nohealthautouse",
    si="rebornitem",
) | {"weaponslot": Grammar(_keys(l="weapons", bare="clear"), titled=True)}
_SOUND = _keys(
    s="lump singularity link alias skinindex pitchvariance subchannel pcslump",
    i="priority linkvol linkpitch clipping_dist close_dist dehackednum",
    b="prefix nopcsound",
    l="random",
)
_PUFF = _keys(
    s="thingtype sound hitsound hitpufftype nobloodpufftype punchhack",
    f="upspeed zspread",
    i="particles",
    bare="puffonactors bloodless localthrust randomtics targetshooter",
)
_SPLASH = _keys(
    s="smallclass smallsound baseclass chunkclass sound",
    i="smallclip chunkxvelshift chunkyvelshift chunkzvelshift chunkbasezvel",
)
_TERRAIN = _keys(
    s="splash damagetype ptclcolor1 ptclcolor2",
    i="damageamount damagetimemask footclip minversion",
    b="liquid splashalert useptclcolors",
)
_ITEMS = (
    _keys(s="amount maxamount lowmessage", bare="alwayspickup sethealth"),
    _keys(
        i="saveamount savefactor savedivisor maxsaveamount",
        bare="alwayspickup additive setabsorption",
    ),
    _keys(s="ammo", i="amount dropamount", bare="ignoreskill"),
    _keys(s="type", i="duration", bare="additivetime permanent overridesself"),
    _keys(s="weapon", siiii="ammogiven", bare="clearammogiven"),
    _keys(
        s="icon usesound useeffect artifacttype autouse.health.mode autouse.health.restrict",
        i="""amount maxamount interhubamount sortorder icon.offset.x icon.offset.y
        ammo.backpackamount ammo.backpackmaxamount""",
        a="useaction",
        l="args",
        bare="undroppable invbar keepdepleted fullamountonly noshareware",
    ),
)

_ITEM_DELTAS = ("health", "armor", "ammo", "power", "weapongiver", "artifact")
# Each kind of delta, and the section that it changes.
DELTAS = {
    "framedelta": "frame",
    "thingdelta": "thingtype",
    "weapondelta": "weaponinfo",
    "playerdelta": "playerclass",
    "sounddelta": "sound",
    "puffdelta": "pufftype",
    "splashdelta": "splash",
    "terraindelta": "terrain",
} | {f"{delta}delta": kind for delta, kind in zip(_ITEM_DELTAS, ITEM_SECTIONS, strict=True)}

_CHANGEABLE = {
    "frame": _FRAME,
    "thingtype": _THING,
    "weaponinfo": _WEAPON,
    "playerclass": _PLAYER,
    "sound": _SOUND,
    "pufftype": _PUFF,
    "splash": _SPLASH,
    "terrain": _TERRAIN,
} | dict(zip(ITEM_SECTIONS, _ITEMS, strict=True))

SECTIONS: dict[str, Grammar] = {
    **{kind: Grammar(keys, titled=True) for kind, keys in _CHANGEABLE.items()},
    **{delta: Grammar(_CHANGEABLE[kind] | {"name": "s"}) for delta, kind in DELTAS.items()},
    "frame": Grammar(_FRAME | _keys(s="cmp", bare="decorate"), True),
    "thingtype": Grammar(_THING | _keys(s="inherits"), True, "sii"),
    "weaponinfo": Grammar(_WEAPON | _keys(s="inherits"), True, "si"),
    "pufftype": Grammar(_PUFF, True, "s"),
    "frameblock": Grammar(_keys(s="firststate states")),
    "thinggroup": Grammar(_keys(s="flags", l="types"), True),
    "pickupeffect": Grammar(_PICKUP | _keys(s="pfxname sprite"), True),
    "pickupitem": Grammar(_keys(s="effect message sound"), True),
    "damagetype": Grammar(
        _keys(s="obituary obituaryself", i="num", b="sourceless", f="absolute.push absolute.hop"),
        True,
    ),
    "morphtype": Grammar(_keys(s="monsterspecies playerclass", i="num", l="exclude"), True),
    "string": Grammar(_keys(s="val bexdest bexsource", i="num"), True),
    "floor": Grammar(_keys(s="flat terrain")),
    "ambience": Grammar(
        _keys(
            s="sound attenuation type", i="index volume period minperiod maxperiod", bare="reverb"
        )
    ),
}

# Sections that are read only as far as their braces. The last two are reported if they matter.
PASSED_OVER = (
    *("soundsequence", "enviromanager", "reverb", "skin", "castinfo", "menu", "font", "fontdelta"),
    *("compatibilityhacks", "switch", "animation", "lockdef", "gameproperties"),
)
TOP_LEVEL_KEYS = _keys(
    s="""playersprite blanksprite intermission_tl mn_episode hu_font hu_overlayfont hu_fssmallfont
    hu_fsmediumfont hu_fsslargefont mn_font mn_font_big mn_font_normal f_font f_titlefont in_font
    in_font_big in_font_bignum c_font""",
    i="doom2_title_tics intermission_pause intermission_fade",
    l="spritenames castorder boss_spawner_types boss_spawner_probs",
)
