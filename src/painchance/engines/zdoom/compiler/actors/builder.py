"""One actor's definition, taken piece by piece in the order that it is written.

DECORATE drives a `Builder` as it reads. ZScript's blocks reach one through `define_actor`.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors import flags, properties
from painchance.engines.zdoom.compiler.actors.draft import Draft, info_of
from painchance.engines.zdoom.compiler.actors.properties import Property
from painchance.engines.zdoom.compiler.actors.states import add_states, finish_states
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax.declarations import StatesDef
from painchance.engines.zdoom.syntax.tree import Node
from painchance.engines.zdoom.vm.actorinfo import Written
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.symbols import Value

# DECORATE's oldest way to set a label, as in `Death Parent Death + 1` or `Raise 0`. No property
# has one of these keys.
STATE_PROPERTIES: Final = frozenset(
    "spawn see melee missile pain death xdeath burn ice raise crash crush wound disintegrate "
    "heal".split()
)


@final
class Builder:
    """`kind` must already have its parent's defaults. This gives it its `info`."""

    def __init__(self, site: Site, kind: Class) -> None:
        self.draft = Draft(site, kind)
        self.info = self.draft.info  # where the caller puts an editor number

    def replace(self, name: str, line: i64) -> None:
        """SetReplacement."""
        site = self.draft.site
        key = name.lower()
        found = site.program.classes.get(key)
        if found is not None and self.draft.is_actor(found):
            if found is not self.draft.kind and not _is_defined(found):
                site.error(
                    line,
                    f"{self.draft.kind.name} comes before {found.name}, which it replaces, "
                    "and that crashes the engine",
                    f"Define {found.name} first, and after its own parent.",
                )
            info_of(found).replacement = self.draft.kind
            self.info.replacee = found
        elif found is None and key in site.program.undeclared:
            site.cannot_judge(line, name)
        elif key and key != "none":
            site.warn(
                line,
                f"{self.draft.kind.name} replaces nothing: no actor {name} is defined before it",
                self.draft.suggest_class(name, "Define that actor first."),
            )

    def find_property(self, name: str, line: i64) -> Property | None:
        """By its dotted name. After an error or a doubt it is None, and the shape is unknown."""
        return properties.find(self.draft, name, line)

    def set_property(self, found: Property, values: list[Value], line: i64) -> None:
        """The values must fit `found.shape`: see `Property`."""
        self.draft.line = line
        self._keep(found.name, values, line)
        properties.apply(self.draft, found, values)

    def set_damage_function(self, expression: Node | None, line: i64) -> None:
        """`DamageFunction`, or DECORATE's `Damage (expression)`."""
        self.draft.line = line
        self._keep("DamageFunction", [], line)
        self.draft.set_damage(-1, expression)

    def set_flag(self, name: str, is_on: bool, line: i64) -> None:
        """By its dotted name."""
        self._keep(("+" if is_on else "-") + name, [], line)
        flags.set_flag(self.draft, name, is_on, line)

    def set_state_property(self, label: str, parent_label: str, offset: i64, line: i64) -> None:
        """One of STATE_PROPERTIES. With no `parent_label` it takes the label away."""
        self.draft.labels.borrow(self.draft.site, label, parent_label, offset, line)

    def add_states(self, block: StatesDef) -> None:
        """A duration is a constant, or a CALL of `random` with two."""
        self.info.blocks.append(block)
        add_states(self.draft, block)

    def finish(self, line: i64) -> None:
        """FinalizeClass. Its errors are on `line`: the class's, or DECORATE's closing brace's."""
        self.draft.line = line
        if self.draft.drop_items:
            self.info.drop_items = self.draft.drop_items[::-1]
        finish_states(self.draft)

    def _keep(self, name: str, values: list[Value], line: i64) -> None:
        self.info.written.append(Written(name, values, self.draft.site.file, line))


def _is_defined(kind: Class) -> bool:
    return kind.is_opaque or kind.namespace.is_decorate or "spawn" in info_of(kind).labels
