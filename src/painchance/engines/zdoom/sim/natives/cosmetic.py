"""The natives that are only heard or seen, and so do nothing here."""

from typing import Final

KEYS: Final = """
    object.s_sound object.s_startsound object.s_startsoundat object.s_pausesound
    object.s_resumesound object.s_changemusic object.marksound
    object.setmusicvolume object.enablenetworking
    actor.a_playsound actor.a_startsound actor.a_startsoundifnotsame actor.a_soundvolume
    actor.a_soundpitch actor.a_stopsound actor.a_stopsounds actor.a_playsoundex actor.a_stopsoundex
    actor.isactorplayingsound actor.playactivesound actor.playpushsound actor.playbouncesound
    actor.a_pain actor.a_setvisiblerotation
    actor.a_classbosshealth actor.playspawnsound actor.howl actor.a_playerscream
    actor.startsoundsequence actor.startsoundsequenceid actor.stopsoundsequence
    ambientsound.markambientsounds ambientsound.activate ambientsound.deactivate
    playerpawn.checkmusicchange playerpawn.checkenvironment playerpawn.markplayersounds
    sector.startsoundsequence sector.startsoundsequenceid sector.stopsoundsequence
    sector.setenvironment sector.setenvironmentid levellocals.setintermusic
    haptics.rumble haptics.rumbledirect

    actor.a_spawnparticle actor.a_spawnparticleex actor.drawsplash actor.a_spraydecal
    actor.a_setblend actor.a_setmugshotstate actor.a_settranslation actor.a_changemodel
    actor.a_attachlight actor.a_attachlightdef actor.a_removelight actor.setmodelflag
    actor.clearmodelflag actor.resetmodelflags actor.setanimation actor.setanimationframerate
    actor.disablelocalrendering actor.clearfovinterpolation actor.displaynametag
    actor.getdecalname actor.tracebleed actor.tracebleedangle ftranslatedlinetarget.tracebleed
    actor.a_overlaypivotalign actor.a_overlayrenderstyle actor.a_overlaytranslation
    decal.spawndecal dynamiclight.setoffset dynamiclight.attachlight dynamiclight.activatelight
    dynamiclight.deactivatelight
    levellocals.spawnparticle levellocals.changesky levellocals.changeskymist levellocals.setskyfog
    levellocals.setthickfog levellocals.makescreenshot levellocals.makeautosave
    sector.setcolor sector.setfade sector.setfogdensity sector.setglowcolor sector.setglowheight
    sector.setspecialcolor sector.setadditivecolor sector.setplanelight
    playerpawn.setupcrouchsprite playerpawn.getpainflashfortype playerinfo.sendpitchlimits
    playerinfo.setfov playerinfo.setlogtext playerinfo.setlognumber playerinfo.setsubtitlenumber
    menu.setmenu eventhandler.sendinterfaceevent
    texman.setcameratotexture texman.setcameratextureaspectratio translation.getid
    translation.makeid translation.addtranslation cvar.saveconfig
    ppshader.setenabled ppshader.setuniform1f ppshader.setuniform2f ppshader.setuniform3f
    basestatusbar.receivedweapon basestatusbar.setmugshotstate
    ppshader.setuniform4f ppshader.setuniform1i translation.setplayertranslation
    system.stopmusic system.stopallsounds seqnode.markprecachesounds ambientsound.tick
    shape2d.clear shape2d.pushvertex shape2d.pushcoord shape2d.pushtriangle shape2d.settransform
    shape2dtransform.clear shape2dtransform.rotate shape2dtransform.scale
    shape2dtransform.translate shape2dtransform.from2d
    sector.setxoffset sector.setyoffset sector.addxoffset sector.addyoffset sector.setxscale
    sector.setyscale sector.setangle sector.setalpha sector.setbase sector.setcolorization
    sector.setplanereflectivity side.settexturexoffset side.settextureyoffset
    side.addtexturexoffset side.addtextureyoffset side.settexturexscale side.settextureyscale
    side.multiplytexturexscale side.multiplytextureyscale side.setspecialcolor
    side.setadditivecolor side.enableadditivecolor side.setcolorization
    actor.setbonerotation actor.setnamedbonerotation actor.setbonetranslation
    actor.setnamedbonetranslation actor.setbonescaling actor.setnamedbonescaling
    actor.clearboneoffsets actor.forcerecalculatebones
    visualthinker.settranslation visualthinker.updatespriteinfo
    keybindings.getallkeysforcommand keybindings.getkeysforcommand keybindings.nameallkeys
    keybindings.namekeys font.findfontcolor
"""
