"""One monster on one skill: from spawning it to its result."""

from __future__ import annotations

import math
from dataclasses import replace

from painchance.diagnostics import InputError
from painchance.engines.quake.pain import reasons, sampling
from painchance.engines.quake.pain.question import Question
from painchance.engines.quake.pain.thresholds import Findings, find_rules
from painchance.engines.quake.sim.level import PLAYER_DISTANCE, Level
from painchance.engines.quake.sim.trials import PainTrial, Volley
from painchance.engines.quake.sim.weapon_trials import WeaponTrial
from painchance.engines.quake.skills import SKILLS
from painchance.engines.quake.vm.state import State
from painchance.results.bands import percent
from painchance.results.pain import Outcome, PainResult, Status

GENERATOR = "quake-15-bit"
TABLE_TRIALS = 4096
WEAPON_TRIALS = 512  # each has hundreds of frames
GLANCES = 8  # spawnings, to see whether it can be hurt and how it lives
LIFE_SECONDS = 10.0
LATER = 30.0


class Study:
    def __init__(self, level: Level, classname: str, skill: int, question: Question) -> None:
        self.program = level.program
        self.classname = classname
        self.skill = skill
        self.question = question
        level.damage_type = question.damage_type
        self.rig = PainTrial(level, question.setup(classname, skill), question.rng_seed)
        self.health: float | None = None

    def unmeasured(self, status: Status, *because: str) -> PainResult:
        question = self.question
        return PainResult(
            monster=self.classname,
            rules=self.rig.level.server.rules.name,
            generator=GENERATOR,
            seed=question.seed,
            trials=0,
            exact=status != "failed",
            skill=self.skill,
            skill_name=SKILLS.names[self.skill],
            damage=question.damage + question.extra / 2,
            damage_taken=0.0,
            outcomes=(),
            because=because,
            status=status,
            health=self.health,
            by=question.by,
            hits=question.hits,
            interval=question.interval,
            at=question.at,
        )

    def run(self, most_trials: int) -> PainResult:
        rig, question = self.rig, self.question
        starts = [rig.start(number, question.at) for number in range(GLANCES)]
        present = [state for state in starts if state.in_use(state.monster)]
        if not present:
            return self.unmeasured(
                "removes-itself", "It removes itself as it spawns. It may need map keys (--set)."
            )
        health = sum(state.get(state.monster, self.program.fields.health) for state in present)
        if 0 < health < 1e30:
            self.health = round(health / len(present), 1)
        if not any(state.can_be_hurt(state.monster) for state in present):
            return self.unmeasured("cannot-be-hurt", self._why_unhurt(present[0]))
        for number, state in enumerate(present):
            rig.learn_ordinary_life(state, number, LIFE_SECONDS)

        firing = self._firing(present)
        most_trials = min(most_trials, WEAPON_TRIALS) if question.weapon else most_trials
        sample = sampling.sample(firing, question.volley, question.at, question.trials, most_trials)
        if question.weapon and sample.dealt:
            question = self.question = replace(question, damage=sample.dealt)
        functions = (
            rig.level.server.settings.damage_function,
            self.program.name(firing.pain_function),
        )
        found = find_rules(rig, question.damage, question.at)
        if not (found.hurt or found.stopped or sample.outcomes or sample.damage_taken):
            return self.unmeasured(
                "cannot-be-hurt",
                "No plain hit takes any of its health. It may need a certain weapon, or a trigger.",
            )
        warnings = []
        if found.stopped:
            warnings.append(f"The search for its rules is incomplete: {found.stopped}.")
        others, fatal = self._other_outcomes(found, sample)
        endless = [item.state for item in (*sample.outcomes, *others) if item.seconds is None]
        because = [
            *reasons.about_hits(question, sample, *functions),
            *reasons.about_arguments(self.program, functions[0]),
            *reasons.about_endings(endless, fatal),
            *reasons.about_rules(found),
        ]
        kills = None
        if question.hits > 1:
            try:
                kills, share = sampling.hits_to_kill(firing, question.volley, question.at)
            except InputError as error:
                warnings.append(f"The hits to kill are not known: {error.cause}.")
            else:
                if share == 0:
                    because.append("However long it goes on, this stream did not kill it.")
                elif share < 1:
                    because.append(
                        f"It outlived the stream in {percent(1 - share)} of the trials; "
                        "the hits to kill are those of the rest."
                    )
        return replace(
            self.unmeasured("stagger-does-not-end" if endless else "measured", *because),
            trials=sample.trials,
            exact=sample.exact,
            damage_taken=sample.damage_taken,
            outcomes=sample.outcomes,
            pain_share=sample.share,
            hits_to_kill=kills,
            other_outcomes=others,
            curve=found.curve,
            first_hit=found.first_hit,
            next_hit=found.next_hit,
            time_rules=tuple(found.time_rules),
            warnings=tuple(warnings),
        )

    def _firing(self, present: list[State]) -> PainTrial:
        """What deals the hits that were asked about. The search for rules uses plain ones."""
        rig, weapon = self.rig, self.question.weapon
        if weapon is None:
            return rig
        widest = max(state.get(state.monster, self.program.fields.size) for state in present)
        half = min(widest / 2, PLAYER_DISTANCE)
        # The spread is only estimated, so he stands a little nearer than it would allow.
        all_land = 0.8 * half / math.tan(math.radians(weapon.arm.spread) or 1e-6)
        distance = max(min(PLAYER_DISTANCE, 0.75 * weapon.arm.reach, all_land), half + 24)
        return WeaponTrial(rig.level, rig.setup, rig.seed, weapon.handling, distance)

    def _why_unhurt(self, state: State) -> str:
        if self.rig.wait(state, 0, state.clock + LATER).can_be_hurt(state.monster):
            return (
                f"It cannot be hurt yet at {state.clock:g} s, but later it can: try a later --at."
            )
        return (
            "It cannot be hurt as it spawns. It may wait for a trigger, or need map keys (--set)."
        )

    def _other_outcomes(
        self, found: Findings, sample: sampling.Sample
    ) -> tuple[tuple[Outcome, ...], frozenset[str]]:
        """Time the staggers that the search met, and that the hits asked about do not bring."""
        others: list[Outcome] = []
        known, fatal = set(sample.animations), sample.fatal
        for animation, damage in found.damage_for.items():
            if animation not in known:
                volley = Volley(float(damage), 0.0, 1, 0.0)
                extra = sampling.sample(self.rig, volley, self.question.at, None, TABLE_TRIALS)
                others += [
                    replace(outcome, damage=damage)
                    for outcome in extra.outcomes
                    if outcome.state.partition(" (")[0] not in known
                ]
                known |= extra.animations
                fatal |= extra.fatal
        return tuple(others), fatal
