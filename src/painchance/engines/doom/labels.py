"""What people are shown as the name of a thing or a weapon."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from painchance.engines.doom.defs import Definitions
from painchance.model.labels import in_words
from painchance.model.setup import Named
from painchance.spelling import name_key

_LONGEST = 100
# Where players do not spell out the stock name.
_STOCK = {
    "rocket": "Rocket launcher",
    "plasma": "Plasma rifle",
    "bfg": "BFG9000",
    "ssg": "Super shotgun",
    "old-bfg": "Old BFG",
    "arch-vile": "Arch-vile",
    "arch-vile-fire": "Arch-vile fire",
    "baron": "Baron of Hell",
    "wolfenstein-ss": "Wolfenstein SS",
    "keen": "Commander Keen",
    "dsparil": "D'Sparil",
    "psx-spectre": "PSX spectre",
    "bfg-ball": "BFG ball",
    "bfg-spray": "BFG spray",
    "bfg-pickup": "BFG pickup",
    "ssg-pickup": "SSG pickup",
}


def stock_label(name: str) -> str:
    return _STOCK.get(name) or in_words(name)


class Labels:
    """`meanings` has what each name and title stands for when typed, by `name_key`."""

    def __init__(self, definitions: Definitions, meanings: Mapping[str, Named]) -> None:
        self._definitions = definitions
        self._meanings = meanings

    def on(self, named: Named) -> Named:
        tables = self._definitions.weapons if named.kind == "weapon" else self._definitions.things
        defined = tables[named.number]
        status = "new" if not defined.name else "changed" if defined.position else "stock"
        return replace(named, shown=self._label(named), status=status)

    def _label(self, named: Named) -> str:
        """A title that would be taken for something else is followed by the thing's number."""
        title = "" if named.berserk else " ".join(named.title.split())
        if not name_key(title):
            label = stock_label(named.name)
            is_plain = name_key(label) == name_key(named.name)
            return label if is_plain or self._means(label, named) else in_words(named.name)
        if len(title) > _LONGEST:
            title = title[: _LONGEST // 2].rstrip() + "..."
        elif self._means(title, named) or name_key(title) == name_key(named.name):
            return title
        which = f"thing {named.number}" if named.kind == "thing" else named.name
        label = f"{title} ({which})"
        return in_words(which) if name_key(label) in self._meanings else label

    def _means(self, text: str, named: Named) -> bool:
        meant = self._meanings.get(name_key(text))
        return meant is not None and (meant.kind, meant.name) == (named.kind, named.name)
