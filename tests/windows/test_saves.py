"""`check --watch` follows the ways in which Windows' editors save."""

from functools import partial

from painchance.web.worker import kill
from tests.web.running import save
from tests.windows.ctrl_c import PATIENCE, Command, until


def in_place(path, text):
    path.write_text(text, encoding="utf-8", newline="\r\n")


def with_a_backup(path, text):
    path.replace(path.with_suffix(".bak"))
    in_place(path, text)


def could(write, path, text):
    """Windows renames no file while another process is reading it."""
    try:
        write(path, text)
    except PermissionError:
        return False
    return True


def test_each_save_is_checked(tmp_path):
    (mod := tmp_path / "My Mod" / "mod.deh").parent.mkdir()
    in_place(mod, "Thing 12\nMass = 1\n")
    command = Command(["check", mod, "--watch"], tmp_path)

    def has_said(word, times):
        return until(lambda: command.said().count(word) == times)

    try:
        assert has_said("Watching", 1), command.said("errors")
        for times, write in enumerate([in_place, save, with_a_backup], 1):
            for mass, word in (0, "error[zero-mass]"), (2, "gone[zero-mass]"):
                assert until(partial(could, write, mod, f"Thing 12\nMass = {mass}\n"))
                assert has_said(word, times), command.said() + command.said("errors")
    finally:
        kill(command.family())
        command.process.wait(PATIENCE)
