"""Which state of a DECOHack source became which frame of its patch.

DECOHack's choice of numbers is not imitated. Both sides are walked from the labels that they
share, and a run of states is paired only if every frame of it is what the source says.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator

from painchance.engines.doom.decohack.constants import frame_number
from painchance.engines.doom.decohack.owners import Owner, Owners
from painchance.engines.doom.defs import BRIGHT, UNIT, Definitions, FrameDef
from painchance.engines.doom.eternity_defs import THING_LABELS, WEAPON_LABELS
from painchance.mods.decohack.outline import Outline, State, Words, unquoted, whole_number

# DECOHack's labels, which are spelt as in EDF, and the fields that they set.
LABELS = {"thing": THING_LABELS, "weapon": WEAPON_LABELS}
_MOST_HOPS = 16  # from a label that is only a goto

_Look = tuple[str, int, int, str]  # sprite, frame letter, tics and codepointer


class Frames:
    def __init__(
        self, outline: Outline, owners: Owners, definitions: Definitions, is_current: bool
    ) -> None:
        self._owners, self._definitions = owners, definitions
        self._runs = [run for block in outline.blocks for run in block.runs if run]
        self._place = {it: (run, at) for run in self._runs for at, it in enumerate(run)}
        self._order = {block: at for at, block in enumerate(outline.blocks)}
        self._loose = {
            it.names[0].lower(): it.labels.get("")
            for it in outline.blocks
            if (it.kind, it.verb) == ("state", "auto")
        }
        self._frame_of: dict[State, int] = {}
        self._claims: dict[int, list[State]] = defaultdict(list)
        for block in (it for it in outline.blocks if it.kind == "state" and it.runs):
            if block.verb != "auto" and (number := frame_number(block.names[0])) is not None:
                self._walk(block.runs[0][0], number)
        for owner in (it for it in owners.all if it.number is not None):
            for state, number in self._entries(owner, owner.number or 0):
                self._walk(state, number)
        if is_current and outline.is_whole:
            self._pair_the_rest()

    def state_of(self, number: int) -> State | None:
        claims = self._claims.get(number, [])
        return claims[0] if len(claims) == 1 else None

    def labelled(self, owner: Owner, label: str) -> State | None:
        return self._find(owner, label, len(self._order), _MOST_HOPS)

    def _entries(self, owner: Owner, number: int) -> Iterator[tuple[State, int]]:
        game = self._definitions
        table = game.things if owner.kind == "thing" else dict(enumerate(game.weapons))
        for label, name in LABELS.get(owner.kind, {}).items() if number in table else ():
            if state := self.labelled(owner, label):
                yield state, getattr(table[number], name)

    def _find(self, owner: Owner | None, label: str, latest: int, hops: int) -> State | None:
        """As it stood after the block that is `latest` in the source."""
        for block in (it for it in owner.history() if self._order[it] <= latest) if owner else ():
            if label in block.labels:
                found = block.labels[label]
                if isinstance(found, list):
                    return self._target(owner, found, self._order[block], hops - 1)
                return found
            if block.clears_labels:
                break
        found = self._loose.get(label)
        return found if isinstance(found, State) else None

    def _target(self, owner: Owner | None, words: Words, latest: int, hops: int) -> State | None:
        texts = [unquoted(it.text).lower() for it in words]
        if len(texts) == 3 and texts[0] in LABELS:
            owner, texts = self._owners.named(texts[0], texts[1]), texts[2:]
        return self._find(owner, texts[0], latest, hops) if len(texts) == 1 and hops else None

    def _walk(self, first: State, start: int) -> None:
        waiting = [(first, start)]
        for state, number in waiting:
            if state in self._frame_of or not (pairs := self._match(state, number)):
                continue
            for each, frame in pairs:
                self._frame_of[each] = frame.number
                self._claims[frame.number].append(each)
                waiting += self._leads(each, frame)

    def _match(self, state: State, number: int) -> list[tuple[State, FrameDef]]:
        """From this state to the end of its run, or to the part of it that is paired already."""
        run, at = self._place[state]
        pairs: list[tuple[State, FrameDef]] = []
        for each in run[at:]:
            if each in self._frame_of:
                return pairs if self._frame_of[each] == number else []
            frame = self._definitions.frames.get(number)
            if frame is None or not self._is_made_by(each, frame):
                return []
            pairs.append((each, frame))
            number = frame.next
        return pairs if len({it.number for _, it in pairs}) == len(pairs) else []

    def _leads(self, state: State, frame: FrameDef) -> Iterator[tuple[State, int]]:
        owner, latest = self._owners.of_block.get(state.block), self._order[state.block]
        named = [(state.then, frame.next)] if isinstance(state.then, list) else []
        for words, value in zip(arguments_of(state), slots_of(frame), strict=False):
            named += [(words, value)] if value and whole_number(words) is None else []
        for words, number in named:
            if target := self._target(owner, words, latest, _MOST_HOPS):
                yield target, number

    def _is_made_by(self, state: State, frame: FrameDef) -> bool:
        if _look(state) != self._look_of(frame):
            return False
        for words, value in zip(arguments_of(state), slots_of(frame), strict=False):
            try:
                written = float("".join(it.text for it in words))
            except ValueError:
                continue
            # DECOHack makes a number whole or fixed, as the codepointer needs.
            if not (abs(written - value) < 1 or abs(written * UNIT - value) < 2):
                return False
        return True

    def _look_of(self, frame: FrameDef) -> _Look:
        sprite = self._definitions.sprites.get(frame.sprite, "")
        return sprite.upper(), frame.subframe & ~BRIGHT, frame.tics, frame.action.lower()

    def _pair_the_rest(self) -> None:
        """What no label leads to, where just one run of states and one of frames are alike."""
        frames: dict[_Look, list[int]] = defaultdict(list)
        for number, frame in self._definitions.frames.items():
            if number not in self._claims and (frame.position or frame.origins):
                frames[self._look_of(frame)].append(number)
        fits: dict[State, list[list[int]]] = {}
        wanted: dict[int, set[State]] = defaultdict(set)
        for first in (run[0] for run in self._runs if run[0] not in self._frame_of):
            matches = (self._match(first, it) for it in frames.get(_look(first), ()))
            fits[first] = [[frame.number for _, frame in it] for it in matches if it]
            for number in (number for it in fits[first] for number in it):
                wanted[number].add(first)
        for first, found in fits.items():
            if len(found) == 1 and all(len(wanted[it]) == 1 for it in found[0]):
                if not any(it in self._claims for it in found[0]):
                    self._walk(first, found[0][0])


def arguments_of(state: State) -> list[Words]:
    calls = state.statement.calls
    return calls[state.call].arguments if calls else []


def slots_of(frame: FrameDef) -> list[int]:
    """Its codepointer's arguments, in DECOHack's order. MBF's are in the frame's two offsets."""
    has_arguments = any(it.startswith("arg") for it in frame.slots)
    names = [f"arg{it}" for it in range(1, 9)] if has_arguments else ["misc1", "misc2"]
    return [frame.slots.get(it, 0) for it in names]


def _look(state: State) -> _Look:
    statement = state.statement
    calls = statement.calls
    letter = unquoted(statement.letters.text)[state.letter].upper()
    # In a group of calls, only the last takes any time.
    tics = whole_number(statement.tics) if state.call >= len(calls) - 1 else 0
    action = calls[state.call].name.text.lower() if calls else ""
    return unquoted(statement.sprite.text).upper(), ord(letter[0]) - ord("A"), tics or 0, action
