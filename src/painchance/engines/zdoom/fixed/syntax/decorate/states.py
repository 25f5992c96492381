"""A `States` block. DECORATE ends a line of states at the line's end, and ZScript at a ';'."""

from __future__ import annotations

from painchance.diagnostics import InputError, Position
from painchance.engines.zdoom.fixed.syntax.decorate.code import CodeReader, number
from painchance.engines.zdoom.fixed.syntax.decorate.scanner import Scanner
from painchance.engines.zdoom.fixed.syntax.decorate.syntax import (
    Flow,
    Frames,
    Label,
    Node,
    StateLine,
)

_KEYWORDS = ("bright", "fast", "slow", "nodelay", "canraise")
_MOST_LETTERS = 4096


def read_states(scanner: Scanner, zscript: bool) -> list[StateLine]:
    """After the word `States`."""
    if scanner.key == "(":
        scanner.skip_brackets()
    opened = scanner.position
    scanner.expect("{", "after 'States'")
    lines: list[StateLine] = []
    while not scanner.accept("}"):
        if scanner.kind == "end":
            raise InputError("this States block is never closed", opened)
        if scanner.accept(";"):
            continue
        with scanner.item():
            here = scanner.position
            word = _label(scanner, "a label, a sprite or 'Goto'")
            key = word.lower()
            if scanner.accept(":"):
                lines.append(Label(word, here))
            elif key == "goto":
                lines.append(_goto(scanner, here))
            elif key in ("loop", "stop", "wait", "fail") and not _is_sprite(scanner, key, lines):
                lines.append(
                    Flow("loop" if key == "loop" else "stop" if key == "stop" else "wait", here)
                )
            else:
                # It stays if the line is faulty, so that the lines around it still make sense.
                lines.append(Frames("TNT1", "A", Node("int", number=1), frozenset(), None, here))
                lines[-1] = _frames(scanner, word, here, zscript)
    return lines


def _label(scanner: Scanner, what: str) -> str:
    """Its parts may be quoted or spaced, as in `Pain."Fire"`."""
    label = scanner.bare_word(what)
    while label.endswith(".") or scanner.key == ".":
        label += scanner.bare_word("the rest of a label")
    return label


def _is_sprite(scanner: Scanner, key: str, lines: list[StateLine]) -> bool:
    """Straight after a label, LOOP, WAIT and FAIL are the names of sprites."""
    follows_label = bool(lines) and isinstance(lines[-1], Label)
    return follows_label and key != "stop" and scanner.kind == "word" and not scanner.on_new_line


def _goto(scanner: Scanner, here: Position) -> Flow:
    label = _label(scanner, "a label after 'Goto'")
    if scanner.accept("::"):
        label += "::" + _label(scanner, "a label after '::'")
    offset = 0
    if scanner.accept("+"):
        scanner.unquote()
        if scanner.kind != "int":
            raise scanner.expected("a number of states after '+'")
        offset = int(number(scanner).number)
    return Flow("goto", here, label, offset)


def _frames(scanner: Scanner, sprite: str, here: Position, zscript: bool) -> Frames:
    if len(sprite) != 4:
        cause = f"{sprite[:40]!r} is no sprite name, which has four letters, and no label with ':'"
        raise InputError(cause, here)
    letters = (scanner.bare_word if zscript else scanner.inner_word)("the sprite's frame letters")
    if not 0 < len(letters) <= _MOST_LETTERS:
        raise InputError(f"a line of states needs from 1 to {_MOST_LETTERS} frame letters", here)
    tics = CodeReader(scanner).expression() if zscript else _duration(scanner)
    keywords = set()
    action = None
    while zscript or not scanner.on_new_line or scanner.key == "{":
        scanner.unquote()
        if scanner.key in _KEYWORDS:
            keywords.add(scanner.take().lower())
        elif scanner.key in ("offset", "light"):
            scanner.take()
            if scanner.key != "(":
                raise scanner.expected("'('")
            scanner.skip_brackets()
        else:
            if scanner.key == "{" or scanner.kind == "word":
                action = _script(scanner) if zscript else _action(scanner)
            break
    return Frames(sprite.upper(), letters, tics, frozenset(keywords), action, here)


def _duration(scanner: Scanner) -> Node:
    if scanner.kind == "string" and scanner.text[1:-1] == "-1":
        scanner.take()
        return Node("int", number=-1)
    scanner.unquote()
    if scanner.key == "random":
        return CodeReader(scanner).call()
    if scanner.key == "(":
        return CodeReader(scanner).expression()
    negative = scanner.accept("-")
    if scanner.kind in ("int", "float"):
        node = number(scanner)
    elif scanner.kind == "word" and not scanner.on_new_line and not scanner.key.startswith("a_"):
        node = Node("name", scanner.take())
    else:
        raise scanner.expected("a duration in tics")
    return Node("unary", "-", (node,)) if negative else node


def _action(scanner: Scanner) -> Node:
    return CodeReader(scanner).statement() if scanner.key == "{" else CodeReader(scanner).call()


def _script(scanner: Scanner) -> Node:
    """ZScript's code is read only as far as it could have been written in DECORATE."""
    start, name = scanner.previous_end, scanner.text
    try:
        return _action(scanner)
    except InputError:
        scanner.seek(start)
    if name != "{":
        scanner.take()
        if scanner.key != "(":
            raise scanner.expected("'(' or ';' after an action")
    scanner.skip_brackets()
    return Node("script", "a ZScript block" if name == "{" else f"ZScript code in {name}")
