"""A program with its settings: all that its worlds share, and that is found only once."""

from __future__ import annotations

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from painchance.engines.zdoom.sim import handles, layout
from painchance.engines.zdoom.sim.settings import Settings
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.names import Names
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import TypeSymbol


@final
class Game:
    def __init__(self, program: Program, settings: Settings, is_demo: bool = False) -> None:
        self.is_demo = is_demo  # as the engine plays a recorded case
        self.program = program
        self.settings = settings
        self.textures = Names(["", settings.game.sky_flat])
        self.generators = vec[i64]([program.generator(it) for it in handles.GENERATORS])
        self.names = vec[i64]([program.names.number(it) for it in handles.NAMES])
        self.classes = vec[Class | None]([_find(program, it) for it in handles.CLASSES])
        self.slots = vec[i64]([_slot(program, it) for it in handles.FIELDS])
        self.hooks = vec[Function | None]([_function(program, it) for it in handles.HOOKS])
        self.hook_indexes = _hook_indexes(program, self.hooks)
        self.plain_tick = _function(program, "thinker.tick")
        assert self.plain_tick is not None
        self.tick_index = self.plain_tick.index
        item_tick = _function(program, "inventory.tick")
        self.item_tick = None if item_tick is None or item_tick.body else item_tick  # if it is ours
        self.actor_classes = [it for it in program.classes.values() if it.info is not None]
        service = _find(program, "service")
        self.services = [
            it
            for it in program.classes.values()
            if service and it.parent and it.parent.is_a(service)
        ]
        processor = _find(program, "levelpostprocessor")
        self.post_processors = [
            it
            for it in program.classes.values()
            if processor and it.is_a(processor) and not it.namespace.is_library
        ]
        self.state_type = program.struct_pointer("state")
        listed = settings.lumps.mapinfo
        self.editor_numbers = {it: entry.actor.key for it, entry in listed.editor_numbers.items()}
        self.spawn_numbers = {it: name.key for it, name in listed.spawn_numbers.items()}
        for kind in self.actor_classes:
            info = kind.info
            if info is not None and (info.game_filter == 0 or info.game_filter & 1):
                if info.editor_number >= 0:
                    self.editor_numbers[info.editor_number] = kind.key
                if info.spawn_id > 0:
                    self.spawn_numbers[info.spawn_id] = kind.key
        # Made when first needed, and never changed after that.
        self.constants: dict[str, Obj] = {}
        self.drop_items: dict[Class, Obj | None] = {}
        self.weapon_slots: dict[Class, list[list[Class]]] = {}
        self.earthquake: Class | None = None
        self.other_rules: list[str] = []  # what the settings ask for, and is not simulated
        self._structs: dict[str, Class] = {}

    def struct(self, key: str) -> Class:
        """A native class or struct, or a stand-in with its slots if the library lacks it."""
        found = self._structs.get(key)
        if found is None:
            found = _find(self.program, key)
            if found is None:
                found = Class(key, None, self.program.library)
                for bank, count in enumerate(layout.reserved(key)):
                    found.defaults.resize(bank, count)
            self._structs[key] = found
        return found

    def fresh(self, key: str) -> Obj:
        return self.struct(key).defaults.copy()


def _hook_indexes(program: Program, hooks: vec[Function | None]) -> vec[i64]:
    """In `Class.virtuals`, or -1 where no override need be looked for.

    Each tic asks after some twenty of the player's, and mostly no class has any of them.
    """
    pawn = _find(program, "playerpawn")
    pawns = [it for it in program.classes.values() if pawn is not None and it.is_a(pawn)]
    found = vec[i64]([-1] * len(hooks))
    for place in range(len(hooks)):
        base = hooks[place]
        if base is not None and base.index >= 0:
            if base.owner is not pawn or any(it.virtuals[base.index] is not base for it in pawns):
                found[place] = base.index
    return found


def _find(program: Program, key: str) -> Class | None:
    found = program.library.symbols.get(key)
    return found.type.kind if isinstance(found, TypeSymbol) else program.classes.get(key)


def _slot(program: Program, path: str) -> i64:
    class_key, _, key = path.partition(".")
    kind = program.globals if class_key == "_" else _find(program, class_key)
    return -1 if kind is None else kind.slot(key)


def _function(program: Program, path: str) -> Function | None:
    class_key, _, key = path.partition(".")
    kind = _find(program, class_key)
    found = None if kind is None else kind.find(key)
    return found if isinstance(found, Function) else None
