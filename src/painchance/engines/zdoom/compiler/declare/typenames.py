"""Finds the type that a script names."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from painchance.diagnostics import LimitError, Position
from painchance.engines.zdoom.compiler.code import constants
from painchance.engines.zdoom.compiler.declare.layout import MOST_SLOTS, weight
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.syntax import tree
from painchance.engines.zdoom.syntax.tree import Node, TypeName
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.classes import PLAIN, Class
from painchance.engines.zdoom.vm.functions import Function, Parameter
from painchance.engines.zdoom.vm.objects import INTS
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.symbols import Namespace, Symbol, TypeSymbol
from painchance.engines.zdoom.vm.types import UNKNOWN, Type

MOST_DIMENSIONS: Final = 32
MOST_BYTES: Final = 0x7FFFFFFF

# No declaration can hide these.
KEYWORDS: Final = {
    "sbyte": types.INT8,
    "int8": types.INT8,
    "byte": types.UINT8,
    "uint8": types.UINT8,
    "short": types.INT16,
    "int16": types.INT16,
    "ushort": types.UINT16,
    "uint16": types.UINT16,
    "int": types.INT,
    "uint": types.UINT,
    "bool": types.BOOL,
    "double": types.DOUBLE,
    "name": types.NAME,
    "sound": types.SOUND,
    "color": types.COLOR,
    "vector2": types.VECTOR2,
    "vector3": types.VECTOR3,
    "vector4": types.VECTOR4,
    "let": types.AUTO,
    "voidptr": types.VOID_POINTER,
    "statelabel": types.LABEL,
    "spriteid": types.SPRITE,
    "textureid": types.TEXTURE,
    "translationid": types.TRANSLATION,
}
GLOBAL_TYPES: Final = {
    "sByte": types.INT8,
    "Byte": types.UINT8,
    "Short": types.INT16,
    "uShort": types.UINT16,
    "Int": types.INT,
    "uInt": types.UINT,
    "Bool": types.BOOL,
    "Float": types.DOUBLE,
    "Double": types.DOUBLE,
    "Float32": types.FLOAT,
    "Float64": types.DOUBLE,
    "String": types.STRING,
    "Name": types.NAME,
    "Sound": types.SOUND,
    "Color": types.COLOR,
    "Vector2": types.VECTOR2,
    "Vector3": types.VECTOR3,
    "Vector4": types.VECTOR4,
    "Quat": types.QUAT,
    "FVector2": types.FVECTOR2,
    "FVector3": types.FVECTOR3,
    "FVector4": types.FVECTOR4,
    "FQuat": types.FQUAT,
}
WIDE: Final = {
    types.FVECTOR2: types.VECTOR2,
    types.FVECTOR3: types.VECTOR3,
    types.FVECTOR4: types.VECTOR4,
    types.FQUAT: types.QUAT,
}


def declare_global_types(library: Namespace) -> None:
    for name, type in GLOBAL_TYPES.items():
        library.symbols.setdefault(name.lower(), TypeSymbol(name, type))


def resolve_type(site: Site, type_name: TypeName, is_member: bool) -> Type:
    """ZCCCompiler::DetermineType, with the sizes of `int[3]`. Only members have narrow types."""
    return with_sizes(site, resolve_element(site, type_name, is_member), type_name.sizes)


def resolve_unsized(site: Site, type_name: TypeName, is_member: bool) -> Type:
    """For where a fixed array cannot stand."""
    if type_name.sizes:
        return _refuse(
            site, type_name, "a fixed array cannot be used here", "Put it in a struct or a class."
        )
    return resolve_element(site, type_name, is_member)


def resolve_element(site: Site, type_name: TypeName, is_member: bool) -> Type:
    """Leaves out the sizes."""
    found = _any_type(site, type_name, is_member)
    if not is_member and (found is types.FLOAT or (found.is_int and found.size < 4)):
        cause = f"only a member of a class or a struct can be of type {found.name}"
        return _refuse(site, type_name, cause, f"Use {'int' if found.is_int else 'double'}.")
    return found


def with_sizes(site: Site, type: Type, sizes: list[Node]) -> Type:
    """ZCCCompiler::ResolveArraySize."""
    if not sizes:
        return type
    line = sizes[0].line
    if len(sizes) > MOST_DIMENSIONS:
        cause = f"an array has more than {MOST_DIMENSIONS} dimensions"
        raise LimitError(cause, Position(site.file, line))
    # Before 3.7.2, the first size was the innermost.
    for size in sizes[::-1] if site.version >= 30702 else sizes:
        count = _count(site, size, line)
        if count == 0 or type.form == types.SPECIAL:
            type = type if type is types.AUTO else UNKNOWN
        elif count * type.size > MOST_BYTES:
            site.error(line, "the array takes 2 GB or more", "Make it smaller.")
            type = UNKNOWN
        elif count * weight(type) > MOST_SLOTS:
            cause = f"an array takes more than {MOST_SLOTS} slots"
            raise LimitError(cause, Position(site.file, line))
        else:
            type = type.array(count)
    return type


def as_parameter(name: str, type: Type, is_out: bool) -> Parameter:
    """How a value of that declared type is passed."""
    if type.is_owned:
        made = Parameter(name, type.pointer())
        made.is_reference = True
        return made
    return Parameter(name, WIDE.get(type, type), is_out)


def as_result(type: Type) -> Type:
    return type.pointer() if type.is_owned else WIDE.get(type, type)


def function_type(
    program: Program, scope: i64, returns: list[Type], parameters: list[Parameter]
) -> Type:
    """A pointer to a static function. `scope` is UI, PLAY, or 0 for one that any may call."""
    key = scope, tuple(returns), tuple([(it.type, it.is_out, it.is_reference) for it in parameters])
    found = program.function_types.get(key)
    if found is None:
        signature = Function("", PLAIN)
        signature.self_class = None
        signature.modifiers = mod.STATIC | scope
        signature.returns = returns
        signature.parameters = parameters
        word = "ui" if scope == mod.UI else "play" if scope == mod.PLAY else "clearscope"
        gives = ", ".join([it.name for it in returns]) or "void"
        takes = ", ".join([("out " if it.is_out else "") + it.type.name for it in parameters])
        found = types.function_pointer(f"Function<{word} {gives}({takes})>", signature)
        program.function_types[key] = found
    return found


def _count(site: Site, size: Node, line: i64) -> i64:
    """0 after an error or a doubt."""
    if size.form == tree.EMPTY:
        site.error(line, "the array has no size", "Give one, or use Array<> for one that grows.")
        return 0
    value = constants.evaluate(site, size, None)
    if value is None or value.type is UNKNOWN:
        return 0
    if not value.type.is_int:
        site.error(line, f"an array's size cannot be a {value.type.name}", "Use a whole number.")
        return 0
    if value.whole < 1:
        site.error(line, f"an array's size cannot be {value.whole}", "Use 1 or more.")
        return 0
    return value.whole


def _any_type(site: Site, name: TypeName, is_member: bool) -> Type:
    key = name.key
    if name.modifiers & mod.NATIVE:
        if not (site.namespace.is_library and is_member):
            return _refuse(site, name, "only the engine's own fields may use @", "Remove the @.")
        return _declared_type(site, name)
    keyword = KEYWORDS.get(key)
    if keyword is not None and len(name.words) == 1:
        return keyword
    if key == "float":
        return types.FLOAT if is_member else types.DOUBLE
    if key == "state":
        return site.program.struct_pointer(key)
    if key == "class":
        return _class_pointer(site, name)
    if key == "function" and site.version >= 41200:
        return _function_pointer(site, name)
    if name.arguments:
        return _dynamic_array(site, name) if key == "array" else _map(site, name)
    return _declared_type(site, name)


def _dynamic_array(site: Site, name: TypeName) -> Type:
    of = resolve_unsized(site, name.arguments[0], True)
    if of is UNKNOWN:
        return of
    is_bone = of.form == types.STRUCT and of.kind.key == "trs"
    if (of.is_value and of.width == 1) or is_bone or site.namespace.is_library:
        return of.dynamic_array()
    return _refuse(site, name, f"a dynamic array cannot hold {of.name}", "Put each in an object.")


def _map(site: Site, name: TypeName) -> Type:
    if site.version < 41000:
        return _too_new(site, name, name.words[0], 41000)
    key = resolve_unsized(site, name.arguments[0], False)
    of = resolve_unsized(site, name.arguments[1], False)
    if key is UNKNOWN or of is UNKNOWN:
        return UNKNOWN
    if key is not types.STRING and (key.bank != INTS or key.size != 4):
        cause = f"a map's key cannot be of type {key.name}"
        return _refuse(site, name, cause, "Use int, Name or String.")
    if not of.is_value or of.width != 1:
        return _refuse(site, name, f"a map cannot hold {of.name}", "Put each in an object.")
    return of.map_from(key, types.MAP if name.key == "map" else types.MAP_ITERATOR)


def _function_pointer(site: Site, name: TypeName) -> Type:
    if not name.modifiers & mod.SCOPES:
        return types.ANY_FUNCTION
    returns = [as_result(resolve_unsized(site, it, False)) for it in name.returns]
    parameters = [
        as_parameter("", resolve_unsized(site, it, False), it.modifiers & mod.OUT != 0)
        for it in name.arguments
    ]
    if UNKNOWN in returns or UNKNOWN in [it.type for it in parameters]:
        return UNKNOWN
    return function_type(site.program, name.modifiers & (mod.UI | mod.PLAY), returns, parameters)


def _class_pointer(site: Site, name: TypeName) -> Type:
    if not name.arguments:
        return site.program.library_class("object").class_pointer
    wanted = name.arguments[0]
    found = _first_word(site, wanted)
    if found is None:
        return UNKNOWN
    if found.type.form != types.OBJECT:
        return _refuse(site, name, f"{found.name} is not a class", "Name a class between < and >.")
    kind = found.type.kind
    if kind.version > site.version:
        return _too_new(site, name, kind.name, kind.version)
    return kind.class_pointer


def _declared_type(site: Site, name: TypeName) -> Type:
    """ZCCCompiler::ResolveUserType."""
    found = _first_word(site, name)
    for index in range(len(name.words)):
        if found is not None and index > 0:
            found = _inner(site, name, found, name.words[index])
        if found is None or not _is_usable(site, name, found.type):
            return UNKNOWN
    assert found is not None
    type = found.type
    is_readonly = name.modifiers & mod.READONLY != 0
    if type.form == types.OBJECT:
        return type.kind.readonly_pointer if is_readonly else type
    if type.form == types.STRUCT and type.kind.modifiers & mod.NATIVE:
        return type if name.modifiers & mod.NATIVE else type.pointer(is_readonly)
    return type


def _first_word(site: Site, name: TypeName) -> TypeSymbol | None:
    owner, key, word = site.owner, name.key, name.words[0]
    found = None if owner is None else owner.find(key)
    if isinstance(found, Function) and _is_later(found, site, name.line):
        found = None
    if found is None:
        found = site.namespace.find(key)
    if found is not None:
        return _as_type(site, name, found)
    program = site.program
    if key in program.undeclared or (owner is not None and program.may_have(owner, key)):
        site.cannot_judge(name.line, word)
    elif key in program.classes:
        cause = f"{word} is not defined yet"
        _refuse(site, name, cause, "Load the file that defines it before this one.")
    else:
        fix = site.suggest(word, _type_names(site), "Define it, or include the file that does.")
        _refuse(site, name, f"there is no type called {word}", fix)
    return None


def _is_later(function: Function, site: Site, line: i64) -> bool:
    """The engine reads a body's types before it knows the functions that follow."""
    return function.owner is site.owner and (function.file != site.file or function.line > line)


def _inner(site: Site, name: TypeName, outer: TypeSymbol, word: str) -> TypeSymbol | None:
    if outer.type.form == types.OBJECT or outer.type.form == types.STRUCT:
        found = outer.type.kind.find(word.lower())
        if found is not None:
            return _as_type(site, name, found)
        if site.program.may_have(outer.type.kind, word.lower()):
            site.cannot_judge(name.line, f"{outer.name}.{word}")
            return None
    cause = f"{outer.name} has no type called {word}"
    _refuse(site, name, cause, "Name a struct or an enum that is declared in it.")
    return None


def _as_type(site: Site, name: TypeName, found: Symbol) -> TypeSymbol | None:
    if isinstance(found, TypeSymbol):
        return found
    cause = f"{found.name} is not a type here: it means what {found.file}:{found.line} declares"
    _refuse(site, name, cause, "Name a type, and give nothing else in the class its name.")
    return None


def _is_usable(site: Site, name: TypeName, type: Type) -> bool:
    if type.form != types.OBJECT and type.form != types.STRUCT:
        return True
    kind = type.kind
    user: i64 = 0 if site.owner is None else site.owner.modifiers
    if kind.modifiers & mod.DEPRECATED:
        if kind.version <= site.version and not user & mod.DEPRECATED:
            cause = f"{kind.name} is deprecated since version {mod.version_text(kind.version)}"
            site.warn(name.line, cause, "Use what has replaced it.")
    elif kind.version > site.version:
        _too_new(site, name, kind.name, kind.version)
        return False
    if kind.modifiers & ~user & mod.UNSAFE_INTERNAL:
        _refuse(site, name, f"{kind.name} is for the engine's own use", "Use another type.")
        return False
    return True


def _type_names(site: Site) -> list[str]:
    symbols: list[Symbol] = []
    owner: Class | None = site.owner
    while owner is not None:
        symbols += owner.symbols.values()
        owner = owner.parent
    space: Namespace | None = site.namespace
    while space is not None and len(site.program.log.errors) <= 50:
        symbols += space.symbols.values()
        space = space.parent
    return [it.name for it in symbols if isinstance(it, TypeSymbol)]


def _too_new(site: Site, name: TypeName, what: str, version: i64) -> Type:
    cause = f"{what} does not exist in version {mod.version_text(site.version)}"
    return _refuse(site, name, cause, raise_version(version))


def raise_version(version: i64) -> str:
    """The fix for using something too new."""
    return f'Begin the ZScript lump with version "{mod.version_text(version)}" or later.'


def _refuse(site: Site, name: TypeName, cause: str, fix: str) -> Type:
    site.error(name.line, cause, fix)
    return UNKNOWN
