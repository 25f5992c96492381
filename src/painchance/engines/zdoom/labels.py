"""How an actor is shown to a reader: by the label of its state."""

from __future__ import annotations

from painchance.engines.zdoom.sim.actor import Actor
from painchance.engines.zdoom.sim.fields import get_ref
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.states import State, find_state, label_keys

_USUAL = (
    "Spawn Idle See Melee Missile Pain Death XDeath Raise Heal Crash Crush Wound Burn Ice Bounce "
    "Ready Select Deselect Fire Hold AltFire AltHold Flash AltFlash Reload Zoom LightDone Pickup "
    "Use Held"
)


def label_of(kind: Class, state: State) -> str:
    """As "Missile+2". The usual labels come first; then the mod's own."""
    from_mod = [it for it in kind.lineage if it.info and not it.namespace.is_library]
    own = [key for it in from_mod if it.info for key in it.info.labels if _is_in(it, key)]
    found = []
    for label in (*_USUAL.split(), *(it.title() for it in own)):
        first = find_state(kind, label_keys(label), True)
        if first is not None and first.owner is state.owner and first.index <= state.index:
            found.append((state.index - first.index, label))
    offset, label = min(found, key=lambda it: it[0], default=(0, ""))
    return f"{label}+{offset}" if label else "?"


def _is_in(kind: Class, key: str) -> bool:
    state = kind.info.labels[key] if kind.info else None
    return state is not None and state.owner is kind


def is_held(actor: Actor) -> bool:
    """An item that is owned, or was just picked up."""
    if not actor.kind.descends_from("Inventory"):
        return False
    is_spent = actor.state is find_state(actor.kind, ["holdanddestroy"])
    return is_spent or get_ref(actor, "owner") is not None
