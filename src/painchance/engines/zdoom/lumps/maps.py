"""A map's own settings in MAPINFO, and the clusters and episodes that bear on no fight."""

from __future__ import annotations

from painchance.engines.zdoom.lumps.blocks import Blocks, forms
from painchance.engines.zdoom.lumps.settings import ClassName, MapSettings

_MAP = forms(
    none="""
        allowcrouch allowfreelook allowjump autosequences deathslideshow disableskyboxao
        enableshadowmap evenlighting fallingdamage forcefallingdamage intermission
        killeractivatesdeathspecials missileshootersactivateimpactlines no_grinding_polyobj
        nobotnodes nocheckswitchrange nofallingdamage nofreelook nogravity noinfighting
        noinfiniteflightpowerup nomonsterfallingdamage normalinfighting nosoundclipping
        oldfallingdamage passover pausemusicinmenus rememberstate skystretch specialaction_exitlevel
        specialaction_lowerfloor specialaction_lowerfloortohighest specialaction_opendoor
        strictmonsteractivation teamplayoff teamplayon totalinfighting
    """,
    switch="""
        activateowndeathspecials additive_scrollers allowmonstertelefrags allowrespawn
        attenuatelights avoidmelee baronspecial checkswitchrange clipmidtextures compat_anybossdeath
        compat_avoidhazards compat_badangles compat_boomscroll compat_checkswitchrange
        compat_corpsegibs compat_crossdropoff compat_dehhealth compat_dropoff compat_explode1
        compat_explode2 compat_floormove compat_invisibility compat_light compat_limitpain
        compat_maskedmidtex compat_mbfmonstermove compat_minotaur compat_missileclip
        compat_multiexit compat_mushroom compat_noacsargcheck compat_noblockfriends
        compat_nodoorlight compat_nombf21 compat_nopassover compat_notossdrops compat_novdolllockmsg
        compat_pointonline compat_polyobj compat_pushwindow compat_railing compat_ravenscroll
        compat_scriptwait compat_sectorsounds compat_shorttex compat_silent_instant_floors
        compat_soundcutoff compat_soundtarget compat_spritesort compat_stairs compat_stayonlift
        compat_teleport compat_trace compat_useblocking compat_vileghosts compat_voodoozombies
        cyberdemonspecial disableshadowmap doublesky dsparilspecial e1m8special e2m8special
        e3m8special e4m6special e4m8special enableskyboxao endofgame filterstarts forcefakecontrast
        forcenoskystretch forceworldpanning forgetstate fs_nocheckposition grinding_polyobj
        infiniteflightpowerup ironlichspecial keepfullinventory laxmonsteractivation
        lightadditivesurfaces lightning map07special minotaurspecial missilesactivateimpactlines
        monsterfallingdamage needclustertext noallies noautosavehint noautosequences noclustertext
        nocoloredspritelighting nocrouch nofogofwar nointermission noinventorybar nojump nolightfade
        nopassover nostatistics notexturefill propermonsterfallingdamage randomplayerstarts
        resethealth resetinventory resetitems smoothlighting spawnwithweaponraised
        specialaction_killmonsters spidermastermindspecial strifefallingdamage
        unfreezesingleplayerconversations useplayerstartz useskymist wrapmidtextures
    """,
    n="""
        airsupply brightfog cdtrack cluster fogdensity horizwallshade levelnum lightmode
        outsidefogdensity par partime skyfog sucktime vertwallshade warptrans
    """,
    f="aircontrol gravity pixelratio teamdamage thickfogdistance thickfogmultiplier",
    s="""
        author bordertexture cd_end1_track cd_end2_track cd_end3_track cd_intermission_track
        cd_start_track cd_title_track cdid colormap deathsequence edata enteranim enterpic exitanim
        exitpic f1 fade fadetable hazardcolor hazardflash interpic label lightningsound loadacs
        mapbackground outsidefog skybox slideshow sndinfo sndseq soundinfo translator
    """,
    m="next secret secretnext",
    sF="sky1 sky2 skymist",
    sN="defaultenvironment intermusic music titlepatch",
    ssN="mapintermusic textmusic",
    ss="textflat textpic",
    ss_="exittext",
    sm="cvar_redirect redirect",
    s_="lightblendmode precacheclasses precachesounds precachetextures",
    c_="eventhandlers",
    fff="skyrotate skyrotate2",
    action="specialaction",
    cutscene="intro outro",
)
CLUSTER = forms(
    none="hub allowintermission entertextislump exittextislump",
    text="name entertext exittext",
    s="flat pic cdid",
    sN="music",
    n="cdtrack",
    cutscene="intro outro gameover",
)
EPISODE = forms(none="optional extended remove noskillmenu", s="name picname key", cutscene="intro")

_INFIGHTING = {"noinfighting": -1, "normalinfighting": 0, "totalinfighting": 1}
_FALLING = {
    "fallingdamage": "hexen",
    "oldfallingdamage": "zdoom",
    "forcefallingdamage": "zdoom",
    "strifefallingdamage": "strife",
    "nofallingdamage": "",
}
_UNDOES = {
    "allowjump": "nojump",
    "allowcrouch": "nocrouch",
    "allowfreelook": "nofreelook",
    "nofreelook": "allowfreelook",
    "nomonsterfallingdamage": "monsterfallingdamage",
    "noinfiniteflightpowerup": "infiniteflightpowerup",
    "killeractivatesdeathspecials": "activateowndeathspecials",
    "missileshootersactivateimpactlines": "missilesactivateimpactlines",
    "strictmonsteractivation": "laxmonsteractivation",
    "laxmonsteractivation": "strictmonsteractivation",
    "teamplayon": "teamplayoff",
    "teamplayoff": "teamplayon",
}
_COMPAT = {"nopassover": "compat_nopassover", "additive_scrollers": "compat_boomscroll"}


def read_map(blocks: Blocks, settings: MapSettings) -> None:
    """ParseMapDefinition."""
    for key, values in blocks.properties("map", _MAP):
        first = values[0] if values else 1
        number = first if isinstance(first, int | float) else 0
        if key in ("gravity", "nogravity"):  # a written 0 means that it is not set
            settings.gravity = 0.0 if key == "nogravity" else number or None
        elif key == "aircontrol":
            settings.air_control = number or None
        elif key == "airsupply":
            settings.air_supply = int(number)
        elif key == "levelnum":
            settings.number = int(number)
        elif key == "cluster":
            settings.cluster = int(number)
        elif key == "specialaction" and isinstance(first, ClassName):
            settings.special_actions += ((first, tuple(map(str, values[1:]))),)
        elif key.startswith("specialaction_") and key != "specialaction_killmonsters":
            settings.boss_effect = key.removeprefix("specialaction_")
        elif key == "eventhandlers":
            settings.event_handlers += [it for it in values if isinstance(it, ClassName)]
        elif key in _INFIGHTING:
            settings.infighting = _INFIGHTING[key]
        elif key in _FALLING:
            settings.falling_damage = _FALLING[key] if number else ""
        elif key == "passover":
            settings.compat["compat_nopassover"] = False
        elif key.startswith("compat_") or key in _COMPAT:
            settings.compat[_COMPAT.get(key, key)] = bool(number)
        elif _MAP[key] in ("", "?"):
            settings.flags -= {key, _UNDOES.get(key, key)}
            settings.flags |= {key} if number else set()
