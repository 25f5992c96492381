"""This folder's natives, by "class.function" in lower case."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.sim.built_in.actions import (
    attacks,
    doom_bosses,
    doom_monsters,
    doom_spells,
    doom_weapons,
    jumps,
    other_games,
    queries,
    setters,
    spawns,
    things,
    weapons,
    wounds,
)
from painchance.engines.zdoom.sim.world import WorldNative

NATIVES: Final[dict[str, WorldNative]] = {
    **attacks.NATIVES,
    **doom_bosses.NATIVES,
    **doom_monsters.NATIVES,
    **doom_spells.NATIVES,
    **doom_weapons.NATIVES,
    **jumps.NATIVES,
    **other_games.NATIVES,
    **queries.NATIVES,
    **setters.NATIVES,
    **spawns.NATIVES,
    **things.NATIVES,
    **weapons.NATIVES,
    **wounds.NATIVES,
}
# Only heard, seen or felt.
COSMETIC: Final = """
    actor.markprecachesounds actor.a_scream actor.a_xscream actor.a_activesound
    actor.a_playweaponsound actor.a_stopallsounds actor.a_floopactivesound actor.a_loopactivesound
    actor.a_vilestart actor.a_brainawake actor.a_brainpain actor.checksplash
    actor.a_setanimation actor.a_setanimationframerate actor.a_setmodelflag actor.a_clearmodelflag
    actor.a_resetmodelflags actor.playdiveorsurfacesounds actor.playerlandedmakegruntsound
    actor.playerdiedmakerumble actor.playerhurtmakerumble actor.playerlandedmakerumble
    actor.playerpushedsomethingmakerumble actor.playerteleportedmakerumble
    actor.playerusedsomethingmakerumble actor.playerwaspushedmakerumble
    stateprovider.a_bfgsound stateprovider.a_openshotgun2 stateprovider.a_loadshotgun2
"""
