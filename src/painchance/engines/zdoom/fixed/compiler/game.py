"""A ZDoom game. A class is linked when it is first asked for, with all that it can lead to."""

from __future__ import annotations

from painchance.diagnostics import InputError, Notice, Position
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim.content import Content, Frame, ThingType
from painchance.engines.zdoom.fixed.actions.spec import HURTS
from painchance.engines.zdoom.fixed.compiler import survey
from painchance.engines.zdoom.fixed.compiler.catalog import Catalog
from painchance.engines.zdoom.fixed.compiler.code import Scope
from painchance.engines.zdoom.fixed.compiler.properties import Builder
from painchance.engines.zdoom.fixed.compiler.states import Layout
from painchance.engines.zdoom.fixed.sim.actor import DamageType, Traits, traits_of
from painchance.engines.zdoom.fixed.sim.model import Book
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import ClassDef, Flow, Label
from painchance.engines.zdoom.fixed.vm.code import Code, Script

_FIRST_NUMBER = 10_000  # clear of the things and frames that the shared code knows by number
_ENTRIES = {
    **{label: label for label in ("spawn", "see", "pain", "melee", "missile", "death", "raise")},
    "death.extreme": "gib",
}


class ClassLinker:
    def __init__(self, catalog: Catalog, rules: Rules) -> None:
        self.catalog = catalog
        self.rules = rules
        self.content = Content()
        self.content.damage_model = book = Book(rules.modern_pain)
        for name, it in catalog.damage_types.items():
            book.damage_types[name] = DamageType(it.factor, it.replaces_factor, it.ignores_armor)
        self.notices: list[Notice] = []  # about the classes that have been linked
        self.constants: dict[str, Code] = {}
        self.places: dict[Frame, tuple[list[Frame], int]] = {}
        self.positions: dict[Frame, Position] = {}
        self._layouts: dict[int, Layout] = {}
        self._kinds: dict[str, ThingType] = {}
        self._keys: dict[ThingType, str] = {}
        self._waiting: list[str] = []
        self._failure: InputError | None = None

    def kind(self, key: str) -> ThingType:
        """This very class, whatever replaces it."""
        if self._failure is not None:
            raise self._failure
        kind = self.shell(key)
        strange: dict[ThingType, list[str]] = {}
        try:
            while self._waiting:
                key = self._waiting.pop()
                strange[self._kinds[key]] = self._link(key)
        except InputError as error:  # the engine would refuse the whole mod
            self._failure = error
            raise
        survey.classify(list(strange), strange)
        return kind

    def usable(self, key: str) -> ThingType:
        """The class, or an InputError if it cannot take part in anything."""
        kind = self.kind(key)
        if traits_of(kind).missing:
            raise InputError(traits_of(kind).missing, self.catalog.classes[key].position)
        for fault in self.endless_loops(key):
            raise InputError(fault.message, fault.position)
        return kind

    def shell(self, key: str) -> ThingType:
        """The class's kind, which `kind` will fill in before anything runs."""
        if key not in self._kinds:
            made = self._kinds[key] = self.content.kind(_FIRST_NUMBER + len(self._kinds))
            made.name = self.catalog.classes[key].name
            made.extra = Traits(made.name)
            self._keys[made] = key
            self._waiting.append(key)
        return self._kinds[key]

    def key_of(self, kind: ThingType) -> str:
        return self._keys[kind]

    def layout(self, line: list[ClassDef]) -> Layout:
        if id(line[-1]) not in self._layouts:
            made = self._layouts[id(line[-1])] = Layout(self, line)
            for frame in made.frames:
                if isinstance(frame.action, Script):
                    specs = [type(it).spec for it, _ in survey.calls([frame])]
                    frame.action.resumes = any(it.resumes for it in specs)
                    frame.action.attacks = any(
                        it.effect == HURTS or it.signature.startswith("missiletype") for it in specs
                    )
        return self._layouts[id(line[-1])]

    def new_frame(self, position: Position) -> Frame:
        frame = self.content.frame(_FIRST_NUMBER + len(self.positions))
        frame.defined = True
        self.positions[frame] = position
        return frame

    def spelling(self, kind: ThingType, label: str) -> str:
        """A label as the mod writes it."""
        return self.layout(self.catalog.ancestry(self._keys[kind])[0]).spellings[label]

    def endless_loops(self, key: str) -> list[Notice]:
        """Where the class would hang the engine. An item's states all last no time."""
        kind = self.kind(key)
        starts = (it for label, it in kind.labels.items() if label not in ("pickup", "use", "drop"))
        faults = []
        for cycle in survey.endless_loops(survey.reachable(starts)):
            first, last = self._span(key, cycle)
            message = (
                f"{kind.name}'s states on lines {first.line}-{last.line} loop with no time "
                "passing, "
                "so the engine would hang"
            )
            faults.append(Notice("zero-tic-loop", message, first))
        return faults

    def _span(self, key: str, cycle: list[Frame]) -> tuple[Position, Position]:
        """From the label before a cycle to the word that closes it."""
        first, last = (self.positions[f(cycle, key=lambda it: it.number)] for f in (min, max))
        lines = [it for defined in self.catalog.ancestry(key)[0] for it in defined.states]
        for before, item, after in zip([None, *lines], lines, [*lines[1:], None], strict=False):
            if item.position == first and isinstance(before, Label):
                first = before.position
            if item.position == last and isinstance(after, Flow):
                return first, after.position
        return first, last

    def _link(self, key: str) -> list[str]:
        kind = self._kinds[key]
        traits = traits_of(kind)
        line, traits.missing = self.catalog.ancestry(key)
        if (successor := self.catalog.replacement(key)) != key:
            traits.replacement = self.shell(successor)
        if traits.missing:
            return []
        kind.defined = True
        builder = Builder(kind, Scope(self, line))
        builder.build()
        layout = self.layout(line)
        kind.labels = layout.labels
        traits.frames = layout.frames
        null = self.content.null_frame
        for label, field in _ENTRIES.items():
            setattr(kind, f"{field}_frame", kind.labels.get(label, null))
        if kind.spawn_frame is null:  # the engine gives it the base class's
            kind.spawn_frame = self.layout(line[:1]).labels["spawn"]
        deaths = (it for label, it in kind.labels.items() if label.startswith("death."))
        traits.needs_typed_death = kind.death_frame is null and any(it is not null for it in deaths)
        return list(builder.strange_flags.values())
