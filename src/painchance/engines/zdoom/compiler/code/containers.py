"""The methods of dynamic arrays, maps and their iterators, typed for what each one holds."""

from __future__ import annotations

from typing import Final

from painchance.engines.zdoom.compiler.code.context import Context
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import PLAIN
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.symbols import Value
from painchance.engines.zdoom.vm.types import Type

# Each method's results, and its parameters. A parameter's name gives its type.
_ARRAY: Final = {
    **dict.fromkeys(["Copy", "Move", "Append"], ("", "other")),
    **dict.fromkeys(["Grow", "Resize"], ("", "amount")),
    **{"Find": ("int", "item"), "Push": ("int", "item"), "PushV": ("amount", "item")},
    **{"Pop": ("bool", ""), "Delete": ("", "index deletecount"), "Insert": ("", "index item")},
    **{
        "ShrinkToFit": ("", ""),
        "Reserve": ("int", "amount"),
        "Max": ("int", ""),
        "Clear": ("", ""),
    },
}
_MAP: Final = {
    **dict.fromkeys(["Copy", "Move", "Swap"], ("", "other")),
    **dict.fromkeys(["Get", "GetIfExists"], ("value", "key")),
    **dict.fromkeys(["InsertNew", "Remove"], ("", "key")),
    **{"Clear": ("", ""), "CountUsed": ("amount", ""), "Insert": ("", "key value")},
    **{"CheckKey": ("bool", "key"), "CheckValue": ("value bool", "key")},
}
_ITERATOR: Final = {
    **dict.fromkeys(["ReInit", "Valid", "Next"], ("bool", "")),
    **{"Init": ("bool", "other"), "GetKey": ("key", "")},
    **{"GetValue": ("value", ""), "SetValue": ("", "value")},
}
_CONST: Final = ("Find", "Max", "CountUsed", "CheckKey", "GetIfExists", "CheckValue")
_FAMILIES: Final = {
    types.DYNAMIC_ARRAY: ("array", _ARRAY),
    types.MAP: ("map", _MAP),
    types.MAP_ITERATOR: ("mapiterator", _ITERATOR),
}


def method_names(type: Type) -> list[str]:
    return list(_FAMILIES[type.form][1])


def find_method(context: Context, type: Type, key: str) -> Function | None:
    known = context.program.builtins
    if (key, type, "method") not in known:
        family, methods = _FAMILIES[type.form]
        names = [it for it in methods if it.lower() == key]
        if not names or (key == "pushv" and type.of.size != 4 and type.of is not types.STRING):
            return None
        made = known[key, type, "method"] = Function(names[0], PLAIN)
        results, parameters = methods[made.name]
        made.native = context.program.natives[f"@{family}.{key}"]
        made.modifiers = mod.READONLY if made.name in _CONST else 0
        made.returns = [_type_of(it, type) for it in results.split()]
        made.parameters = [_parameter(it, type) for it in parameters.split()]
        if key == "pushv":
            made.has_ellipsis = True
            made.modifiers |= mod.VARARG
    return known[key, type, "method"]


def _parameter(name: str, container: Type) -> Parameter:
    made = Parameter(name, _type_of(name, container))
    made.is_reference = name == "other"
    made.default = Value(types.INT, 1) if name == "deletecount" else None
    return made


def _type_of(word: str, container: Type) -> Type:
    if word == "other":
        is_iterator = container.form == types.MAP_ITERATOR
        return (container.of.map_from(container.key) if is_iterator else container).pointer()
    if word == "item" or word == "value":
        return container.of
    if word == "key":
        return container.key
    return (
        types.BOOL if word == "bool" else types.UINT if word in ("amount", "index") else types.INT
    )
