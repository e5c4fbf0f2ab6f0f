"""The text that a language model may write: a rule for each slot, and a lexeme for each class of names.

llguidance compiles a lexeme's alternatives into an automaton over bytes, which is their trie, and keeps it
while the grammar stays the same. So a class is listed whole, unless it is so large that only the names that
the sentence suggests are.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import product

from denota.core.errors import RefusalError
from denota.core.text_grammar import TextGrammar, quoted
from denota.languages.functions.automaton import union
from denota.languages.functions.notation import Notation
from denota.languages.functions.programs import CLOSE, EMPTY, MORE, OPEN, PASSED
from denota.languages.functions.signatures import Instance
from denota.languages.functions.types import Omitted, Type
from denota.languages.functions.vocabulary import Names, Sentence, Vocabulary
from denota.languages.functions.world import World

MOST_LISTED = 2_000  # Names of one class.

_HOLE = re.compile("\0([0-9]+)\0")
# The lexer never goes back, so no lexeme may be the start of another unless the next letter tells them apart.
_LEXEME = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|[\w.]+|.""", re.DOTALL)
_LISTS = {EMPTY: "[]", OPEN: "[{}{}", MORE: ", {}{}", CLOSE: "]"}


def token_grammar(utterance: str, world: World, notation: Notation) -> TextGrammar:
    sentence, omitted = Sentence(utterance, world.today), world.signatures.bits.get(Type(Omitted), 0)
    bodies: dict[int, list[str]] = {}
    terminals = []
    for number, (vocabulary, bit) in enumerate(world.vocabularies.items()):
        forms = [] if bit == omitted else [_lexemes(text) for text in _leaves(vocabulary, sentence, notation)]
        single = [form[0] for form in forms if len(form) == 1]
        single += [f"/{vocabulary.pattern}/"] if vocabulary.pattern else []
        terminals += [f"LEAF_{number}: {' | '.join(single)}"] if single else []
        if leaves := [f"LEAF_{number}"] * bool(single) + [" ".join(form) for form in forms if len(form) > 1]:
            bodies[bit] = leaves
    usable = _usable(list(world.signatures.instances()), union(bodies) | omitted)
    slots, programs = dict[int, str](), list[str]()
    written = union(bodies) | union(one.result for one in usable)
    for instance in usable:
        choices = [[True] * bool(slot & written) + [False] * bool(slot & omitted) for slot in instance.slots]
        for present in product(*choices):
            holes = [f"\0{at}\0" if there else None for at, there in enumerate(present)]
            for text in _texts(instance, holes, notation):
                parts = []
                for at, piece in enumerate(_HOLE.split(text)):
                    if at % 2:
                        parts.append(slots.setdefault(instance.slots[int(piece)], f"slot_{len(slots)}"))
                    else:
                        parts += _lexemes(piece)
                bodies.setdefault(instance.result, []).append(" ".join(parts))
                programs += [" ".join(parts)] * bool(
                    instance.is_call and instance.result & world.signatures.root
                )
    if not programs:
        raise RefusalError("The sentence says none of the names that a program needs.")
    rules = {"start": programs} | {f"type_{bit.bit_length()}": forms for bit, forms in bodies.items()}
    rules |= {
        name: [f"type_{bit.bit_length()}" for bit in bodies if bit & mask] for mask, name in slots.items()
    }
    lines = [f"{name}: {' | '.join(dict.fromkeys(forms))}" for name, forms in rules.items()]
    return TextGrammar("\n".join([*lines, *terminals]))


def _leaves(vocabulary: Vocabulary, sentence: Sentence, notation: Notation) -> Iterator[str]:
    if not isinstance(vocabulary, Names):
        return map(notation.value, vocabulary.listed)
    if vocabulary.keywords or len(vocabulary.ways) <= MOST_LISTED:
        return map(notation.value, vocabulary.ways)
    said = (*vocabulary.find(sentence), *vocabulary.find_partly(sentence, ()))
    return map(notation.value, dict.fromkeys(mention.value.written for mention in said))


def _usable(instances: Sequence[Instance], given: int) -> list[Instance]:
    while True:
        usable = [one for one in instances if all(slot & given for slot in one.slots)]
        if given == (given := given | union(one.result for one in usable)):
            return usable


def _texts(instance: Instance, holes: Sequence[str | None], notation: Notation) -> list[str]:
    if instance.function is None:
        return [_LISTS[instance.operator].format(*holes)]
    return (
        notation.calls(instance.function, holes) if instance.is_call else [instance.operator.lstrip(PASSED)]
    )


def _lexemes(text: str) -> list[str]:
    return list(map(quoted, _LEXEME.findall(text)))
