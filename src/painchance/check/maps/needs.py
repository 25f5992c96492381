"""What locks, teleporters and boss actions share: whether the map has what each needs."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import cache

from painchance.check.maps.level import Flaw, Level, Trigger
from painchance.check.maps.space import VOID
from painchance.model.map_rules import CARRIES, Action, BossAction, Words, words_of
from painchance.results.check import NOTE, WARNING

SKILLS = range(1, 6)

_NEAR = 192  # lines that are no further apart belong to one door, or one pad


class Needs:
    def __init__(self, level: Level) -> None:
        self.level = level
        self._reached = cache(level.reached)
        self.brought = cache(level.brought)
        self._words = cache(level.words)

    def reached(self, skill: int) -> set[int]:
        leads = self.level.teleports
        return self._reached(next(it for it in SKILLS if leads[it] == leads[skill]))

    def lacks(self, words: Words, skill: int) -> bool:
        if words & self._words(skill) or words & self.brought(skill):
            return False
        script = self.level.layout.scripts.lower()
        return not any(it.replace("-", "").encode() + b"\0" in script for it in words if script)

    def is_for_multiplayer(self, words: Words) -> bool:
        """For a need that no skill meets."""
        level = self.level
        numbers = {it.editor_number for it in level.layout.things if it.skills and it.modes}
        outcomes = (
            it for each in numbers for it in level.rules.places(level.layout, each, 4) or ()
        )
        return any(words & words_of(it.kind) for it in outcomes)

    def has_boss(self, boss: BossAction, skill: int) -> bool:
        kinds = self.level.kinds(skill)
        able = (it for it in kinds if it.calls_boss_death or not boss.needs_boss_death)
        return bool(boss.boss & self.brought(skill)) or any(boss.boss & words_of(it) for it in able)

    def actions(self, skill: int) -> list[Action]:
        """Those that things and bosses set off."""
        bosses = (it.action for it in self.level.bosses if self.has_boss(it, skill))
        return [*self.level.other_actions(skill), *bosses]

    def moved(self, skill: int, but_for: Iterable[Trigger] = ()) -> set[int]:
        """The sectors that lines and things can move."""
        level, idle = self.level, {it.number for it in but_for}
        lines = (
            it for it in level.triggers if it.number not in idle and it.action.moves != CARRIES
        )
        moved = [level.moved_by(it.action, it.number) for it in lines]
        return {it for each in (*moved, *map(level.moved_by, self.actions(skill))) for it in each}

    def is_met(self, it: Trigger, reached: set[int]) -> bool:
        """Whether the player may come to a line. He can use one from the next sector."""
        edge = self.level.space.edges[it.number]
        if it.action.is_crossed:
            return edge.front in reached and edge.back in reached
        around = self.level.borders[edge.front] if edge.front != VOID else ()
        return edge.front in reached or any({each.front, each.back} & reached for each in around)

    def exits_by_itself(self, skill: int) -> bool:
        """By a thing or a sector, rather than by a line."""
        level = self.level
        sectors = (level.rules.sector_action(level.layout, it) for it in level.layout.sectors)
        return any(it.exits for it in (*self.actions(skill), *sectors))

    def cuts_off_exit(self, skill: int, closed: Iterable[int] = ()) -> bool:
        """True only if there is surely no way to it."""
        exits = [it for it in self.level.triggers if it.action.exits]
        if not exits or self.exits_by_itself(skill):
            return False
        # A voodoo doll can take an exit for him.
        if sum(it.editor_number == 1 for it in self.level.layout.things) > 1:
            return False
        reached = self.level.reached(skill, closed)
        return not any(self.is_met(it, reached) for it in exits)

    def weighed(self, words: Words, varies: bool, severity: str) -> tuple[str, str]:
        """With the doubt, as the end of a sentence. What `varies` by skill is no script's doing."""
        level = self.level
        if source := level.rules.other_source(level.layout, words):
            doubt = f", though {source}"
        elif level.scripts:
            doubt = f", unless {level.scripts} sees to it"
        else:
            return severity, ""
        return WARNING if varies and severity != NOTE else NOTE, doubt

    def groups(
        self, triggers: Iterable[Trigger], key: Callable[[Trigger], Hashable]
    ) -> list[list[Trigger]]:
        """Those that have one key and lie together."""
        groups: dict[Hashable, list[list[Trigger]]] = {}
        for it in triggers:
            (x, y), known = self.level.middle(it.number), groups.setdefault(key(it), [])
            self.level.space.charge(10 * len(known))
            for group in known:
                other_x, other_y = self.level.middle(group[-1].number)
                if max(abs(other_x - x), abs(other_y - y)) <= _NEAR:
                    group.append(it)
                    break
            else:
                known.append([it])
        return [group for each in groups.values() for group in each]

    def flaw(self, code: str, severity: str, it: Trigger, message: str, words: Words) -> Flaw:
        level = self.level
        here, at = level.layout.position_of(it.line), level.middle(it.number)
        return Flaw(code, severity, it.number, message, at, here, needed=words)
