import json
from datetime import date

import pytest

from denota.core.errors import DenotaError
from denota.worlds.fact_files import read_fact_file

RDF_TYPE = "<http://www.w3.org/1999/02/22-rdf-syntax-ns#type>"
KB = {
    "concepts": {"c": {"name": "river"}},
    "entities": {
        "ouse": {
            "name": "Ouse",
            "instanceOf": ["c"],
            "attributes": [{"key": "length", "value": {"type": "quantity", "value": 84.5, "unit": "km"}}],
            "relations": [{"predicate": "passes", "direction": "forward", "object": "york"}],
        },
        "york": {
            "name": "York",
            "relations": [{"predicate": "passes", "direction": "backward", "object": "ouse"}],
        },
    },
}
SAME = {
    "a.tsv": "subject\trelation\tobject\n\nouse\ttype\triver\n"
    "# A note.\nouse\tlength\t84.5\nouse\tpasses\tyork\n",
    "a.nt": f"<x:a/ouse> {RDF_TYPE} <x:a#River> .\n<x:a/ouse> <x:a/passes> <x:a/york> .\n"
    '<x:a/ouse> <x:a/length> "84.5"^^<http://www.w3.org/2001/XMLSchema#double> .',
    "a.ttl": "@prefix : <http://example.org/> .\n:ouse a :River ; :length 84.5 ; :passes :york .",
    "a.pl": ":- dynamic river/1.\nriver(ouse). /* Two\nlines. */ length('ouse',\n 8.45e+1). "
    "% A note.\npasses(ouse, york).",
    "a.json": json.dumps(KB),
}


def read(tmp_path, name, text, encoding="utf-8"):
    if name.endswith((".nt", ".ttl")):
        pytest.importorskip("pyoxigraph")
    (tmp_path / name).write_text(text, encoding, newline="\r\n")
    return read_fact_file(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", SAME)
def test_every_format_gives_the_same_facts(tmp_path, name, encoding):
    facts = read(tmp_path, name, SAME[name], encoding)
    assert facts.members("river") == facts.subjects("passes", "york") == ["ouse"]
    assert facts.values("length", "ouse") == [84.5]


def test_a_class_may_be_typed_in_two_ways(tmp_path):
    assert read(tmp_path, "a.tsv", "a\ttype\troom\nb\tType\tRoom").members("room") == ["a", "b"]


def test_values_keep_their_kinds(tmp_path):
    assert read(tmp_path, "a.tsv", "a\tis\t007\na\tis\t7\na\tis\t8\n8\tis\tb").values("is", "a") == [
        "007",
        7,
        "8",
    ]
    assert read(tmp_path, "a.pl", r"is(a, ['it''s', 'a\'b', -3, []]).").values("is", "a") == [
        ("it's", "a'b", -3, ())
    ]
    turtle = (
        '<#a> <#is> <x:1/b>, <x:2/b>, true, "c"@en, "2024-02-29"^^<http://www.w3.org/2001/XMLSchema#date> .'
    )
    assert read(tmp_path, "a.ttl", turtle).values("is", "a") == [
        "x:1/b",
        "x:2/b",
        True,
        "c",
        date(2024, 2, 29),
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "a\tb\tc\na b c", "line 2: expected a subject"),
        ("a.tsv", "\n", "no triples"),
        ("a.ttl", ":a :b :c .", "neither Turtle nor N-Triples"),
        ("a.pl", "a(b).\nc(X).", "a.pl:2: X is a variable"),
        ("a.pl", "a(b) :- c.", "only facts"),
        ("a.pl", "a(b", "Expected ','"),
        ("a.pl", "a(" + "[" * 100, "nested more than"),
        ("a.json", "[]", "not a KoPL knowledge base"),
        ("a.json", '{"concepts": {}, "entities": {"e": {}}}', "cannot read e: 'name' is missing"),
        ("a.xml", "<a/>", "ends in .tsv"),
    ],
)
def test_a_faulty_file_is_explained(tmp_path, name, text, message):
    with pytest.raises(DenotaError, match=message):
        read(tmp_path, name, text)
