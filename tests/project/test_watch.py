"""Waiting for a save, and `check --watch`."""

import os
import signal
import subprocess
import threading
from pathlib import Path

import pytest

from painchance.project.changes import compare
from painchance.project.settings import Settings
from painchance.project.watch import Watcher
from painchance.results.check import Finding
from tests.cli.running import COMMAND

PATIENCE = 60  # seconds, after which a test that would hang fails


@pytest.fixture(autouse=True)
def _alone(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("mod.deh").write_text("Thing 12\nMass = 100\n", encoding="utf-8")


def wait(watcher):
    stop = threading.Event()
    timer = threading.Timer(PATIENCE, stop.set)
    timer.start()
    try:
        return [Path(it).as_posix() for it in watcher.wait(stop)]
    finally:
        timer.cancel()


def save(name, text):
    Path("draft.tmp").write_text(text, encoding="utf-8")
    os.replace("draft.tmp", name)


def test_a_save_by_renaming_is_seen_each_time():
    watcher = Watcher(Settings(("mod.deh",)))
    for mass in (101, 102):
        threading.Timer(0.3, save, ["mod.deh", f"Thing 12\nMass = {mass}\n"]).start()
        assert wait(watcher) == ["mod.deh"]


def test_a_file_that_is_emptied_first_is_waited_for():
    watcher = Watcher(Settings(("mod.deh",)))
    Path("mod.deh").write_text("", encoding="utf-8")
    threading.Timer(0.3, Path("mod.deh").write_text, ["Thing 12\nMass = 7\n"]).start()
    assert wait(watcher) == ["mod.deh"] and "7" in Path("mod.deh").read_text(encoding="utf-8")


def test_backups_in_a_folder_are_no_save():
    os.makedirs("pk3/.git")
    Path("pk3/DECORATE").write_text("actor A {}", encoding="utf-8")
    watcher = Watcher(Settings(("pk3",)))
    os.mkdir("pk3/new")
    for name in ("DECORATE~", ".DECORATE.swp", "DECORATE.bak", ".git/index", "new/b.dec"):
        Path("pk3", name).write_text("text", encoding="utf-8")
    assert wait(watcher) == ["pk3/new/b.dec"]


def test_an_include_is_watched_even_before_it_exists():
    Path("mod.deh").write_text("INCLUDE part.deh\nThing 12\nMass = 100\n", encoding="utf-8")
    watcher = Watcher(Settings(("mod.deh",)))
    for mass in (1, 22):
        Path("part.deh").write_text(f"Thing 13\nMass = {mass}\n", encoding="utf-8")
        assert wait(watcher) == ["part.deh"]


def test_the_projects_files_stay_watched_while_its_settings_are_broken():
    Path("painchance.toml").write_text('files = ["mod.deh"]', encoding="utf-8")
    watcher = Watcher(Settings())
    Path("painchance.toml").write_text("files = [", encoding="utf-8")
    assert wait(watcher) == ["painchance.toml"]
    save("mod.deh", "Thing 12\nMass = 5\n")
    assert wait(watcher) == ["mod.deh"]


def test_a_source_and_its_build_are_both_watched():
    os.makedirs("src/decohack")
    Path("doommake.script").touch()
    Path("src/decohack/main.dh").write_text('#include "imp.dh"', encoding="utf-8")
    Path("src/decohack/imp.dh").write_text("thing 12 { mass 1 }", encoding="utf-8")
    watcher = Watcher(Settings((".",)))
    Path("src/decohack/imp.dh").write_text("thing 12 { mass 22 }", encoding="utf-8")
    assert wait(watcher) == ["src/decohack/imp.dh"]
    os.mkdir("build")
    save("build/dehacked.deh", "Thing 12\nMass = 22\n")
    assert wait(watcher) == ["build/dehacked.deh"]


def test_it_can_be_stopped():
    stop = threading.Event()
    threading.Timer(0.3, stop.set).start()
    assert Watcher(Settings(("mod.deh",))).wait(stop) == []


def test_a_finding_that_only_moved_neither_came_nor_went():
    def finding(line, source):
        return Finding("zero-mass", "error", "mod.deh", line, "no mass", "", source=source)

    first, second = finding(1, "Mass = 0"), finding(5, "Mass = 00")
    assert compare([first, second], [finding(8, "Mass = 00")]) == ([], [first])
    assert compare([first], [finding(9, "Mass = 0"), second]) == ([second], [])


def test_check_follows_a_mod_through_a_fault_a_break_and_a_fix():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    if os.name == "posix":  # a test runner in the background hands down a Ctrl-C that is ignored
        pipes["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen([*COMMAND, "check", "mod.deh", "--watch"], **pipes) as process:
        timer = threading.Timer(PATIENCE, process.kill)
        timer.start()

        def read_to(word):
            assert any(word in line for line in process.stdout), word

        try:
            read_to("Watching")
            for mass, word in (
                (0, "error[zero-mass]"),
                ("x", "load-error"),
                (1, "gone[zero-mass]"),
            ):
                save("mod.deh", f"Thing 12\nMass = {mass}\n")
                read_to(word)
            if os.name == "posix":  # tests/windows has the other Ctrl-C
                process.send_signal(signal.SIGINT)
                assert (process.wait(), process.stderr.read()) == (0, "")
        finally:
            timer.cancel()
            process.kill()
