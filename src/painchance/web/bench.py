"""The workbench's state: the last good save, the answers, and what is to be worked on next."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from typing import Any, TypeVar, get_args

from painchance.project.settings import Settings
from painchance.web.findings import checks_for
from painchance.web.lane import Lane
from painchance.web.messages import End, News, Progress
from painchance.web.playing import Sheet
from painchance.web.question import Answer, LaneName, Question, Saved
from painchance.web.reading import Load, Loaded, Refusal, Roster
from painchance.web.worker import Job

T = TypeVar("T")

_MOST_ANSWERS = 48
# Seconds that a job has to stop in, before its process is killed and must load the mod again.
_WHEN_USELESS = 1.5
_WHEN_IN_THE_WAY = 5.0


@dataclass(slots=True)
class Work:
    job: Job
    done: int = 0
    total: int = 0
    is_cancelled: bool = False


class Bench:
    """It lives in the event loop, and nothing here waits for a worker but `run`."""

    def __init__(self, given: Settings, jobs: int) -> None:
        self.given = given
        self.saved: Saved | None = None
        self.refusal: Refusal | None = None  # of the files as they now are
        self._work: dict[Lane, Work] = {}
        self.is_closing = False
        self._jobs = jobs
        self._load: Load | None = Load(given)
        self._changed: dict[str, None] = {}
        self._games: dict[str, bytes] = {}
        self._answers: dict[Question[Any], Answer[Any]] = {}
        self._pages: dict[object, Sequence[Question[Any]]] = {}
        self._lanes = {name: Lane() for name in get_args(LaneName)}
        self._reader = self._lanes["reading"]
        self._tickets = count(1)
        self._change = asyncio.Event()

    @property
    def is_loading(self) -> bool:
        return self._load is not None

    @property
    def change(self) -> asyncio.Event:
        """Set at the next change of anything."""
        return self._change

    @property
    def work(self) -> list[Work]:
        return [self._work[it] for it in self._lanes.values() if it in self._work]

    def answer(self, question: Question[T]) -> Answer[T]:
        """The same object, for as long as nothing is new."""
        answer = self._answers.pop(question, None) or Answer()
        if self.saved and answer.number != self.saved.number:
            stale, before = answer.stale, answer.before
            if answer.value is not None:
                stale = question.latest(stale, answer.value)
            if answer.digest != self.saved.digest:
                before = stale
            # Whoever stopped a sheet that takes an hour does not want it back at the next save.
            is_off = answer.is_cancelled and isinstance(question, Sheet)
            save = self.saved.number, self.saved.digest
            answer = Answer(*save, is_cancelled=is_off, stale=stale, before=before)
        self._answers[question] = answer
        return answer

    def watch(self, page: object, questions: Sequence[Question[Any]]) -> None:
        """What an open page is waiting for goes first. With no questions, the page has closed."""
        if self._pages.get(page, ()) != questions:
            self._pages[page] = questions
            if not questions:
                del self._pages[page]
            self._tell()

    def reload(self, changed: Iterable[str] = ()) -> None:
        self._changed |= dict.fromkeys(changed)
        self._load = Load(self.given)
        self._tell()

    def cancel(self, ticket: int) -> None:
        for lane, work in self._work.items():
            if work.job.ticket == ticket:
                work.is_cancelled = True
                lane.stop(_WHEN_USELESS)
        self._tell()

    def resume(self) -> None:
        for question, answer in self._answers.items():
            if answer.is_cancelled:
                self._answers[question] = replace(answer, is_cancelled=False)
        if self.refusal and self.refusal.is_cancelled:
            self.reload()
        self._tell()

    def close(self) -> None:
        self.is_closing = True
        self._tell()

    async def run(self) -> None:
        """Until it is cancelled, which ends the workers."""
        try:
            async with asyncio.TaskGroup() as group:
                for lane in self._lanes.values():
                    group.create_task(self._keep_busy(lane))
        finally:
            await asyncio.gather(*(it.close() for it in self._lanes.values()))

    async def _keep_busy(self, lane: Lane) -> None:
        while True:
            await lane.start()
            if (question := self._next(lane)) is None:
                await self._change.wait()
                continue
            saved = self.saved
            wanted = [saved.digest, *[saved.earlier] * (lane is self._reader)] if saved else []
            games: dict[str, bytes | None] = {it: self._games[it] for it in wanted if it}
            job = Job(next(self._tickets), question, saved, games, self._jobs)
            work = self._work[lane] = Work(job)
            self._tell()
            end = await lane.run(job, partial(self._hear, work))
            del self._work[lane]
            if not isinstance(question, Load):
                self._finish(work, end)
            elif question is self._load:
                self._take(end)
            self._tell()

    def _next(self, lane: Lane) -> Question[Any] | None:
        if self._load or not self.saved:
            return self._load if lane is self._reader else None
        asked = [*self._watched(), *self._standing()]
        ours = (it for it in asked if self._lanes[it.lane] is lane)
        return min((it for it in ours if self.answer(it).is_due), key=self._rank, default=None)

    def _standing(self) -> list[Question[Any]]:
        """These are answered at every save, whether a page is open or not."""
        return [Roster(), *checks_for(self.saved.profile), Sheet()] if self.saved else []

    def _watched(self) -> list[Question[Any]]:
        return [it for page in reversed(self._pages.values()) for it in page]

    def _rank(self, question: Question[Any]) -> tuple[bool, ...]:
        return question.is_long, question not in self._watched(), question in self._standing()

    def _tell(self) -> None:
        for lane, work in self._work.items():
            question = work.job.question
            if isinstance(question, Load):
                if question is not self._load:
                    lane.stop(_WHEN_USELESS)
            elif work.job.saved is not self.saved or (self._load and lane is self._reader):
                lane.stop(_WHEN_USELESS)
            elif (best := self._next(lane)) and self._rank(best) < self._rank(question):
                if question.is_long:
                    lane.stop(_WHEN_IN_THE_WAY)
        self._change.set()
        self._change = asyncio.Event()

    def _hear(self, work: Work, message: Progress | News) -> None:
        if isinstance(message, Progress):
            work.done, work.total = message.done, message.total
        elif work.job.saved is self.saved:
            question = work.job.question
            answer = self.answer(question)
            grown = question.grown(answer.value, message.value)
            self._answers[question] = replace(answer, value=grown)
        self._tell()

    def _finish(self, work: Work, end: End) -> None:
        if work.job.saved is not self.saved:
            return
        question = work.job.question
        answer = self.answer(question)
        if not end.is_stopped:
            answer = replace(answer, value=end.value, error=end.error, is_done=True)
        elif work.is_cancelled:
            answer = replace(answer, is_cancelled=True)
        self._answers[question] = answer
        kept = {*self._watched(), *self._standing()}
        for old in [it for it in self._answers if it not in kept][:-_MOST_ANSWERS]:
            del self._answers[old]

    def _take(self, end: End) -> None:
        self._load = None
        if not isinstance(loaded := end.value, Loaded):
            self.refusal = loaded or Refusal(end.error, is_cancelled=end.is_stopped)
            return
        last, changed = self.saved, tuple(self._changed)
        self.refusal, self._changed = None, {}
        head = (last.number + 1 if last else 1), loaded.settings, loaded.profile, loaded.digest
        if last and last.digest == loaded.digest:
            self.saved = Saved(*head, last.earlier, last.changed, last.clock)
            return
        self.saved = Saved(*head, last.digest if last else None, changed, time.strftime("%H:%M:%S"))
        self._games = {last.digest: self._games[last.digest]} if last else {}
        self._games[loaded.digest] = loaded.game
