"""Flags, variables and other properties that a state can change."""

from __future__ import annotations

from typing import ClassVar

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.fixed.actions.spec import SHARED, Declared, Spec
from painchance.engines.zdoom.fixed.sim import marks, missiles, states, units
from painchance.engines.zdoom.fixed.sim.actor import actor_of
from painchance.engines.zdoom.fixed.sim.units import OTHER, fixed, real
from painchance.engines.zdoom.fixed.vm import fields
from painchance.engines.zdoom.fixed.vm.code import Call


def _set(thing: Thing, bits: i64, on: bool) -> None:
    thing.flags = thing.flags | bits if on else thing.flags & ~bits


class ChangeFlag(Declared):
    spec: ClassVar = Spec(
        "A_ChangeFlag", "Sets or clears a flag.", signature="flagname:flag value", role="add flags"
    )

    def run(self, call: Call) -> None:
        fields.set_flag(call.world, call.thing, call.whole("flagname"), call.switch("value"))


class Unblock(Declared):
    spec: ClassVar = Spec(
        "A_NoBlocking A_Fall A_ScreamAndUnblock A_ActiveAndUnblock A_UnsetSolid A_KeenDie",
        "Lets others walk over it, and spawns what it drops, except pickups.",
        signature="drop=1",
        variants=(Spec("A_NoBlocking A_Fall", traits=("idle",)),),
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        _set(thing, flags.SOLID, False)
        drops = self.name != "a_unsetsolid" and call.switch("drop")
        for kind, _, chance in call.actor.traits.drops if drops else []:
            if call.world.rng.draw(OTHER) <= chance:
                states.spawn(call.world, kind, thing.x, thing.y, thing.z)


class SetSolid(Declared):
    spec: ClassVar = Spec("A_SetSolid", "Makes it solid.", effect=SHARED)

    def run(self, call: Call) -> None:
        _set(call.thing, flags.SOLID, True)


class SetShootable(Declared):
    spec: ClassVar = Spec(
        "A_SetShootable A_UnSetShootable",
        "Lets it be hit, or lets all pass through it.",
        effect=SHARED,
    )

    def run(self, call: Call) -> None:
        on = "unset" not in self.name
        _set(call.thing, flags.SHOOTABLE, on)
        call.actor.put(marks.NONSHOOTABLE, not on)


class SetShield(Declared):
    spec: ClassVar = Spec(
        "A_SetInvulnerable A_UnSetInvulnerable A_SetReflective A_UnSetReflective "
        "A_SetReflectiveInvulnerable A_UnSetReflectiveInvulnerable",
        "Sets or clears INVULNERABLE, REFLECTIVE or both.",
    )

    def run(self, call: Call) -> None:
        on = "unset" not in self.name
        if "invulnerable" in self.name:
            call.actor.put(marks.INVULNERABLE, on)
        if "reflective" in self.name:
            call.actor.put(marks.REFLECTIVE, on)


class SetFloat(Declared):
    spec: ClassVar = Spec("A_SetFloat A_UnsetFloat", "Sets or clears FLOAT.")

    def run(self, call: Call) -> None:
        _set(call.thing, flags.FLOAT, "unset" not in self.name)


class SetShadow(Declared):
    spec: ClassVar = Spec("A_SetShadow A_ClearShadow", "Sets or clears SHADOW.")

    def run(self, call: Call) -> None:
        _set(call.thing, flags.SHADOW, self.name == "a_setshadow")


class Gravity(Declared):
    spec: ClassVar = Spec(
        "A_Gravity A_NoGravity A_LowGravity", "Gives it full gravity, none, or an eighth."
    )

    def run(self, call: Call) -> None:
        _set(call.thing, flags.NOGRAVITY, self.name == "a_nogravity")
        if self.name != "a_nogravity":
            call.actor.gravity = 1.0 if self.name == "a_gravity" else 0.125


class SetGravity(Declared):
    spec: ClassVar = Spec("A_SetGravity", "Sets its gravity.", signature="gravity")

    def run(self, call: Call) -> None:
        call.actor.gravity = max(min(call.real("gravity"), 10.0), 0.0)


class SetNumber(Declared):
    spec: ClassVar = Spec(
        "A_SetSpeed A_SetMass A_SetPainThreshold A_SetHealth",
        "Sets the property that it names.",
        signature="value ptr=0",
    )

    def run(self, call: Call) -> None:
        value = call.real("value")
        thing = call.pointer("ptr")
        if thing is None:
            return
        if self.name == "a_setspeed":
            actor_of(thing).speed = value
        elif self.name == "a_setmass":
            actor_of(thing).mass = units.whole(value)
        elif self.name == "a_setpainthreshold":
            actor_of(thing).pain_threshold = units.whole(value)
        else:
            thing.health = max(units.whole(value), i64(1))


class SetName(Declared):
    spec: ClassVar = Spec(
        "A_SetDamageType A_SetSpecies", "Sets the property that it names.", signature="value:name"
    )

    def run(self, call: Call) -> None:
        if self.name == "a_setspecies":
            call.actor.species = call.text("value") or call.actor.traits.species
        else:
            call.actor.damage_type = call.text("value")


class SetTics(Declared):
    spec: ClassVar = Spec(
        "A_SetTics", "Sets how long this state lasts.", signature="tics", role="set tics"
    )

    def run(self, call: Call) -> None:
        tics = max(call.whole("tics"), i64(-1))
        if call.layer is not None:
            call.layer.tics = tics
        else:
            call.thing.tics = tics


class SetUserVar(Declared):
    spec: ClassVar = Spec(
        "A_SetUserVar A_SetUserVarFloat",
        "Sets a user variable.",
        signature="varname:variable value",
    )

    def run(self, call: Call) -> None:
        value = (
            float(call.whole("value")) if call.argument("varname").is_whole else call.real("value")
        )
        call.actor.owned().variables[call.text("varname")] = value


class SetUserArray(Declared):
    spec: ClassVar = Spec(
        "A_SetUserArray A_SetUserArrayFloat",
        "Sets one element of a user array.",
        signature="varname:variable index value",
    )

    def run(self, call: Call) -> None:
        value = (
            float(call.whole("value")) if call.argument("varname").is_whole else call.real("value")
        )
        call.actor.owned().variables[f"{call.text('varname')}[{call.whole('index')}]"] = value


class SetArg(Declared):
    spec: ClassVar = Spec("A_SetArg", "Sets one of its five arguments.", signature="pos value")

    def run(self, call: Call) -> None:
        call.actor.owned().variables[f"args[{call.whole('pos')}]"] = float(call.whole("value"))


class SetScale(Declared):
    spec: ClassVar = Spec(
        "A_SetScale",
        "Sets its scale, which expressions can read.",
        signature="scalex scaley=0 !ptr ~usezero",
    )

    def run(self, call: Call) -> None:
        scale = call.real("scalex")
        call.actor.scale_y = call.real("scaley") or scale
        call.actor.scale_x = scale


class SetTranslucent(Declared):
    spec: ClassVar = Spec(
        "A_SetTranslucent", "Sets its alpha, by which fading is timed.", signature="alpha ~style"
    )

    def run(self, call: Call) -> None:
        call.actor.alpha = max(min(call.real("alpha"), 1.0), 0.0)


def _step(call: Call, name: str) -> float:
    """ZDoom 2.8.1 keeps alpha in fixed point, so that ten tenths leave a little."""
    amount = call.real(name) or 0.1
    return amount if states.book_of(call.world).modern else real(fixed(amount))


class FadeOut(Declared):
    spec: ClassVar = Spec(
        "A_FadeOut", "Lowers its alpha, and removes it at 0.", signature="reduce=0.1 flags=1"
    )

    def run(self, call: Call) -> None:
        call.actor.alpha -= _step(call, "reduce")
        if call.actor.alpha <= 0.0 and call.whole("flags") & 1:
            states.remove(call.world, call.thing)


class FadeIn(Declared):
    spec: ClassVar = Spec("A_FadeIn", "Raises its alpha.", signature="reduce=0.1 flags=0")

    def run(self, call: Call) -> None:
        call.actor.alpha += _step(call, "reduce")
        options = call.whole("flags")
        if call.actor.alpha >= 1.0 and options & 2:
            call.actor.alpha = 1.0
        if call.actor.alpha >= 1.0 and options & 1:
            states.remove(call.world, call.thing)


class FadeTo(Declared):
    spec: ClassVar = Spec(
        "A_FadeTo", "Moves its alpha toward a value.", signature="target amount=0.1 flags=0"
    )

    def run(self, call: Call) -> None:
        goal = call.real("target")
        step = _step(call, "amount")
        actor = call.actor
        actor.alpha = max(min(goal, actor.alpha + step), actor.alpha - step)
        if actor.alpha == goal and call.whole("flags") & 1:
            states.remove(call.world, call.thing)


class Countdown(Declared):
    spec: ClassVar = Spec("A_Countdown", "Counts its reaction time down, and explodes at 0.")

    def run(self, call: Call) -> None:
        thing = call.thing
        thing.reaction_time -= 1
        if thing.reaction_time <= 0:
            missiles.explode(call.world, thing, None)
            thing.flags &= ~flags.SKULLFLY


class Freeze(Declared):
    spec: ClassVar = Spec(
        "A_FreezeDeath A_GenericFreezeDeath", "Leaves a solid, frozen corpse.", effect=SHARED
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        thing.tics = 75 + call.world.rng.draw(OTHER) + call.world.rng.draw(OTHER)
        thing.flags |= flags.SOLID | flags.NOBLOOD
        thing.height = thing.kind.height


class Shatter(Declared):
    spec: ClassVar = Spec("A_FreezeDeathChunks A_IceGuyDie", "Breaks a frozen corpse up.")

    def run(self, call: Call) -> None:
        if call.thing.player is None:
            states.remove(call.world, call.thing)


class RearrangePointers(Declared):
    spec: ClassVar = Spec(
        "A_RearrangePointers",
        "Shuffles its target, master and tracer.",
        signature="newtarget newmaster=0 newtracer=0 ~flags",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        target = call.pointer("newtarget") if call.switch("newtarget") else thing.target
        master = call.pointer("newmaster") if call.switch("newmaster") else call.actor.master
        thing.tracer = call.pointer("newtracer") if call.switch("newtracer") else thing.tracer
        thing.target = target
        call.actor.master = master
