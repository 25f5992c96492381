"""From a user's question to a result."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from painchance.diagnostics import InputError
from painchance.engines.zdoom.duel.rehearsal import Rehearsals
from painchance.engines.zdoom.names import Names, written_name
from painchance.engines.zdoom.pain import length
from painchance.engines.zdoom.pain.dice import PASS, ROLL, LoadedDice, free, with_rolls
from painchance.engines.zdoom.pain.odds import Found, find_odds
from painchance.engines.zdoom.pain.trial import Attack, Rig
from painchance.engines.zdoom.pain.watch import tapped
from painchance.engines.zdoom.sim import flags
from painchance.engines.zdoom.sim.actor import has_flag
from painchance.engines.zdoom.stage import GENERATOR, Stage
from painchance.engines.zdoom.syntax.modifiers import ABSTRACT
from painchance.engines.zdoom.verdict import as_text
from painchance.engines.zdoom.vm.classes import Class
from painchance.model.pain.question import read_question
from painchance.model.pain.result import SKILLS, Subject, flinch_result, flinch_table
from painchance.results.pain import FlinchResult, PainOptions, PainTable

_LATER = 64  # seconds


def pain(rehearsals: Rehearsals, names: Names, monster: str, options: PainOptions) -> FlinchResult:
    names.resolve(str(monster), "monster")
    kind = names.find(str(monster))[0]
    return _answer(rehearsals, names, kind, options, names.remarks(str(monster), kind))


def pain_table(rehearsals: Rehearsals, names: Names, options: PainOptions) -> PainTable:
    rehearsals.stage.require_start()
    kinds = {written_name(it): it for it in names.monsters() if not it.modifiers & ABSTRACT}
    return flinch_table(
        list(kinds), lambda name, asked: _answer(rehearsals, names, kinds[name], asked, []), options
    )


def _answer(
    rehearsals: Rehearsals, names: Names, kind: Class, options: PainOptions, remarks: list[str]
) -> FlinchResult:
    stage, by = rehearsals.stage, options.get("by")
    attack = None if by is None else _attack(stage, names, str(by))
    stage.require_whole(kind)
    _refuse_random_spawner(names, kind)
    question = read_question(options, attack)
    with stage.running(), tapped(kind):
        rig = Rig(rehearsals, kind, attack, question)
        found = find_odds(rig, options.get("progress"))
        odds = found.odds
        subject = Subject(
            name=written_name(kind),
            health=next(iter(rig.healths)),
            rules=stage.rules.name,
            generator=GENERATOR,
            skill_name=_skill_name(rig),
            library=stage.loaded.library.name,
            doubts=stage.doubts(),
            remarks=remarks,
            last_words=[*_on_the_health(rig), *_on_the_clock(rig), *_on_the_method(found)],
            instead=None if odds.expected else _instead(rig),
            leaves=rig.leaves,
            shots_spread=True,
            takes_hits_in_many_ways=True,
        )
        result = flinch_result(subject, question, odds, partial(length.measure, rig))
    return replace(result, at=question.at)


def _attack(stage: Stage, names: Names, text: str) -> Attack:
    names.resolve(text, "fighter")
    kind, named = names.find(text)
    stage.require_whole(kind)
    if named.kind == "weapon":
        return Attack(named.name, "weapon", kind, named.berserk)
    _refuse_random_spawner(names, kind)
    return Attack(named.name, "missile" if has_flag(kind.defaults, flags.MISSILE) else "puff", kind)


def _refuse_random_spawner(names: Names, kind: Class) -> None:
    if choices := names.choices(kind):
        listed = ", ".join(it.name for it in reversed(choices))
        raise InputError(f"{kind.name} is a RandomSpawner: name what it spawns ({listed})")


def _skill_name(rig: Rig) -> str:
    settings = rig.game.settings
    name = as_text(settings.skill.name)
    return SKILLS[2] if name.lower() == "normal" and settings.skill_number == 3 else name


def _instead(rig: Rig) -> str | None:
    state, *others = rig.endings
    return None if state is None or others else rig.labels.name_of(state)


def _on_the_health(rig: Rig) -> Iterator[str]:
    if len(rig.healths) > 1:
        yield f"Its health is random: it was seen from {min(rig.healths)} to {max(rig.healths)}."


def _on_the_clock(rig: Rig) -> Iterator[str]:
    """A timer that starts at zero is still running when the level has just begun."""

    def outcome(at: float | None) -> object:
        later = Rig(rig.rehearsals, rig.kind, rig.attack, replace(rig.question, at=at))
        record = later.play(0, LoadedDice(later.places, with_rolls(PASS, free), 0))
        return record.pains(), record.damage()[1] > 0

    if rig.question.at is None and rig.is_scripted and outcome(None) != outcome(_LATER):
        yield f"This is at the start of a level. It differs later: try --at {_LATER}."


def _on_the_method(found: Found) -> Iterator[str]:
    for place in dict.fromkeys(it.place for it in found.counted if it.place):
        yield f"{place} draws a random number, and every value of it is counted."
    culprit = found.culprit
    if found.odds.exact:
        return
    if culprit is ROLL:
        yield "The odds are sampled, since one flinch bears on the next."
    elif culprit is not None and culprit.place is not None:
        yield f"The odds are sampled: {culprit.place} draws too many random values to count."
    else:
        yield "The odds are sampled, since they depend on too many random numbers to count."
