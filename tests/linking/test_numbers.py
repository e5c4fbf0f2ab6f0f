import pytest

from denota.linking.numbers import find_numbers
from denota.linking.words import split_words


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("at least 25,000 people", [25000]),
        ("three or twenty-five", [3, 25]),
        ("over 2k, under 1.5 million", [2000, 1_500_000]),
        ("two hundred and five", [205]),
        ("between one and two hundred", [1, 200]),
        ("between one hundred and two hundred", [100, 200]),
        ("between two thousand and five thousand", [2000, 5000]),
        ("from 10-20, or below -3.5", [10, 20, -3.5]),
        ("the 3rd of a dozen", [3, 12]),
        ("$.50 for 5kg", [0.5, 5]),
        ("five five", [5, 5]),
        ("no digits - at all.", []),
    ],
)
def test_numbers_are_found_as_people_write_them(text, numbers):
    assert list(find_numbers(text, split_words(text)).values()) == numbers
