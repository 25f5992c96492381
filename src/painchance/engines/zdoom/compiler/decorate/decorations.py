"""The oldest DECORATE: decorations, and `pickup`, `breakable` and `projectile`."""

from __future__ import annotations

import re
from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.builder import Builder
from painchance.engines.zdoom.compiler.decorate.actor import MOST_EDITOR_NUMBER
from painchance.engines.zdoom.compiler.decorate.classes import derive
from painchance.engines.zdoom.compiler.decorate.properties import real_value, text_value
from painchance.engines.zdoom.compiler.decorate.source import Source
from painchance.engines.zdoom.syntax import declarations, tree
from painchance.engines.zdoom.syntax.declarations import StateLine, StatesDef
from painchance.engines.zdoom.syntax.decorate import implied
from painchance.engines.zdoom.syntax.decorate.expressions import whole_node
from painchance.engines.zdoom.syntax.decorate.recovery import LostError
from painchance.engines.zdoom.syntax.tree import NO_PARTS, Body, Node
from painchance.engines.zdoom.vm import types
from painchance.engines.zdoom.vm.maths import to_int
from painchance.engines.zdoom.vm.symbols import Value

# The words of each form. Any other is a flag.
_COMMON: Final = (
    "doomednum spawnnum sprite frames alpha scale renderstyle radius height mass translation1 "
    "translation2"
)
_WORDS: Final = {
    "": "",
    "pickup": "pickupsound pickupmessage respawns",
    "breakable": "deathsprite deathframes icedeathframes burndeathframes genericicedeath burnsaway "
    "diesaway deathheight burnheight health deathsound burndeathsound solidondeath solidonburn",
    "projectile": "deathsprite deathframes explosionradius explosiondamage donothurtshooter damage "
    "damagetype speed deathsound spawnsound doombounce hereticbounce hexenbounce",
}
# Those that are an ordinary property: its name, and how its value is read.
_PROPERTIES: Final = {
    "scale": ("Scale", "F"),
    "radius": ("Radius", "F"),
    "height": ("Height", "F"),
    "speed": ("Speed", "F"),
    "health": ("Health", "I"),
    "damage": ("Damage", "I"),
    "explosionradius": ("ExplosionRadius", "I"),
    "explosiondamage": ("ExplosionDamage", "I"),
    "damagetype": ("DamageType", "S"),
    "deathsound": ("DeathSound", "S"),
    "burndeathsound": ("ActiveSound", "S"),
    "spawnsound": ("SeeSound", "S"),
    "pickupsound": ("Inventory.PickupSound", "S"),
    "pickupmessage": ("Inventory.PickupMessage", "S"),
    "respawns": ("FakeInventory.Respawns", ""),
    "donothurtshooter": ("DontHurtShooter", ""),
}
_STYLES: Final = "None Normal Fuzzy SoulTrans OptFuzzy Stencil Translucent Add"
_RATE: Final = re.compile(r"\s*\+?0*([0-9]{1,5})(?![0-9])")
_DEFAULT_RATE: Final = 4
_SCRIPTED_TRANSLATIONS: Final = 4 << 16


def read_decoration(source: Source, form: str) -> None:
    """ParseOldDecoration, before its name."""
    sc = source.scanner
    name = sc.need_word("a name")
    line = sc.line
    if not sc.word() or sc.key != "{":
        fix = "Begin a definition with `actor`, or look for a } too many before it."
        raise sc.error(f'"{name[:60]}" does not begin a definition', fix)
    kind = derive(source, name, "FakeInventory" if form == "pickup" else "", line)
    _Decoration(source, Builder(source.lump.site, kind), form).read()


@final
class _Decoration:
    def __init__(self, source: Source, builder: Builder, form: str) -> None:
        self.source = source
        self.scanner = source.scanner
        self.builder = builder
        self.form = form
        self.given: set[str] = set()
        self.sprites = {"sprite": "TNT1"}
        self.frames: dict[str, list[StateLine]] = {}
        self.heights: dict[str, float] = {}
        self.lines: list[StateLine] = []

    def read(self) -> None:
        sc, site = self.scanner, self.source.lump.site
        words = f"{_COMMON} {_WORDS[self.form]}".split()
        while sc.need_word('"}"') != "}":
            if sc.key in words:
                self.given.add(sc.key)
                self._setting(sc.key)
                continue
            errors = site.errors
            self.builder.set_flag(sc.text, True, sc.line)
            if site.errors > errors:  # more often than not, this is no decoration at all
                raise LostError
        self._check()
        self._add_states()
        if self.form == "breakable":
            self.builder.set_flag("SHOOTABLE", True, sc.line)
        if self.form == "projectile":
            self.builder.set_flag("DROPOFF", True, sc.line)
            self.builder.set_flag("MISSILE", True, sc.line)
        self.builder.finish(sc.line)

    def _set(self, name: str, value: Value) -> None:
        found = self.builder.find_property(name, self.scanner.line)
        if found is not None:
            self.builder.set_property(found, [value], self.scanner.line)

    def _within(self, least: i64, most: i64) -> i64:
        number = self.scanner.need_whole()
        if not least <= number <= most:
            raise self.scanner.expected(f"a number from {least} to {most}")
        return number

    def _setting(self, key: str) -> None:
        sc, kind = self.scanner, self.builder.draft.kind
        if key in _PROPERTIES:
            name, letter = _PROPERTIES[key]
            if letter == "F":
                self._set(name, real_value(sc.need_real()))
            elif letter == "S":
                self._set(name, text_value(sc.need_word("a value")))
            else:
                self._set(name, Value(types.INT, sc.need_whole() if letter else 1))
        elif key.endswith("frames"):
            self.frames[key] = self._frames(sc.need_word("a list of frames"))
        elif key.endswith("sprite"):
            if len(sc.need_word("a sprite's name")) != 4:
                raise sc.expected("a sprite's name of four characters")
            self.sprites[key] = sc.text
        elif key.endswith("height"):
            self.heights[key] = sc.need_real()
        elif key.endswith("bounce"):
            self._set("BounceType", text_value(key.replace("bounce", "compat")))
        elif key == "doomednum":
            self.builder.info.editor_number = self._within(-1, MOST_EDITOR_NUMBER)
        elif key == "spawnnum":
            self.builder.info.spawn_id = self._within(0, 255)
        elif key == "alpha":
            self._set("Alpha", real_value(max(0.0, min(sc.need_real(), 1.0))))
        elif key == "mass":
            self._set("Mass", Value(types.INT, to_int(sc.need_real())))
        elif key == "renderstyle":
            styles = [f"STYLE_{it}" for it in _STYLES.split()]
            if not sc.word() or sc.key not in [it.lower() for it in styles]:
                raise sc.expected("a style", f"Use one of {', '.join(styles)}.")
            self._set("RenderStyle", text_value(sc.text[6:]))
        elif key == "translation1":
            self._set("Translation", Value(types.INT, self._within(0, 2)))
        elif key == "translation2":
            number = self._within(0, 65534)
            if kind.slot("translation") >= 0:
                kind.defaults.ints[kind.slot("translation")] = _SCRIPTED_TRANSLATIONS | number

    def _frames(self, text: str) -> list[StateLine]:
        """ParseSpriteFrames: runs such as "10:AB*, 6:C", where a star makes a frame bright."""
        sc = self.scanner
        frames: list[StateLine] = []
        for run in re.split(r"[,\t\n\r]", text):
            before, colon, after = run.partition(":")
            tics = _DEFAULT_RATE
            if colon:
                rate = _RATE.match(before)
                tics = 0 if rate is None else int(rate[1])
                if not 1 <= tics <= 65534:
                    raise sc.error("a frame lasts from 1 to 65534 tics", "Correct the number.")
            letters = (after if colon else before).replace(" ", "")
            if not re.fullmatch(r"(?:[A-\]][A-\]*]*)?", letters):
                fix = "Use capital letters, each with * after it if it is bright."
                raise sc.error(f'"{letters[:60]}" is not a list of frames', fix)
            # Once one frame is bright, so are all that follow.
            is_bright = bool(frames and frames[-1].keywords)
            for letter in letters:
                if letter == "*":
                    is_bright = True
                else:
                    frames.append(StateLine(declarations.FRAMES, sc.line))
                    frames[-1].letters = letter
                    frames[-1].number = whole_node(tics, sc.line)
                frames[-1].keywords = ["bright"] if is_bright else []
        return frames

    def _check(self) -> None:
        sc, name = self.scanner, self.builder.draft.kind.name
        if not self.frames.get("frames"):
            fix = 'Add Frames "A". If this is meant as an actor, begin it with `actor`.'
            raise sc.error(f"the decoration {name} has no Frames", fix)
        if self.form == "breakable" and not self.frames.get("deathframes"):
            raise sc.error(f"the breakable {name} has no DeathFrames", "Add them.")
        if self.frames.get("icedeathframes") and "genericicedeath" in self.given:
            raise sc.error(f"{name} has both IceDeathFrames and GenericIceDeath", "Delete one.")

    def _add_states(self) -> None:
        line = self.scanner.line
        is_still = sum([len(it) for it in self.frames.values()]) == 1
        for key, frames in self.frames.items():
            if not frames:
                continue
            for it in frames:
                it.text = self.sprites["sprite"]
                if key == "deathframes":
                    it.text = self.sprites.get("deathsprite", it.text)
            if key == "frames":
                self._add("Spawn", frames, declarations.STOP if is_still else declarations.LOOP)
                if is_still:
                    frames[0].number = whole_node(-1, line)
            elif key == "icedeathframes":
                self._add_ice(frames)
            elif key == "burndeathframes":
                self._add("Burn", frames, declarations.STOP)
                self._break(frames, "Burn", "burnsaway")
            else:
                self._add("Death", frames, declarations.STOP)
                if self.form == "breakable":
                    self._break(frames, "Death", "diesaway")
                elif "explosionradius" in self.given or "explosiondamage" in self.given:
                    _act(frames[0], implied.EXPLODE)
        self.builder.add_states(StatesDef(self.source.file, line, [], self.lines))
        if "genericicedeath" in self.given:
            self.builder.set_state_property("ice", "GenericFreezeDeath", 0, line)

    def _add(self, label: str, frames: list[StateLine], ending: i64) -> None:
        self.lines.append(StateLine(declarations.LABEL, frames[0].line, label))
        self.lines += frames
        self.lines.append(StateLine(ending, frames[0].line))

    def _add_ice(self, frames: list[StateLine]) -> None:
        """The last frame shatters it, and is then shown once more."""
        last = frames[-1]
        again = StateLine(declarations.FRAMES, last.line, last.text)
        again.letters, again.number, again.keywords = last.letters, last.number, last.keywords
        last.number = whole_node(1, last.line)
        _act(last, implied.SHATTER)
        self._add("Ice", [*frames, again], declarations.STOP)

    def _break(self, frames: list[StateLine], label: str, away: str) -> None:
        """The first frame makes the sound, and the second clears the way."""
        kind = self.builder.draft.kind
        if away not in self.given:
            frames[-1].number = whole_node(-1, frames[-1].line)
        cry, both = implied.SOUNDS[label]
        _act(frames[0], cry)
        if f"solidon{label.lower()}" not in self.given:
            _act(frames[min(1, len(frames) - 1)], implied.UNBLOCK if len(frames) > 1 else both)
        height = self.heights.get(f"{label.lower()}height", 0.0)
        self._set(f"{label}Height", real_value(height or kind.defaults.floats[kind.slot("height")]))


def _act(frame: StateLine, name: str) -> None:
    frame.action = Body(Node(tree.CALL, frame.line, NO_PARTS, name, name.lower()))
