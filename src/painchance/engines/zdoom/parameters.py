"""Turning a property of a DECORATE or ZScript class."""

from __future__ import annotations

from dataclasses import dataclass, replace

from painchance.diagnostics import InputError
from painchance.engines.doom.engine import DoomEngine
from painchance.engines.doom.parameters import Parameter
from painchance.engines.zdoom import names
from painchance.engines.zdoom.compiler.catalog import TUNED, is_stock
from painchance.engines.zdoom.compiler.game import ClassLinker
from painchance.engines.zdoom.sim.actor import traits_of
from painchance.mods.mod import Tuning


@dataclass(frozen=True, slots=True)
class _ClassKnob(Parameter):
    """The mod's own class is edited. A stock one cannot be, and so is replaced by an heir."""

    key: str
    is_stock: bool
    is_zscript: bool

    @property
    def _property(self) -> str:
        return self.field.title().replace("_", "")

    def value_in(self, ring: DoomEngine) -> int:
        game = ring.zdoom
        assert game is not None
        key = game.catalog.replacement(self.key) if self.is_stock else self.key
        return int(getattr(game.kind(key), self.field))

    def patch(self, value: int) -> str:
        name, line = self.owner, f"{self._property} {value}"
        if self.is_stock:
            return f"actor {TUNED}{name} : {name} replaces {name}\n{{\n  {line}\n}}\n"
        if self.is_zscript:
            return f"// In the Default block of {name}:\n{line};\n"
        return f"// In the actor {name}:\n{line}\n"

    def _set(self, ring: DoomEngine, value: int) -> DoomEngine:
        tuning = Tuning(self.key, self._property.lower(), value)
        return replace(ring, mod=replace(ring.mod, tuning=tuning))


def read_class_knob(game: ClassLinker, owner: str, field: str, span: tuple[int, int]) -> Parameter:
    key, _ = names.resolve(game, owner)
    defined = game.catalog.classes[key]
    if field == "damage" and traits_of(game.kind(key)).damage is not None:
        raise InputError(f"the Damage of {defined.name} is an expression", defined.position)
    return _ClassKnob(defined.name, field, *span, key, is_stock(defined.position), defined.zscript)
