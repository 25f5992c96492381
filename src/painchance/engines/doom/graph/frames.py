"""Reading a frame of a DeHackEd or EDF game."""

from __future__ import annotations

import re
from dataclasses import dataclass

from painchance.engines.doom import defs
from painchance.engines.doom.actions import arguments as meanings
from painchance.engines.doom.actions import registry
from painchance.engines.doom.actions.arguments import (
    Argument,
    Arguments,
    Destination,
    frame_in_order,
)
from painchance.engines.doom.actions.spec import DECLARED, Spec, WeaponPointer
from painchance.engines.doom.defs import UNIT, Definitions, FrameDef
from painchance.engines.doom.eternity_defs import FIRST_MADE_UP_NUMBER, EdfDefinitions
from painchance.engines.doom.graph.effects import effects_of
from painchance.engines.doom.rules import Rules
from painchance.engines.doom.sim import frames
from painchance.engines.doom.sim.content import Content, Frame, ThingType, Weapon
from painchance.engines.doom.sim.ids import flags
from painchance.model.graph import Effect, Step, unknown

_CHASERS = ("Chase", "VileChase", "HealChase", "Hoof", "Metal", "BabyMetal", "Sor1Chase")
_FLASHERS = ("GunFlash", "FirePistol", "FireShotgun", "FireShotgun2", "FireCGun", "FirePlasma")
_BY_CHANCE = ("RandomJump", "WeaponJump", "Jump")
# Their jumps are not taken while there is a target, and ammunition.
_GUARDS = ("CheckAmmo", "JumpIfNoAmmo", "RefireTo", "GenRefire")
_BORROWERS = ("PlayerThunk", "SpawnAbove")  # whose frame argument is not where the caller goes
_MOST_SWITCHED = 256


def letter(subframe: int) -> str:
    place = subframe & ~defs.BRIGHT
    return chr(ord("A") + place) if 0 <= place <= 28 else f"({place})"


def decimal(fixed: int) -> str:
    """As few digits as give this value back."""
    texts = (f"{fixed / UNIT:.{digits}f}" for digits in range(6))
    return next(it for it in texts if abs(float(it) * UNIT - fixed) < 1)


@dataclass(slots=True)
class FrameReader:
    definitions: Definitions
    stock: Definitions
    content: Content
    rules: Rules
    owner: ThingType | Weapon
    stock_name: str

    def read(self, frame: Frame) -> Step:
        defined = self.definitions.frames.get(frame.number, FrameDef(frame.number, frame.number))
        step = Step(frame, frame.sprite or f"#{frame.sprite_number}", letter(frame.subframe), 0)
        step.tics, step.position = frame.tics, defined.position
        is_made_up = self._is_edf and frame.number >= FIRST_MADE_UP_NUMBER
        step.number = None if is_made_up else frame.number
        marks = (
            ("bright", frame.subframe & defs.BRIGHT),
            ("fast", defined.flags & defs.SKILL5FAST),
        )
        step.keywords = tuple(word for word, is_set in marks if is_set)
        if step.position is None and defined.pointers:
            step.position = defined.pointers[-1].position
        step.stock = self._was(defined)
        if frame.action is None:
            return step
        step.action = frame.action.name.removeprefix("A_")
        spec = registry.find(step.action)
        if spec is None:
            step.arguments = {str(place): it for place, it in enumerate(frame.args, 1)}
            step.effects = [unknown(f"{step.action} is not supported")]
            return step
        given = self._arguments(spec, frame, defined)
        for argument in given.declared.values():
            step.arguments |= self._shown(argument, given, frame)
        if not self._is_edf and registry.missing(spec.name, self.rules):
            step.keywords += (f"inert-in-{self.rules.name}",)
        else:
            self._steer(step, spec, given)
            step.effects = self._deeds(spec, given)
        return step

    @property
    def _is_edf(self) -> bool:
        return isinstance(self.definitions, EdfDefinitions)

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

    def _arguments(self, spec: Spec, frame: Frame, defined: FrameDef) -> Arguments:
        declared = spec.arguments + spec.extras
        if self._is_edf:
            return Arguments(spec.name, declared, {}, frame, self.content)
        taken = {it.slot for it in spec.arguments}
        slots = {slot: it for slot, it in defined.slots.items() if slot in taken}
        return Arguments(spec.name, declared, slots, None, self.content)

    def _shown(self, argument: Argument, given: Arguments, frame: Frame) -> dict[str, str | Frame]:
        """Leaves out an argument that says no more than its default."""
        name, meaning, text = argument.name, argument.meaning, given.text(argument.name)
        if name == "labels":
            first = int(argument.slot[3:])
            targets = [self._find(it, frame) or it.label for it in given.labels_from(first)]
            return {str(place): it for place, it in enumerate(targets, first)}
        if meaning in (meanings.FRAME, meanings.LABEL) and given.name not in _BORROWERS:
            target = self._find(given.destination(name), frame)
            if target and (target.number or name == "frame"):
                return {name: target}
        value = given.value(name) if meanings.is_integer(text) else None
        is_usual = value == argument.default and meaning != meanings.COUNTER
        if not text or (is_usual and name not in ("damage", "dice", "chance", "value")):
            return {}
        if value is None:
            return {name: text}
        if meaning == meanings.THING and (kind := given.kind(name)):
            text = kind.name or text
        elif meaning == meanings.SOUND:
            text = self.definitions.sounds.get(value, text)
        elif meaning in (meanings.FIXED, meanings.FIXED_DEGREES):
            text = decimal(given.number(name))
        elif meaning in (meanings.FLAGS, meanings.FLAGS2):
            known = defs.THING_FLAGS if meaning == meanings.FLAGS else defs.THING_FLAGS2
            text = "|".join(defs.flag_names(value, known)) or text
        elif meaning == meanings.KEYWORD and 0 <= value < len(words := argument.words.split()):
            text = words[value].partition("/")[0].strip("-") or text
        return {name: text}

    def _find(self, destination: Destination, frame: Frame) -> Frame | None:
        if destination.frame is not None or not destination.label:
            return destination.frame
        if destination.is_offset:
            offset = meanings.leading_integer(destination.label)
            return frame_in_order(self.content, frame.order + offset)
        holder: ThingType | Weapon | None = self.owner
        scope, _, label = destination.label.rpartition("::")
        if scope and isinstance(holder, ThingType):
            holder = holder.parent if scope == "super" else self.content.kinds_by_name.get(scope)
        return holder.labels.get(label) if holder else None

    def _steer(self, step: Step, spec: Spec, given: Arguments) -> None:
        name, owner = spec.name, self.owner
        targets = [it for it in step.arguments.values() if isinstance(it, Frame)]
        if "first_frame" in given.declared and targets:
            count = min(given.number("frames"), _MOST_SWITCHED)
            targets = [it for n in range(count) if (it := self._onward(targets[0], n))]
        on_flash = "layer" in given.declared and given.number("layer") == 1
        if name in ("GunFlashTo", "FireCustomBullets") or on_flash:
            step.flashes, targets = targets, []
        if isinstance(owner, Weapon):
            step.flashes = step.flashes or self._flashes(name, given, owner, step.frame)
        step.jumps = targets
        step.forks = bool(targets) and name not in _GUARDS
        if name in _BY_CHANCE and given.number("chance") <= 0:
            step.jumps, step.forks = [], False
        elif targets and name in _BY_CHANCE and given.number("chance") >= 256:
            step.always, step.forks = targets[0], len(step.arguments) > 2
        elif targets and name == "RefireTo":
            step.always = targets[0]
        if name in _CHASERS:
            step.role, step.forks = "chase", True
        elif name in ("ReFire", "CloseShotgun2"):
            step.role = "refire"
        elif name == "WeaponReady":
            step.role = "ready"
        elif name in ("Lower", "Raise"):
            step.forks = True
        elif name == "SelfDestruct" or (name == "Die" and owner.flags & flags.SHOOTABLE):
            step.role = "end"
        step.is_timed = name not in ("SetTics", "WeaponSetTics", "VolcanoSet")
        if name in ("AddFlags", "RemoveFlags", "SetFlags", "UnSetFlags"):
            step.mutates = self._changes_impact(name, " ".join(map(str, step.arguments.values())))

    def _changes_impact(self, name: str, text: str) -> bool:
        """Only gaining a way to hit matters, since every figure is for a hit that lands."""
        owner = self.owner
        if not isinstance(owner, ThingType) or owner.damage == 0:
            return False
        words = set(re.findall(r"\w+", text.upper()))
        if name.endswith("SetFlags") and all(it[0].isdigit() for it in words):
            return bool(owner.flags & flags.MISSILE)
        if name in ("AddFlags", "SetFlags"):
            return "RIP" in words or ("MISSILE" in words and not owner.flags & flags.MISSILE)
        return "RIP" in words or ("NOCLIP" in words and bool(owner.flags & flags.MISSILE))

    def _onward(self, frame: Frame, count: int) -> Frame | None:
        if self._is_edf:
            return frame_in_order(self.content, frame.order + count)
        return self.content.frames.get(frame.number + count)

    def _flashes(self, name: str, given: Arguments, weapon: Weapon, frame: Frame) -> list[Frame]:
        offsets = [0, 1] if name == "FirePlasma" else [0]
        if name == "FireCGun":
            offset = frame.number - frames.CHAINGUN_FIRE
            offsets = [int(offset == 1) if self.rules.eternity_pointers else offset]
        elif name == "FireCustomBullets":
            offsets = [0] if meanings.leading_integer(given.text("flash")) == 0 else []
        elif name not in _FLASHERS:
            return []
        found = (self._onward(weapon.flash_frame, it) for it in offsets)
        return [it for it in found if it and it.number]

    def _deeds(self, spec: Spec, given: Arguments) -> list[Effect]:
        doer = self.owner if isinstance(self.owner, ThingType) else None
        if spec.name == "PlayerThunk" and (inner := registry.find(given.text("codepointer"))):
            return self._thunked(inner, given)
        effects = effects_of(spec, given, doer, self.rules)
        is_astray = issubclass(DECLARED[spec.name.lower()], WeaponPointer) != (doer is None)
        if is_astray and self.rules.pointers_run_anywhere:
            return [] if doer else effects  # a weapon's runs on the player, and needs one
        if is_astray and effects:
            return [unknown(f"{spec.name} is for {'weapons' if doer else 'things'}")]
        return effects

    def _thunked(self, spec: Spec, thunk: Arguments) -> list[Effect]:
        frame = thunk.destination("frame").frame
        declared = spec.arguments + spec.extras
        given = Arguments(spec.name, declared, {}, frame or self.content.null_frame, self.content)
        effects = effects_of(spec, given, None, self.rules)
        if (effects and self.rules.old_pointers) or (spec.arguments and frame is None and effects):
            return [unknown(f"PlayerThunk runs {spec.name}")]
        return effects
