"""The blocks of MAPINFO, in Hexen's old syntax and in the new one with braces."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.engines.zdoom.lumps.scanner import Scanner
from painchance.engines.zdoom.lumps.settings import ClassName
from painchance.engines.zdoom.syntax.log import Log
from painchance.spelling import closest

Value = str | int | float | ClassName

# A form has a letter for each value: s a word, c a class, m a map, n a whole number and f any
# number; the last two in capitals if they may be left out. + repeats the letter before it.
# Whole forms are "" for none, ? for a number that may be left out, and those in `Blocks.values`.


def forms(**names: str) -> dict[str, str]:
    """From each form to its properties, turned round. In a keyword, _ stands for +."""
    signs = {"none": "", "switch": "?"}
    return {
        name: signs.get(form, form.replace("_", "+"))
        for form, text in names.items()
        for name in text.split()
    }


class Blocks(Scanner):
    def __init__(self, text: str, file: str, log: Log, is_new: bool | None) -> None:
        super().__init__(text, file)
        self.log = log
        self.is_new = is_new  # None until the first block shows it

    def warn(self, cause: str, fix: str) -> None:
        self.log.warn(self.file, self.position.line, cause, fix)

    def class_name(self) -> ClassName:
        return ClassName(self.take("a class"), self.position)

    def open(self) -> None:
        if self.is_new is None:
            self.is_new = self.accept("{")
        elif self.is_new:
            self.expect("{")
        self.is_c = bool(self.is_new)

    def properties(self, block: str, known: dict[str, str]) -> Iterator[tuple[str, list[Value]]]:
        """In the old syntax a block ends at the first word that is no property of its."""
        self.open()
        while self.next():
            key = self.word.lower()
            if key in known:
                yield key, self.values(known[key])
            elif not self.is_new:
                self.put_back()
                return
            elif key == "}":
                return
            else:
                near = closest(key, known) if len(self.log.warnings) < 50 else []
                fix = f"Did you mean {near[0]}?" if near else "Take it out."
                self.warn(f"a {block} has no property {self.quoted}, so it is passed over", fix)
                if self.accept("="):
                    self.listed()
        if self.is_new:
            raise self.error(f"the file ends inside a {block}", 'Close it with "}".')

    def listed(self) -> list[str]:
        words = [self.take()]
        while self.accept(","):
            words.append(self.take())
        return words

    def values(self, form: str) -> list[Value]:
        if form in ("", "?", "confirm"):
            return self._optional(form)
        if form == "cutscene":
            self.expect("{")
            self.skip_block()
            return []
        if self.is_new:
            self.expect("=")
        if form == "text":
            if self.take().lower() == "lookup":
                self._comma()
                return ["$" + self.take()]
            self.put_back()
            return ["\n".join(self.listed()) if self.is_new else self.take()]
        if form == "action":
            self.is_c = True
            monster = self.class_name()
            self.accept(",")
            special = self.listed()
            self.is_c = bool(self.is_new)
            return [monster, *special]
        return self._lettered(form)

    def _optional(self, form: str) -> list[Value]:
        if form and self.is_new and self.accept("="):
            return [self.whole() if form == "?" else self.take()]
        if form == "?" and not self.is_new and (number := self.accept_whole()) is not None:
            return [number]
        if form == "confirm" and not self.is_new and self.next() and not self.is_quoted:
            self.put_back()
        return []

    def _comma(self) -> None:
        if self.is_new:
            self.expect(",")

    def _lettered(self, form: str) -> list[Value]:
        found: list[Value] = []
        for place, letter in enumerate(form):
            if letter == "+":
                while self.accept(","):
                    found.append(self._one(form[place - 1]))
            elif letter.islower():
                if place:
                    self._comma()
                found.append(self._one(letter))
            elif self.is_new:
                found += [self._one(letter.lower())] if self.accept(",") else []
            elif (number := self.accept_real()) is not None:
                found.append(number)
        return found

    def _one(self, letter: str) -> Value:
        if letter == "c":
            return self.class_name()
        if letter == "m":
            return self._next_map()
        return self.take() if letter == "s" else self.whole() if letter == "n" else self.real()

    def _next_map(self) -> str:
        """ParseNextMap. It may also be the end of the game, in one of several forms."""
        name = self.take("a map")
        if name.lower() == "endgame" and self.accept("{"):
            self.skip_block()
        elif name.lower() in ("endpic", "endsequence"):
            self._comma()
            self.take()
        return name
