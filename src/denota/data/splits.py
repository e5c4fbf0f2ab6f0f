"""Splits that test composition: no structure of the test part is ever trained on.

A random split lets a parser answer by recalling a program and changing its names. A template split (Oren,
Herzig and Berant, 2021) sends all the examples of one abstract template to the same side.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from denota.core.errors import DenotaError


def choose_test_templates(templates: Sequence[str], share: float, pinned: int, seed: int = 0) -> set[str]:
    """Templates that cover as nearly `share` of the examples as a random order allows, and no more.

    `templates` has one for each example. The `pinned` commonest stay in training, since the rest are built
    from what those teach.

    >>> choose_test_templates(["a", "a", "a", "b", "b"], share=0.5, pinned=1)
    {'b'}
    """
    free = Counter(templates).most_common()[pinned:]
    Random(seed).shuffle(free)
    chosen, room = set(), share * len(templates)
    for template, count in free:
        if count <= room:
            chosen.add(template)
            room -= count
    if not chosen:
        raise DenotaError(
            f"No template is left to test on: of {len(set(templates)):,}, {pinned:,} are pinned, "
            f"and no other fits in {share:.0%} of the examples."
        )
    return chosen
