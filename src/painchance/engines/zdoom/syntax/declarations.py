"""What a ZScript or DECORATE file declares, as it is written."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.syntax.tree import Body, Node, TypeName


class Declaration:
    def __init__(self, name: str, file: str, line: i64) -> None:
        self.name = name
        self.key = name.lower()
        self.file = file
        self.line = line
        self.modifiers: i64 = 0
        self.version: i64 = 0  # given with VERSIONED or DEPRECATED


CLASS: Final = 0
STRUCT: Final = 1
MIXIN: Final = 2


@final
class ClassDef(Declaration):
    """A class, a struct or a mixin."""

    def __init__(self, form: i64, name: str, file: str, line: i64) -> None:
        super().__init__(name, file, line)
        self.form = form
        self.is_extension = False
        self.parent = ""
        self.replaces = ""
        self.heirs: list[str] = []  # those that a SEALED class allows
        self.members: list[Declaration] = []


@final
class MixinUse(Declaration):
    pass


@final
class Include(Declaration):
    """Its name is the path."""


@final
class ConstDef(Declaration):
    def __init__(self, name: str, file: str, line: i64, value: Node) -> None:
        super().__init__(name, file, line)
        self.value = value


@final
class EnumDef(Declaration):
    """A member with no value of its own is given `previous + 1`, or 0."""

    def __init__(self, name: str, file: str, line: i64, members: list[ConstDef]) -> None:
        super().__init__(name, file, line)
        self.members = members


@final
class StaticArrayDef(Declaration):
    def __init__(self, file: str, array: Node) -> None:
        super().__init__(array.text, file, array.line)
        self.array = array  # a STATIC_ARRAY


@final
class FieldDef(Declaration):
    """One for each name in a declaration."""

    def __init__(self, name: str, file: str, line: i64, type: TypeName, sizes: list[Node]) -> None:
        super().__init__(name, file, line)
        self.type = type
        self.sizes = sizes  # those after the name


@final
class ParameterDef:
    def __init__(self, name: str, line: i64, type: TypeName, modifiers: i64) -> None:
        self.name = name
        self.key = name.lower()
        self.line = line
        self.type = type
        self.modifiers = modifiers
        self.default: Node | None = None


@final
class FunctionDef(Declaration):
    def __init__(self, name: str, file: str, line: i64, returns: list[TypeName]) -> None:
        super().__init__(name, file, line)
        self.returns = returns
        self.parameters: list[ParameterDef] = []
        self.has_ellipsis = False
        self.uses: list[str] = []  # the words in `action(...)`
        self.body: Body | None = None
        self.last_line = line


@final
class PropertyDef(Declaration):
    def __init__(self, name: str, file: str, line: i64, fields: list[str]) -> None:
        super().__init__(name, file, line)
        self.fields = fields


@final
class FlagDef(Declaration):
    def __init__(self, name: str, file: str, line: i64, field: str, bit: i64) -> None:
        super().__init__(name, file, line)
        self.field = field
        self.bit = bit


@final
class Setting(Declaration):
    """A property or a flag, under its dotted name."""

    def __init__(self, name: str, file: str, line: i64, sign: str, values: list[Node]) -> None:
        super().__init__(name, file, line)
        self.sign = sign  # + or - for a flag
        self.values = values


@final
class DefaultsDef(Declaration):
    def __init__(self, file: str, line: i64, settings: list[Setting]) -> None:
        super().__init__("Default", file, line)
        self.settings = settings


LABEL: Final = 0
FRAMES: Final = 1
GOTO: Final = 2
STOP: Final = 3
WAIT: Final = 4  # or Fail
LOOP: Final = 5


@final
class StateLine:
    def __init__(self, form: i64, line: i64, text: str = "") -> None:
        self.form = form
        self.line = line
        self.text = text  # the label, the sprite, or where to go, as in `Super::Death.Fire`
        self.letters = ""
        self.number: Node | None = None  # the duration, or a Goto's offset
        self.keywords: list[str] = []  # bright, fast, slow, nodelay and canraise
        self.offset: list[Node] = []
        self.action: Body | None = None


@final
class StatesDef(Declaration):
    def __init__(self, file: str, line: i64, uses: list[str], lines: list[StateLine]) -> None:
        super().__init__("States", file, line)
        self.uses = uses  # the words in `States(...)`
        self.lines = lines
