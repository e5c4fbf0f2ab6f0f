"""Finding, applying and setting aside a stored adapter. These adapters are made by hand, and not trained."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

import denota
from denota.answering.adapting import store
from denota.answering.adapting.parser import AdaptedParser
from denota.answering.adapting.store import Adapter, list_columns, read_adapter
from denota.core.errors import SourceError
from denota.parsers.models import BUILTIN_FOLDER
from denota.parsers.neural.onnx_runtime import Patch, digest_graphs

PETS = "CREATE TABLE pet (name TEXT, age INTEGER); INSERT INTO pet VALUES ('Rex', 3), ('Tom', 5);"
QUESTION = "How many pets are there?"


@pytest.fixture
def source(make_sqlite):
    return make_sqlite(PETS)


@pytest.fixture
def session(source):
    with denota.connect(source) as session:
        yield session


@pytest.fixture
def adapter(session):
    nothing = Patch("decoder.onnx", 0, np.zeros((1, 1), np.float16), np.zeros((1, 1), np.float16))
    return Adapter(digest_graphs(BUILTIN_FOLDER), list_columns(session.schema), [nothing])


def change(source, script):
    with closing(sqlite3.connect(source)) as database:
        database.executescript(script)


def why_set_aside(session):
    answer = session.ask(QUESTION)
    assert answer.rows == [(2,)] and session.parser is session.adapter.model
    (note,) = [note for note in answer.notes if "set aside" in note]
    return note


def test_an_open_session_finds_what_another_stores_and_removes(session, source, adapter, shop):
    other = denota.connect(source)
    assert not isinstance(other.parser, AdaptedParser)
    session.adapter.keep(adapter)
    assert isinstance(other.parser, AdaptedParser)
    assert not isinstance(denota.connect(source, adapter=False).parser, AdaptedParser)
    assert not isinstance(denota.connect(shop).parser, AdaptedParser)
    session.adapter.remove()
    assert not isinstance(other.parser, AdaptedParser)


def test_new_rows_keep_it_and_new_columns_set_it_aside_until_they_go(session, source, adapter):
    session.adapter.keep(adapter)
    change(source, "UPDATE pet SET age = 9")
    assert isinstance(session.parser, AdaptedParser)
    change(source, "ALTER TABLE pet RENAME age TO years")
    assert "gained pet.years (number) and lost pet.age (number)" in why_set_aside(session)
    change(source, "ALTER TABLE pet RENAME years TO age")
    assert isinstance(session.parser, AdaptedParser)


def test_hiding_a_column_sets_it_aside(session, source, adapter, tmp_path):
    session.adapter.keep(adapter)
    (tmp_path / "glossary.toml").write_text('hidden = ["pet.age"]')
    assert "lost pet.age" in why_set_aside(denota.connect(source, glossary=tmp_path / "glossary.toml"))


def test_one_for_other_weights_is_set_aside(session, adapter):
    session.adapter.keep(replace(adapter, model="0" * 64))
    assert "the model has changed" in why_set_aside(session)


def test_one_from_a_later_release_is_set_aside_and_left_alone(session, adapter, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(store, "FORMAT", 2)
        session.adapter.keep(adapter)
    assert "format 2" in why_set_aside(session)
    assert session.adapter.path.exists()


def test_no_damage_to_the_file_goes_unnoticed(session, adapter):
    session.adapter.keep(adapter)
    path, random = session.adapter.path, np.random.default_rng(0)
    whole, original = path.read_bytes(), repr(read_adapter(path))
    for at in random.integers(len(whole), size=150):
        path.write_bytes(whole[:at] + bytes([whole[at] ^ 0x55]) + whole[at + 1 :])
        try:
            assert repr(read_adapter(path)) == original
        except SourceError as error:
            assert "damaged" in str(error)
    path.write_bytes(whole[:100])
    assert "damaged" in why_set_aside(session)


def test_a_write_that_fails_leaves_the_earlier_adapter(session, adapter, monkeypatch):
    def fail(_):
        raise OSError(28, "No space left on device")

    session.adapter.keep(replace(adapter, report={"day": "first"}))
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(SourceError, match="No space left"):
        session.adapter.keep(replace(adapter, report={"day": "second"}))
    assert session.parser.adapter.report == {"day": "first"}
    assert list(session.adapter.path.parent.iterdir()) == [session.adapter.path]
    assert session.adapter.path.stat().st_mode & 0o077 == 0


def test_a_dataframe_keeps_its_adapter_for_the_session(adapter):
    session = denota.connect(pytest.importorskip("pandas").DataFrame({"name": ["Rex"]}))
    session.adapter.keep(replace(adapter, columns=list_columns(session.schema)))
    assert session.adapter.path is None and isinstance(session.parser, AdaptedParser)


def test_asking_with_an_adapter_needs_no_training_library(session, source, adapter):
    session.adapter.keep(adapter)
    script = f"""import denota, sys
session = denota.connect(sys.argv[1])
rows = session.ask({QUESTION!r}).rows
print(rows, type(session.parser).__name__, {{"torch", "onnx"}} & set(sys.modules))"""
    done = subprocess.run([sys.executable, "-c", script, source], capture_output=True, text=True, check=True)
    assert done.stdout.strip() == "[(2,)] AdaptedParser set()"


def test_changes_below_half_a_step_survive_on_average():
    graph = bytearray(b"head" + np.full(10_000, 10, np.int8).tobytes() + b"tail")
    patch = Patch("", 4, np.full((100, 1), 0.5, np.float16), np.full((1, 100), -0.5, np.float16))
    patch.apply(graph, np.random.default_rng(0).random(10_000, np.float32))
    assert np.frombuffer(graph[4:-4], np.int8).mean() == pytest.approx(9.75, abs=0.02)
    assert graph[:4] + graph[-4:] == b"headtail"


def test_the_command_shows_and_removes(cli, session, source, adapter):
    assert cli("adapt", source, "--status", "--json").objects[0]["state"] == "none"
    assert cli("adapt", source, "--remove").status == 2
    session.adapter.keep(replace(adapter, model="other"))
    assert "the model has changed" in cli("adapt", source, "--status").out
    assert "set aside" in cli("ask", source, QUESTION).err
    assert "set aside" not in cli("ask", source, QUESTION, "--no-adapter").err
    assert cli("adapt", source, "--remove", "--json").objects == [{"removed": True}]
    assert not session.adapter.path.exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--minutes", "0"], "minutes must be"),
        (["--synthesized", "-1"], "synthesized must be"),
        (["--model", "openai:any"], "cannot be adapted"),
        (["--examples", "absent.jsonl"], "Cannot read absent.jsonl"),
        (["--status", "--remove"], "only one"),
        (["--synthesized", "0"], "too few"),
    ],
)
def test_bad_input_is_refused_before_any_training(cli, source, options, message):
    pytest.importorskip("torch")
    finished = cli("adapt", source, *options)
    assert finished.status == 2 and message in finished.err


def test_examples_of_another_source_are_named_as_the_cause(cli, source, tmp_path):
    pytest.importorskip("torch")
    line = json.dumps({"utterance": "how many ships", "program": "SELECT COUNT(*) FROM ship"})
    (tmp_path / "ships.jsonl").write_text(line)
    finished = cli("adapt", source, "--examples", tmp_path / "ships.jsonl")
    assert finished.status == 2 and "None of the examples" in finished.err and "ship" in finished.err
