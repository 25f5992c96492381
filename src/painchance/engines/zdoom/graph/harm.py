"""How a class hurts: by running into things, by its states, and by its overrides."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial

from painchance.engines.zdoom.graph import effects
from painchance.engines.zdoom.graph.code import Code
from painchance.engines.zdoom.graph.effects import COMPUTED, Doer, Harm
from painchance.engines.zdoom.graph.flow import Flows, labels_of
from painchance.engines.zdoom.graph.replacements import Replacements
from painchance.engines.zdoom.graph.summary import Call, Summary
from painchance.engines.zdoom.graph.values import ITEM, NULL, SELF, Value, options, span
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.sim.slots import actor as at
from painchance.engines.zdoom.syntax import modifiers as mod
from painchance.engines.zdoom.vm.classes import Class
from painchance.engines.zdoom.vm.functions import Function
from painchance.model.effects import RIPS, Span, die, exactly
from painchance.model.graph import reachable

_HOW_IT_HITS = ("bmissile", "bripper", "bstrifedamage")
_GHOSTLY = ("bnoclip", "bthruactors", "bnointeraction")
_DEEPEST = 16  # of items that give items
_NONE = exactly(0)


class Harms:
    """A `Harm` from here has a class as its `thing`, or else NULL."""

    def __init__(self, code: Code, flows: Flows, replacements: Replacements) -> None:
        self.replacements = replacements
        self._code, self._flows, self._program = code, flows, code.program
        self._all: dict[Class, tuple[list[Harm], bool]] = {}
        self._harmful: dict[tuple[Class, bool], bool] = {}
        self._open: set[Class] = set()

    def overrides(self, kind: Class) -> list[Function]:
        """The mod's functions that the engine calls by itself."""
        stock = [it for it in kind.lineage if it.namespace.is_library]
        called = kind.virtuals[: len(stock[-1].virtuals)] if stock else []
        return [it for it in called if not it.namespace.is_library and not it.modifiers & mod.UI]

    def scripts(self, kind: Class) -> Iterator[tuple[Function, Summary]]:
        return ((it, self._code.summary(it, kind)) for it in self.overrides(kind) if it.body)

    def impact(self, kind: Class) -> Harm | None:
        has = partial(has_flag, kind.defaults)
        if any(self.mutates(kind, it) for _, it in self.scripts(kind)):
            return Harm("missile", note="its code changes how it hits")
        if not has(flags.MISSILE) or _is_ghost(kind):
            return None
        if _overridden(kind, "specialmissilehit"):
            return Harm("missile", note="its SpecialMissileHit decides")
        rips = has(flags.RIPPER)
        roll = die(4).plus(exactly(1)) if rips else die(4 if has(flags.STRIFEDAMAGE) else 8)
        amount = self._own_damage(kind, roll)
        if kind.defaults.ints[at.POISON_DAMAGE] > 0:
            return Harm("missile", note="it also poisons")
        if amount == _NONE:
            return None
        found = Harm("missile", amount, None if rips else 1, note=RIPS if rips else "")
        return _through(kind, found)

    def mutates(self, kind: Class, summary: Summary) -> bool:
        """Whether this code changes what the actor deals by running into things."""
        own = self._code.own(kind)
        changed = {key for is_own, key in summary.writes if is_own}
        for call in (it for it in summary.called("a_changeflag", "setdamage") if it.this is own):
            if call.key == "setdamage":
                return True
            changed.add(f"b{call.arguments[0]}".lower())
        is_ghost = has_flag(kind.defaults, flags.MISSILE) and _is_ghost(kind)
        matters = _HOW_IT_HITS + _GHOSTLY * is_ghost
        return kind.defaults.ints[at.DAMAGE] != 0 and not changed.isdisjoint(matters)

    def _own_damage(self, kind: Class, roll: Span) -> Span | None:
        formula = kind.info.damage_function if kind.info else None
        if formula is None:
            return roll.times(exactly(kind.defaults.ints[at.DAMAGE]))
        return span(self._code.summary(formula, kind).result)

    def of(self, kind: Class, summary: Summary) -> list[Harm]:
        """What could not be followed is left out."""
        found: list[Harm] = []
        for call, times in summary.calls.items():
            if effects.is_known(call.key):
                found += self._of_call(kind, call, times)
        others = {key for is_own, key in summary.writes if not is_own}
        sets = any(it.this not in (SELF, ITEM) for it in summary.called("setdamage"))
        if sets or not others.isdisjoint(_HOW_IT_HITS):
            unsure = Harm("unknown", note="it changes the damage of what it spawns", is_attack=sets)
            found = [
                unsure._replace(case=it.case)
                if it.kind == "missile" or (sets and it.thing is not NULL)
                else it
                for it in found
            ]
        return found

    def _of_call(self, kind: Class, call: Call, times: int | None) -> Iterator[Harm]:
        doer = Doer(
            kind, partial(self._own_damage, kind), lambda it: self._code.meta(kind, kind.find(it))
        )
        is_own = call.this in (SELF, ITEM) or call.key == "damagemobj"
        for harm in effects.harms_of(call, doer):
            count = None if times is None or harm.times is None else times * harm.times
            if harm.times == 0 or (count is not None and count < 0) or harm.damage == _NONE:
                continue
            harm = harm._replace(times=count)
            if harm.kind in ("missile", "spawn", "made", "item"):
                yield from self._spawned(call, harm)
            elif harm.kind == "unknown" or not is_own:
                note = harm.note or f"it has another actor call {call.function.name}"
                yield Harm(
                    "unknown",
                    case=harm.case,
                    note=note,
                    is_attack=harm.is_attack or harm.kind != "unknown",
                )
            elif harm.kind != "blast" or harm.damage is None or harm.damage.high:
                for inflictor in self._classes(options(harm.puff)) or [kind]:
                    harm = _through(inflictor, harm)
                yield harm

    def _spawned(self, call: Call, harm: Harm) -> Iterator[Harm]:
        choices, is_attack = options(harm.thing), harm.kind == "missile"
        harm = harm if len(choices) == 1 else harm._replace(times=None)
        for choice in choices:
            named = self._class(choice)
            made = self.replacements.of(named) if named and harm.is_replaced else named
            if named is None:
                if choice is not NULL and not isinstance(choice, str):
                    note = f"{call.function.name} is given its class as the game runs"
                    yield Harm("unknown", case=harm.case, note=note, is_attack=is_attack)
            elif made is None:
                note = f"the skill or an event handler decides what comes for {named.name}"
                yield Harm("unknown", case=harm.case, note=note, is_attack=is_attack)
            elif harm.kind == "item":
                if labels_of(made).keys() & {"pickup", "use"}:
                    yield harm._replace(kind="spawn", thing=made)
                elif hook := self.hurting_override(made):
                    yield Harm("unknown", case=harm.case, note=f"{hook.title} can hurt")
            elif made.info and not made.descends_from("Weapon"):  # which only lies there
                flies = harm.kind == "made" and has_flag(made.defaults, flags.MISSILE)
                how = "missile" if flies or harm.kind == "missile" else "spawn"
                yield harm._replace(kind=how, thing=made)

    def _class(self, given: Value) -> Class | None:
        kind = self._program.classes.get(given.lower()) if isinstance(given, str) else given
        return kind if isinstance(kind, Class) else None

    def _classes(self, given: Iterable[Value]) -> list[Class]:
        """Those that actors are spawned of, for these."""
        found = (self.replacements.of(it) or it for it in map(self._class, given) if it)
        return [it for it in found if it.info]

    def hurting_override(self, kind: Class) -> Function | None:
        """One that can hurt, or that cannot be followed."""
        if kind in self._open:
            return None
        if len(self._open) > _DEEPEST:
            return next(iter(self.overrides(kind)), None)
        self._open.add(kind)
        try:
            scripts = self.scripts(kind)
            return next((it for it, does in scripts if self._may_hurt(kind, does)), None)
        finally:
            self._open.discard(kind)

    def _may_hurt(self, kind: Class, summary: Summary) -> bool:
        things = (it.thing for it in self.of(kind, summary))
        return bool(summary.lost) or any(
            not isinstance(it, Class) or self.is_harmful(it, True) for it in things
        )

    def is_harmful(self, kind: Class, if_unknown: bool) -> bool:
        """It, or anything that comes of it."""
        if (kind, if_unknown) not in self._harmful:

            def hurts(it: Class) -> bool:
                if (it, if_unknown) in self._harmful:
                    return self._harmful[it, if_unknown]
                harms, is_lost = self._everything(it)
                direct = (each for each in harms if each.thing is NULL)
                return (is_lost and if_unknown) or any(
                    if_unknown or each.kind != "unknown" or each.is_attack for each in direct
                )

            def after(it: Class) -> list[Class]:
                return [] if (it, if_unknown) in self._harmful else self.offspring(it)

            seen: set[Class] = set()
            found = any(map(hurts, reachable([kind], after, seen)))
            self._harmful.update({(it, if_unknown): found for it in ([kind] if found else seen)})
        return self._harmful[kind, if_unknown]

    def offspring(self, kind: Class) -> list[Class]:
        things = (it.thing for it in self._everything(kind)[0])
        return list(dict.fromkeys(it for it in things if isinstance(it, Class)))

    def choices(self, kind: Class) -> list[Class]:
        """Of a RandomSpawner."""
        drops = kind.info.drop_items if kind.info and kind.descends_from("RandomSpawner") else []
        return self._classes(self._program.names.text(it.name) for it in drops)

    def _everything(self, kind: Class) -> tuple[list[Harm], bool]:
        """All that the class does, and whether it may do more."""
        if kind not in self._all:
            self._all[kind] = [], False  # an item may give itself
            states = self._flows.reach(kind, labels_of(kind).values())
            summaries = self._code.summaries(kind, states)
            summaries += [it for _, it in self.scripts(kind)]
            found = [harm for it in summaries for harm in self.of(kind, it)]
            found += [Harm("spawn", thing=it) for it in self.choices(kind)]
            if kind.info and (self.impact(kind) or any(self.mutates(kind, it) for it in summaries)):
                found.append(Harm("missile"))
            is_lost = (
                kind.is_opaque
                or _overridden(kind, "choosespawn")
                or any(it.lost for it in summaries)
            )
            self._all[kind] = list(dict.fromkeys(found)), is_lost
        return self._all[kind]


def _is_ghost(kind: Class) -> bool:
    return any(
        has_flag(kind.defaults, it) for it in (flags.NOCLIP, flags.THRUACTORS, flags.NOINTERACTION)
    )


def _overridden(kind: Class, key: str) -> bool:
    found = kind.find(key)
    return isinstance(found, Function) and bool(found.modifiers & mod.OVERRIDE)


def _through(inflictor: Class, harm: Harm) -> Harm:
    if _overridden(inflictor, "dospecialdamage"):
        return harm._replace(damage=None, note=f"{inflictor.name}'s DoSpecialDamage decides")
    return harm if harm.damage or harm.note else harm._replace(note=COMPUTED)
