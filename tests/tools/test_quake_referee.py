"""The tool that plays Quake fights in DarkPlaces."""

import shutil
from dataclasses import replace

import pytest

from painchance.diagnostics import InputError
from tests.engines.quake.mods import EXAMPLE, HERE
from tests.support import missing
from tools.reference.dsda.engine import Crashed, Missing
from tools.reference.quake import process
from tools.reference.quake.fights import Fight, Figures, Measure, disagreements, read_recorded
from tools.reference.quake.referee import Referee

WINS = {"a": 100, "b": 100, "both_die": 0, "timeouts": 0}
FIGURES = Figures(200, WINS, Measure(10, 0), Measure(20, 0), Measure(50, 20))


@pytest.fixture
def server():
    try:
        for name in ("darkplaces-server", "fteqcc"):
            process.program(name)
    except Missing as error:
        missing(str(error))


def example_with(folder, file, old, new):
    shutil.copytree(EXAMPLE.parent, folder, dirs_exist_ok=True)
    text = (folder / file).read_text(encoding="ascii")
    assert old in text
    (folder / file).write_text(text.replace(old, new), encoding="ascii")
    process.compile_quakec(folder)
    return Referee(folder / "progs.dat")


@pytest.mark.parametrize(
    ("change", "wrong"),
    [
        ({"seconds": Measure(10.49, 0)}, []),
        ({"seconds": Measure(10.51, 0)}, ["seconds"]),
        ({"damage_to_a": Measure(57.9, 20)}, []),
        ({"damage_to_a": Measure(58.1, 20)}, ["damage"]),
        ({"wins": WINS | {"a": 130, "b": 70}}, []),
        ({"wins": WINS | {"a": 150, "b": 50}}, ["A's wins"]),
        ({"wins": WINS | {"b": 60, "timeouts": 40}}, ["timeouts"]),
    ],
)
def test_agreement_is_four_standard_errors_or_five_percent(change, wrong):
    assert disagreements(FIGURES, replace(FIGURES, **change)) == wrong


@pytest.mark.parametrize("text", ["ssg", "ssg:", "ssg:ogre:hard", "ssg:ogre:1:2:3"])
def test_a_malformed_fight_is_refused(text):
    with pytest.raises(InputError):
        Fight.parse(text)


def test_a_malformed_record_is_refused_by_its_line(tmp_path):
    (tmp_path / "a").write_bytes((HERE / "id1-fights.jsonl").read_bytes() + b"{}\n")
    with pytest.raises(InputError) as refused:
        list(read_recorded(tmp_path / "a"))
    assert refused.value.position.line == 14


def test_a_trace_that_hits_nothing_ends_where_it_was_aimed(server, tmp_path):
    """Copper's monsters see by this, and DarkPlaces alone would blind them."""
    line = "	if (self.enemy.health <= 0)\n"
    sees = "	traceline(self.origin, self.origin + '0 0.1 0', TRUE, self);\n"
    sees += "	if (trace_endpos != self.origin + '0 0.1 0') return;\n"
    referee = example_with(tmp_path, "ai.qc", line, sees + line)
    assert referee.figures(Fight("brute", "jelly"), 3).wins["a"] == 3


def test_ammunition_that_is_counted_twice_is_spent_once(server, tmp_path):
    """As in Dissolution of Eternity."""
    old = ".float last_weapon;"
    mirror = ".float ammo_mirror;\nvoid() Shoot = { Fire(); self.ammo_mirror = self.ammo_cells; };"
    referee = example_with(tmp_path, "player.qc", old, f"{old}\n{mirror}\n#define Fire Shoot")
    assert referee.figures(Fight("lg", "ogre"), 2).ammo == Measure(7, 0)


def test_a_monster_that_does_not_spawn_is_an_error(server):
    with pytest.raises(Crashed):
        Referee(EXAMPLE).figures(Fight("ssg", "nobody"), 2)


def test_a_mod_that_cannot_be_provoked_is_refused(server):
    with pytest.raises(InputError, match="FoundTarget"):
        Referee(HERE / "released" / "progs.dat")


def test_the_server_is_private_with_no_namespace_to_hold_it(server, monkeypatch):
    monkeypatch.setattr(process, "_isolation", tuple)
    output = Referee(EXAMPLE).run(Fight("lg", "ogre"), 1).output
    addresses = [it.split()[-1] for it in output.splitlines() if "listening on address" in it]
    assert addresses
    assert {it.rpartition(":")[0] for it in addresses} <= {"127.0.0.1", "[0:0:0:0:0:0:0:1]"}
