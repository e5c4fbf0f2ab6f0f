import gzip
import json

import pytest

from denota.core.errors import SourceError
from denota.core.example import Example
from denota.data.readers import read_examples


def test_our_lines_and_spiders_list_give_the_same_example(tmp_path):
    ours, spider = tmp_path / "a.jsonl", tmp_path / "b.json.gz"
    ours.write_text('{"utterance": "q", "program": "p", "world": "w", "level": 2}\r\n\r\n', "utf-8-sig")
    spider.write_bytes(
        gzip.compress(json.dumps([{"question": "q", "query": "p", "db_id": "w", "level": 2}]).encode())
    )
    assert read_examples(ours) == read_examples(spider) == [Example("q", "p", None, "w", {"level": 2})]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no examples"),
        ('{"utterance": "q", "program": "p"}\n{oops}', "line 2: not JSON"),
        ('{"program": "p"}', '"utterance" is missing'),
        ('{"utterance": "q"}', 'no "program"'),
        ('{"utterance": "q", "program": 3}', "must be text"),
        ("[3]", "item 1: expected an object"),
    ],
)
def test_a_faulty_file_is_named_with_its_place(tmp_path, text, message):
    (tmp_path / "a.jsonl").write_text(text)
    with pytest.raises(SourceError, match=message):
        read_examples(tmp_path / "a.jsonl")


def test_a_query_with_variables_gives_an_example_for_each_sentence(tmp_path):
    record = {
        "query-split": "dev",
        "sql": ['SELECT a FROM t WHERE b = "name1" AND c LIKE "%name10%" AND d > size0 ;'],
        "variables": [{"name": name, "example": "7"} for name in ("name1", "name10", "size0")],
        "sentences": [
            {
                "text": "name1 or name10",
                "variables": {"name1": "o'hare", "name10": "x", "size0": ""},
                "question-split": "test",
            }
        ],
    }
    (tmp_path / "a.json").write_text(json.dumps([record]))
    program = "SELECT a FROM t WHERE b = 'o''hare' AND c LIKE '%x%' AND d > 7"
    splits = {"query-split": "dev", "question-split": "test"}
    assert read_examples(tmp_path / "a.json") == [Example("o'hare or x", program, fields=splits)]
    (tmp_path / "a.json").write_text(json.dumps([record | {"sql": []}]))
    with pytest.raises(SourceError, match="item 1: not a query"):
        read_examples(tmp_path / "a.json")
