"""Does long work a step at a time, and only what somebody is waiting for.

Each person who is waiting gets an equal share of the time, for their shortest job.
"""

import logging
import math
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Hashable

from fivedice.coach.asking import Person, asker
from fivedice.coach.steps import Steps

_KEEP_PAUSED_FOR = 300.0
_STEPS_TO_JUDGE_BY = 2  # One alone may have been spent on setting up, or on compiling.

_log = logging.getLogger(__name__)


class Job:
    def __init__(self, steps: Steps[None]) -> None:
        self.asked_at: dict[Person, float] = {}
        self.is_over = False
        self.failure: Exception | None = None
        self._steps = steps
        self._share = 0.0
        self._judged = 0
        self._whole_seconds = math.inf
        self._stepping = threading.Lock()

    @property
    def seconds_left(self) -> float:
        """By its quickest step. A new job has none, so that it is tried at once."""
        if self._judged < _STEPS_TO_JUDGE_BY:
            return 0.0
        return self._whole_seconds * (1 - self._share)

    def step(self, now: Callable[[], float]) -> None:
        with self._stepping:
            began, share = now(), None
            try:
                share = next(self._steps, None)
            except Exception as error:
                self.failure = error
                raise
            finally:
                self.is_over = share is None
            if share is not None and share > self._share:
                pace = (now() - began) / (share - self._share)
                self._whole_seconds = min(self._whole_seconds, pace)
                self._share, self._judged = share, self._judged + 1


class Line:
    """Jobs put their results away themselves. Those who ask for the same key share one job."""

    def __init__(
        self,
        longest: float,
        wanted_for: float,
        now: Callable[[], float] = time.monotonic,
        has_a_thread: bool = sys.platform != "emscripten",
    ) -> None:
        """A job pauses when nobody has asked for it for `wanted_for` seconds.

        Without a thread of its own, it works only when `step` or `finish` is called.
        """
        self.wanted_for, self._longest, self._now = wanted_for, longest, now
        self._needs_a_thread = has_a_thread
        self._jobs: dict[Hashable, Job] = {}
        self._ahead: dict[Person, float] = {}
        """How many seconds more each person has had than the one who has had least."""
        self._lock = threading.Lock()
        """Guards the three above, and is never held during a step."""

    def ask(self, key: Hashable, steps: Steps[None]) -> Job:
        """Have it done in the background. `steps` goes unused if the job is already in line."""
        with self._lock:
            job = self._enter(key, steps)
            if self._needs_a_thread:
                threading.Thread(target=self._work, name="coach", daemon=True).start()
                self._needs_a_thread = False
        return job

    def finish(self, key: Hashable, steps: Steps[None]) -> None:
        """Do it now, on this thread. A failure is raised in the one thread that meets it."""
        with self._lock:
            job = self._enter(key, steps)
        while not job.is_over:
            with self._lock:
                job.asked_at[asker.get()] = self._now()
            job.step(self._now)

    def step(self) -> bool:
        """Take the job whose turn it is a step further. False if none is wanted."""
        with self._lock:
            if not (wishes := self._wishes()):
                return False
            ahead = {person: self._ahead.get(person, 0.0) for person, _job in wishes}
            person, job = min(wishes, key=lambda wish: (ahead[wish[0]], wish[1].seconds_left))
            self._ahead = {each: seconds - ahead[person] for each, seconds in ahead.items()}
        began = self._now()
        try:
            job.step(self._now)
        finally:
            with self._lock:
                self._ahead[person] = self._now() - began
        return True

    def _work(self) -> None:
        while True:
            try:
                self.step()
            except Exception:
                _log.exception("The coach could not be made ready.")
            with self._lock:
                if not self._wishes():
                    self._needs_a_thread = True
                    return

    def _wishes(self) -> list[tuple[Person, Job]]:
        return [(person, job) for job in self._jobs.values() for person in self._waiting_for(job)]

    def _waiting_for(self, job: Job, longer: float = 0.0) -> list[Person]:
        since = self._now() - self.wanted_for - longer
        return [] if job.is_over else [who for who, at in job.asked_at.items() if at >= since]

    def _enter(self, key: Hashable, steps: Steps[None]) -> Job:
        self._jobs = jobs = {
            other: job
            for other, job in self._jobs.items()
            if self._waiting_for(job, longer=_KEEP_PAUSED_FOR)
        }
        if key not in jobs:
            if len(jobs) >= self._longest:
                del jobs[self._least_missed()]
            jobs[key] = Job(steps)
        jobs[key].asked_at[asker.get()] = self._now()
        return jobs[key]

    def _least_missed(self) -> Hashable:
        """A job that nobody wants, or else the longest of whoever wants most."""
        wanted = Counter([asker.get(), *(person for person, _job in self._wishes())])

        def hopelessness(key: Hashable) -> tuple[float, float]:
            job = self._jobs[key]
            fewest = min((wanted[person] for person in self._waiting_for(job)), default=math.inf)
            return fewest, job.seconds_left

        return max(self._jobs, key=hopelessness)
