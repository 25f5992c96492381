"""An action or expression as written becomes a tree that the evaluator can walk.

What cannot be simulated becomes a leaf that says so if it is ever reached.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from painchance.engines.doom.sim.content import Frame
from painchance.engines.zdoom.fixed.actions import registry
from painchance.engines.zdoom.fixed.actions.spec import Declared
from painchance.engines.zdoom.fixed.compiler import flags, stock
from painchance.engines.zdoom.fixed.sim.units import whole
from painchance.engines.zdoom.fixed.syntax.decorate.code import CodeReader
from painchance.engines.zdoom.fixed.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import ClassDef, Node
from painchance.engines.zdoom.fixed.vm import code as forms
from painchance.engines.zdoom.fixed.vm import fields
from painchance.engines.zdoom.fixed.vm.code import Code

if TYPE_CHECKING:
    from painchance.engines.zdoom.fixed.compiler.game import ClassLinker

_STATEMENTS = {
    **{"block": forms.BLOCK, "if": forms.IF, "while": forms.WHILE},
    **{"break": forms.BREAK, "continue": forms.CONTINUE},
}
_COMPARISONS = ("==", "!=", "<", ">", "<=", ">=")
_BITWISE = ("&", "|", "^", "<<", ">>", ">>>")
_SYNONYMS = {"momx": "velx", "momy": "vely", "momz": "velz", "pos.x": "x", "pos.y": "y"}
_SYNONYMS |= {"pos.z": "z", "vel.x": "velx", "vel.y": "vely", "vel.z": "velz"}
_SYNONYMS |= {"scale.x": "scalex", "scale.y": "scaley"}
_NOTHING = ("", "none", "null")
_PARAMETER = re.compile(r"([~!*]?)(\w+)(?::(\w+))?(?:=(.*))?")


class NotSimulated(Exception):
    """The message is what a result that reaches this code will say."""


class Parameter(NamedTuple):
    manner: str  # "", or a sign that `actions.zdoom.spec` explains
    name: str
    meaning: str
    default: Node | None


@cache
def parameters(signature: str) -> list[Parameter]:
    found = []
    for word in signature.split():
        if match := _PARAMETER.fullmatch(word):
            manner, name, meaning, text = match.groups()
            default = None if text is None else Node("string", text)
            if text and not meaning:
                default = CodeReader(Scanner(text, "")).expression()
            found.append(Parameter(manner, name, meaning or "number", default))
    return found


def number(value: float, is_whole: bool) -> Code:
    made = Code(forms.NUMBER, "", float(value), [])
    made.is_whole = is_whole
    return made


def unsupported(message: str) -> Code:
    return Code(forms.UNSUPPORTED, message, 0.0, [])


def words(node: Node) -> str:
    """A name, a class or a label, with or without its quotes."""
    if node.form not in ("string", "name"):
        raise NotSimulated("a computed name is not supported")
    return node.text


def damage_type(text: str) -> str:
    return "" if text.lower() in ("none", "normal") else text.lower()


@dataclass(slots=True)
class Scope:
    """What the code of one class can see."""

    game: ClassLinker
    line: list[ClassDef]  # its ancestry, eldest first
    find_state: Callable[[str | int], Frame | None] | None = None
    _pending: set[str] = field(default_factory=set)

    def action(self, node: Node) -> Code:
        """A lone call may jump, as if it followed `return`."""
        if node.form != "block":
            node = Node("return", parts=(node,))
        return self._statement(node)

    def value(self, node: Node) -> Code:
        try:
            return self._value(node)
        except NotSimulated as reason:
            return unsupported(str(reason))

    def constant(self, node: Node) -> float:
        made = self._value(node)
        if made.form != forms.NUMBER:
            raise NotSimulated("it must be a constant")
        return made.number

    def named_class(self, name: str) -> Code:
        if name.lower() in _NOTHING:
            return Code(forms.TEXT, "", 0.0, [])
        if name.lower() not in self.game.catalog.classes:
            return unsupported(f"the class {name} is not defined")
        made = Code(forms.TEXT, name, 0.0, [])
        made.kind = self.game.shell(name.lower())
        return made

    def _statement(self, node: Node) -> Code:
        parts = node.parts
        if node.form == "return":
            if parts and parts[0].form in ("string", "name") and words(parts[0]) != "true":
                is_label = parts[0].form == "string" or parts[0].text.lower() == "null"
                parts = (Node("call", "state", parts),) if is_label else parts
            return Code(forms.RETURN, "", 0.0, [self.value(it) for it in parts])
        if node.form not in _STATEMENTS:
            return self.value(node)
        return Code(_STATEMENTS[node.form], node.text, 0.0, [self._statement(it) for it in parts])

    def _value(self, node: Node) -> Code:
        form = node.form
        if form in ("int", "float"):
            return number(node.number, form == "int")
        if form in ("name", "index"):
            return self._name(node)
        if form == "call":
            return self._call(node)
        if form == "script":
            raise NotSimulated(f"{node.text} in {self.line[-1].name} is not run")
        if form not in ("unary", "binary", "choice", "assign"):
            raise NotSimulated(f"text in an expression, in {self.line[-1].name}, is not supported")
        if form == "assign" and self._is_cosmetic_flag(node.parts[0].text):
            return number(0, True)
        parts = [self._value(it) for it in node.parts]
        if form == "binary":
            return _operation(node.text, *parts)
        if form == "unary":
            sign, left = {"-": ("-", 0), "!": ("==", 0), "~": ("^", -1), "(": ("+", 0)}[node.text]
            return _operation(sign, number(left, True), parts[0])
        if form == "assign" and not _is_writable(parts[0]):
            raise NotSimulated(f"setting {node.parts[0].text or 'this'} is not supported")
        made = Code(forms.CHOICE if form == "choice" else forms.ASSIGN, "", 0.0, parts)
        made.is_whole = all(it.is_whole for it in (parts[1:] if form == "choice" else parts[:1]))
        return made

    def _is_cosmetic_flag(self, text: str) -> bool:
        name = text.lower().removeprefix("self.")
        is_flag = name.startswith("b") and self._variable(name) is None
        return is_flag and name[1:] in stock.vocabulary("flags")

    def _name(self, node: Node) -> Code:
        name = node.text.lower().removeprefix("self.")
        name = _SYNONYMS.get(name, name)
        made = Code(forms.FIELD, name, 0.0, [self._value(it) for it in node.parts])
        is_whole = self._variable(name)
        if is_whole is not None or (name == "args" and node.parts):
            made.is_whole = is_whole is not False
            made.text = name if name == "args" else f"${name}"
            return made
        if not node.parts:
            if (constant := self._constant(name)) is not None:
                return constant
            if name in fields.WHOLE or name in fields.REAL:
                made.is_whole = name in fields.WHOLE
                return made
            if name.startswith("b") and (place := flags.place_of(name[1:])) is not None:
                made.text, made.number, made.is_whole = fields.FLAG, float(place), True
                return made
        if any(it.zscript for it in self.line):
            raise NotSimulated(f"ZScript that uses {node.text} is not run")
        raise NotSimulated(f"the name {node.text} is not defined")

    def _variable(self, name: str) -> bool | None:
        return next((it.variables[name] for it in self.line if name in it.variables), None)

    def _constant(self, name: str) -> Code | None:
        owner, _, name = name.rpartition(".")
        catalog = self.game.catalog
        line = self.line
        if owner:
            line = catalog.ancestry(owner)[0] if owner in catalog.classes else []
        holder = next((it for it in reversed(line) if name in it.constants), None)
        node = holder.constants[name] if holder else None if owner else catalog.constants.get(name)
        if node is None:
            return None
        key = f"{id(holder)}.{name}"
        if key not in self.game.constants:
            if key in self._pending:
                raise NotSimulated(f"the constant {name} depends on itself")
            self._pending.add(key)
            try:
                self.game.constants[key] = self._value(node)
            except RecursionError:
                raise NotSimulated(f"the constant {name} is nested too deep") from None
            finally:
                self._pending.discard(key)
        found = self.game.constants[key]
        if found.form != forms.NUMBER:
            raise NotSimulated(f"{name} is not a constant number")
        return found

    def _call(self, node: Node) -> Code:
        name = node.text.lower().removeprefix("self.")
        if owner := next((it for it in reversed(self.line) if name in it.methods), None):
            raise NotSimulated(f"the ZScript function {owner.name}.{node.text} is not run")
        if registry.is_cosmetic(name):
            return number(1, True)
        if name.startswith("acs_") or name == "callacs":
            script = f" {node.parts[0].text}" if node.parts and node.parts[0].text else ""
            raise NotSimulated(f"the ACS script{script} ({node.text}) is not run")
        function = registry.find(name)
        if function is None:
            raise NotSimulated(f"{node.text} is not supported")
        made = Code(forms.CALL, node.text, 0.0, [])
        made.function = function(name)
        made.arguments = {it: self.named_class(it) for it in function.spec.uses.split()}
        if (
            function.spec.role == "add flags"
            and node.parts
            and node.parts[0].form in ("string", "name")
        ):
            if flags.bare(node.parts[0].text) in stock.vocabulary("flags"):
                return number(1, True)
        self._bind(made, node, function)
        values = [*made.arguments.values(), *made.parts]
        result = function.spec.result
        made.is_whole = result != "float" and (
            result != "like" or all(it.is_whole for it in values)
        )
        if name in ("int", "float", "double") and values[0].form == forms.NUMBER:
            return number(
                float(whole(values[0].number)) if name == "int" else values[0].number, name == "int"
            )
        return made

    def _bind(self, made: Code, node: Node, function: type[Declared]) -> None:
        wanted = parameters(function.spec.signature)
        listed = [it for it in node.parts if it.form != "named"]
        given = dict(zip((it.name for it in wanted), listed, strict=False))
        given |= {it.text: it.parts[0] for it in node.parts if it.form == "named"}
        open_ended = function.spec.signature.endswith("...")
        if wanted and wanted[-1].manner == "*":
            made.parts = [
                self._argument(wanted[-1].meaning, it) for it in listed[len(wanted) - 1 :]
            ]
        elif not open_ended and (
            len(listed) > len(wanted) or given.keys() - {it.name for it in wanted}
        ):
            raise NotSimulated(f"{node.text} with further arguments is not supported")
        for manner, name, meaning, default in wanted:
            value = given.get(name, default)
            if manner == "!" and value is not None and not self._is_nothing(value):
                raise NotSimulated(f"{node.text} with {name} is not supported")
            if value is None and manner in ("", "*"):
                raise NotSimulated(
                    f"{node.text} lacks its argument {name}, in {self.line[-1].name}"
                )
            if value is not None and manner == "":
                made.arguments[name] = self._argument(meaning, value)

    def _is_nothing(self, node: Node) -> bool:
        if node.form in ("string", "name") and node.text.lower() in _NOTHING:
            return True
        value = self.value(node)
        return value.form == forms.NUMBER and value.number == 0

    def _argument(self, meaning: str, node: Node) -> Code:
        if meaning == "number":
            return self._value(node)
        if node.form == "choice" and meaning in ("class", "state", "name"):
            options = [self._argument(meaning, it) for it in node.parts[1:]]
            return Code(forms.CHOICE, "", 0.0, [self._value(node.parts[0]), *options])
        if meaning == "state":
            return self._state(node)
        text = "" if node.form == "int" and node.number == 0 else words(node)
        if node.form == "name" and self.line[-1].zscript and text.lower() != "null":
            raise NotSimulated(f"ZScript that uses {text} is not run")
        if meaning == "class":
            return self.named_class(text)
        if meaning == "flag":
            if (place := flags.place_of(text)) is None:
                raise NotSimulated(f"the flag {text.upper()} is not supported")
            return number(place, True)
        made = Code(forms.TEXT, damage_type(text), 0.0, [])
        if meaning == "variable":
            if (is_whole := self._variable(text.lower())) is None:
                raise NotSimulated(f"the variable {text} is not defined")
            made.text, made.is_whole = f"${text.lower()}", is_whole
        return made

    def _state(self, node: Node) -> Code:
        made = Code(forms.TEXT, "", 0.0, [])
        is_label = node.form == "string" or (node.form == "name" and node.text.lower() in _NOTHING)
        if self.find_state is None:
            raise NotSimulated("a jump outside a state is not supported")
        if not is_label:
            offset = self._value(node)
            if offset.form != forms.NUMBER:
                raise NotSimulated("a jump by a computed number of states is not supported")
            made.frame = self.find_state(int(whole(offset.number))) if offset.number else None
        elif "::" in node.text:
            made.frame = self.find_state(node.text)
        elif node.text.lower() not in ("", "none") and node.form == "string":
            made.text = label_key(node.text)
        return made


_OLD_LABELS = {"xdeath": "death.extreme", "burn": "death.fire", "ice": "death.ice"}
_OLD_LABELS |= {"disintegrate": "death.disintegrate"}


def label_key(label: str) -> str:
    first, dot, rest = label.lower().partition(".")
    return _OLD_LABELS.get(first, first) + dot + rest


def _is_writable(code: Code) -> bool:
    name = code.text
    is_variable = name.startswith("$") or name in ("args", fields.FLAG)
    return code.form == forms.FIELD and (is_variable or name in fields.WRITABLE)


def _operation(sign: str, left: Code, right: Code) -> Code:
    if sign in ("**", "~=="):
        raise NotSimulated(f"the operator {sign} is not supported")
    if sign in ("&&", "||"):
        made = Code(forms.AND if sign == "&&" else forms.OR, "", 0.0, [left, right])
        made.is_whole = True
        return made
    is_whole = sign in _COMPARISONS or sign in _BITWISE or (left.is_whole and right.is_whole)
    if left.form == right.form == forms.NUMBER and (right.number != 0 or sign not in "/%"):
        return number(forms.operate(sign, left.number, right.number, is_whole), is_whole)
    made = Code(forms.OPERATOR, sign, 0.0, [left, right])
    made.is_whole = is_whole
    return made
