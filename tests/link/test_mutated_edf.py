"""Whatever is done to a mod's EDF, loading gives a game or an InputError with file and line."""

import os
import random
import re

import pytest

from painchance.diagnostics import InputError
from painchance.link.content import link_content
from painchance.link.mod import read_mod
from painchance.rules import PRESETS
from tests.edf import write

ROUNDS = int(os.environ.get("PAINCHANCE_FUZZ_EXAMPLES", "150")) // 3
ORIGINALS = {
    "things": """damagetype Ice { num 50 } sound Hum { dehackednum 900 } string S { num 1 val "a" }
    frame A { cmp = "TROO|C|T|6|MissileAttack(BaronShot, 1)|@next|*|1.5" dehackednum 7000 }
    frame B { +decorate } framedelta { name A misc1 "thing:Big" args { 1, B } }
    thingtype Big : DoomImp, 900, 700 { speed 1.5 addflags RIP|BOSS dropitem MediKit, 9, 3, +toss
      damagefactor Ice, 0.5 mod Ice seesound Hum bloodbehavior shot, crush translucency 50%
      dmg_painstates { Ice, A } firstdecoratestate B states @"\nSee:\nTROO A 1\nloop\n"@ }
    thingdelta { name Big states @"\nPain:\nTROO AB 2 bright Offset(1, 2) A_Jump(9, See)
      goto Super::See+1\nMelee:\nstop\n"@ }
    thinggroup G { flags INHERITED|NOSPLASHDAMAGE types { Big, Demon } }
    boss_spawner_types { Big } boss_spawner_probs { 256 } ambience { index 1 sound Hum }""",
    "items": """artifact Nails { artifacttype Ammo maxamount 77 } ammoeffect Box { ammo Nails }
    weaponinfo Gun : Chaingun, 3 { ammotype Nails slotnumber 1 slotselectionorder 1.0
      states @"\nHold:\nCHGG A 1\ngoto LightDone\n"@ } weapondelta { name Gun ammouse 2 }
    weapongiver Give { weapon Gun ammogiven Nails, 5, 1 } healthdelta { name Medikit amount 3 }
    powereffect Up { type PowerFlight duration 2 } armoreffect Coat { saveamount 5 +additive }
    pickupeffect P { effects Give, Box, Up, Coat sprite CLIP flags ALWAYSPICKUP pfxname X }
    pickupitem MEDI { effect X } pufftype F : BulletPuff { hitpufftype F zspread 1 }
    playerclass Me { thingtype DoomPlayer default true rebornitem Gun rebornitem Nails, 4
      weaponslot 1 { weapons : Gun } } ifenabled(HERETIC) splashdelta { name Water sound none }
    endif() terrain T { splash Water } floor { flat A terrain T } menu M { item { } }
    gameproperties { game.defpclass Me game.itemheight 4 }""",
}
PIECES = [
    *'{ } ( ) , : = += " \' @" "@ /* // # \\ + - * | @ . \n \0 é 0 -1 0x 1e99 1.5 2147483648'.split(
        " "
    ),
    *("", "9" * 5000, "S_NULL", "S_TNT1", "Unknown", "DoomPlayer", "Mobj", "none", "AmmoClip"),
    *("Medikit", "Pistol", "BulletPuff", "DoomMarine", "stop", "goto", "@this", "100000"),
]


@pytest.mark.parametrize("name", ORIGINALS)
def test_a_game_or_a_message(tmp_path, name):
    chance = random.Random(name)
    original = re.findall(r"\w+|\s+|.", ORIGINALS[name])
    words = [place for place, it in enumerate(original) if not it.isspace()]
    loaded = 0
    for attempt in range(ROUNDS):
        pieces = list(original)
        for place in chance.sample(words, min(attempt, chance.randint(1, 2))):
            pieces[place] = chance.choice(chance.choice([PIECES, original]))
        path = write(tmp_path, "".join(pieces))
        try:
            content = link_content(read_mod([path]).definitions(), PRESETS["eternity"])
        except InputError as error:
            assert attempt, error
            assert (error.position.file, error.position.line > 0) == (str(path), True), error
        else:
            assert content.kind(12).defined
            loaded += 1
    assert 0 < loaded < ROUNDS
