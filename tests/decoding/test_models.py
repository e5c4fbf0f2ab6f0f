"""Tiny networks with random weights, checked against Transformers itself."""

import json

import numpy as np
import pytest

from denota.core.errors import LimitError, SourceError
from denota.core.text_grammar import regex_grammar
from denota.decoding.generation import Settings
from denota.parsers.lm.loading import load_language_model

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

PROMPT = "the cat, a dog"
LAYERS = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 4, "initializer_range": 0.5}
ROTARY = LAYERS | {"intermediate_size": 64, "num_key_value_heads": 2, "max_position_embeddings": 128}
SIZES = {
    "llama": ROTARY,
    "mistral": ROTARY | {"sliding_window": 4},
    "gemma3_text": ROTARY
    | {"sliding_window": 4, "head_dim": 8, "layer_types": ["sliding_attention", "full_attention"]},
    "gpt2": LAYERS,
    "bloom": LAYERS,  # It takes no positions.
    "t5": {
        "d_model": 32,
        "d_kv": 8,
        "d_ff": 64,
        "num_layers": 2,
        "num_heads": 4,
        "decoder_start_token_id": 0,
    },
}
CHAT_TEMPLATE = "{% for one in messages %}<s>{{ one.role }}: {{ one.content }}</s>{% endfor %}<s>assistant: "


@pytest.fixture(scope="module")
def folders(tmp_path_factory, tokenizers):
    made = {}

    def folder(kind):
        if kind not in made:
            torch.manual_seed(0)
            backend = tokenizers["sentencepiece" if kind == "t5" else "byte-level"]
            marks = {"bos_token_id": 0, "eos_token_id": 1, "pad_token_id": 0}
            config = transformers.AutoConfig.for_model(
                kind, vocab_size=backend.get_vocab_size(), **marks, **SIZES[kind]
            )
            auto = transformers.AutoModelForSeq2SeqLM if kind == "t5" else transformers.AutoModelForCausalLM
            tokenizer = transformers.PreTrainedTokenizerFast(
                tokenizer_object=backend, bos_token="<s>", eos_token="</s>"
            )
            tokenizer.chat_template = CHAT_TEMPLATE if kind == "llama" else None
            made[kind] = tmp_path_factory.mktemp(kind)
            auto.from_config(config).save_pretrained(made[kind])
            tokenizer.save_pretrained(made[kind])
        return made[kind]

    return folder


@pytest.fixture(scope="module", params=SIZES)
def model(request, folders):
    return load_language_model(f"hf:{folders(request.param)}")


def uncached_logits(model, prompt, reply):
    with torch.inference_mode():
        if model.has_encoder:
            output = model.network(
                input_ids=torch.tensor([prompt]), decoder_input_ids=torch.tensor([(0, *reply)])
            )
        else:
            output = model.network(input_ids=torch.tensor([prompt + reply]))
    return output.logits[0, -1].numpy()


def walk_a_tree(model, reference, tolerance):
    """Replies that branch, jump ahead and go back, under prompts that share more and less."""
    steps = [
        [()],
        [(5,), (6,)],
        [(5, 7), (5, 8, 9, 10), (6, 7)],
        [(5,), (6, 7, 11)],
        [(6, 12)],
        [()],
        [(9, 9)],
    ]
    for prompt in [(20, 21, 22, 23, 24, 25), (20, 21, 22, 30), (20, 21), (40,)]:
        for replies in steps[len(prompt) == 4 :]:
            expected = [uncached_logits(reference, prompt, reply) for reply in replies]
            np.testing.assert_allclose(model.evaluate(prompt, replies)[:, 0], expected, atol=tolerance)
    if model.guess_cost < 1:
        expected = [uncached_logits(reference, prompt, (9, 9, 4, 3)[:length]) for length in (2, 3, 4)]
        np.testing.assert_allclose(model.evaluate(prompt, [(9, 9, 4, 3)], 3)[0], expected, atol=tolerance)


def test_the_cache_changes_no_logit(model):
    walk_a_tree(model, model, 1e-3)


@pytest.mark.parametrize("beams", [None, 3])
def test_greedy_and_beam_search_agree_with_transformers(model, beams):
    prompt = torch.tensor([model.tokenize(PROMPT)])
    options = {"num_beams": beams, "num_return_sequences": beams, "length_penalty": 0.0} if beams else {}
    theirs = model.network.generate(
        prompt, attention_mask=torch.ones_like(prompt), max_new_tokens=8, **options
    )
    for _ in range(2):  # The second time, its guesses are right.
        ours = model.generate(PROMPT, settings=Settings(samples=beams or 1, beams=beams, max_tokens=8))
        assert [list(one.tokens) for one in ours] == theirs[:, -8:].tolist()


def test_samples_obey_a_grammar(model):
    found = model.generate(PROMPT, regex_grammar("(cat|dog), [0-9]{2}"), Settings(samples=4))
    assert all(one.complete and one.text[:5] in ("cat, ", "dog, ") for one in found)


def test_a_prefix_is_computed_once_for_all_calls_and_samples(folders):
    model, fed = load_language_model(f"hf:{folders('llama')}"), []
    model.guess_cost = 1
    model.network.get_input_embeddings().register_forward_hook(
        lambda _, given, __: fed.append(given[0].numel())
    )
    schema = "x1y2z3" * 10
    model.generate(schema + "?", settings=Settings(samples=5, max_tokens=3))
    assert len(fed) == 4 and sum(fed) <= 61 + 5 * 2
    fed.clear()
    model.generate(schema + "!#", settings=Settings(max_tokens=3))
    assert sum(fed) == 4


def test_right_guesses_save_steps_and_change_nothing(folders):
    model, steps = load_language_model(f"hf:{folders('llama')}"), []
    model.guess_cost = 0.1
    first = model.generate(PROMPT, settings=Settings(max_tokens=20))
    model.network.register_forward_hook(lambda *_: steps.append(1))
    assert model.generate(PROMPT, settings=Settings(max_tokens=20))[0].tokens == first[0].tokens
    assert len(steps) < 10 < len(first[0].tokens)


def test_weights_saved_in_half_precision_are_computed_with_in_single(folders, tmp_path):
    reference = load_language_model(f"hf:{folders('llama')}")
    reference.network.to(torch.bfloat16).save_pretrained(tmp_path)
    reference.tokenizer.save_pretrained(tmp_path)
    reference.network = transformers.AutoModelForCausalLM.from_pretrained(tmp_path, dtype="float32")
    walk_a_tree(load_language_model(f"hf:{tmp_path}"), reference, 1e-3)


def test_a_reply_stays_within_the_context(folders):
    model = load_language_model(f"hf:{folders('llama')}")
    [found] = model.generate("x" * 125)
    assert (found.status, len(found.tokens)) == ("cut", 3)
    with pytest.raises(LimitError, match="128"):
        model.generate("x" * 128)


def test_a_last_message_from_the_assistant_is_continued(folders):
    model = load_language_model(f"hf:{folders('llama')}")
    chat = [{"role": "user", "content": "hi"}, {"role": "assistant", "content": "SELECT"}]
    assert model.tokenizer.decode(model.tokenize(chat)) == "<s>user: hi</s><s>assistant: SELECT"


def test_broken_and_pickled_weights_are_refused(folders, tmp_path):
    for file in folders("gpt2").glob("*.json"):
        (tmp_path / file.name).write_bytes(file.read_bytes())
    for name in ("pytorch_model.bin", "model.safetensors"):
        (tmp_path / name).write_bytes(b"not weights")
        with pytest.raises(SourceError, match="Cannot load"):
            load_language_model(f"hf:{tmp_path}")


def write_gguf(source, backend, path):
    gguf = pytest.importorskip("gguf")
    writer, config = gguf.GGUFWriter(path, "llama"), source.network.config
    writer.add_block_count(2)
    writer.add_context_length(128)
    writer.add_embedding_length(32)
    writer.add_feed_forward_length(64)
    writer.add_head_count(4)
    writer.add_head_count_kv(2)
    writer.add_layer_norm_rms_eps(config.rms_norm_eps)
    writer.add_tokenizer_model("gpt2")
    writer.add_token_list([backend.id_to_token(token) for token in range(config.vocab_size)])
    writer.add_token_types([gguf.TokenType.CONTROL] * 2 + [gguf.TokenType.NORMAL] * (config.vocab_size - 2))
    writer.add_token_merges([" ".join(pair) for pair in json.loads(backend.to_str())["model"]["merges"]])
    writer.add_bos_token_id(0)
    writer.add_eos_token_id(1)
    writer.add_chat_template(CHAT_TEMPLATE)
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, 2)
    for name, weight in source.network.state_dict().items():
        if "q_proj" in name or "k_proj" in name:  # llama.cpp pairs a head's rotary halves differently.
            weight = weight.reshape(-1, 2, 4, 32).transpose(1, 2).reshape(-1, 32)
        writer.add_tensor(names.get_name(name, try_suffixes=[".weight"]), weight.contiguous().numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


@pytest.mark.filterwarnings("ignore:llama_token_get_attr")
def test_llama_cpp_agrees_with_transformers(folders, tokenizers, tmp_path):
    pytest.importorskip("llama_cpp")
    reference = load_language_model(f"hf:{folders('llama')}")
    write_gguf(reference, tokenizers["byte-level"], tmp_path / "tiny.gguf")
    model = load_language_model(f"gguf:{tmp_path / 'tiny.gguf'}")
    walk_a_tree(model, reference, 0.15)  # Its cache is in half precision.
    chat = [{"role": "user", "content": "hi"}]
    assert model.vocabulary.spell(model.tokenize(chat)) == b"user: hiassistant: "
    found = model.generate(chat, regex_grammar("'Łódź 🚲' [0-9]{3}"), Settings(samples=40))
    assert all(one.complete and one.text.startswith("'Łódź 🚲' ") for one in found)
    (tmp_path / "cut.gguf").write_bytes((tmp_path / "tiny.gguf").read_bytes()[:9000])
    with pytest.raises(SourceError, match="not a whole GGUF"):
        load_language_model(f"gguf:{tmp_path / 'cut.gguf'}")
