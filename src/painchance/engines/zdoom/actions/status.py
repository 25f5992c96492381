"""Flags, variables and other properties that a state can change."""

from __future__ import annotations

from typing import ClassVar, final

from mypy_extensions import i64

from painchance.engines.doom.sim.ids import flags
from painchance.engines.doom.sim.thing import Thing
from painchance.engines.zdoom.actions.spec import SHARED, Declared, Spec
from painchance.engines.zdoom.sim import marks, missiles, states, units
from painchance.engines.zdoom.sim.actor import actor_of
from painchance.engines.zdoom.sim.units import OTHER, fixed, real
from painchance.engines.zdoom.vm import fields
from painchance.engines.zdoom.vm.code import Call


def _set(thing: Thing, bits: i64, on: bool) -> None:
    thing.flags = thing.flags | bits if on else thing.flags & ~bits


@final
class ChangeFlag(Declared):
    spec: ClassVar[Spec] = Spec("A_ChangeFlag", "flagname:flag value", "Sets or clears a flag.")

    def run(self, call: Call) -> None:
        fields.set_flag(call.world, call.thing, call.whole("flagname"), call.switch("value"))


@final
class Unblock(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_NoBlocking A_Fall A_ScreamAndUnblock A_ActiveAndUnblock A_UnsetSolid A_KeenDie",
        "drop=1",
        "Lets others walk over it, and spawns what it drops, except pickups.",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        _set(thing, flags.SOLID, False)
        drops = self.name != "a_unsetsolid" and call.switch("drop")
        for kind, _, chance in call.actor.traits.drops if drops else []:
            if call.world.rng.draw(OTHER) <= chance:
                states.spawn(call.world, kind, thing.x, thing.y, thing.z)


@final
class SetSolid(Declared):
    spec: ClassVar[Spec] = Spec("A_SetSolid", "", "Makes it solid.", SHARED)

    def run(self, call: Call) -> None:
        _set(call.thing, flags.SOLID, True)


@final
class SetShootable(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetShootable A_UnSetShootable",
        "",
        "Lets it be hit, or lets all pass through it.",
        SHARED,
    )

    def run(self, call: Call) -> None:
        on = "unset" not in self.name
        _set(call.thing, flags.SHOOTABLE, on)
        call.actor.put(marks.NONSHOOTABLE, not on)


@final
class SetShield(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetInvulnerable A_UnSetInvulnerable A_SetReflective A_UnSetReflective "
        "A_SetReflectiveInvulnerable A_UnSetReflectiveInvulnerable",
        "",
        "Sets or clears INVULNERABLE, REFLECTIVE or both.",
    )

    def run(self, call: Call) -> None:
        on = "unset" not in self.name
        if "invulnerable" in self.name:
            call.actor.put(marks.INVULNERABLE, on)
        if "reflective" in self.name:
            call.actor.put(marks.REFLECTIVE, on)


@final
class SetFloat(Declared):
    spec: ClassVar[Spec] = Spec("A_SetFloat A_UnsetFloat", "", "Sets or clears FLOAT.")

    def run(self, call: Call) -> None:
        _set(call.thing, flags.FLOAT, "unset" not in self.name)


@final
class SetShadow(Declared):
    spec: ClassVar[Spec] = Spec("A_SetShadow A_ClearShadow", "", "Sets or clears SHADOW.")

    def run(self, call: Call) -> None:
        _set(call.thing, flags.SHADOW, self.name == "a_setshadow")


@final
class Gravity(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Gravity A_NoGravity A_LowGravity", "", "Gives it full gravity, none, or an eighth."
    )

    def run(self, call: Call) -> None:
        _set(call.thing, flags.NOGRAVITY, self.name == "a_nogravity")
        if self.name != "a_nogravity":
            call.actor.gravity = 1.0 if self.name == "a_gravity" else 0.125


@final
class SetGravity(Declared):
    spec: ClassVar[Spec] = Spec("A_SetGravity", "gravity", "Sets its gravity.")

    def run(self, call: Call) -> None:
        call.actor.gravity = max(min(call.real("gravity"), 10.0), 0.0)


@final
class SetNumber(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetSpeed A_SetMass A_SetPainThreshold A_SetHealth",
        "value ptr=0",
        "Sets the property that it names.",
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


@final
class SetName(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetDamageType A_SetSpecies", "value:name", "Sets the property that it names."
    )

    def run(self, call: Call) -> None:
        if self.name == "a_setspecies":
            call.actor.species = call.text("value") or call.actor.traits.species
        else:
            call.actor.damage_type = call.text("value")


@final
class SetTics(Declared):
    spec: ClassVar[Spec] = Spec("A_SetTics", "tics", "Sets how long this state lasts.")

    def run(self, call: Call) -> None:
        tics = max(call.whole("tics"), i64(-1))
        if call.layer is not None:
            call.layer.tics = tics
        else:
            call.thing.tics = tics


@final
class SetUserVar(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetUserVar A_SetUserVarFloat", "varname:variable value", "Sets a user variable."
    )

    def run(self, call: Call) -> None:
        value = (
            float(call.whole("value")) if call.argument("varname").is_whole else call.real("value")
        )
        call.actor.owned().variables[call.text("varname")] = value


@final
class SetUserArray(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetUserArray A_SetUserArrayFloat",
        "varname:variable index value",
        "Sets one element of a user array.",
    )

    def run(self, call: Call) -> None:
        value = (
            float(call.whole("value")) if call.argument("varname").is_whole else call.real("value")
        )
        call.actor.owned().variables[f"{call.text('varname')}[{call.whole('index')}]"] = value


@final
class SetArg(Declared):
    spec: ClassVar[Spec] = Spec("A_SetArg", "pos value", "Sets one of its five arguments.")

    def run(self, call: Call) -> None:
        call.actor.owned().variables[f"args[{call.whole('pos')}]"] = float(call.whole("value"))


@final
class SetScale(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetScale", "scalex scaley=0 !ptr ~usezero", "Sets its scale, which expressions can read."
    )

    def run(self, call: Call) -> None:
        scale = call.real("scalex")
        call.actor.scale_y = call.real("scaley") or scale
        call.actor.scale_x = scale


@final
class SetTranslucent(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_SetTranslucent", "alpha ~style", "Sets its alpha, by which fading is timed."
    )

    def run(self, call: Call) -> None:
        call.actor.alpha = max(min(call.real("alpha"), 1.0), 0.0)


def _step(call: Call, name: str) -> float:
    """ZDoom 2.8.1 keeps alpha in fixed point, so that ten tenths leave a little."""
    amount = call.real(name) or 0.1
    return amount if states.book_of(call.world).modern else real(fixed(amount))


@final
class FadeOut(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_FadeOut", "reduce=0.1 flags=1", "Lowers its alpha, and removes it at 0."
    )

    def run(self, call: Call) -> None:
        call.actor.alpha -= _step(call, "reduce")
        if call.actor.alpha <= 0.0 and call.whole("flags") & 1:
            states.remove(call.world, call.thing)


@final
class FadeIn(Declared):
    spec: ClassVar[Spec] = Spec("A_FadeIn", "reduce=0.1 flags=0", "Raises its alpha.")

    def run(self, call: Call) -> None:
        call.actor.alpha += _step(call, "reduce")
        options = call.whole("flags")
        if call.actor.alpha >= 1.0 and options & 2:
            call.actor.alpha = 1.0
        if call.actor.alpha >= 1.0 and options & 1:
            states.remove(call.world, call.thing)


@final
class FadeTo(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_FadeTo", "target amount=0.1 flags=0", "Moves its alpha toward a value."
    )

    def run(self, call: Call) -> None:
        goal = call.real("target")
        step = _step(call, "amount")
        actor = call.actor
        actor.alpha = max(min(goal, actor.alpha + step), actor.alpha - step)
        if actor.alpha == goal and call.whole("flags") & 1:
            states.remove(call.world, call.thing)


@final
class Countdown(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_Countdown", "", "Counts its reaction time down, and explodes at 0."
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        thing.reaction_time -= 1
        if thing.reaction_time <= 0:
            missiles.explode(call.world, thing, None)
            thing.flags &= ~flags.SKULLFLY


@final
class Freeze(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_FreezeDeath A_GenericFreezeDeath", "", "Leaves a solid, frozen corpse.", SHARED
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        thing.tics = 75 + call.world.rng.draw(OTHER) + call.world.rng.draw(OTHER)
        thing.flags |= flags.SOLID | flags.NOBLOOD
        thing.height = thing.kind.height


@final
class Shatter(Declared):
    spec: ClassVar[Spec] = Spec("A_FreezeDeathChunks A_IceGuyDie", "", "Breaks a frozen corpse up.")

    def run(self, call: Call) -> None:
        if call.thing.player is None:
            states.remove(call.world, call.thing)


@final
class RearrangePointers(Declared):
    spec: ClassVar[Spec] = Spec(
        "A_RearrangePointers",
        "newtarget newmaster=0 newtracer=0 ~flags",
        "Shuffles its target, master and tracer.",
    )

    def run(self, call: Call) -> None:
        thing = call.thing
        target = call.pointer("newtarget") if call.switch("newtarget") else thing.target
        master = call.pointer("newmaster") if call.switch("newmaster") else call.actor.master
        thing.tracer = call.pointer("newtracer") if call.switch("newtracer") else thing.tracer
        thing.target = target
        call.actor.master = master
