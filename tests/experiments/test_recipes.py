import json
import shutil
from dataclasses import replace
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

torch = pytest.importorskip("torch")

from transformers import BertConfig, BertModel, BertTokenizerFast  # noqa: E402

from denota.core.errors import DenotaError, RefusalError  # noqa: E402
from denota.core.example import Example  # noqa: E402
from denota.core.protocols import load_grammar_language  # noqa: E402
from denota.data.sampling import abstract_template, program_tree  # noqa: E402
from denota.experiments import evaluation  # noqa: E402
from denota.experiments.loading import Loader  # noqa: E402
from denota.experiments.recipe import read_recipe  # noqa: E402
from denota.languages.sql.text import read_sql  # noqa: E402
from denota.training import train as training  # noqa: E402

PAIRS = [
    *((f"all {table}", f"SELECT * FROM {table}") for table in ("cities", "orders", "products", "customers")),
    *((f"how many {table}", f"SELECT COUNT(*) FROM {table}") for table in ("cities", "orders")),
]


@pytest.fixture
def write(tmp_path, shop):
    """Writes a recipe beside a file of examples and a folder of three worlds, and gives its path."""
    (tmp_path / "worlds").mkdir()
    for name in ("shop_a", "shop_b", "other"):
        shutil.copy(shop, tmp_path / "worlds" / f"{name}.sqlite")
    lines = (json.dumps({"utterance": text, "program": sql, "world": "other"}) for text, sql in PAIRS)
    (tmp_path / "real.jsonl").write_text("\n".join(lines))

    def write(text):
        (tmp_path / "recipe.toml").write_text(f"language = 'sql'\n{text}")
        return tmp_path / "recipe.toml"

    return write


@pytest.fixture
def staged(tmp_path):
    folder = tmp_path / "encoder"
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "all", "how", "many"]
    BertTokenizerFast(vocab={piece: number for number, piece in enumerate(pieces)}).save_pretrained(folder)
    shape = {"hidden_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 8}
    BertModel(BertConfig(vocab_size=len(pieces), **shape)).save_pretrained(folder)
    return f"""
        settings = {{ epochs = 1, width = 16, layers = 1, encoder = '{folder}' }}
        split = {{ test_share = 0.4, pinned = 1 }}
        train = {{ examples = 'real.jsonl', world = 'worlds', part = 'train' }}
        score = {{ examples = 'real.jsonl', world = 'worlds', part = 'test', mode = 'source' }}
        [[stage]]
        name = 'first'
        settings = {{ epochs = 2 }}
        [[stage.train]]
        world = 'worlds/other.sqlite'
        synthesize = {{ count = 80 }}
        sample = {{ size = 6 }}
    """


def template(example):
    return example.program and abstract_template(program_tree(read_sql(example.program)))


@pytest.mark.parametrize(
    ("top", "chosen", "worlds"),
    [
        ("", "worlds = ['shop_*']", {"shop_a", "shop_b"}),
        ("", "worlds_of = 'real.jsonl'", {"other"}),
        ("exclude = ['other']\nhold_out = ['shop_a']", "worlds = ['*']", {"shop_b"}),
    ],
)
def test_synthesis_keeps_to_the_worlds_that_are_named(write, top, chosen, worlds):
    path = write(f"{top}\n[[train]]\nworld = 'worlds'\nsynthesize = {{ count = 5, {chosen} }}")
    recipe = read_recipe(path, path.parent)
    assert sorted(item.example.world for item in Loader(recipe).training(recipe.train)) == sorted(
        [*worlds] * 5
    )


def test_no_stage_sees_a_template_of_the_test_part(write, staged, tmp_path):
    def synthesized(recipe):
        return {template(item.example) for item in Loader(recipe).training(recipe.stage[0].train)}

    whole = staged.replace("sample = { size = 6 }", "").replace("count = 80", "count = 400")
    recipe = read_recipe(write(whole), tmp_path)
    tested = {template(example) for example, _ in Loader(recipe).scoring(recipe.score[0])}
    assert tested == {"select(aggregate(star), from(table))"}
    assert not tested & {template(item.example) for item in Loader(recipe).training(recipe.train)}
    unsplit = replace(recipe, train=[], score=[])
    assert synthesized(unsplit) - synthesized(recipe) == tested


def test_each_stage_starts_from_the_last_and_is_trained_once(write, staged, tmp_path, cli, monkeypatch):
    calls, train = [], training.train

    def watch(items, language, folder, settings, resume):
        calls.append((len(items), folder.name, settings.epochs, settings.start_from))
        return train(items, language, folder, settings, resume)

    monkeypatch.setattr(training, "train", watch)
    out = tmp_path / "out"
    for _ in range(2):
        assert cli("run", write(staged), "--out", out).status == 0
        shutil.rmtree(out / "stages", ignore_errors=True)
    assert calls == [(6, "first", 2, ""), (4, "trained", 1, str(out / "stages" / "first"))]
    assert json.loads((out / "trained" / "model.json").read_text())["width"] == 16


def test_a_study_plots_each_sampler_and_reuses_scores_until_an_edit(write, staged, tmp_path, cli):
    text, out = staged + "[study]\nsizes = [4]\nsamplers = ['uniform', 'uat']", tmp_path / "out"
    first = cli("run", write(text), "--out", out, "--json")
    assert [(one["sampler"], one["size"]) for one in first.objects] == [(None, 0), ("uniform", 4), ("uat", 4)]
    assert first.err.count("Stage first: 4 examples") == 2
    assert {"uniform", "uat", "no pre-training"} <= set(
        ElementTree.parse(out / "study.svg").getroot().itertext()
    )
    again = cli("run", write(text), "--out", out, "--json")
    assert again.objects == first.objects and "Epoch" not in again.err
    edited = cli("run", write(text.replace("epochs = 2", "epochs = 1")), "--out", out)
    assert edited.err.count("Stage first") == 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "the key 'train' is missing"),
        ("train = { world = 'worlds' }", "either examples or synthesize"),
        ("train = { examples = 'real.jsonl', sample = { size = 0 } }", "size must be above 0"),
        ("train = { examples = 'real.jsonl', sample = { size = true } }", "size cannot be True"),
        ("train = { examples = 'x', sample = { size = 1, sampler = 'best' } }", "Choose from uniform"),
        ("train = { examples = 'real.jsonl', where = { level = 1 } }", "Nothing is left of real.jsonl"),
        ("train = { examples = 'real.jsonl', world = 'worlds', part = 'train' }", "No template is left"),
        ("train = { world = 'worlds', synthesize = { count = 1, worlds = ['x'] } }", "is named 'x'"),
        ("train = []\nstage = { name = '../up', train = [] }", "only letters"),
        ("train = []\nstudy = { sizes = [5] }", "needs a stage with a sample"),
    ],
)
def test_a_faulty_section_is_explained(write, tmp_path, text, message):
    with pytest.raises(DenotaError, match=message):
        recipe = read_recipe(write(text), tmp_path)
        Loader(recipe).training(recipe.train)


def test_the_projects_recipes_are_valid(shop):
    paths = sorted((shop.parents[1] / "recipes").glob("*.toml"))
    assert paths and all(read_recipe(path, path.parent).train for path in paths)


def test_calibration_counts_each_reading_of_an_unanswerable_question_as_wrong(shop, monkeypatch):
    def readings(session, question):
        if question == "refused":
            raise RefusalError("No column holds that.")
        return [SimpleNamespace(text="SELECT 1", signs={question: 1.0})]

    monkeypatch.setattr(evaluation.Session, "readings", readings)
    monkeypatch.setattr(evaluation, "fit_weights", lambda questions: questions)
    language = load_grammar_language("sql")
    parser = SimpleNamespace(language=language, folder=None, config=SimpleNamespace(save=lambda folder: None))
    examples = [
        Example("right", "SELECT 1"),
        Example("refused", "SELECT 1"),
        Example("bad", "SELECT no_such"),
    ]
    examples.append(Example("unanswerable", fields={"answerable": False}))
    evaluation.calibrate(parser, [(example, language.open_world(shop)) for example in examples])
    assert parser.config.calibration == [([{"right": 1.0}], [True]), ([{"unanswerable": 1.0}], [False])]
