import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from denota.linking.spelling import identity, is_typo, one_edit_away, search_key, search_keys
from denota.linking.words import split_name


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("custAddrCity", "customer address city"),
        ("ORD_DT", "order date"),
        ("EMPNO", "employee number"),
        ("HTTPStatus", "http status"),
        ("tblInvoice", "invoice"),
        ("no_of_rooms", "number of rooms"),
        ("no_show", "no show"),
        ("valid", "valid"),
        ("Unit Cost (€)", "unit cost €"),
        ("Cafe\u0301_ID", "café id"),
        ("?", "?"),
    ],
)
def test_names_split_into_plain_words(name, words):
    assert " ".join(split_name(name)) == words


@pytest.mark.parametrize(
    "spellings",
    [
        ("São Paulo", "sao paulo", "SAO-PAULO", " Sa\u0303o\xa0Paulo "),
        ("Łódź", "lodz"),
        ("Straße", "STRASSE"),
        ("O’Brien", "O'Brien", "obrien"),
        ("AB-104", "ab 104", "AB104"),
        ("25,000", "25000.0", "+25000"),
        ("555-0101", "555 0101", "(555) 0101"),
        (".5", "0.50"),
    ],
)
def test_spellings_of_one_value_agree(spellings):
    assert len(set(map(identity, spellings))) == len(set(map(search_key, spellings))) == 1


@pytest.mark.parametrize(
    "values",
    [
        ("C", "C++", "C#"),
        ("A", "A+", "A-"),
        ("1-23", "12-3", "123", "1.23", "-123"),
        ("007", "7"),
        ("<18", ">18", "18+", "18%", "$18", "€18"),
        ("काम", "कम"),
        ("かき", "かぎ"),
        ("?", "-"),
    ],
)
def test_marks_that_carry_meaning_keep_values_apart(values):
    assert len(set(map(identity, values))) == len(values)


@given(st.lists(st.text("aZ09 .,-+_?é\0\ud800", max_size=6) | st.text(max_size=4), max_size=6))
@example(["1,000", "é", "É1", "-.5", " "])
def test_keys_made_together_equal_keys_made_singly(texts):
    assert search_keys(texts) == list(map(search_key, texts))


@given(st.text("abc", max_size=4), st.text("abc", max_size=4))
def test_one_edit_away_is_edit_distance_one(key, other):
    assert (other in one_edit_away(key)) == (OSA.distance(key, other) == 1)


@pytest.mark.parametrize(
    "pair", ["Londn/London", "Pairs/Paris", "Pariss/Paris", "Califernia/California", "new zeland/New Zealand"]
)
def test_slips_are_typos(pair):
    assert is_typo(*pair.split("/"))


@pytest.mark.parametrize(
    "pair",
    [
        "Iran/Iraq",
        "Gambia/Zambia",
        "Iceland/Ireland",
        "Daniela/Daniel",
        "Francis/Frances",
        "Building A/Building B",
        "Henry VII/Henry VIII",
        "ABCDE/ABDCE",
        "order 1042/order 1024",
    ],
)
def test_neighbouring_names_and_codes_are_not_typos(pair):
    assert not is_typo(*pair.split("/"))
