"""What a reader must be told, lest he take a duel's numbers for something that they are not."""

from __future__ import annotations

from collections.abc import Iterator

from painchance.duel.job import DuelJob
from painchance.engines.doom.defs import UNIT
from painchance.engines.doom.duel import fight, staging
from painchance.engines.doom.eternity_defs import EdfDefinitions
from painchance.engines.doom.graph import reach
from painchance.engines.doom.link.eternity.reach import heirs_of
from painchance.engines.doom.names import is_monster, thing_names
from painchance.engines.doom.sim.content import Content
from painchance.engines.doom.sim.ids import flags
from painchance.model.setup import DuelSetup
from painchance.model.tally import Tally


def notes_on_outcomes(setting: DuelSetup, tally: Tally) -> Iterator[str]:
    def fights(sign: int) -> str:
        count = sum(n for notes, n in tally.notes.items() if notes & sign)
        return f"{count} of {tally.trials} fights" if count else ""

    if timeouts := tally.outcomes[fight.TIMED_OUT]:
        yield (
            f"{timeouts} of {tally.trials} fights reached the limit of {setting.max_seconds:g} s. "
            "They count as they stood then, so shots and time are too low for a kill."
        )
    if tally.outcomes[fight.B_WON] and setting.a.weapon:
        yield "A fight that the player lost counts as it stood when he fell."
    if share := fights(fight.NEVER_FIRED):
        yield f"In {share} no shot was ever fired."
    if share := fights(fight.UNPROVOKED):
        yield (
            f"In {share} the opening shots left a monster unprovoked, to join in only if hit "
            "later. Under the mbf and mbf21 rules every monster seeks the other side."
        )
    if fights(fight.LET_GO):
        yield "This weapon fires on release: the player lets go once its frames start to repeat."
    if share := fights(fight.TOOK_OVER):
        yield f"In {share} a monster left the world alive, and what it had spawned took its place."


def notes_on_fighters(plan: DuelJob, staged: staging.Staging, content: Content) -> Iterator[str]:
    setting, definitions, rules = plan.setting, plan.ring.definitions, plan.ring.rules
    things = definitions.things
    names = thing_names(definitions)
    a, b = (list(dict.fromkeys(side.things)) for side in (setting.a, setting.b))
    for number in dict.fromkeys(a + b):
        thing = things[number]
        if not thing.flags & flags.SHOOTABLE:
            yield f"{names[number]} is not SHOOTABLE when it spawns."
        if setting.a.weapon and thing.flags & flags.FRIEND and rules.friends:
            yield f"{names[number]} is the player's friend, and fights back only when he hurts it."
        if a and thing.flags2 & flags.DMGIGNORED and not rules.friends:
            yield f"No monster strikes back at {names[number]}, which has DMGIGNORED."
        dying = reach.sequence(definitions, [thing.death_frame, thing.gib_frame])
        left = {made for frame in dying for made in reach.made_by(frame)} & things.keys()
        if isinstance(definitions, EdfDefinitions):
            left |= heirs_of(content, number) & things.keys()
        if heirs := [names[made] for made in sorted(left) if is_monster(things[made])]:
            yield f"{names[number]} is beaten when it dies, though it leaves {', '.join(heirs)}."
    for one, other in ((one, other) for one in a for other in b):
        allied = content.kind(one).alliances & content.kind(other).alliances
        if allied or staging.are_one_species(definitions, one, other):
            if staging.fires_missiles(definitions, [one, other]):
                pair = " and ".join(dict.fromkeys([names[one], names[other]]))
                yield f"Missiles do no direct harm within a species ({pair})."
    if (
        setting.a.weapon is None
        and not rules.friends
        and len(setting.a.things + setting.b.things) > 2
    ):
        yield f"Under the {rules.name} rules, one whose foe has died fights on only if hit."
    extent = staged.weapon_range
    if setting.stance == "pinned" and extent <= staging.MELEE:
        within = extent + max(things[number].radius for number in b) // UNIT
        if staged.distance >= within:
            yield f"Pinned, this weapon cannot reach: it needs a distance under {within}."
