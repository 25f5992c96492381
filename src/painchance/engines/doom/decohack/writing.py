"""A change to a number, in DECOHack's syntax."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from painchance.engines.doom.decohack.source_map import PROPERTIES, SourceMap
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.graph.nodes import Node, Nodes
from painchance.engines.doom.parameters import PatchParameter
from painchance.engines.doom.sim.ids import flags
from painchance.model.effects import Argument
from painchance.model.engine import Parameter
from painchance.mods.decohack.outline import Outline, State, Statement, Words, unquoted

_MOST_SPEED = 32767


def write(maps: dict[str, SourceMap], nodes: Nodes, parameter: Parameter, value: int) -> str | None:
    """`value` is as a patch writes it. With no source, things and frames go by their numbers."""
    if not isinstance(parameter, PatchParameter):
        return None
    sources = list(reversed(maps.values()))
    if parameter.block == "Thing":
        return _of_thing(sources, nodes, parameter, value)
    parts = []
    changed: dict[Statement, tuple[Outline, dict[tuple[int, int], Node]]] = {}
    for node in filter(None, map(nodes.node, parameter.numbers)):
        found = ((it.outline, it.frames.state_of(node.number)) for it in sources)
        outline, state = next(((outline, it) for outline, it in found if it), (None, None))
        if outline and state and _can_hold(state, parameter):
            edits = changed.setdefault(state.statement, (outline, {}))[1]
            edits[state.letter, state.call] = node
        else:
            parts.append(_of_numbered_frame(nodes, node, parameter, value))
    if parts:
        advice = "DECOHack may number this state anew when states are added before it."
        parts[0] = f"// Add this at the end of the source. {advice}\n{parts[0]}"
    for statement, (outline, edits) in changed.items():
        parts.append(_Rewriter(outline, statement, nodes, parameter, value).lines(edits))
    return "\n".join(parts)


def _can_hold(state: State, parameter: PatchParameter) -> bool:
    """Of a group of calls, only the last has a duration to set."""
    has_place = bool(parameter.slot) or state.call >= len(state.statement.calls) - 1
    return has_place and not state.statement.is_in_macro


def _of_thing(
    sources: list[SourceMap], nodes: Nodes, parameter: PatchParameter, value: int
) -> str | None:
    [number] = parameter.numbers
    text = str(value)
    if parameter.field == "speed" and nodes.definitions.things[number].flags & flags.MISSILE:
        text = _fixed(value).removesuffix(".0")
    elif parameter.field == "speed" and value > _MOST_SPEED:
        return None  # DECOHack writes only a missile's speed in fixed point
    name, advice = str(number), "// Add this at the end of the source.\n"
    for source in sources:
        if owner := source.owner("thing", number):
            # A macro or an alias may have changed its meaning by the end of the source.
            name = owner.name if source.owners.named("thing", owner.name) is owner else name
            advice = f"// Add this at the end of {source.origin.sources.main}"
            place = source.setting(owner, parameter.field, parameter.value)
            own = (it.position for each in owner.blocks if each.verb != "each" for it in each.body)
            advice += f", or change {place}.\n" if place and place in own else ".\n"
            break
    return f"{advice}thing {name}\n{{\n\t{PROPERTIES[parameter.field]} {text}\n}}\n"


def _of_numbered_frame(nodes: Nodes, node: Node, parameter: PatchParameter, value: int) -> str:
    line = f"duration {value}"
    if parameter.slot:
        given = (*node.definition.slots, parameter.slot)
        count = max(at for at, it in enumerate(node.spec.arguments, 1) if it.slot in given)
        texts = _arguments(nodes, node, [], count, parameter.slot, value)
        line = f"pointer {node.spec.name}({', '.join(texts)})"
    return f"state {node.number}\n{{\n\t{line}\n}}\n"


def _arguments(
    nodes: Nodes, node: Node, written: list[str], count: int, slot: str, value: int
) -> Iterator[str]:
    """With the defaults of those that were left out, since each needs its place."""
    for at, argument in enumerate(node.spec.arguments[:count]):
        if argument.slot == slot:
            yield _text(nodes, argument, value)
        elif at < len(written):
            yield written[at]
        else:
            yield _text(nodes, argument, node.definition.slots.get(argument.slot, argument.default))


def _text(nodes: Nodes, argument: Argument, value: int) -> str:
    if argument.meaning == "sound":
        return f'"{nodes.definitions.sounds.get(value, "") if value else ""}"'
    return _fixed(value) if argument.meaning.startswith("fixed") else str(value)


def _fixed(value: int) -> str:
    """The fewest digits that give this value back. DECOHack cuts off what is left over."""
    size = abs(value)
    for digits in range(1, 7):
        scaled = -(-size * 10**digits // UNIT)
        if scaled * UNIT // 10**digits == size:
            break
    whole, part = divmod(scaled, 10**digits)
    return f"{'-' * (value < 0)}{whole}.{part:0{digits}}"


class _Rewriter:
    """One statement again. It is split where only some of its frame letters change."""

    def __init__(
        self, outline: Outline, statement: Statement, nodes: Nodes, of: PatchParameter, value: int
    ) -> None:
        self._outline, self._statement, self._nodes = outline, statement, nodes
        self._slot, self._value = of.slot, value
        self._tokens = [statement.sprite, statement.letters, *statement.tics, *statement.modifiers]
        for call in statement.calls:
            self._tokens += [call.name, *(it for words in call.arguments for it in words)]

    def lines(self, edits: dict[tuple[int, int], Node]) -> str:
        statement = self._statement
        first, last = statement.sprite.position, statement.last.line
        lines = [f"// In place of the state at {first}{f' to {last}' * (last != first.line)}:"]
        sprite = self._written([statement.sprite])
        letters = enumerate(unquoted(statement.letters.text))
        for rest, alike in groupby(letters, lambda it: self._rest(it[0], edits)):
            frames = "".join(letter for _, letter in alike)
            frames = frames if frames.isascii() and frames.isalpha() else _quoted(frames)
            lines.append(f"{sprite} {frames} {rest}")
        return "\n".join(lines) + "\n"

    def _written(self, words: Words) -> str:
        return self._outline.as_written(words, self._tokens)

    def _rest(self, letter: int, edits: dict[tuple[int, int], Node]) -> str:
        """What follows the frame's letter."""
        statement = self._statement
        is_retimed = not self._slot and any(it == letter for it, _ in edits)
        parts = [str(self._value) if is_retimed else self._written(statement.tics)]
        parts.append(self._written(statement.modifiers))
        calls = []
        for at, call in enumerate(statement.calls):
            texts = list(map(self._written, call.arguments))
            if self._slot and (node := edits.get((letter, at))):
                place = [it.slot for it in node.spec.arguments].index(self._slot) + 1
                count = max(place, len(texts))
                texts = list(_arguments(self._nodes, node, texts, count, self._slot, self._value))
            calls.append(call.name.text + f"({', '.join(texts)})" * bool(texts))
        group = "{\n" + "".join(f"\t{it}\n" for it in calls) + "}"
        return " ".join(filter(None, [*parts, *(calls if len(calls) < 2 else [group])]))


def _quoted(text: str) -> str:
    return '"' + text.replace("\\", "\\\\") + '"'
