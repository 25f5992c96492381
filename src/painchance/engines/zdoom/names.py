"""From what a user types to a ZDoom class."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property

from painchance import spelling
from painchance.diagnostics import InputError, UnknownName
from painchance.engines.doom import names as doom_names
from painchance.engines.doom import stock as doom
from painchance.engines.zdoom.graph.replacements import replaced
from painchance.engines.zdoom.sim import flags, ticker
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.actors.replacement import replacement_of
from painchance.engines.zdoom.sim.actors.spawning import ON_FLOOR, spawn
from painchance.engines.zdoom.sim.player import life
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.sim.world import World
from painchance.engines.zdoom.stage import Stage, idle, items_of
from painchance.engines.zdoom.vm.abort import Abort
from painchance.engines.zdoom.vm.actorinfo import ANY_GAME, DOOM
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import find_state
from painchance.model.graph import reachable
from painchance.model.labels import editor_number_in
from painchance.model.setup import Named, Role

_TRIES = 24  # of an event handler that may choose a replacement at random
_PICKUP_TICS = 20
_NUMBER = re.compile(r"[0-9]{1,9}")


class Names:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._classes = stage.program.classes
        self._replacements: dict[Class, Class] = {}
        self._unsettled: dict[Class, list[Class]] = {}  # stock weapons, and what they may become

    def find(self, text: str) -> tuple[Class, Named]:
        """A stock name means whatever replaces that class."""
        kind, berserk = self._as_typed(text)
        if kind.namespace.is_library:
            kind = self.replacement(kind)
        what = self._stage.numbers[kind], "berserk" if berserk else written_name(kind), "", berserk
        return kind, Named(
            "weapon" if self.is_weapon(kind) else "thing",
            *what,
            is_player=kind.descends_from("PlayerPawn"),
            shown="Berserk" if berserk else self.label(kind),
            status="stock" if kind.namespace.is_library else "new",
        )

    def label(self, kind: Class) -> str:
        """Its class's name; but Doom's own weapons and monsters are called as players call them."""
        everyday = _everyday_labels().get(kind.key) if kind.namespace.is_library else None
        return everyday if everyday and self._as_typed(everyday)[0] is kind else written_name(kind)

    @cached_property
    def editor_numbers(self) -> dict[int, Class]:
        """What a map asks for by each number, before any replacement."""
        listed = self._stage.loaded.lumps.mapinfo.editor_numbers
        keys = {number: it.actor.key for number, it in listed.items()}
        for kind in self._stage.classes:
            if kind.info and (kind.info.game_filter == ANY_GAME or kind.info.game_filter & DOOM):
                keys[kind.info.editor_number] = kind.key
        found = ((it, self._classes.get(key)) for it, key in keys.items() if it > 0)
        return {number: kind for number, kind in found if kind and kind.info}

    def replacements_at_once(self, kinds: Iterable[Class]) -> dict[Class, Class]:
        """A quick look, in one world, at those that always become the same class."""
        found: dict[Class, Class] = {}
        with suppress(Abort, InputError):
            world = self._stage.world(0)
            for kind in kinds:
                first, *others = {replacement_of(world, kind) for _ in range(_TRIES)}
                found |= {} if others else {kind: first}
        return found

    def _as_typed(self, text: str) -> tuple[Class, bool]:
        typed = text.strip()
        kind = self._renamed.get(typed.lower()) or self._classes.get(typed.lower())
        if kind is None or kind.info is None or self._means_weapon(typed, kind):
            return self._by_other_name(text)
        return kind, False

    @cached_property
    def _renamed(self) -> dict[str, Class]:
        """The engine renames a second class of one name, and its author means that one."""
        return {written_name(it).lower(): it for it in self.own_classes if "@" in it.key}

    def resolve(self, text: str, role: Role) -> Named:
        """A weapon's class is also a thing, which can lie in the room."""
        named, typed = self.find(text)[1], self._as_typed(text)[0]
        if role in ("fighter", "weapon") and typed in self._unsettled:
            choices = spelling.some(sorted(it.name for it in self._unsettled[typed]))
            advice = f"name one of {choices}" if choices else "name one of the mod's weapons"
            raise InputError(f"in this game no one weapon stands for {typed.name}: {advice}")
        if role == "monster" and named.kind == "weapon":
            raise InputError(f"{text!r} is a weapon, where a monster or another thing is needed")
        if role == "weapon" and named.kind != "weapon":
            raise InputError(f"{text!r} is no weapon")
        return named

    def is_weapon(self, kind: Class) -> bool:
        return kind.descends_from("Weapon") and not kind.descends_from("WeaponGiver")

    def is_monster(self, kind: Class) -> bool:
        defaults = kind.defaults
        flinches = has_flag(defaults, flags.SHOOTABLE) and find_state(kind, ["pain"]) is not None
        counts = has_flag(defaults, flags.ISMONSTER) or has_flag(defaults, flags.COUNTKILL)
        is_known = not kind.is_opaque and defaults.refs[at.SPAWN_STATE] is not None
        return is_known and (counts or flinches) and not kind.descends_from("PlayerPawn")

    @cached_property
    def own_classes(self) -> list[Class]:
        return [it for it in self._stage.classes if not it.namespace.is_library]

    def monsters(self) -> Iterator[Class]:
        """The mod's; if it has none, Doom's."""
        own = list(filter(self.is_monster, self.own_classes))
        stock = (self._classes.get(it.class_name.lower()) for it in doom.doom().things.values())
        return iter(own) if own else (it for it in stock if it and self.is_monster(it))

    def remarks(self, text: str, kind: Class) -> list[str]:
        """What must be said where a name led to another class than it seems to."""
        olds = [old for old, new in self._replacements.items() if new is kind is not old]
        if kind.info is not None and kind.info.replacee is not None:
            olds.insert(0, kind.info.replacee)
        if not olds or spelling.name_key(text) == spelling.name_key(kind.name):
            return []
        return [f"In this game {written_name(kind)} replaces {olds[0].name}."]

    def choices(self, kind: Class) -> list[Class]:
        """What a RandomSpawner may spawn."""
        if kind.info is None or not kind.descends_from("RandomSpawner"):
            return []
        keys = (self._stage.program.names.text(it.name).lower() for it in kind.info.drop_items)
        return list(dict.fromkeys(self._classes[it] for it in keys if it in self._classes))

    def replacement(self, kind: Class) -> Class:
        """What a map gets for it. Where that is left to chance or to the skill, it is itself.

        For a weapon, it is what the player gets by walking over that.
        """
        if kind not in self._replacements:
            self._replacements[kind] = self._replace(kind)
        return self._replacements[kind]

    def _replace(self, kind: Class) -> Class:
        declared = replaced(kind)
        if not self.own_classes:
            return declared
        try:
            world = self._stage.world(0)
            found = list(dict.fromkeys(replacement_of(world, kind) for _ in range(_TRIES)))
            if self.is_weapon(kind):
                return self._weapon_among(world, kind, found)
        except (Abort, InputError):  # a fight will meet it too, and report it
            return declared
        skills = self._stage.loaded.lumps.mapinfo.skills
        is_by_skill = any(kind.key in it.replacements for it in skills)
        return found[0] if len(found) == 1 and not is_by_skill else kind

    def _weapon_among(self, world: World, kind: Class, found: list[Class]) -> Class:
        spawned = reachable(found, self.choices, nearest_first=True)
        weapons = list(filter(self.is_weapon, spawned))
        if not weapons and (given := self._picked_up(world, kind)):
            return given
        if len(weapons) != 1:
            self._unsettled[kind] = weapons
        return weapons[0] if len(weapons) == 1 else found[0]

    def _picked_up(self, world: World, kind: Class) -> Class | None:
        idle(world, _PICKUP_TICS)
        pawn = world.player.mo
        if pawn is None:
            return None
        before = {it.kind for it in items_of(pawn)}
        spawn(world, kind, pawn.x, pawn.y, ON_FLOOR)
        for tic in range(_PICKUP_TICS):  # only a player who moves picks things up
            life.command(world, 512 if tic % 2 else -512, 0, 0, 0, 0)
            ticker.tick(world)
        after = (it.kind for it in items_of(pawn))
        return next((it for it in after if it not in before and self.is_weapon(it)), None)

    def _means_weapon(self, typed: str, kind: Class) -> bool:
        """`rocket` is the weapon, and `Rocket`, spelled just so, is the class of its missile."""
        everyday = ["berserk", *doom_names.weapon_names(doom.doom()).values()]
        return typed.lower() in everyday and kind.name != typed

    def _by_other_name(self, text: str) -> tuple[Class, bool]:
        definitions, typed = doom.doom(), text.strip()
        number = editor_number_in(typed)
        if _NUMBER.fullmatch(typed) and int(typed) not in definitions.things:
            number = int(typed)
        if number is not None and number in self.editor_numbers:
            return self.replacement(self.editor_numbers[number]), False
        if number is not None and spelling.name_key(text) not in self._classes:
            self._stage.require_start()
            raise InputError(f"no class has the editor number {number} in this game")
        try:
            named = _stock_names().resolve(text)
            table = definitions.weapons if named.kind == "weapon" else definitions.things
            if kind := self._classes.get(table[named.number].class_name.lower()):
                return kind, named.berserk
        except InputError:
            pass
        plain = {spelling.name_key(it.name): it for it in self._stage.classes}
        if spelling.name_key(text) in plain:
            return plain[spelling.name_key(text)], False
        self._stage.require_start()  # the class may be in what did not compile
        close = list(dict.fromkeys(spelling.candidates(spelling.name_key(text), plain)))[:4]
        suggestions = [plain[it].name for it in close]
        hint = f": did you mean {' or '.join(suggestions)}?" if suggestions else ""
        raise UnknownName(f"no class is named {text!r}{hint}", suggestions)


@cache
def _stock_names() -> doom_names.Names:
    return doom_names.Names(doom.doom())


@cache
def _everyday_labels() -> dict[str, str]:
    game = doom.doom()
    weapons = (it for it in doom_names.list_weapons(game) if not it.berserk)
    found = {game.weapons[it.number].class_name: it.label for it in weapons}
    found |= {game.things[it.number].class_name: it.label for it in doom_names.list_monsters(game)}
    return {name.lower(): label for name, label in found.items()}


def written_name(kind: Class) -> str:
    """Without the "@file" that the engine adds to a second class of one name."""
    return kind.name.partition("@")[0]
