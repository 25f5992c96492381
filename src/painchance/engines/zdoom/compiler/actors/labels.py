"""An actor's labels and the links between its states, which are resolved when all are read."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from painchance.engines.zdoom.compiler.actors.checks import needed_use
from painchance.engines.zdoom.compiler.site import Site
from painchance.engines.zdoom.syntax.log import WARNING
from painchance.engines.zdoom.vm.actorinfo import ActorInfo
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import State, find_state, label_keys

MOST_LABEL_PARTS: Final = 100  # each part makes a key of all before it


@final
class Link:
    """Where a label or a state leads: by `text` for a Goto, by `index`, or else to `state`."""

    def __init__(self, file: str, line: i64, index: i64 = -1) -> None:
        self.file = file
        self.line = line
        self.index = index  # among the class's own states
        self.text = ""
        self.offset: i64 = 0
        self.state: State | None = None


def _keys(text: str) -> list[str]:
    return label_keys(".".join(text.split(".", MOST_LABEL_PARTS)[:MOST_LABEL_PARTS]))


@final
class Labels:
    """FStateDefinitions."""

    def __init__(self, kind: Class, info: ActorInfo) -> None:
        self.kind = kind
        self.info = info
        self.own: dict[str, Link] = {}  # the labels that are not yet in `info.labels`
        self.links: dict[int, Link] = {}  # by index, of each state that does not just go on
        self.last_label: i64 = -1  # the index of the state that it is for
        self.newest: list[str] = []  # the keys of all the labels there
        self.follows_state = False
        self.is_open = False  # the last state runs on, into any labels after it

    def start_from(self, parent: ActorInfo) -> None:
        self.info.labels = parent.labels.copy()
        self.own = {}

    def _put(self, text: str, link: Link) -> str:
        keys = _keys(text)
        if not keys:
            return ""
        for key in keys:
            self.info.labels.setdefault(key, None)
        self.own[keys[-1]] = link
        return keys[-1]

    def add(self, text: str, file: str, line: i64) -> None:
        index = len(self.info.states)
        if index != self.last_label:
            self.newest = []
        link = Link(file, line, index)
        self.newest.append(self._put(text, link))
        self.last_label = index
        self.follows_state = False

    def borrow(self, site: Site, label: str, parent_label: str, offset: i64, line: i64) -> None:
        """CheckState. The parent's label is taken as it is spelt, so XDeath finds nothing."""
        link = Link(site.file, line)
        parent = self.kind.parent
        if parent_label and parent is not None:
            found = None if "." in parent_label else find_state(parent, [parent_label.lower()])
            if found is not None:
                link.state = _offset(site, found, offset, link)
            elif parent.is_opaque:
                site.cannot_judge(line, f"{parent.name}::{parent_label}")
            elif offset:
                fix = _suggest(site, parent, parent_label)
                site.error(line, f"{parent.name} has no label {parent_label}", fix)
        self._put(label, link)

    def is_at_spawn(self) -> bool:
        link = self.own.get("spawn")
        return link is not None and link.index == len(self.info.states)

    def note_states(self) -> None:
        self.follows_state = self.is_open = True

    def divert(self, link: Link) -> bool:
        """A Goto or a Stop, for the last state or the last labels. False if there are none."""
        if not self.follows_state:
            if self.last_label < 0:
                return False
            for key in self.newest:
                if key and key in self.own and self.own[key].index == self.last_label:
                    self.own[key] = link
            self.newest = []
        if self.follows_state or self.is_open:
            self.links[len(self.info.states) - 1] = link
        self.is_open = False
        return True

    def repeat(self, index: i64, file: str, line: i64) -> bool:
        """A Wait or a Loop. False unless it follows a state."""
        if self.follows_state:
            self.links[len(self.info.states) - 1] = Link(file, line, index)
            self.is_open = False
        return self.follows_state

    def finish(self, site: Site, line: i64) -> None:
        """FinishStates. The engine reports a bad Goto on `line`, wherever it is."""
        labels, states = self.info.labels, self.info.states
        gotos: dict[str, Link] = {}
        for key, link in self.own.items():
            if link.text:
                gotos[key] = link
            else:
                labels[key] = self._labelled(site, key, link)
        self._follow_labels(site, gotos, line)
        for index in range(len(states)):
            states[index].next = states[index + 1 if index + 1 < len(states) else 0]
        for at, link in self.links.items():
            if at >= 0:
                if link.text:
                    self._follow(site, link, line)
                is_own = 0 <= link.index < len(states)
                states[at].next = states[link.index] if is_own else link.state

    def _labelled(self, site: Site, key: str, link: Link) -> State | None:
        states = self.info.states
        if link.index < 0:
            return link.state
        if link.index < len(states):
            return states[link.index]
        cause = f"no state follows the label {key.title()}"
        fix = "Put a state, a Goto or Stop after it."
        if not states and needed_use(self.kind, key.partition(".")[0]):
            site.program.log.error(link.file, link.line, cause, fix)
        else:
            _warn(
                site,
                link,
                f"{cause}, so it leads to whatever is next in memory",
                fix,
                "missing-state",
            )
        return None

    def _follow_labels(self, site: Site, gotos: dict[str, Link], line: i64) -> None:
        """Each Goto that stands right after a label, after those that it depends on."""
        for first in list(gotos):
            chain: list[tuple[str, Link]] = []
            key = first
            while key in gotos:
                link = gotos.pop(key)
                chain.append((key, link))
                self.info.labels[key] = None
                owner, _, label = link.text.rpartition("::")
                keys = _keys(label)
                key = keys[-1] if keys and owner.lower() in ("", self.kind.key) else ""
            if len(chain) > 1 and self._is_resolved_later(chain[1][0], first):
                _warn(
                    site,
                    chain[0][1],
                    f"{chain[0][1].text} is itself only a Goto, which the engine has not followed "
                    "by now, so this leads to no state and may crash it",
                    "Go straight to where that label goes.",
                )
            for key, link in reversed(chain):
                self._follow(site, link, line)
                self.info.labels[key] = link.state

    def _is_resolved_later(self, key: str, earlier: str) -> bool:
        """The engine takes the inherited labels first, and then the new ones as they come."""
        parent, root = self.kind.parent, key.partition(".")[0]
        if parent is None or parent.info is None or parent.is_opaque:
            return False
        return root == key and root not in parent.info.labels and not earlier.startswith(root + ".")

    def _follow(self, site: Site, link: Link, line: i64) -> None:
        """ResolveGotoLabel."""
        prefix, _, label = link.text.rpartition("::")
        owner = self._owner(site, prefix, link, line) if prefix else self.kind
        if owner is None:
            return
        keys = _keys(label)
        found = find_state(owner, keys, True)
        if found is not None:
            link.state = _offset(site, found, link.offset, link)
            return
        is_known = bool(keys) and owner.info is not None and keys[-1] in owner.info.labels
        if owner.is_opaque and not is_known:
            site.program.log.cannot_judge(link.file, link.line, f"{owner.name}::{label}")
            return
        cause = f"{owner.name} has no {'state at' if is_known else 'label'} {label}"
        fix = _suggest(site, owner, label)
        if link.offset:
            site.gap(line, f"{cause}, for the Goto on line {link.line}", fix)
        else:
            _warn(site, link, f"{cause}, so this Goto acts as Stop", fix, "missing-state")

    def _owner(self, site: Site, name: str, link: Link, line: i64) -> Class | None:
        kind = self.kind
        found = kind.parent if name.lower() == "super" else site.program.classes.get(name.lower())
        if found is not None and found.info is not None and kind.is_a(found):
            return found
        ancestors = [it.name for it in kind.lineage if it.info is not None]
        if kind.is_opaque and (found is None or found.is_opaque):
            site.program.log.cannot_judge(link.file, link.line, name)
        else:
            site.error(
                line,
                f"the Goto on line {link.line} names {name}, which is not an actor that "
                f"{kind.name} inherits from",
                site.suggest(name, [*ancestors, "Super"], "Use Super, or one of its ancestors."),
            )
        return None

    def drop_empty(self) -> None:
        """CreateStateLabelList. With `Pain.Fire: Stop` gone, a search for it finds Pain."""
        labels = self.info.labels
        empty = [key for key, state in labels.items() if state is None]
        if empty:
            parents = {key.rpartition(".")[0] for key in labels}
            for key in empty:
                if key not in parents:
                    del labels[key]
        for key in self.own:
            if "none" in key and "none" in key.split("."):
                labels.pop(key, None)


def _offset(site: Site, state: State, offset: i64, link: Link) -> State | None:
    info = state.owner.info
    index = state.index + offset
    if info is not None and 0 <= index < len(info.states):
        return info.states[index]
    _warn(
        site,
        link,
        f"this offset goes outside the states of {state.owner.name}, to whatever is in memory",
        "Make the offset smaller, or use a label.",
    )
    return None


def _warn(site: Site, link: Link, cause: str, fix: str, code: str = WARNING) -> None:
    if not site.namespace.is_library:
        site.program.log.warn(link.file, link.line, cause, fix, code)


def _suggest(site: Site, kind: Class, label: str) -> str:
    otherwise = "Add that label, or go to one that exists."
    if kind.info is None or len(site.program.log.warnings) > 200:
        return otherwise
    labels = kind.info.labels
    known = [key.title() for key, state in labels.items() if state is not None]
    if labels.get("death.extreme") is not None:
        known.append("XDeath")
    return site.suggest(label, known, otherwise)
