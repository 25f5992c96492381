"""A workbench that a test has started, and the mods that it is tried on."""

import http.client
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from urllib.parse import urlsplit

import psutil

from tests.support import ROOT, compile_quakec

PATIENCE = 120  # seconds; only a failing test waits so long
EXAMPLES = ROOT / "examples"


class Workbench:
    def __init__(self, folder, words):
        self._errors = tempfile.TemporaryFile("w+", encoding="utf-8")
        self.process = subprocess.Popen(
            [
                sys.executable,
                "-P",
                "-m",
                "painchance",
                "serve",
                "--no-browser",
                "--jobs",
                "1",
                *words,
            ],
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            text=True,
            env=os.environ | {"PAINCHANCE_DEBUG": "1"},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.address = self.process.stdout.readline().strip()
        self.url = urlsplit(self.address)
        assert self.url.port, self.errors()

    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def connect(self):
        return closing(http.client.HTTPConnection(self.url.hostname, self.url.port, PATIENCE))

    def request(self, path, method="GET", **headers):
        """A path with no slash in front is below the token."""
        with self.connect() as connection:
            whole = path if path.startswith("/") else self.url.path + path
            connection.request(method, whole, headers=headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read().decode()

    def until(self, view, is_wanted):
        """Follows a view as an open page does, and gives its HTML once that is as wanted."""
        parts, deadline = {}, time.monotonic() + PATIENCE
        with self.connect() as connection:
            connection.request("GET", f"{self.url.path}events/{view}")
            for line in connection.getresponse():
                assert time.monotonic() < deadline, parts
                if line.startswith(b"data: "):
                    parts |= json.loads(line[5:])
                    if is_wanted(html := parts["top"] + parts["main"]):
                        return html
        raise AssertionError(self.errors())

    def workers(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def close(self):
        """As Ctrl-C does: to the whole group."""
        if self.process.poll() is not None:
            return
        workers = self.workers()
        try:
            if os.name == "nt":
                self.process.send_signal(signal.CTRL_BREAK_EVENT)
            else:
                os.killpg(self.process.pid, signal.SIGINT)
            assert self.process.wait(PATIENCE) == 0
            assert [it for it in workers if is_alive(it)] == []
            assert "Traceback" not in self.errors(), self.errors()
        finally:
            for it in (self.process, *workers):
                with suppress(psutil.Error):
                    it.kill()
            self.process.communicate()
            self._errors.close()


def is_alive(process):
    with suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def save(path, data):
    """As most editors do: to another name, and then over the old file."""
    draft = path.with_name(f".{path.name}.tmp")
    draft.write_bytes(data if isinstance(data, bytes) else data.encode())
    draft.replace(path)


class TextMod:
    def __init__(self, folder):
        source = EXAMPLES / self.example
        copy = shutil.copytree if source.is_dir() else shutil.copy
        copy(source, folder / source.name)
        self.file = folder / self.edited

    def edit(self, old, new):
        text = self.file.read_text(encoding="utf-8")
        assert text.count(old) == 1
        save(self.file, text.replace(old, new))

    def spoil(self):
        self.edit(*self.unreadable)

    def restore(self):
        self.edit(*reversed(self.unreadable))


class Dehacked(TextMod):
    example = edited = path = "cinder.deh"
    weapon, monster, other = "ssg", "cinder-knight", "imp"
    crash, code = ("Args2 = 300\nNext frame = 558", "Args2 = 0\nNext frame = 1111"), "zero-tic-loop"
    health = "Hit points = 600", "Hit points = 1200"
    unreadable = "Mass = 800", "Mass = 800\n\0\0\x01"


class ZScript(TextMod):
    example = path = "zscript"
    edited = "zscript/zscript.txt"
    weapon, monster, other = "Revolver", "Warden", "imp"
    crash, code = ("ward -= damage;", "ward -= damage + tracer.health;"), "vm-abort"
    health = "Health 400;", "Health 900;"
    unreadable = "int ward, lastHit;", "int ward lastHit;"


class Quake(TextMod):
    example, edited, path = "quake", "quake/wasp.qc", "quake/progs.dat"
    weapon, monster, other = "shotgun", "monster_wasp", "monster_ogre"
    crash, code = (
        ("void() Dart = {", ".void() sting;\nvoid() Dart = { self.sting();"),
        "null-function",
    )
    health = "Arrive(90);", "Arrive(270);"

    def __init__(self, folder):
        super().__init__(folder)
        self._progs = folder / self.path

    def edit(self, old, new):
        super().edit(old, new)
        self.restore()

    def spoil(self):
        self._progs.write_bytes(self._progs.read_bytes()[:900])

    def restore(self):
        compile_quakec(self._progs.parent)
