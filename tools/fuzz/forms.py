"""Save mods again as people do, and compare what is read with the clean files' result.

python -m tools.fuzz.forms                      # the project's own samples
python -m tools.fuzz.forms mod.deh some/folder  # or these: a text, or a folder with its root text
"""

from __future__ import annotations

import codecs
import io
import re
import tempfile
import unicodedata
import zipfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import painchance
from painchance.diagnostics import InputError, Notice
from painchance.engines.doom import stock
from painchance.engines.doom.formats.emapinfo import read_emapinfo
from painchance.engines.doom.formats.options import read_complevel, read_options
from painchance.engines.doom.formats.screens import read_screen_times
from painchance.engines.doom.formats.umapinfo import read_umapinfo
from painchance.engines.doom.mod import DoomMod, read_doom_mod
from painchance.engines.zdoom.library import BUILT_IN
from painchance.engines.zdoom.load import check_bodies, load_game
from painchance.engines.zdoom.vm.classes import Class
from painchance.formats.iwad import Edition
from painchance.formats.sniff import sniff
from painchance.formats.text import decode_text
from painchance.formats.wad import write_wad
from tools import command
from tools.cases.case import CASES
from tools.fuzz import samples
from tools.fuzz.packing import make_zip

SAME = "same"
WARNED = "same, warned"  # with a `text-form` notice
TOLD = "other, told"  # an error, or another result with a notice that the clean file lacks
MISREAD = "misread"

Files = dict[str, bytes]


def _crlf(text: str) -> str:
    return text.replace("\n", "\r\n")


def _tabs(text: str) -> str:
    """Where people put them: to indent, and to line up values."""
    indented = re.sub(r"(?m)^ +(?=\S)", "\t", text)
    return re.sub(r" = +", "\t=\t", indented)


FORMS: dict[str, Callable[[str], bytes]] = {
    "utf-8": str.encode,
    "crlf": lambda text: _crlf(text).encode(),
    "crlf-twice": lambda text: _crlf(_crlf(text)).encode(),
    "crlf-and-lf": lambda text: text.replace("\n", "\r\n", text.count("\n") // 2).encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "cr-then-lf": lambda text: text.replace("\n", "\r", text.count("\n") - 1).encode(),
    "bom": lambda text: _crlf(text).encode("utf-8-sig"),
    "utf-16-le-bom": lambda text: codecs.BOM_UTF16_LE + _crlf(text).encode("utf-16-le"),
    "utf-16-be-bom": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16-le": lambda text: _crlf(text).encode("utf-16-le"),
    "utf-16-be": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "windows-1252": lambda text: _crlf(text).encode("cp1252", "replace"),
    "end-mark": lambda text: _crlf(text).encode() + b"\x1a",
    "end-mark-on-last-line": lambda text: text.rstrip("\n").encode() + b"\x1a",
    "zero-padded": lambda text: text.encode() + bytes(3),
    "no-last-newline": lambda text: text.rstrip("\n").encode(),
    "blank-lines-around": lambda text: f"\n\n{text}\n\n".encode(),
    "upper-case": lambda text: text.upper().encode(),
    "lower-case": lambda text: text.lower().encode(),
    "tabs": lambda text: _tabs(text).encode(),
    "only-tabs": lambda text: text.replace(" ", "\t").encode(),
    "trailing-spaces": lambda text: re.sub(r"(?<=[^\n\\])\n", " \n", text).encode(),
    "trailing-tabs": lambda text: re.sub(r"(?<!\\)\n", "\t\n", text).encode(),
}


class Sample(NamedTuple):
    format: str
    text: str
    others: tuple[tuple[str, str], ...] = ()  # the files that it includes, by path


class _Language(NamedTuple):
    lump: str
    include: str = ""  # how one file includes another; empty for what is only ever a lump


LANGUAGES = {
    "DeHackEd": _Language("DEHACKED", "INCLUDE {}\n"),
    "BEX": _Language("DEHACKED", "INCLUDE {}\n"),
    "EDF": _Language("EDFROOT", 'include("{}")\n'),
    "DECORATE": _Language("DECORATE", '#include "{}"\n'),
    "ZScript": _Language("ZSCRIPT", 'version "4.10"\n#include "{}"\n'),
    **{it: _Language(it) for it in ("MAPINFO", "UMAPINFO", "EMAPINFO", "OPTIONS", "COMPLVL")},
}
_OWN = {"DeHackEd": "patch.deh", "BEX": "patch.bex", "EDF": "things.edf"}
_OWN |= {"DECORATE": "actors.dec", "ZScript": "classes.zs"}
_INCLUDED = "Mes Démons/Bête.inc"
_LITTER = {
    ".DS_Store": b"\0\0\0\1Bud1",
    "__MACOSX/My Mod/._mod.wad": b"\0\5\x16\7",
    "Thumbs.db": b"\xd0",
}
_CASE = CASES / "arena-weapon-pistol"


def own_samples() -> list[Sample]:
    texts = [Sample(it, samples.own(_OWN.get(it, f"{it}.txt")).decode()) for it in LANGUAGES]
    case = '{\n "about": "Café",\n "files": ["map.wad"],\n "iwad": "none.wad"\n}\n'
    return [*texts, Sample("case.json", case)]


def _inside(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": data for name, data in files.items()}


def _as_macos_zips(files: Files) -> bytes:
    """Names have their accents apart, in UTF-8 that is not flagged as such."""
    names = {name: unicodedata.normalize("NFD", name).encode() for name in files}
    masks = {name: re.sub(rb"[\x80-\xff]", b"~", raw) for name, raw in names.items()}
    data = make_zip({masks[name].decode(): it for name, it in files.items()} | _LITTER)
    for name, raw in names.items():
        data = data.replace(masks[name], raw)
    return data


def _places(sample: Sample, form: Callable[[str], bytes]) -> Iterator[tuple[str, Files]]:
    """The files of a mod in each place where its text may lie. A user names the first's top."""
    data = form(sample.text)
    if sample.format == "case.json":
        played = {it: (_CASE / it).read_bytes() for it in ("map.wad", "demo.lmp")}
        yield "folder", _inside("Ma démo", {"case.json": data} | played | _upper(played))
        return
    lump, include = LANGUAGES[sample.format]
    others = {path: form(text) for path, text in sample.others}
    others |= {"decorate.txt": b"actor A {}"} if lump == "MAPINFO" else {}
    if include:
        yield "loose", {"Mön mod.txt": data} | others
    if not sample.others:
        lumps = [(lump, data), *((it.partition(".")[0], text) for it, text in others.items())]
        yield "wad", {"Mön mod.wad": write_wad(lumps)}
    yield "pk3", {"mod.pk3": make_zip({f"{lump.lower()}.txt": data} | others)}
    if include and not sample.others:
        part = form(_as_part(sample))
        yield "included", {"root.txt": include.format(_INCLUDED).encode(), _INCLUDED: part}


def _as_part(sample: Sample) -> str:
    """Only ZScript's first file may declare a version."""
    return re.sub(r'\Aversion "[\d.]+"', "", sample.text)


def _upper(files: Files) -> Files:
    return {name.upper(): data for name, data in files.items()}


def _packings(sample: Sample) -> Iterator[tuple[str, Files]]:
    """The ways in which a clean mod is handed over."""
    if sample.format == "case.json":
        return
    places = dict(_places(sample, str.encode))
    lump, include = LANGUAGES[sample.format]
    with zipfile.ZipFile(io.BytesIO(places["pk3"]["mod.pk3"])) as pk3:
        tree = {name: pk3.read(name) for name in pk3.namelist()}
    if "included" in places:
        root = "mod.deh" if lump == "DEHACKED" else f"{lump}.txt"
        line = include.format(_INCLUDED)
        part = _as_part(sample).encode()
        for name in ("windows-1252", "utf-16-le-bom", "upper-case"):
            yield f"include in {name}", {root: FORMS[name](line), _INCLUDED: part}
        tree = {root: line.encode(), _INCLUDED: part}
        yield "accents apart", {unicodedata.normalize("NFD", n): it for n, it in tree.items()}
    mods = {"files": tree, "pk3": places["pk3"]} | (
        {"wad": places["wad"]} if "wad" in places else {}
    )
    for kind, files in mods.items():
        readme = {"readme.txt": b"Have fun.\r\n"}
        yield f"{kind} in a folder", _inside("Mön mod", files | _LITTER)
        yield f"{kind} in a zip", {"a.zip": make_zip(files | readme)}
        yield f"{kind} in upper case", {"A.ZIP": make_zip(_upper(files))}
        yield f"{kind} under a folder", {"a.zip": make_zip(_inside("My Mod", files | readme))}
        yield f"{kind} under two folders", {"a.zip": make_zip(_inside("v1/My Mod", files))}
        yield f"{kind} zipped on macOS", {"a.zip": _as_macos_zips(_inside("My Mod", files))}
        slanted = {name.replace("/", "\\"): it for name, it in _inside("My Mod", files).items()}
        yield f"{kind} with backslashes", {"a.zip": make_zip(slanted)}
        yield f"{kind} by bzip2", {"a.zip": make_zip(files, zipfile.ZIP_BZIP2)}
        yield f"{kind} by LZMA", {"a.zip": make_zip(files, zipfile.ZIP_LZMA)}
        yield f"{kind} below a readme", {"a.zip": make_zip(_inside("My Mod", files) | readme)}


def _read(format: str, files: Files) -> tuple[str, list[Notice]]:
    """All that was read, but for places and letter case, and the notices."""
    with tempfile.TemporaryDirectory(prefix="painchance förms ") as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(data)
        given = Path(folder, next(iter(files)).partition("/")[0])
        if format == "case.json":
            played = painchance.load().play(given)
            return repr((played.tics, played.exchanges)), []
        mod = read_doom_mod([given])
    found, notices = _content(format, mod)
    text = re.sub(r"Position\(file=.*?, line=\d+\)", "", repr(found)).lower()
    return re.sub(r"(?:\s|\\t)+", "", text), mod.notices + notices


def _scripts(mod: DoomMod) -> tuple[object, list[Notice]]:
    loaded = load_game(mod, BUILT_IN)
    check_bodies(loaded)
    program = loaded.program
    for error in program.log.errors:
        raise InputError(error.cause, error.position)
    classes = [_class(it) for it in program.classes.values() if not it.namespace.is_library]
    notices = [Notice(it.code, it.cause, it.position) for it in program.log.warnings]
    return (classes, loaded.lumps.mapinfo.damage_types), notices


def _class(kind: Class) -> object:
    found: list[object] = [kind.key, list(kind.symbols)]
    if kind.info is not None:
        found += [list(kind.info.labels), [(it.frame, it.tics) for it in kind.info.states]]
        for it in kind.info.written:
            found += [it.name, [(each.whole, each.reals, each.text) for each in it.values]]
    return found


def _content(format: str, mod: DoomMod) -> tuple[object, list[Notice]]:
    lumps = [it for wad in mod.wads for it in wad.lumps if it.name == format]
    if format in ("DECORATE", "ZScript", "MAPINFO"):
        return _scripts(mod)
    if format == "UMAPINFO":
        return read_umapinfo(lumps, Edition()), []
    if format == "EMAPINFO":
        return read_emapinfo(lumps), []
    if format in ("OPTIONS", "COMPLVL"):
        return [(read_options if format == "OPTIONS" else read_complevel)(it) for it in lumps], []
    game = mod.for_eternity(heretic=True).definitions() if format == "EDF" else mod.definitions()
    base = stock.eternity(True) if format == "EDF" else stock.doom()
    things = [it for number, it in game.things.items() if it is not base.things.get(number)]
    frames = [it for number, it in game.frames.items() if it is not base.frames.get(number)]
    rest = game.weapons, game.ammo, game.misc, game.sprites, game.sounds, game.strings
    records = getattr(game, "records", None)
    pars = read_screen_times((it.data for it in mod.patch_files()), {}).pars
    return (things, frames, rest, records, pars), game.notices


def verdicts(sample: Sample) -> Iterator[tuple[str, str, str]]:
    """For each form in each place, and for each packing: its name, the verdict and any message."""
    clean, usual = _read(sample.format, next(_places(sample, str.encode))[1])
    trials = [
        (f"{name}, {place}", files)
        for name, form in FORMS.items()
        for place, files in _places(sample, form)
    ]
    for name, files in [*trials, *_packings(sample)]:
        try:
            found, notices = _read(sample.format, files)
        except InputError as error:
            yield name, TOLD, error.cause
            continue
        known = {it.message.lower() for it in usual}
        new = [it for it in notices if it.message.lower() not in known and it.code != "no-patch"]
        if found == clean:
            warnings = [it.message for it in new if it.code == "text-form"]
            yield name, WARNED if warnings else SAME, "".join(warnings[:1])
        else:
            causes = [it.message for it in new if it.code != "text-form"]
            yield name, TOLD if causes else MISREAD, "".join(causes[:1])


def sample_of(path: Path) -> Sample:
    def text(file: Path) -> str:
        return decode_text(file.read_bytes(), str(file)).text

    if path.is_file():
        language = str(sniff(path.read_bytes()))
        return Sample("BEX" if path.suffix == ".bex" else language, text(path))
    [members] = read_doom_mod([path]).members
    root = members.roots[0]
    others = [(it, text(Path(file.name))) for it, file in members.files.items() if it != root.path]
    return Sample(root.language, text(Path(root.source.name)), tuple(others))


def main() -> int:
    parser = command.parser(__doc__)
    parser.add_argument("mods", nargs="*", type=Path)
    parser.add_argument("--all", action="store_true", help="list what was told, too")
    options = parser.parse_args()
    named = [(str(it), sample_of(it)) for it in options.mods]
    counts: dict[str, Counter[str]] = {}
    for title, sample in named or [(it.format, it) for it in own_samples()]:
        for name, verdict, message in verdicts(sample):
            counts.setdefault(sample.format, Counter())[verdict] += 1
            if verdict == MISREAD or (options.all and verdict == TOLD):
                print(f"{title}: {name}: {verdict}: {message}")
    columns = (SAME, WARNED, TOLD, MISREAD)
    print(f"{'':10}", *(f"{it:>13}" for it in ("tried", *columns)))
    for format, row in counts.items():
        print(f"{format:10}", *(f"{it:13}" for it in (row.total(), *(row[it] for it in columns))))
    return any(row[MISREAD] for row in counts.values())


if __name__ == "__main__":
    command.run(main)
