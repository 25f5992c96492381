"""ZScript's types. Each exists once, so `is` compares them; only function pointers need more."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.vm.objects import FLOATS, INTS, NO_BANK, REFS, TEXTS

if TYPE_CHECKING:
    from painchance.engines.zdoom.vm.classes import Class
    from painchance.engines.zdoom.vm.functions import Function

# Forms
SPECIAL: Final = 0  # void, let, and what an error leaves
WHOLE: Final = 1  # the ints of every size, and bool, Sound, Color and SpriteID
REAL: Final = 2
HANDLE: Final = 3  # kept as an int, but no number: a name, a label, a texture, a translation
TEXT: Final = 4
VECTOR: Final = 5
QUATERNION: Final = 6
OBJECT: Final = 7  # a pointer to an instance of `kind`
CLASS: Final = 8  # class<kind>
POINTER: Final = 9  # to the struct, dynamic array or map `of`
FUNCTION: Final = 10  # a pointer to one like `signature`; Function<void> has none
UNTYPED: Final = 11  # such as null and voidptr
STRUCT: Final = 12  # `kind`
ARRAY: Final = 13  # `count` of `of`
DYNAMIC_ARRAY: Final = 14  # of `of`
MAP: Final = 15  # from `key` to `of`
MAP_ITERATOR: Final = 16


@final
class Type:
    def __init__(self, form: i64, name: str, bank: i64, size: i64, width: i64 = 1) -> None:
        self.form = form
        self.name = name
        self.bank = bank
        self.size = size  # in the engine's bytes
        self.width = width  # in slots
        self.is_int = False  # and no other kind of WHOLE
        self.is_unsigned = False
        self.is_readonly = False  # nothing can be changed through this pointer
        self.count: i64 = 0
        self._kind: Class | None = None
        self._of: Type | None = None
        self._key: Type | None = None
        self.signature: Function | None = None
        self._made: dict[object, Type] = {}

    @property
    def kind(self) -> Class:
        assert self._kind is not None
        return self._kind

    @property
    def of(self) -> Type:
        assert self._of is not None
        return self._of

    @property
    def key(self) -> Type:
        assert self._key is not None
        return self._key

    @property
    def is_number(self) -> bool:
        return self.form == WHOLE or self.form == REAL

    @property
    def is_pointer(self) -> bool:
        return OBJECT <= self.form <= UNTYPED

    @property
    def is_value(self) -> bool:
        """Whether it fits in registers."""
        return WHOLE <= self.form <= UNTYPED

    @property
    def is_owned(self) -> bool:
        """Whether it is an object of its own, or an array of such."""
        return self.of.is_owned if self.form == ARRAY else self.form >= STRUCT

    def pointer(self, is_readonly: bool = False) -> Type:
        if is_readonly not in self._made:
            name = f"readonly<{self.name}>" if is_readonly else self.name
            made = self._derive(is_readonly, Type(POINTER, name, REFS, 8))
            made.is_readonly = is_readonly
        return self._made[is_readonly]

    def array(self, count: i64) -> Type:
        key = f"[{count}]"
        if key not in self._made:
            made = Type(ARRAY, self.name + key, self.bank, self.size * count, self.width * count)
            self._derive(key, made).count = count
        return self._made[key]

    def dynamic_array(self) -> Type:
        if "[]" not in self._made:
            self._derive("[]", Type(DYNAMIC_ARRAY, f"Array<{self.name}>", REFS, 16))
        return self._made["[]"]

    def map_from(self, key: Type, form: i64 = MAP) -> Type:
        """A map with this as its value, or its iterator."""
        if (key, form) not in self._made:
            name = f"{'Map' if form == MAP else 'MapIterator'}<{key.name}, {self.name}>"
            self._derive((key, form), Type(form, name, REFS, 40))._key = key
        return self._made[key, form]

    def _derive(self, key: object, made: Type) -> Type:
        made._of = self
        self._made[key] = made
        return made


def of_class(form: i64, name: str, kind: Class, is_readonly: bool = False) -> Type:
    made = Type(form, name, REFS, 8)
    made._kind = kind
    made.is_readonly = is_readonly
    return made


def function_pointer(name: str, signature: Function) -> Type:
    made = Type(FUNCTION, name, REFS, 8)
    made.signature = signature
    return made


def _int(name: str, size: i64) -> Type:
    made = Type(WHOLE, name, INTS, size)
    made.is_int = True
    made.is_unsigned = name.startswith("u")
    return made


VOID: Final = Type(SPECIAL, "void", NO_BANK, 0, 0)
AUTO: Final = Type(SPECIAL, "let", NO_BANK, 0, 0)
# Of what has an error or cannot be judged. It fits anywhere, so that one mistake gives one error.
UNKNOWN: Final = Type(SPECIAL, "something unknown", NO_BANK, 0, 0)
BOOL: Final = Type(WHOLE, "bool", INTS, 1)
INT: Final = _int("int", 4)
INT8: Final = _int("int8", 1)
INT16: Final = _int("int16", 2)
UINT: Final = _int("uint", 4)
UINT8: Final = _int("uint8", 1)
UINT16: Final = _int("uint16", 2)
DOUBLE: Final = Type(REAL, "double", FLOATS, 8)
FLOAT: Final = Type(REAL, "float", FLOATS, 4)
STRING: Final = Type(TEXT, "String", TEXTS, 8)
NAME: Final = Type(HANDLE, "Name", INTS, 4)
SOUND: Final = Type(WHOLE, "Sound", INTS, 4)
COLOR: Final = Type(WHOLE, "Color", INTS, 4)
LABEL: Final = Type(HANDLE, "StateLabel", INTS, 4)
SPRITE: Final = Type(WHOLE, "SpriteID", INTS, 4)
TEXTURE: Final = Type(HANDLE, "TextureID", INTS, 4)
TRANSLATION: Final = Type(HANDLE, "TranslationID", INTS, 4)
VECTOR2: Final = Type(VECTOR, "Vector2", FLOATS, 16, 2)
VECTOR3: Final = Type(VECTOR, "Vector3", FLOATS, 24, 3)
VECTOR4: Final = Type(VECTOR, "Vector4", FLOATS, 32, 4)
QUAT: Final = Type(QUATERNION, "Quat", FLOATS, 32, 4)
FVECTOR2: Final = Type(VECTOR, "FVector2", FLOATS, 8, 2)
FVECTOR3: Final = Type(VECTOR, "FVector3", FLOATS, 12, 3)
FVECTOR4: Final = Type(VECTOR, "FVector4", FLOATS, 16, 4)
FQUAT: Final = Type(QUATERNION, "FQuat", FLOATS, 16, 4)
NULL: Final = Type(UNTYPED, "null", REFS, 8)
VOID_POINTER: Final = Type(UNTYPED, "voidptr", REFS, 8)
NAMED_FUNCTION: Final = Type(UNTYPED, "function", REFS, 8)  # named without brackets
ANY_FUNCTION: Final = Type(FUNCTION, "Function<void>", REFS, 8)
