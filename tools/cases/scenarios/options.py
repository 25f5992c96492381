"""Each demo option, in a playground where the engine shows that changing it changes the game."""

from __future__ import annotations

import random
import sys
from collections.abc import Iterator
from dataclasses import replace

from tools.cases.draft import USUAL_OPTIONS, Draft
from tools.cases.scenarios import numbers as n
from tools.cases.scenarios.playground import CURRENTS, VOODOO, Theme, build
from tools.reference.dsda import engine

_TRIES = 25
# These change only sound, the picture or cheats.
_UNSEEN = ("player_bobbing", "comp_blazing", "comp_god", "comp_skymap", "comp_infcheat")

_LEDGES = Theme(floors=(0, 0, 32, 64, -32, 96), lines=(62, 88), friends=0.3)
_DOORS = Theme(lines=(1, 1, 117, 90, 105, 114), floors=(0,))
_FRIENDS = Theme(friends=0.5, floors=(0, 0, 8))
_SOULS = Theme(monsters=(n.PAIN_ELEMENTAL,), lines=(48,), friends=0, health=20000)
_CRUSHERS = Theme(lines=(73, 77, 25, 6), floors=(0,), friends=0.3)
_ICE = replace(CURRENTS, sectors=(256,), controls=(223,))
_SPAWNER = "Frame 175\nUnknown 1 = 2\n\nFrame 176\nUnknown 1 = 12\n\n[CODEPTR]\nFrame 176 = Spawn\n"
_THEMES = {
    "variable_friction": _ICE,
    "allow_pushers": CURRENTS,
    "monster_friction": _ICE,
    "monster_avoid_hazards": _CRUSHERS,
    "monster_backing": _FRIENDS,
    "help_friends": _FRIENDS,
    "friend_distance": _FRIENDS,
    "dog_jumping": replace(_LEDGES, monsters=(n.DOG, n.DOG, n.IMP), friends=0.6),
    "monkeys": replace(_LEDGES, floors=(0, 16, 32, 48, 64)),
    "comp_telefrag": Theme(monsters=(89, 87, 87, n.IMP, n.IMP), friends=0, health=20000),
    "comp_dropoff": _LEDGES,
    "comp_falloff": _LEDGES,
    "comp_ledgeblock": _LEDGES,
    "comp_staylift": replace(_LEDGES, floors=(0, 16, 24, 32)),
    "comp_vile": replace(_CRUSHERS, monsters=(n.ARCH_VILE, n.ZOMBIEMAN, n.IMP), health=20000),
    "comp_pain": replace(_SOULS, size=10, floors=(0,)),
    "comp_skull": _SOULS,
    "comp_soul": replace(_SOULS, monsters=(n.LOST_SOUL,)),
    "comp_zerotags": Theme(lines=(82, 91, 77, 88), untagged=0.7),
    "comp_doorlight": _DOORS,
    "comp_doorstuck": _DOORS,
    "comp_model": Theme(lines=(30, 96, 37, 84, 9, 59, 93, 36, 98)),
    "comp_stairs": Theme(lines=(7, 8, 100, 127, 256, 258), floors=(0,)),
    "comp_zombie": Theme(lines=(52,), controls=(253,), dolls=4, health=10, sectors=(16,), tics=150),
    "comp_respawn": Theme(monsters=(n.ZOMBIEMAN,), patch=_SPAWNER, respawn=True, size=4, tics=2500),
    "comp_friendlyspawn": Theme(monsters=(n.ZOMBIEMAN,), patch=_SPAWNER, friends=0.5, size=5),
    "comp_voodooscroller": replace(VOODOO, controls=(252, 253), dolls=6),
}


def options(seed: int) -> Iterator[Draft]:
    """Each option in turn, away from its usual value."""
    for rules, usual in USUAL_OPTIONS.items():
        for key in usual:
            if key not in _UNSEEN and (draft := _telling(key, rules, seed)):
                yield draft


def _telling(key: str, rules: str, seed: int) -> Draft | None:
    theme = _THEMES.get(key, Theme())
    theme = replace(theme, tics=700) if theme.tics == Theme().tics else theme
    for attempt in range(_TRIES):
        rng = random.Random(f"{seed} {key} {rules} {attempt}")
        draft = build(key.replace("_", "-"), rules, theme, rng)
        draft.needs_iwad = key == "comp_zombie"  # it goes on to the next map
        if key == "monkeys" and rules == "mbf21":
            draft.demo.options["comp_ledgeblock"] = 0  # which would overrule it
        try:
            usual = draft.engine_trace()
            draft.demo.options[key] = 0 if draft.demo.options[key] else 1
            if draft.engine_trace() != usual:
                draft.about = f"With {key} = {draft.demo.options[key]}, which changes the trace."
                return draft
        except engine.Crashed:
            continue
    print(f"{key} made no difference under {rules} in {_TRIES} playgrounds", file=sys.stderr)
    return None
