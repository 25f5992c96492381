"""What the machine notes about one monster while the mod's code runs. It changes nothing."""

from typing import final

from mypy_extensions import i64

from painchance.engines.quake.vm.program import Program
from painchance.engines.quake.vm.state import State
from painchance.engines.quake.vm.words import word


@final
class Watch:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.hitting = False  # T_Damage is running
        self.numb = False  # skip th_pain: the way to wake a monster without hurting it
        self.pain_depth: i64 = -1  # the depth of the call to th_pain, while that runs

        self.pain_function: i64 = 0  # th_pain, if this hit called it
        self.health_in_pain = 0.0  # before th_pain could heal it
        self.think_writer: i64 = 0  # the last function to write `think` during th_pain
        self.frame_function: i64 = 0  # the last frame function to run during th_pain
        self.frame_written = False
        self.nextthink_written = False
        self.die_called = False
        self.health_at_death = 0.0  # before th_die could change it

        self.activity_called = False
        self.last_frame_function: i64 = 0

    def begin_hit(self) -> None:
        self.hitting = True
        self.pain_depth = -1
        self.pain_function = self.think_writer = self.frame_function = 0
        self.frame_written = self.nextthink_written = self.die_called = False

    def begin_think(self) -> None:
        self.activity_called = False
        self.last_frame_function = 0

    def calling(self, state: State, function: i64, depth: i64) -> bool:
        """A function is about to run with the monster as `self`. False means: skip it."""
        at = self.program.fields
        value = word(function)
        monster: i64 = state.monster
        if not self.hitting:
            if state.is_activity(function):
                self.activity_called = True
        elif value == state.get(monster, at.th_die) and state.get(monster, at.health) <= 0.0:
            self.die_called = True
            self.health_at_death = state.get(monster, at.health)
        elif value == state.get(monster, at.th_pain) and self.pain_depth < 0:
            if self.numb:
                return False
            if not self.pain_function:
                self.health_in_pain = state.get(monster, at.health)
            self.pain_function = function
            self.pain_depth = depth
        return True

    def framed(self, function: i64) -> None:
        """A frame function has set the monster's frame and think."""
        self.last_frame_function = function
        if self.pain_depth >= 0:
            self.frame_function = self.think_writer = function

    def written(self, field: i64, function: i64) -> None:
        """During th_pain, a field was assigned. `field` counts from the monster's first word."""
        at = self.program.fields
        if field == at.think:
            self.think_writer = function
        elif field == at.frame:
            self.frame_written = True
        elif field == at.nextthink:
            self.nextthink_written = True
