"""A frame of a DeHackEd or EDF game, as one actor runs it."""

from __future__ import annotations

import re

from painchance.engines.doom import defs, stock
from painchance.engines.doom.actions import arguments as meanings
from painchance.engines.doom.actions.arguments import frame_in_order
from painchance.engines.doom.actions.spec import DECLARED, Codepointer, arguments_on
from painchance.engines.doom.defs import UNIT, Definitions, FrameDef
from painchance.engines.doom.eternity_defs import FIRST_MADE_UP_NUMBER, EdfDefinitions
from painchance.engines.doom.graph.effects import Call
from painchance.engines.doom.graph.nodes import Node, Nodes, Owner
from painchance.engines.doom.sim.content import ThingType, Weapon
from painchance.engines.doom.sim.ids import flags
from painchance.model.effects import Argument, Effect, unknown
from painchance.model.graph import State

_GUARDS = ("no ammo", "no target", "held")  # jumps that do not fork an attack
_MOST_SWITCHED = 256


def stock_of(game: Definitions) -> Definitions:
    return stock.eternity(game.heretic) if isinstance(game, EdfDefinitions) else stock.doom()


def letter(subframe: int) -> str:
    place = subframe & ~defs.BRIGHT
    return chr(ord("A") + place) if 0 <= place <= 28 else f"({place})"


def decimal(fixed: int) -> str:
    """As few digits as give this value back."""
    texts = (f"{fixed / UNIT:.{digits}f}" for digits in range(6))
    return next(it for it in texts if abs(float(it) * UNIT - fixed) < 1)


class StateReader:
    def __init__(self, nodes: Nodes, owner: Owner, stock_name: str) -> None:
        self.nodes, self.owner, self.stock_name = nodes, owner, stock_name
        self.rules, self.content = nodes.rules, nodes.content
        self.stock = stock_of(nodes.definitions)

    def read(self, number: int) -> State | None:
        node = self.nodes.node(number)
        if node is None or not node.frame.defined:
            return None
        frame, defined = node.frame, node.definition
        state = State(number, frame.tics, frame.next.number, stock=self._was(defined))
        state.sprite = frame.sprite or f"#{frame.sprite_number}"
        state.letter = letter(frame.subframe)
        state.position = defined.position or (node.origin() if defined.pointers else None)
        state.shows_number = not self.nodes.is_eternity or number < FIRST_MADE_UP_NUMBER
        marks = {"bright": frame.subframe & defs.BRIGHT, "fast": defined.flags & defs.SKILL5FAST}
        state.keywords = tuple(word for word, is_set in marks.items() if is_set)
        state.action = frame.action.name.removeprefix("A_") if frame.action else ""
        for argument in node.given.declared.values():
            state.arguments |= self._shown(argument, node)
        if node.is_opaque:
            state.arguments = {str(place): it for place, it in enumerate(frame.args, 1)}
            state.effects, state.is_opaque = [unknown(f"{state.action} is not supported")], True
        elif isinstance(frame.action, Codepointer):
            self._steer(state, node)
            state.effects = self._effects(frame.action, node)
        elif frame.action is not None:
            state.keywords += (f"inert-in-{self.rules.name}",)
        return state

    def _was(self, frame: FrameDef) -> str | None:
        """What has changed, in a frame that the stock game gives to this same actor."""
        old = self.stock.frames.get(frame.number)
        if old is None or old is frame or old.label.partition(".")[0] != (self.stock_name or None):
            return None
        changed = frame.differences(old)
        picture = f"{self.stock.sprites.get(old.sprite, '')} {letter(old.subframe)}"
        picture += " bright" if old.subframe & defs.BRIGHT else ""
        parts = {
            picture: "sprite" in changed or "subframe" in changed,
            f"{old.tics} tics": "tics" in changed,
            old.action.removeprefix("A_") or "no action": "action" in changed,
            f"next {old.next}": "next" in changed,
        }
        return ", ".join(text for text, differs in parts.items() if differs) or None

    def _shown(self, argument: Argument, node: Node) -> dict[str, str | int]:
        """Leaves out an argument that says no more than its default."""
        given, name, meaning = node.given, argument.name, argument.meaning
        text, jumps = given.text(name), [it for it in node.named if it.argument is argument]
        targets = [self.nodes.target(self.owner, it) for it in jumps]
        if name == "labels":
            shown = (it.label if to is None else to for it, to in zip(jumps, targets, strict=True))
            return {str(place): it for place, it in enumerate(shown, int(argument.slot[3:]))}
        if (
            targets
            and targets[0] is not None
            and DECLARED[given.name.lower()].spec.jumps != "never"
        ):
            if targets[0] or name == "frame":
                return {name: targets[0]}
        value = given.value(name) if meanings.is_integer(text) else None
        is_usual = value == argument.default and meaning != "counter"
        if not text or (is_usual and name not in ("damage", "dice", "chance", "value")):
            return {}
        if value is None:
            return {name: text}
        if meaning == "thing" and (kind := given.kind(name)):
            text = kind.name or text
        elif meaning == "sound":
            text = self.nodes.definitions.sounds.get(value, text)
        elif meaning in ("fixed", "fixed degrees"):
            text = decimal(given.number(name))
        elif meaning in ("flags", "flags2"):
            known = defs.THING_FLAGS if meaning == "flags" else defs.THING_FLAGS2
            text = "|".join(defs.flag_names(value, known)) or text
        elif meaning == "keyword" and 0 <= value < len(words := argument.words.split()):
            text = words[value].partition("/")[0].strip("-") or text
        return {name: text}

    def _steer(self, state: State, node: Node) -> None:
        spec, given = node.spec, node.given
        targets = [it for it in state.arguments.values() if isinstance(it, int)]
        if given.has("first_frame") and targets:
            count = min(given.number("frames"), _MOST_SWITCHED)
            targets = [it for n in range(count) if (it := self._onward(targets[0], n)) is not None]
        if spec.jumps == "flash" or (given.has("layer") and given.number("layer") == 1):
            state.flashes, targets = targets, []
        if isinstance(self.owner, Weapon):
            state.flashes = state.flashes or self._flashes(node, self.owner)
        state.jumps = targets if node.jumps else []
        state.forks = bool(state.jumps) and spec.jumps not in _GUARDS
        if targets and (node.always_jumps or spec.jumps == "held"):
            state.always, state.forks = targets[0], state.forks and len(state.arguments) > 2
        state.forks = state.forks or spec.role in ("chase", "lower", "raise")
        state.role = "die" if spec.role == "explode" else spec.role
        if spec.role == "die" and not self.owner.flags & flags.SHOOTABLE:
            state.role = ""
        state.is_timed = spec.role != "set tics"
        state.mutates = spec.role in ("add flags", "remove flags") and self._mutates(state, node)

    def _mutates(self, state: State, node: Node) -> bool:
        """Only gaining a way to hit matters, since every figure is for a hit that lands."""
        if not isinstance(self.owner, ThingType) or self.owner.damage == 0:
            return False
        words = set(re.findall(r"\w+", " ".join(map(str, state.arguments.values())).upper()))
        is_missile = bool(self.owner.flags & flags.MISSILE)
        if node.given.has("field") and all(it[0].isdigit() for it in words):
            return is_missile
        if state.role == "add flags":
            return "RIP" in words or ("MISSILE" in words and not is_missile)
        return "RIP" in words or ("NOCLIP" in words and is_missile)

    def _onward(self, number: int, count: int) -> int | None:
        if self.nodes.is_eternity:
            frame = frame_in_order(self.content, self.content.frame(number).order + count)
        else:
            frame = self.content.frames.get(number + count)
        return frame.number if frame else None

    def _flashes(self, node: Node, weapon: Weapon) -> list[int]:
        offsets = node.flash_offsets()
        if node.spec.jumps == "flash" and "flash" in node.spec.enters:
            offsets = [0] if meanings.leading_integer(node.given.text("flash")) == 0 else []
        elif self.rules.eternity_pointers:
            offsets = [int(it == 1) for it in offsets]
        return list(filter(None, (self._onward(weapon.flash_frame.number, it) for it in offsets)))

    def _effects(self, pointer: Codepointer, node: Node) -> list[Effect]:
        doer = self.owner if isinstance(self.owner, ThingType) else None
        if node.spec.role == "thunk":
            if inner := DECLARED.get(node.given.text("codepointer").lower().removeprefix("a_")):
                return self._thunked(inner, node)
        effects = Call(pointer, node.given, doer).effects(self.rules)
        is_astray = node.for_weapons != (doer is None)
        if is_astray and self.rules.pointers_run_anywhere:
            return [] if doer else effects  # a weapon's runs on the player, and needs one
        if is_astray and effects:
            return [unknown(f"{node.name} is for {'weapons' if doer else 'things'}")]
        return effects

    def _thunked(self, pointer: type[Codepointer], thunk: Node) -> list[Effect]:
        frame, spec = thunk.given.destination("frame").frame, pointer.spec
        given = arguments_on(frame or self.content.null_frame, spec, self.content)
        effects = Call(pointer(given), given, None).effects(self.rules)
        if effects and (self.rules.old_pointers or (spec.arguments and frame is None)):
            return [unknown(f"{thunk.name} runs {spec.name}")]
        return effects
