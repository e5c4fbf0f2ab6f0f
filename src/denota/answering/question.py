"""A question as it was typed or pasted, made fit to parse."""

import unicodedata

from denota.core.errors import DenotaError, LimitError

MAX_QUESTION_LENGTH = 2_000


def clean_question(question: str) -> str:
    if len(question) > MAX_QUESTION_LENGTH:
        raise LimitError(f"A question may have at most {MAX_QUESTION_LENGTH:,} characters.")
    visible = (
        " " if (kind := unicodedata.category(c)) in ("Cc", "Cs", "Zs") else "" if kind == "Cf" else c
        for c in question
    )
    cleaned = unicodedata.normalize("NFC", "".join(visible)).strip()
    if not any(map(str.isalnum, cleaned)):
        raise DenotaError("The question is empty.")
    return cleaned
