"""All the lumps that scripts depend on, and the classes that they name."""

from __future__ import annotations

from painchance import spelling
from painchance.diagnostics import InputError
from painchance.engines.zdoom.lumps.after_loading import mark_as_patched, number_keys
from painchance.engines.zdoom.lumps.cvars import engine_cvars, read_cvarinfo
from painchance.engines.zdoom.lumps.directory import Directory
from painchance.engines.zdoom.lumps.files import Files
from painchance.engines.zdoom.lumps.keyconf import read_keyconf
from painchance.engines.zdoom.lumps.language import Strings
from painchance.engines.zdoom.lumps.mapinfo import read_mapinfo
from painchance.engines.zdoom.lumps.settings import ClassName, KeyConf, Lumps
from painchance.engines.zdoom.syntax.log import Log
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program


def read_lumps(files: Files, log: Log) -> Lumps:
    cvars = dict(engine_cvars())
    read = [
        read_cvarinfo(files.as_meant(it, "CVARINFO", log), it.name, cvars, log)
        for it in files.named("CVARINFO")
    ]
    keyconf = KeyConf()
    for file in files.named("KEYCONF"):
        read_keyconf(files.as_meant(file, "KEYCONF", log), file.name, keyconf)
    directory = Directory(files.archives)
    strings = Strings(files, directory)
    return Lumps(cvars, read_mapinfo(files, log), keyconf, strings, all(read), directory)


def link_classes(program: Program, lumps: Lumps) -> None:
    """Finds the player classes, and reports each name that is not the class that it must be."""
    info, log = lumps.mapinfo, program.log
    numbered = [it.actor for it in info.editor_numbers.values() if it.actor.name[:1] != "$"]
    for name in (*numbered, *info.spawn_numbers.values(), *info.conversation_ids.values()):
        if name.key != "none":
            _find(program, name, "Actor", is_fatal=True)
    for name in info.game.event_handlers:
        _find(program, name, "StaticEventHandler", is_fatal=True)
    for name in dict.fromkeys(it for each in info.maps.values() for it in each.event_handlers):
        kind = _find(program, name, "StaticEventHandler", is_fatal=True)
        if kind and not kind.descends_from("EventHandler") and name.position:
            cause = f"{kind.name} is a static event handler, which a map cannot have"
            fix = "Derive it from EventHandler, or add it in gameinfo."
            log.error(name.position.file, name.position.line, cause, fix)
    where = lumps.keyconf.cleared_at
    names = ([] if where else info.game.player_classes) + lumps.keyconf.player_classes
    if where and not names:
        cause = "clearplayerclasses leaves no player class"
        log.error(where.file, where.line, cause, "Follow it with addplayerclass.")
    lumps.player_classes = _players(program, names)
    number_keys(program, lumps.directory)
    mark_as_patched(program, lumps.directory)


def _players(program: Program, names: list[ClassName]) -> list[str]:
    """SetupPlayerClasses. The engine leaves a bad one out, and stops only if none is left."""
    kinds = [program.classes.get(it.key) for it in names]
    good = [it for it in kinds if it and it.descends_from("PlayerPawn") and _is_named(it)]
    is_fatal = not good and not any(it.key in program.undeclared for it in names)
    for name in names:
        kind = _find(program, name, "PlayerPawn", is_fatal)
        if kind and not _is_named(kind) and name.position:
            cause = f"{kind.name} has no Player.DisplayName, so it cannot be played"
            report = program.log.error if is_fatal else program.log.warn
            report(name.position.file, name.position.line, cause, "Give it one in its defaults.")
    return list(dict.fromkeys(it.key for it in good))


def _is_named(kind: Class) -> bool:
    return kind.is_opaque or bool(kind.info and kind.info.display_name)


def _find(program: Program, name: ClassName, ancestor: str, is_fatal: bool) -> Class | None:
    kind, where, log = program.classes.get(name.key), name.position, program.log
    if kind is not None and kind.descends_from(ancestor):
        return kind
    if where is None:
        return None
    report = log.error if is_fatal else log.warn
    if kind.is_opaque if kind else name.key in program.undeclared:
        log.cannot_judge(where.file, where.line, name.name)
    elif kind is None:
        known = (it.name for it in program.classes.values())
        near = spelling.closest(name.name, known) if len(log.errors) < 50 else []
        fix = f"Did you mean {near[0]}?" if near else "Define it, or include the file that does."
        report(where.file, where.line, f"there is no class {name.name}", fix)
    else:
        cause = f"{kind.name} does not descend from {ancestor}"
        report(where.file, where.line, cause, "Name a class that does.")
    return None


def choose_player(program: Program, lumps: Lumps, typed: str) -> None:
    """Puts it first. It is named by its class, or as the menu shows it."""
    players = [it for it in program.classes.values() if it.descends_from("PlayerPawn")]
    listed = [program.classes[it] for it in lumps.player_classes]
    shown = {it.info.display_name.lower(): it for it in listed if it.info}
    kind = (shown | {it.key: it for it in players}).get(typed.lower())
    if kind is None:
        offered = spelling.some(it.name for it in listed)
        hint = spelling.hint(typed, (it.name for it in players)) or f": the mod offers {offered}"
        raise InputError(f"there is no player class {typed!r}{hint}")
    lumps.player_classes = list(dict.fromkeys([kind.key, *lumps.player_classes]))
