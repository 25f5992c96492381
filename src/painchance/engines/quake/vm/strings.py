"""The text behind a string word: the mod's own table, then strings made while it runs."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i32, i64

from painchance.engines.quake.progs import printable_text
from painchance.engines.quake.vm.cvars import REMEMBERED
from painchance.engines.quake.vm.state import State
from painchance.engines.quake.vm.words import Stop, reference, word

LONGEST: Final = 1024
PASSING: Final = 16  # results of ftos and the like are overwritten in turn, as in QuakeSpasm
MOST_NAMES: Final = 4096
MOST_KEPT: Final = 4096
MOST_DECODED: Final = 50_000


@final
class Strings:
    """Offsets go through the mod's table, then our own names, the passing strings and the kept."""

    def __init__(self, table: bytes) -> None:
        self.table = table
        self.size: i64 = len(table) + MOST_NAMES
        self.decoded = ["", ""]  # each text once, from index 1
        self.place = vec[i32]([0] * self.size)  # for each offset, its index in `decoded`, or 0
        self._indexes = {"": 1}
        self._names: dict[str, float] = {}

    def text(self, state: State, value: float) -> str:
        offset: i64 = reference(value)
        if 0 <= offset < self.size:
            known: i64 = i64(self.place[offset])
            return self.decoded[known] if known else self._decode(offset)
        made: i64 = offset - self.size
        if 0 <= made < len(state.passing_strings):
            return state.passing_strings[made]
        if 0 <= made - PASSING < len(state.kept_strings):
            return state.kept_strings[made - PASSING]
        raise Stop("bad-reference", "it uses a string that does not exist")

    def name(self, text: str) -> float:
        """A string of the engine's own or of the map, which lasts for all levels."""
        if text not in self._names:
            offset: i64 = len(self.table) + len(self._names) % MOST_NAMES
            self.place[offset] = self._index(text[:LONGEST])
            self._names[text] = word(offset)
        return self._names[text]

    def label(self, state: State, value: float) -> str:
        """To show to a user. Empty for a word that is no string."""
        try:
            return printable_text(self.text(state, value))
        except Stop:
            return ""

    def same(self, state: State, one: float, other: float) -> bool:
        first: i64 = reference(one)
        second: i64 = reference(other)
        if 0 <= first < self.size and 0 <= second < self.size:
            if self.place[first] != 0 and self.place[second] != 0:
                return self.place[first] == self.place[second]
        return self.text(state, one) == self.text(state, other)

    def cvar(self, state: State, name: float) -> float:
        cvars = state.cvars
        offset: i64 = reference(name)
        slot: i64 = offset & (REMEMBERED - 1)
        if cvars.asked[slot] != offset or offset < 0:
            cvars.answers[slot] = cvars.numbers.get(self.text(state, name), 0.0)
            cvars.asked[slot] = offset if offset < len(self.table) else -1
        return cvars.answers[slot]

    def passing(self, state: State, text: str) -> float:
        slot: i64 = state.passing_count % PASSING
        ring = state.passing_strings
        state.passing_strings = [*ring[:slot], text[:LONGEST], *ring[slot + 1 :]]
        state.passing_count += 1
        state.fuel -= 50
        return word(self.size + slot)

    def keep(self, state: State, text: str) -> float:
        text = text[:LONGEST]
        state.fuel -= len(state.kept_strings)
        if text not in state.kept_strings:
            if len(state.kept_strings) >= MOST_KEPT:
                raise Stop("too-many-names", f"it makes more than {MOST_KEPT} lasting strings")
            state.kept_strings = [*state.kept_strings, text]
        return word(self.size + PASSING + state.kept_strings.index(text))

    def _decode(self, offset: i64) -> str:
        text = self.table[offset : offset + LONGEST].partition(b"\0")[0].decode("latin-1")
        if len(self.decoded) < MOST_DECODED:
            self.place[offset] = self._index(text)
        return text

    def _index(self, text: str) -> int:
        if text not in self._indexes:
            self._indexes[text] = len(self.decoded)
            self.decoded.append(text)
        return self._indexes[text]
