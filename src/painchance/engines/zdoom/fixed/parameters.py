"""A property of a DECORATE or ZScript class, for `tune` and sweeps."""

from __future__ import annotations

from dataclasses import dataclass

from painchance.diagnostics import InputError
from painchance.engines.zdoom.fixed.compiler.catalog import TUNED, Tuning, is_stock
from painchance.engines.zdoom.fixed.compiler.game import ClassLinker
from painchance.engines.zdoom.fixed.sim.actor import traits_of
from painchance.model.engine import Parameter
from painchance.model.setup import Named


@dataclass(frozen=True)
class ClassParameter(Parameter):
    """The mod's own class is edited. A stock one cannot be, and so is replaced by an heir."""

    key: str
    is_stock: bool
    is_zscript: bool

    def patch(self, value: int) -> str:
        name, line = self.owner, f"{self.field.title().replace('_', '')} {value}"
        if self.is_stock:
            return f"actor {TUNED}{name} : {name} replaces {name}\n{{\n  {line}\n}}\n"
        if self.is_zscript:
            return f"// In the Default block of {name}:\n{line};\n"
        return f"// In the actor {name}:\n{line}\n"

    def tuning(self, value: int) -> Tuning:
        return Tuning(self.key, self.field.replace("_", ""), value)

    def check(self, tuned: ClassLinker, value: int) -> None:
        key = tuned.catalog.replacement(self.key) if self.is_stock else self.key
        if getattr(tuned.kind(key), self.field) != value:
            raise InputError(f"a patch cannot set {self.name} to {value} in this game")


def of_class(game: ClassLinker, actor: Named, field: str) -> Parameter:
    if actor.kind == "weapon":
        cause = f"the damage of {actor.name} is an argument in its states, which cannot be set"
        raise InputError(cause)
    kind = game.content.kind(actor.number)
    key = game.key_of(kind)
    defined = game.catalog.classes[key]
    if field == "damage" and traits_of(kind).damage is not None:
        raise InputError(f"the Damage of {defined.name} is an expression", defined.position)
    origin = key, is_stock(defined.position), defined.zscript
    return ClassParameter(defined.name, field, getattr(kind, field), *origin)
