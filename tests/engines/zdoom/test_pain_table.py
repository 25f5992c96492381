"""Every situation that was measured in ZDoom 2.8.1, through the public `pain`."""

import csv
import lzma
from functools import cache

import pytest

import painchance
from tests.engines.zdoom.mods import chances, missile, victim
from tests.engines.zdoom.scripts import engine_library  # noqa: F401
from tests.support import CASES

FLAGS = (
    "victim_nopain",
    "victim_allowpain",
    "attack_painless",
    "attack_forcepain",
    "attack_causepain",
)
PARTS = 23


@cache
def rows(rules):
    with lzma.open(CASES / "zdoom" / "pain.csv.xz", "rt", newline="") as stream:
        found = {row["id"]: row for row in csv.DictReader(stream)}
    if rules == "gzdoom":
        with open(
            CASES / "zdoom" / "gzdoom-by-reading.csv", encoding="utf-8", newline=""
        ) as stream:
            for row in csv.DictReader(stream):
                found[row["id"]] |= row
    return list(found.values())


def flags(row, side):
    return " ".join(f"+{it[7:]}" for it in FLAGS if it.startswith(side) and row[it] == "1")


def actors(row):
    properties = [f"Health {row['health']}", f"PainChance {row['pain_chance']}"]
    properties += [f"PainThreshold {row['pain_threshold']}", flags(row, "victim")]
    properties += [row["victim_extra"], "+INVULNERABLE" * int(row["invulnerable"])]
    for name, column in (("PainChance", "typed_pain_chances"), ("DamageFactor", "damage_factors")):
        properties += ['{} "{}", {}'.format(name, *it.split("=")) for it in row[column].split()]
    text = victim(f"Victim{row['id']}", " ".join(properties), row["pain_states"].split())
    attack = f"{flags(row, 'attack')} {row['attack_extra']}"
    for name, column in (("DamageType", "damage_type"), ("PainType", "pain_type")):
        attack += f' {name} "{row[column]}"' * bool(row[column])
    if row["delivery"] == "projectile":
        return text + missile(f"Attack{row['id']}", attack, row["damage"])
    return text + f"actor Attack{row['id']} {{ +NOBLOCKMAP {attack} }}\n"


def answer(game, row):
    result = game.pain(
        f"Victim{row['id']}",
        by=f"Attack{row['id']}",
        damage=int(row["damage"]) if row["delivery"] == "hitscan" else None,
        armor_percent=float(row["armor_percent"]) if row["armor_percent"] else None,
        protection=float(row["protection_factor"]) if row["protection_factor"] else None,
    )
    assert result.exact, row
    state = next(iter(chances(result)), result.instead or "none")
    return result.expected, state, result.damage_taken


def test_the_table_is_whole():
    changed = [old for old, new in zip(rows("zdoom"), rows("gzdoom"), strict=True) if old != new]
    assert (len(rows("zdoom")), len(changed)) == (5842, 226)


@pytest.mark.conformance
@pytest.mark.parametrize("rules", ["zdoom", "gzdoom"])
@pytest.mark.parametrize("part", [pytest.param(0, marks=pytest.mark.sample), *range(1, PARTS)])
def test_chance_state_and_damage_agree(tmp_path, rules, part):
    assert_agreement(tmp_path, rules, part, "none")


@pytest.mark.conformance
@pytest.mark.parametrize("rules", ["zdoom", "gzdoom"])
def test_the_engines_own_armor_and_protection_agree(tmp_path, rules, engine_library):  # noqa: F811
    assert_agreement(tmp_path, rules, 1, engine_library.name)


def assert_agreement(tmp_path, rules, part, library):
    chosen = rows(rules)[part::PARTS]
    (tmp_path / "decorate.txt").write_text("".join(map(actors, chosen)))
    game = painchance.load(tmp_path / "decorate.txt", rules=rules, engine_pk3=library)
    for row in chosen:
        chance = pytest.approx(float(row["chance_in_256"]) / 256, abs=1e-6)
        assert answer(game, row) == (chance, row["state_entered"], int(row["damage_taken"])), row
