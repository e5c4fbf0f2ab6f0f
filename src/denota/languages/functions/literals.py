"""Numbers, dates and times of day. Programs write the last two as ISO text: '2025-03-04' and '15:30'."""

import math
import re
from collections.abc import Iterator
from datetime import date, time, timedelta
from random import Random
from typing import Any

from denota.languages.functions.programs import Value, Written
from denota.languages.functions.types import class_of
from denota.languages.functions.vocabulary import Drawn, Mention, Sentence, Vocabulary
from denota.linking.numbers import find_numbers
from denota.linking.periods import MONTH_NAMES, Period, find_periods, read_period

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTH = rf"(?:{'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in MONTH_NAMES)}|Sept)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_YEARLESS = re.compile(rf"\b(?:{_MONTH}\.? (?:the )?{_DAY}|{_DAY} (?:of )?{_MONTH})\b", re.IGNORECASE)
_CLOCK = re.compile(
    r"\b(?P<named>noon|midday|midnight)\b|(?<![\w:.])(?P<hour>[0-9]{1,2})(?:[:.](?P<minute>[0-9]{2}))?"
    r"(?:\s*(?P<half>[ap])\.?m\b|\s+(?P<clock>o.?clock)\b|\b(?![.,:/-][0-9]))",
    re.IGNORECASE,
)
_BEFORE_AN_HOUR = ("at", "by", "from", "until", "till", "before", "after")


class Numbers(Vocabulary):
    @property
    def whole(self) -> bool:
        return issubclass(class_of(self.type.origin), int)

    @property
    def pattern(self) -> str:  # type: ignore[override]
        return r"-?(0|[1-9][0-9]{0,17})" + ("" if self.whole else r"(\.[0-9]{1,12})?")

    def holds(self, written: Written) -> bool:
        return type(written) is int or (type(written) is float and not self.whole and math.isfinite(written))

    def find(self, sentence: Sentence) -> Iterator[Mention]:
        for (first, last), number in find_numbers(sentence.text, sentence.words).items():
            if self.holds(number):
                yield Mention(Value(number), str(number), tuple(range(first, last + 1)))

    def draw(self, random: Random, today: date) -> Drawn:
        number: float = random.randint(1, random.choice((10, 30, 100)))
        if not self.whole and random.random() < 0.2:
            number += 0.5
        return Drawn(number, str(number))


class _IsoText(Vocabulary):
    def holds(self, written: Written) -> bool:
        if not isinstance(written, str) or not re.fullmatch(self.pattern, repr(written)):
            return False
        try:
            self.meaning(written)
        except ValueError:
            return False
        return True

    def meaning(self, written: Any) -> Any:
        return class_of(self.type.origin).fromisoformat(written)


class Dates(_IsoText):
    pattern = r"'[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])'"

    def find(self, sentence: Sentence) -> Iterator[Mention]:
        """A weekday is the next one after today, and a date without a year is in this year."""
        today, taken = sentence.today, set[int]()

        def mention(day: date, words: tuple[int, ...], assumed: bool) -> Mention:
            said = sentence.between(words[0], words[-1])
            return Mention(Value(str(day)), said, words, note=f"Took {said!r} for {day}." if assumed else "")

        for (first, last), period in find_periods(sentence.text, sentence.words, today).items():
            words = tuple(range(first, last + 1))
            if isinstance(period, Period) and period.end - period.start == timedelta(1):
                taken.update(words)
                yield mention(period.start, words, period.relative)
            elif not isinstance(period, Period) and period.part == "weekday" and len(period.numbers) == 1:
                ahead = (period.numbers[0] - today.isoweekday() - 1) % 7 + 1
                if first and sentence.words[first - 1].text.lower() == "last":
                    ahead -= 14 if ahead == 7 else 7
                yield mention(today + timedelta(ahead), words, True)
        for found in _YEARLESS.finditer(sentence.text):
            words, day = sentence.places(*found.span()), read_period(f"{found[0]} {today.year}", today)
            if isinstance(day, Period) and taken.isdisjoint(words):
                yield mention(day.start, words, True)

    def draw(self, random: Random, today: date) -> Drawn:
        ahead = random.choice((random.randint(0, 1), random.randint(1, 7), random.randint(8, 300)))
        day = today + timedelta(ahead)
        month, year = MONTH_NAMES[day.month - 1], f" {day.year}" * (day.year != today.year)
        if ahead > 7:
            ways = [f"{month} {day.day}{year}", f"{day.day} {month}{year}", str(day)]
        else:
            ways = [_WEEKDAYS[day.weekday()] if ahead > 1 else ("today", "tomorrow")[ahead]]
        return Drawn(str(day), random.choice(ways))


class Times(_IsoText):
    pattern = r"'([01][0-9]|2[0-3]):[0-5][0-9]'"

    def find(self, sentence: Sentence) -> Iterator[Mention]:
        """An hour that could be in either half of the day is offered in both, as a guess."""
        for found in _CLOCK.finditer(sentence.text):
            words, minute = sentence.places(*found.span()), int(found["minute"] or 0)
            introduced = words[0] and sentence.words[words[0] - 1].text.lower() in _BEFORE_AN_HOUR
            if found["named"]:
                hours = [0 if found["named"].lower() == "midnight" else 12]
            elif found["half"]:
                hours = [int(found["hour"]) % 12 + 12 * (found["half"] in "pP")] * (int(found["hour"]) <= 12)
            elif found["clock"] or introduced or ":" in found[0]:
                hour = int(found["hour"])
                hours = [hour] if hour > 12 or found["hour"][0] == "0" else [hour % 12, hour % 12 + 12]
            else:
                continue
            for hour in hours:
                if hour < 24 and minute < 60:
                    said = f"{hour % 12 or 12} {'am' if hour < 12 else 'pm'}"
                    yield Mention(Value(f"{time(hour, minute):%H:%M}"), said, words, exact=len(hours) == 1)

    def draw(self, random: Random, today: date) -> Drawn:
        hour, minute = random.randint(5, 23), random.choice((0, 0, 0, 15, 30, 45))
        spoken = f"{hour % 12 or 12}{f':{minute}' if minute else ''}{random.choice(('', ' '))}"
        written = f"{time(hour, minute):%H:%M}"
        return Drawn(written, random.choice((written, *[spoken + ("am" if hour < 12 else "pm")] * 2)))
