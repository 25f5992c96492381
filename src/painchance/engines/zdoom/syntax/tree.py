"""Expressions, statements and types as they are written, in ZScript or DECORATE.

A `key` is a name in lower case. The text of a string is UTF-8 with one character for each byte, as
scripts see it.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

# Expressions. The comments give the fields that a form uses, and then its `parts`.
EMPTY: Final = 0  # something left out, or an empty statement
INT: Final = 1  # whole, wrapped to a signed 32 bits
UINT: Final = 2  # likewise
FLOAT: Final = 3  # real
BOOL: Final = 4  # whole
STRING: Final = 5  # text
NAME: Final = 6  # text
NULL: Final = 7
IDENTIFIER: Final = 8  # text, key
SUPER: Final = 9
MEMBER: Final = 10  # text, key; the owner
INDEX: Final = 11  # the array, the index
CALL: Final = 12  # text, key; the arguments
GENERATOR_CALL: Final = 13  # text, key; the generator's IDENTIFIER, the arguments
METHOD_CALL: Final = 14  # text, key; the owner, the arguments
NAMED: Final = 15  # text, key; the argument's value
UNARY: Final = 16  # key is - + ! ~ sizeof or alignof; the operand
PREFIX: Final = 17  # key is ++ or --; the operand
POSTFIX: Final = 18  # likewise
BINARY: Final = 19  # key is the operator, such as + .. dot or is; left, right
ASSIGN: Final = 20  # key is "" for =, "+" for += and so on; the target, the value
CHOICE: Final = 21  # the condition, then, otherwise
VECTOR: Final = 22  # two to four parts
CLASS_CAST: Final = 23  # text and key of the class; the arguments
FUNCTION_CAST: Final = 24  # type; the value

# Statements. An expression may stand as one. `until (x)` is read as `while (!x)`.
BLOCK: Final = 30  # the statements
SEQUENCE: Final = 31  # statements with no scope of their own, as in the head of a `for`
IF: Final = 32  # the condition, then, and perhaps otherwise
WHILE: Final = 33  # the condition, the body
DO: Final = 34  # the condition, the body
FOR: Final = 35  # the start, the condition, the step, the body; any may be EMPTY
FOREACH: Final = 36  # what it goes through, the body, one to three IDENTIFIERs
TYPED_FOREACH: Final = 37  # what it goes through, the body, IDENTIFIERs of a class and a variable
SWITCH: Final = 38  # the value, the body
CASE: Final = 39  # the value, or nothing for `default:`
BREAK: Final = 40
CONTINUE: Final = 41
RETURN: Final = 42  # the values
DECLARE: Final = 43  # type; the VARIABLEs
VARIABLE: Final = 44  # text, key; its value, a LIST or EMPTY, then the array's sizes as written
LIST: Final = 45  # the values in braces
STATIC_ARRAY: Final = 46  # text, key, type of an element; the values
MULTI_ASSIGN: Final = 47  # the call, the targets
MULTI_DECLARE: Final = 48  # the call, the IDENTIFIERs


@final
class Node:
    def __init__(
        self, form: i64, line: i64, parts: list[Node], text: str = "", key: str = ""
    ) -> None:
        self.form = form
        self.line = line
        self.parts = parts  # never changed, so leaves share `NO_PARTS`
        self.text = text
        self.key = key
        self.whole: i64 = 0
        self.real = 0.0
        self.type: TypeName | None = None


NO_PARTS: Final[list[Node]] = []


@final
class TypeName:
    """`key` is the first word, which may be a keyword such as int, let, array or function."""

    def __init__(self, words: list[str], line: i64) -> None:
        self.words = words  # several for `Outer.Inner`
        self.key = words[0].lower()
        self.line = line
        self.arguments: list[TypeName] = []  # in <>; for a function pointer, its parameters
        self.returns: list[TypeName] = []  # of a function pointer
        self.sizes: list[Node] = []  # as written; EMPTY for []
        # READONLY for readonly<>, NATIVE for @, a function pointer's scope (none for
        # Function<void>), and OUT for one of its parameters.
        self.modifiers: i64 = 0


class Body:
    """A function's code. A parser may put off reading the library's until it is needed."""

    def __init__(self, node: Node | None) -> None:
        self.node = node

    def read(self) -> Node:
        """A BLOCK, or for a state's action perhaps a CALL."""
        assert self.node is not None
        return self.node
