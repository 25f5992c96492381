"""The definitions that a mod's EDF is changing, and the names in them."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property
from itertools import count

from painchance.diagnostics import InputError, Notice, Position, report
from painchance.engines.doom.defs import Pointer
from painchance.engines.doom.eternity_defs import FIRST_MADE_UP_NUMBER, EdfDefinitions, EdfWeapon
from painchance.engines.doom.formats.edf import values
from painchance.engines.doom.formats.edf.parser import Document
from painchance.engines.doom.formats.edf.tokens import Token
from painchance.engines.doom.formats.edf.values import Section
from painchance.formats.limits import MAX_FRAMES, check_count
from painchance.spelling import name_key

_MOST_SUGGESTIONS = 20  # each takes a search
# After those of the stock, whether or not Heretic's definitions are loaded.
_FIRST_FREE_THING = FIRST_MADE_UP_NUMBER + 27
_FIRST_FREE_FRAME = FIRST_MADE_UP_NUMBER + 325


class UndefinedName(InputError):
    """A name that Eternity refuses, though Heretic's definitions may have it."""


class Context:
    def __init__(self, game: EdfDefinitions, document: Document) -> None:
        self.game = game
        self.document = document
        self.things = {it.edf_name.lower(): it.number for it in game.edf_things()}
        self.frames = {it.edf_name.lower(): it.number for it in game.edf_frames() if it.edf_name}
        self.weapons = {it.edf_name.lower(): it for it in game.edf_weapons()}
        self.sounds = {name.lower(): number for number, name in game.sounds.items()}
        self.actions = {name.lower(): name for name in game.actions}
        self.order: list[int] = []  # frame numbers, as offsets count them
        self.places: dict[int, int] = {}
        self._sprites = {name.upper(): number for number, name in game.sprites.items()}
        self._suggestions = 0
        self._missing_sounds: set[str] = set()
        self.free_things = self._free(_FIRST_FREE_THING, "thingtype", lambda: game.things)
        self.free_frames = self._free(_FIRST_FREE_FRAME, "frame", lambda: game.frames)
        self.free_sounds = self._free(FIRST_MADE_UP_NUMBER, "sound", lambda: game.sounds)

    def _free(self, first: int, kind: str, taken: Callable[[], Collection[int]]) -> Iterator[int]:
        claimed = {own_number(section) for section in self.document.all(kind)}
        return (
            number for number in count(first) if number not in claimed and number not in taken()
        )

    @cached_property
    def numbers_by_prefix(self) -> dict[str, dict[str, int]]:
        """What a name such as `thing:DoomImp` stands for. Strings are read before any use."""
        strings = self.game.section("string")
        return {
            "thing": self.things,
            "frame": self.frames,
            "sound": self.sounds,
            "string": {key: max(0, it.values.get("num", 0)) for key, it in strings.items()},
            "bexptr": {key: place for place, key in enumerate(self.actions)},
        }

    @cached_property
    def _damage_types_by_number(self) -> dict[int | None, str]:
        return {it.values.get("num"): key for key, it in self.game.section("damagetype").items()}

    def notice(self, code: str, message: str, position: Position) -> None:
        self.game.notices.append(Notice(code, message, position))

    def unknown(self, what: str, name: Token, known: Iterable[str], outcome: str) -> None:
        """Report a name that Eternity passes over."""
        self._suggestions += 1
        known = known if self._suggestions <= _MOST_SUGGESTIONS else ()
        cause, _, hint = values.unknown(what, name.text, known).partition(": did")
        message = f"{cause}, so {outcome}" + (f": did{hint}" if hint else "")
        self.notice("unknown-name", message, name.position)

    def thing(self, name: Token) -> int:
        if name.text.lower() not in self.things:
            things = self.game.edf_things()
            others = {name_key(n): it.edf_name for it in things for n in (it.name, it.class_name)}
            cause = values.unknown("thingtype", name.text, (it.edf_name for it in things), others)
            raise UndefinedName(cause, name.position)
        return self.things[name.text.lower()]

    def frame(self, name: Token) -> int:
        if name.text.lower() not in self.frames:
            known = (frame.edf_name for frame in self.game.edf_frames())
            report(UndefinedName(values.unknown("frame", name.text, known), name.position))
        return self.frames.get(name.text.lower(), 0)

    def weapon(self, name: Token) -> EdfWeapon:
        if name.text.lower() not in self.weapons:
            known = (weapon.edf_name for weapon in self.weapons.values())
            raise UndefinedName(values.unknown("weaponinfo", name.text, known), name.position)
        return self.weapons[name.text.lower()]

    def declared_sound(self, name: Token) -> int:
        """A thing takes no sound from a lump alone. Having none can spare it a random draw."""
        key = name.text.lower()
        if key and (key not in self.sounds or key in self._missing_sounds):
            known = (it for it in self.sounds if it not in self._missing_sounds)
            self.unknown("sound", name, known, "the thing goes without")
            return 0
        return self.sounds.get(key, 0)

    def sound(self, name: Token) -> int:
        """Eternity also makes a sound of any DS lump, so one that is missing is given a number."""
        key = name.text.lower()
        if key and key not in self.sounds:
            known = (it for it in self.sounds if it not in self._missing_sounds)
            self._missing_sounds.add(key)
            self.unknown("sound", name, known, "it is silent unless a lump provides it")
            self.sounds[key] = next(self.free_sounds)
            self.game.sounds[self.sounds[key]] = name.text
        return self.sounds.get(key, 0)

    def sprite(self, name: str) -> int:
        name = name.upper() if len(name) == 4 else "TNT1"
        if name not in self._sprites:
            self._sprites[name] = len(self._sprites)
            self.game.sprites[self._sprites[name]] = name
        return self._sprites[name]

    def pointer(self, name: Token) -> Pointer:
        key = name.text.lower().removeprefix("a_")
        if key == "null":
            return Pointer("", name.position)
        if key not in self.actions:
            bare = name.text[len(name.text) - len(key) :]
            cause = values.unknown("codepointer", bare, self.game.actions)
            report(InputError(cause, name.position))
            return Pointer("", name.position)
        return Pointer(f"A_{self.actions[key]}", name.position)

    def damage_type(self, name: Token, outcome: str) -> str:
        """By name or number. Empty for the unknown type."""
        key, known = name.text.lower(), self.game.section("damagetype")
        if (number := values.to_integer(key)) is not None:
            return self._damage_types_by_number.get(number, "")
        if key not in known and key not in ("", "unknown"):
            self.unknown("damagetype", name, (it.name for it in known.values()), outcome)
        return key if key in known else ""

    def known_words(self, value: Token, known: Collection[str], what: str) -> list[str]:
        """The names in a list of flags, in upper case, without those that Eternity passes over."""
        for word in values.words(value):
            if word not in known:
                self.unknown(what, value._replace(text=word), known, "it is ignored")
        return [word for word in values.words(value) if word in known]

    def flags(self, value: Token, bits: dict[str, int], what: str) -> int:
        return sum({bits[word] for word in self.known_words(value, bits, what)})

    def add_to_order(self, number: int, position: Position) -> None:
        check_count(len(self.order) + 1, MAX_FRAMES, "frames", position)
        self.places[number] = len(self.order)
        self.order.append(number)

    def after(self, frame: int, offset: int, position: Position) -> int:
        place = self.places[frame] + offset
        if not 0 <= place < len(self.order):
            raise InputError("this leads past the end of the game's frames", position)
        return self.order[place]


def own_number(section: Section) -> int:
    """The DeHackEd number that a section claims, or one below 0."""
    place = {"thingtype": 2, "weaponinfo": 1}.get(section.kind, 0)
    if 0 < place < len(section.title_values):
        number = values.integer(section.title_values[place])
        if number != -1:
            return number
    return section.integer("dehackednum", -1)


def named_by_delta(section: Section) -> Token:
    name = section.get("name")
    if name is None:
        raise InputError(f"a {section.kind} needs a name field", section.position)
    return name


def parent_of(section: Section) -> Token | None:
    parent = section.title_values[0] if section.title_values else section.get("inherits")
    return None if parent is None or parent.text.lower() == "mobj" else parent


def parents_first(sections: dict[str, Section]) -> Iterator[Section]:
    done: set[str] = set()
    for name in sections:
        chain: dict[str, Section] = {}
        while name in sections and name not in done:
            if name in chain:
                cycle = " from ".join([*(it.title for it in chain.values()), sections[name].title])
                raise InputError(f"inheritance makes a cycle: {cycle}", sections[name].position)
            chain[name] = sections[name]
            parent = parent_of(sections[name])
            name = parent.text.lower() if parent else ""
            if parent is None:
                break
        done.update(chain)
        yield from reversed(chain.values())
