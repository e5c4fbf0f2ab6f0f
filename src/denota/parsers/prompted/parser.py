"""Ask a language model several times, and let the replies vote by what they return.

A model's words say little about whether it is right, but its mistakes tend to differ while its right
programs agree. So samples are drawn until the first few agree or all are spent. If none is free of faults,
the likeliest is sent back with what is wrong. A parse's score is the log of its votes over those for nothing.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from denota.core.errors import LimitError, NoProgramError, ProgramError, RefusalError
from denota.core.example import Doubt, Example, Parse
from denota.core.protocols import Guidance, Language
from denota.parsers.prompted.chat import Chat, Message, Reply, exchange
from denota.parsers.prompted.examples import ExamplePool
from denota.parsers.prompted.task import ChangeError, Draft, Task

SAMPLES = 5
SHOTS = 3
REPAIRS = 2
QUORUM = 3  # If this many agree, with none against, no more are drawn.

_BENEFIT_OF_THE_DOUBT = 0.5  # Votes that nothing is right, so that one sample alone is never sure.
_FORGONE = 0.5  # A reply this likely would win most votes, so none is held.
_FAULTY_VOTE = 0.2  # What a vote for a likely mistake is worth, once another draft avoids it.
_LONGEST_REPLY = 100_000
_LONGEST_ECHO = 4_000


class PromptedParser:
    def __init__(
        self,
        chat: Chat,
        language: Language[Any],
        examples: Sequence[Example] = (),
        *,
        samples: int = SAMPLES,
        shots: int = SHOTS,
        values: bool = True,
    ) -> None:
        """Without `values`, the model is shown no cell of the world."""
        self.chat, self.language, self.examples = chat, language, ExamplePool(examples)
        self.samples, self.shots, self.values = samples, shots, values

    @property
    def name(self) -> str:
        return self.chat.name

    def open_world(self, source: Any) -> Any:
        return None if source is None and self.language.name != "sql" else self.language.open_world(source)

    def parses(self, utterance: str, world: Any, top: int = SAMPLES) -> Iterator[Parse[Any]]:
        return iter(self.guided_parses(utterance, world, Guidance())[:top])

    def guided_parses(self, utterance: str, world: Any, guidance: Guidance) -> list[Parse[Any]]:
        task = self.task(utterance, world, guidance)
        messages, poll, grammar = self.messages(task), _Poll(task), cache(task.grammar)
        poll.count(self.chat.replies(messages, range(1), grammar), worth=min(QUORUM, self.samples))
        # A local model draws its samples in one batch for little more than the cost of one.
        rounds = [self.samples] if self.chat.constrained else [min(QUORUM, self.samples), self.samples]
        try:
            for wanted in rounds:
                if not poll.is_settled and poll.drawn < wanted:
                    poll.count(self.chat.replies(messages, range(poll.drawn, wanted), grammar))
            for _ in range(REPAIRS):
                if not (fault := poll.fault()):
                    break
                reply, problem = fault
                messages = [
                    *messages,
                    {"role": "assistant", "content": reply[:_LONGEST_ECHO] or "(nothing)"},
                    {"role": "user", "content": f"{problem}\nWrite it again, for: {utterance}"},
                ]
                poll.count(self.chat.replies(messages, range(1), grammar), is_repair=True)
        except LimitError:  # Fewer votes make a less sure answer, which is better than none.
            if not poll.camps:
                raise
        return poll.parses()

    def task(self, utterance: str, world: Any, guidance: Guidance) -> Task:
        kind = Task
        if self.language.name == "sql":
            from denota.parsers.prompted.sql.task import SqlTask

            kind = SqlTask
        return kind(self.language, utterance, world, guidance, self.chat.constrained, self.values)

    def messages(self, task: Task) -> list[Message]:
        """All that the first request holds. The likest example is nearest to the utterance."""
        taught = task.guidance.taught  # The user's own examples take the places of others.
        shown = [*taught, *self.examples.choose(task, max(self.shots - len(taught), 0))]
        return [
            {"role": "system", "content": task.briefing(bool(self.examples))},
            *(message for example in reversed(shown) for message in exchange(*task.show(example))),
            {"role": "user", "content": task.request()},
        ]


@dataclass
class _Camp:
    """The drafts that agree. The least doubted one speaks for them."""

    draft: Draft
    reply: str
    votes: float = 0
    probability: float = 0  # Of the likeliest of its replies. It settles a tie.


class _Poll:
    def __init__(self, task: Task) -> None:
        self._task = task
        self._read: dict[str, Draft | ProgramError | RefusalError] = {}
        self._failures: list[tuple[str, str]] = []  # Each reply, and what is wrong with it.
        self._refusals: list[RefusalError] = []
        self._complained = False
        self.camps: list[_Camp] = []
        self.drawn = 0

    @property
    def is_settled(self) -> bool:
        if self.drawn < QUORUM:
            return False
        return self.drawn in (len(self._refusals), *(camp.votes for camp in self.camps))

    def count(self, replies: Sequence[Reply], worth: int = 1, is_repair: bool = False) -> None:
        """A reply that is both sound and forgone has `worth` votes."""
        for reply in replies:
            outcome, votes = self._outcome(reply), 1
            if isinstance(outcome, RefusalError):
                self._refusals.append(outcome)
            elif isinstance(outcome, ProgramError):
                self._failures.append((reply.text, str(outcome)))
            else:
                draft = replace(outcome, doubts=(*outcome.doubts, *map(_doubt_revision, reply.revisions)))
                if reply.probability >= _FORGONE and not (draft.doubts or draft.complaint):
                    votes = worth
                self._vote(draft, reply, votes)
            self.drawn += 0 if is_repair else votes

    def fault(self) -> tuple[str, str] | None:
        """A reply to send back, and why. A mere complaint is made once: the program may well be right."""
        if self._is_refused or any(not camp.draft.complaint for camp in self.camps):
            return None
        if not self.camps:
            return self._failures[-1 if len(self._failures) > self.drawn else 0]
        if self._complained:
            return None
        self._complained, leader = True, max(self.camps, key=lambda camp: camp.votes)
        return leader.reply, leader.draft.complaint

    def parses(self) -> list[Parse[Any]]:
        if self._is_refused:
            raise self._refusals[0]
        if not self.camps:
            raise NoProgramError(f"The model wrote nothing that can be used. {self._failures[-1][1]}")
        against = _BENEFIT_OF_THE_DOUBT + len(self._refusals) + len(self._failures)
        refused = [Doubt("refusal", str(refusal)) for refusal in self._refusals[:1]]
        parses = []
        for camp in sorted(self.camps, key=lambda camp: -camp.probability):
            draft, score = camp.draft, math.log(self._worth(camp) / against)
            parses.append(Parse(draft.program, score, draft.notes, (*draft.doubts, *refused)))
        return sorted(parses, key=lambda parse: -parse.score)

    @property
    def _is_refused(self) -> bool:
        return len(self._refusals) > sum(camp.votes for camp in self.camps)

    def _outcome(self, reply: Reply) -> Draft | ProgramError | RefusalError:
        if not reply.complete or len(reply.text) > _LONGEST_REPLY:
            return ProgramError("The reply was cut off before its end.")
        if reply.text not in self._read:
            try:
                self._read[reply.text] = self._task.draft(reply.text)
            except ChangeError:
                raise
            except (ProgramError, RefusalError) as error:
                self._read[reply.text] = error
            except (LimitError, RecursionError):
                self._read[reply.text] = ProgramError("The program is too large or too deeply nested.")
        return self._read[reply.text]

    def _vote(self, draft: Draft, reply: Reply, votes: int) -> None:
        camp = next((camp for camp in self.camps if self._task.agree(camp.draft, draft)), None)
        if camp is None:
            self.camps.append(camp := _Camp(draft, reply.text))
        elif _misgivings(draft) < _misgivings(camp.draft):
            camp.draft, camp.reply = draft, reply.text
        camp.votes += votes
        camp.probability = max(camp.probability, reply.probability)

    def _worth(self, camp: _Camp) -> float:
        """A rival may have no real doubt more, or dropping a condition would cure an empty result."""
        rivals = (_misgivings(other.draft) for other in self.camps if not other.draft.complaint)
        is_avoided = camp.draft.complaint and any(rival < _misgivings(camp.draft) + 1 for rival in rivals)
        return camp.votes * (_FAULTY_VOTE if is_avoided else 1)


def _doubt_revision(reason: str) -> Doubt:
    """A wrong alias is a slip. But a name put in place of one that does not exist is a guess."""
    is_guess = reason.startswith("There is no ")
    return Doubt("revised", f"The model was corrected: {reason}", is_guess, 1 if is_guess else 0.2)


def _misgivings(draft: Draft) -> float:
    return sum(doubt.weight for doubt in draft.doubts)
