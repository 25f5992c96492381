"""Loading a piece of EDF, and finding things in it by their EDF names."""

from painchance.engines.doom.mod import read_doom_mod

HEAD = 'setdialect("ALFHEIM") stdinclude("root.edf") '  # on one line, so a test's lines start at 1


def write(folder, text, head=HEAD):
    (folder / "mod.edf").write_text(head + text, encoding="utf-8")
    return folder / "mod.edf"


def load(folder, text, head=HEAD, patch=None):
    paths = [write(folder, text, head)]
    if patch is not None:
        (folder / "mod.deh").write_text(patch, encoding="utf-8")
        paths.insert(0, folder / "mod.deh")  # it still applies last
    return read_doom_mod(paths).definitions()


def _named(definitions, name):
    [found] = (it for it in definitions if it.edf_name == name)
    return found


def thing(game, name):
    return _named(game.things.values(), name)


def frame(game, name):
    return _named(game.frames.values(), name)


def weapon(game, name):
    return _named(game.weapons, name)


def sequence(game, number):
    frames = {}
    while number and number not in frames:
        frames[number] = game.frames[number]
        number = frames[number].next
    return list(frames.values())
