"""An actor while it is being defined, and the ways that a property writes to its defaults."""

from __future__ import annotations

from collections.abc import Iterable
from typing import final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.labels import Labels
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.sim.slots import actor as slots
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax.tree import Body, Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.actorinfo import ActorInfo, DropItem, set_bit
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.engines.zdoom.vm.integers import narrow
from painchance.engines.zdoom.vm.maths import single
from painchance.engines.zdoom.vm.objects import Obj
from painchance.engines.zdoom.vm.symbols import Field


def info_of(kind: Class) -> ActorInfo:
    if kind.info is None:
        kind.info = ActorInfo()
    return kind.info


def store_whole(into: Obj, field: Field, index: i64, value: i64) -> None:
    type = field.type.of if field.type.form == types.ARRAY else field.type
    if field.bit >= 0:
        set_bit(into, field.slot, field.bit, value != 0)
    elif type is types.BOOL:
        into.ints[field.slot + index] = 1 if value else 0
    else:
        bits = 8 * type.size
        is_unsigned = type.is_unsigned and bits < 32  # a uint is kept with an int's bits
        into.ints[field.slot + index] = narrow(value, bits if is_unsigned else -bits)


def store_real(into: Obj, field: Field, index: i64, value: float) -> None:
    into.floats[field.slot + index] = single(value) if field.type is types.FLOAT else value


@final
class Draft:
    def __init__(self, site: Site, kind: Class) -> None:
        self.site = site
        self.kind = kind
        self.defaults = kind.defaults
        self.info = info_of(kind)
        self.actor = site.program.classes.get("actor", kind)
        self.line: i64 = kind.line  # of the property in hand
        self.drop_items: list[DropItem] = []  # any at all take the place of the inherited ones
        self.has_states = False
        self.labels = Labels(kind, self.info)
        parent = kind.parent
        if parent is not None and parent.info is not None:
            self.info.inherit(parent.info)
            self.labels.start_from(parent.info)

    def is_actor(self, kind: Class) -> bool:
        return kind.is_a(self.actor)

    def is_rooted(self) -> bool:
        """Whether all its ancestors are known, if only by name."""
        return all(it.namespace.is_library or not _is_first_opaque(it) for it in self.kind.lineage)

    def error(self, cause: str, fix: str) -> None:
        self.site.error(self.line, cause, fix)

    def choose(self, text: str, what: str, choices: Iterable[str]) -> str:
        """The choice as it is spelt there, or "" after an error."""
        listed = list(choices)
        for it in listed:
            if it.lower() == text.lower():
                return it
        fix = self.site.suggest(text, listed, f"Use one of {', '.join(listed)}.")
        self.error(f'there is no {what} "{text}"', fix)
        return ""

    def suggest_class(self, name: str, otherwise: str) -> str:
        program = self.site.program
        if len(program.log.warnings) > 20:
            return otherwise
        names = [it.name for it in program.classes.values() if it is not self.kind]
        return self.site.suggest(name, names, otherwise)

    def name_number(self, text: str) -> i64:
        return self.site.program.names.number(text) if text else 0

    def damage_type(self, text: str) -> i64:
        return 0 if text.lower() == "normal" else self.name_number(text)

    def field(self, name: str, is_cosmetic: bool = False) -> Field | None:
        """One of the library's, which the built-in library may lack."""
        key = name.lower()
        at: Class | None = self.kind
        while at is not None:
            found = at.symbols.get(key)
            if isinstance(found, Field) and at.namespace.is_library:
                return found if found.getter is None else None
            at = at.parent
        if not is_cosmetic:
            self.site.cannot_judge(self.line, name)
        return None

    def home(self, field: Field) -> Obj:
        meta = self.kind.meta
        return meta if meta is not None and field.modifiers & mod.META else self.defaults

    def set_whole(self, name: str, value: i64, index: i64 = 0) -> None:
        field = self.field(name)
        if field is not None:
            store_whole(self.home(field), field, index, value)

    def set_cosmetic(self, name: str, value: i64) -> None:
        field = self.field(name, True)
        if field is not None:
            store_whole(self.home(field), field, 0, value)

    def set_real(self, name: str, value: float, index: i64 = 0) -> None:
        field = self.field(name)
        if field is not None:
            store_real(self.home(field), field, index, value)

    def set_ref(self, name: str, value: Obj | None) -> None:
        field = self.field(name)
        if field is not None:
            self.home(field).refs[field.slot] = value

    def set_flags(self, listed: list[int]) -> None:
        for flag in listed:
            set_bit(self.defaults, flag // 32, flag % 32, True)

    def add_drop_item(self, name: str, probability: i64, amount: i64) -> None:
        number = self.name_number(name)
        self.drop_items.append(DropItem(number, probability, amount, self.site.file, self.line))

    def set_damage(self, damage: i64, expression: Node | None) -> None:
        """CreateDamageFunction."""
        function: Function | None = None
        if expression is not None:
            function = self.anonymous("DamageFunction", Body(expression), 0, self.line)
            function.returns = [types.INT]
        self.info.damage_function = function
        self.defaults.ints[slots.DAMAGE] = damage
        self.defaults.refs[slots.DAMAGE_FUNCTION] = None if function is None else function.pointer

    def anonymous(self, name: str, body: Body, uses: i64, line: i64) -> Function:
        """CreateAnonymousFunction."""
        made = Function(name, self.kind)
        made.namespace = self.site.namespace
        made.is_anonymous = True
        made.uses = uses
        made.modifiers = mod.PLAY | mod.ACTION if uses & ~mod.FOR_ACTOR else mod.PLAY
        if uses & (mod.FOR_WEAPON | mod.FOR_ITEM):
            made.self_class = self.actor
        made.body = body
        made.file = self.site.file
        made.line = made.last_line = line
        self.site.program.functions.append(made)
        return made


def _is_first_opaque(kind: Class) -> bool:
    return kind.is_opaque and (kind.parent is None or not kind.parent.is_opaque)
