from functools import partial

import pytest

from painchance.diagnostics import InputError
from painchance.engines.doom import names, stock
from painchance.engines.doom.mod import DoomMod
from painchance.formats.archives import Source

MONSTER = "Bits = SHOOTABLE+COUNTKILL\n\n"
PATCH = (
    "Thing 12 (Ancient Imp)\n\nThing 13 (Cacodemon)\n\nThing 79 (Foe Hammer)\n\n"
    f"Thing 200 (Night Hag)\n{MONSTER}Thing 201 (Twin)\n{MONSTER}Thing 202 (Twin)\n{MONSTER}"
    f"Thing 203 (Baron)\n{MONSTER}Thing 204 (7)\n\nWeapon 8 (Foe Hammer)\n\nWeapon 1 (BFG)\n"
)
GAME = DoomMod([Source("a.deh", PATCH.encode())]).definitions()


@pytest.mark.parametrize(
    ("text", "kind", "number"),
    [
        *[(text, "thing", 12) for text in ("imp", "DOOMIMP", "12", "thing-12", "ancient_imp")],
        *[(text, "thing", 18) for text in ("hell-knight", "Hell Knight", "HellKnight")],
        *[(text, "weapon", 8) for text in ("ssg", "SuperShotgun", "foe-hammer")],
        ("Night Hag", "thing", 200),
        ("cacodemon", "thing", 15),
        ("baron", "thing", 16),
        ("bfg", "weapon", 6),
        ("rocket", "weapon", 4),
        ("Shotgun", "weapon", 2),
    ],
)
def test_resolve(text, kind, number):
    named = names.resolve(GAME, text)
    assert (named.kind, named.number, named.berserk) == (kind, number, False)


def test_berserk_is_the_fist():
    named = names.resolve(GAME, "Berserk", "weapon")
    assert (named.number, named.berserk) == (0, True)


def test_a_class_name_is_the_pickup_where_a_thing_is_asked_for():
    assert names.resolve_thing(GAME, "Shotgun").number == 78


@pytest.mark.parametrize(
    ("resolve", "text", "message"),
    [
        (names.resolve, "cacodeamon", "did you mean Cacodemon"),
        (names.resolve, "nigth hag", "did you mean Night Hag"),
        (names.resolve, "sgg", "did you mean Foe Hammer"),
        (names.resolve, "bgf", "did you mean BFG9000"),
        (names.resolve, "twin", "say Twin .thing 201. or Twin .thing 202."),
        (names.resolve, "999", "no thing 999"),
        (names.resolve, "", "no weapon or thing is named ''"),
        (names.resolve_thing, "ssg", "is a weapon"),
        (partial(names.resolve, role="weapon"), "zzz", "choose Fist, Berserk, Chainsaw"),
    ],
)
def test_errors(resolve, text, message):
    with pytest.raises(InputError, match=message):
        resolve(GAME, text)


def test_every_shown_name_leads_back():
    for number, name in names.thing_names(GAME).items():
        named = names.resolve(GAME, name)
        assert (named.kind, named.number) == ("thing", number), name
    for weapon in names.list_weapons(GAME):
        assert names.resolve(GAME, weapon.name) == weapon


def test_lists():
    weapons = " ".join(it.name for it in names.list_weapons(GAME))
    assert weapons == "fist berserk chainsaw pistol shotgun ssg chaingun rocket plasma bfg"
    assert [it.number for it in names.list_monsters(stock.doom())] == [
        *(2, 3, 4, 6, 9, 11, 12, 13, 14, 15, 16, 18, 19, 20, 21, 22, 23, 24, 25, 140)
    ]
    added = [it.name for it in names.list_monsters(GAME)[-4:]]
    assert added == ["night-hag", "thing-201", "thing-202", "thing-203"]
