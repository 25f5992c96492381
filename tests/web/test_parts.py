"""The workbench's own reasoning: what moved, a graph's layout, and stopping a worker."""

import asyncio
import time
from dataclasses import dataclass, replace
from itertools import combinations

import psutil
import pytest

import painchance
from painchance.frontend import action_roles
from painchance.results.balance import PENDING
from painchance.web.graph import HEIGHT, WIDTH, draw
from painchance.web.lane import Lane
from painchance.web.moved import what_moved
from painchance.web.playing import Sheet
from painchance.web.question import Answer, Question
from painchance.web.sheet import LiveSheet
from painchance.web.worker import Job
from tests.web.running import EXAMPLES, PATIENCE, is_alive


def table(tmp_path, health=60, **options):
    path = tmp_path / f"{health}.deh"
    path.write_text(f"Patch File for DeHackEd v3.0\n\nThing 12\nHit points = {health}\n", "utf-8")
    asked = {"weapons": "pistol,chaingun", "monsters": "imp,demon", "trials": 60, "jobs": 1}
    return painchance.load(path).table(**asked, **options)


def test_only_the_changed_monsters_cells_move(tmp_path):
    moved = what_moved(table(tmp_path), table(tmp_path, 120))
    assert moved.sides.keys() == moved.changes.keys() == {("pistol", "imp"), ("chaingun", "imp")}
    change = moved.changes["pistol", "imp"]["shots"]
    assert change.new / change.old == pytest.approx(2, abs=0.2)


def test_noise_is_no_change(tmp_path):
    moved = what_moved(table(tmp_path), table(tmp_path, seed=1))
    assert (moved.changes, moved.unclear) == ({}, 4)


def test_a_cell_that_a_save_did_not_wait_for_is_compared_with_its_last_figures(tmp_path):
    first = table(tmp_path)
    blank = tuple(replace(it, duel=None, problem=PENDING) for it in first.cells)
    before = Sheet().latest(first, replace(first, cells=blank))
    assert len(what_moved(before, table(tmp_path, 120)).changes) == 2


def drawing_of(game, name):
    return draw(game.show(name), action_roles(game, name))


def test_a_graph_has_the_gotos_the_jumps_and_what_actions_start():
    drawing = drawing_of(painchance.load(EXAMPLES / "cinder.deh"), "cinder-knight")
    titles = {it.number: it.title for it in drawing.nodes}
    links = {
        (titles[it.link.source], titles[it.link.target]): it.link.kind for it in drawing.arrows
    }
    assert links["Pain", "See"] == links["Missile", "Missile_2"] == "next"
    assert links["Pain", "Missile_2"] == "jump"
    assert links["Spawn", "See"] == links["See", "Melee"] == "action"


@pytest.mark.parametrize("mod", ["cinder.deh", "zscript", "quake/progs.dat"])
def test_no_boxes_overlap_or_leave_the_drawing(mod):
    game = painchance.load(EXAMPLES / mod)
    for actor in (it for it in game.show().actors if it.kind != "thing"):
        drawing = drawing_of(game, actor.name)
        for one, other in combinations(drawing.nodes, 2):
            assert abs(one.x - other.x) >= WIDTH or abs(one.y - other.y) >= HEIGHT, actor.name
        for it in drawing.nodes:
            assert 0 <= it.x <= drawing.width - WIDTH
            assert HEIGHT / 2 <= it.y <= drawing.height - HEIGHT / 2


@dataclass(frozen=True)
class Deaf(Question):
    """It never looks whether it is to stop."""

    seconds: float
    doing = "Nothing"

    def answer(self, desk):
        desk.tell("begun")
        time.sleep(self.seconds)
        return "done"


def test_work_that_does_not_stop_is_killed_and_the_next_is_done():
    async def run():
        lane = Lane()
        try:
            first = await lane.start()
            stopped = await lane.run(Job(1, Deaf(3600), None, {}, 1), lambda _: lane.stop(0))
            assert first.returncode is not None
            await lane.start()
            return stopped, await lane.run(Job(2, Deaf(0), None, {}, 1), lambda _: None)
        finally:
            await lane.close()

    stopped, done = asyncio.run(run())
    assert (stopped.is_stopped, done.value) == (True, "done")


def test_a_sheet_with_nothing_in_it_can_be_drawn(tmp_path):
    whole = table(tmp_path)
    for empty in replace(whole, monsters=(), cells=()), replace(whole, weapons=(), cells=()):
        sheet = LiveSheet.of(Sheet(), Answer(value=empty, before=whole))
        assert [it[1:] for it in sheet.grid().rows if it[1:]] == []


@pytest.mark.parametrize("turns", range(1, 7))
def test_a_start_that_is_cancelled_leaves_no_process(turns):
    async def run():
        lane = Lane()
        starting = asyncio.create_task(lane.start())
        for _ in range(turns):
            await asyncio.sleep(0)
        started = set(psutil.Process().children()) - others
        starting.cancel()
        await asyncio.wait([starting])
        await lane.close()
        return started

    others = set(psutil.Process().children())
    started = asyncio.run(asyncio.wait_for(run(), PATIENCE))
    assert started and not any(map(is_alive, started))
