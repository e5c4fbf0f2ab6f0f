import zlib

import numpy as np
import pytest
from llguidance import LLTokenizer
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, trainers

from denota.decoding.vocabulary import SLICES, Vocabulary
from denota.parsers.lm.model import LanguageModel

CORPUS = ['["a", "b","c"], {"name": "cat", "age": 15}', "the cat, a Cat. cats concat dog"] * 5


def _byte_level():
    tokenizer = Tokenizer(models.BPE())
    # Without the usual split into words, merges run across commas and quotes.
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    tokenizer.decoder = decoders.ByteLevel()
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(vocab_size=280, initial_alphabet=alphabet, special_tokens=["<s>", "</s>"])
    tokenizer.train_from_iterator(CORPUS, trainer)
    return tokenizer


def _sentencepiece():
    merges = [("▁", "c"), ("a", "t"), ("▁c", "at"), ('"', ","), (",", "▁"), (",▁", '"'), ("▁", "'")]
    pieces = ["<s>", "</s>", "<unk>", *(f"<0x{byte:02X}>" for byte in range(256)), "▁"]
    pieces += [*map(chr, range(33, 127)), "ó", *map("".join, merges)]
    tokenizer = Tokenizer(models.BPE({one: at for at, one in enumerate(pieces)}, merges, byte_fallback=True))
    tokenizer.add_special_tokens(pieces[:3])
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    tokenizer.decoder = decoders.Sequence(
        [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse(), decoders.Strip(" ", 1, 0)]
    )
    return tokenizer


@pytest.fixture(scope="session")
def tokenizers():
    return {"byte-level": _byte_level(), "sentencepiece": _sentencepiece()}


class RandomModel(LanguageModel):
    """Its logits are a fixed random function of the reply. It likes tokens that match `likes`."""

    name, context = "random", 10_000

    def __init__(self, tokenizer, likes=None, liking=0.0):
        self.tokenizer, self.evaluated = tokenizer, 0
        self.vocabulary = Vocabulary(LLTokenizer(tokenizer.to_str(), eos_token=1, slices=SLICES))
        self.liking = np.zeros(self.vocabulary.size, np.float32)
        if likes:
            self.liking[self.vocabulary.matching(likes)] = liking

    def evaluate(self, prompt, replies, last=1):
        self.evaluated += len(replies)
        chances = (np.random.default_rng(zlib.crc32(repr(reply).encode())) for reply in replies)
        return np.array([[one.normal(size=len(self.liking)) + self.liking] for one in chances], np.float32)

    def _encode(self, text, add_special):
        return tuple(self.tokenizer.encode(text).ids)

    def _format_chat(self, messages):
        return None


@pytest.fixture(params=["byte-level", "sentencepiece"])
def random_model(request, tokenizers):
    return lambda **options: RandomModel(tokenizers[request.param], **options)
