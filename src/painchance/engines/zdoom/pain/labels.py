"""One class's labels, and the states at which its flinches begin and end."""

from __future__ import annotations

from functools import cache

from painchance.engines.zdoom.flinch import Flinches
from painchance.engines.zdoom.syntax.declarations import LABEL
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.program import Program
from painchance.engines.zdoom.vm.states import State, label_keys

_OLD_NAMES = {"death.extreme": "XDeath", "genericfreezedeath": "GenericFreezeDeath"}


class Labels:
    def __init__(self, program: Program, kind: Class) -> None:
        self._kind, self._flinches = kind, Flinches(program)
        labels = kind.info.labels if kind.info else {}
        self._states = {key: it for key, it in labels.items() if it is not None}
        self._keys: dict[State, str] = {}
        self.pain_keys: dict[State, str] = {}  # of the states that begin a flinch
        for key in sorted(self._states, key=len):
            state = self._states[key]
            self._keys.setdefault(state, key)
            if key.partition(".")[0] == "pain" and state in self._flinches.starts(kind):
                self.pain_keys.setdefault(state, key)
        self.spelled = cache(self._spelled)

    def ends_flinch(self, state: State) -> bool:
        return self._flinches.ends(self._kind, state)

    def has(self, key: str) -> bool:
        return key in self._states

    def name_of(self, state: State) -> str | None:
        key = self._keys.get(state)
        return None if key is None else self.spelled(key)

    def _spelled(self, key: str) -> str:
        """As the mod writes it, unless that is all in one case."""
        written = (
            line.text
            for kind in reversed(list(self._kind.lineage))
            for block in (kind.info.blocks if kind.info else ())
            for line in block.lines
            if line.form == LABEL and label_keys(line.text)[-1:] == [key]
        )
        text = next(written, key)
        if text.islower() or text.isupper():
            return _OLD_NAMES.get(key) or ".".join(it.title() for it in text.split("."))
        return text
