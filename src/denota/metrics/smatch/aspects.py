"""Parts of a meaning, each scored by itself: concepts, roles, negation, re-entrancy and names.

Two alignments can be equally good and yet match different triples, so an aspect does not use one. It is a
bag of facts in which a node is known by its concept, and it has the same score however a graph is written.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Mapping

from denota.metrics.item import Counts
from denota.metrics.smatch.triples import INSTANCE, TOP, Triples

Aspects = Mapping[str, list[Hashable]]

_SCAFFOLDING = frozenset({":member", ":binds", ":body", INSTANCE, TOP})  # Of boxes and of PENMAN.


def find_aspects(triples: Triples, has_boxes: bool) -> Aspects:
    """In the order in which they are blamed for an error."""
    labels = _label_variables(triples) if has_boxes else triples.concepts
    edges = [edge for edge in triples.edges if edge[1] not in _SCAFFOLDING]
    attributes = [attribute for attribute in triples.attributes if attribute[1] not in _SCAFFOLDING]
    incoming = Counter(target for _, _, target in edges)
    roles: list[Hashable] = [(labels[source], role, labels[target]) for source, role, target in edges]
    return {
        **(_find_in_boxes(triples) if has_boxes else _find_in_amr(triples)),
        "re-entrancy": [fact for fact, edge in zip(roles, edges, strict=True) if incoming[edge[2]] > 1],
        "roles": roles + [(labels[node], role, constant) for node, role, constant in attributes],
    }


def compare_aspects(gold: Aspects, predicted: Aspects) -> dict[str, Counts]:
    return {name: _compare_bags(facts, predicted.get(name, [])) for name, facts in gold.items()}


def _compare_bags(gold: list[Hashable], predicted: list[Hashable]) -> Counts:
    return (
        (Counter(gold) & Counter(predicted)).total() if gold and predicted else 0,
        len(predicted),
        len(gold),
    )


def _find_in_amr(triples: Triples) -> Aspects:
    concepts = triples.concepts
    words = [(role, word, node) for node, role, word in triples.attributes if role.startswith(":op")]
    spellings = defaultdict(list)
    for _, word, node in sorted(words, key=lambda each: (len(each[0]), each)):
        spellings[node].append(word)
    return {
        "negation": [concepts[node] for node, *mark in triples.attributes if mark == [":polarity", "-"]],
        "names": [
            (concepts[thing], *spellings[name]) for thing, role, name in triples.edges if role == ":name"
        ],
        "concepts": list(concepts),
    }


def _find_in_boxes(triples: Triples) -> Aspects:
    concepts = triples.concepts
    members = [(box, concepts[node]) for box, role, node in triples.edges if role == ":member"]
    negated = {box for _, role, box in triples.edges if role == ":negation"}
    return {
        "negation": [concept for box, concept in members if box in negated],
        "names": [(concepts[thing], concepts[name]) for thing, role, name in triples.edges if role == ":name"]
        + [constant for _, role, constant in triples.attributes if role not in _SCAFFOLDING],
        "concepts": [concept for _, concept in members],
    }


def _label_variables(triples: Triples) -> list[str]:
    """The concepts, but a formula's variable goes by the one-place predicates that hold of it."""
    labels = list(triples.concepts)
    variables = {node for _, role, node in triples.edges if role == ":binds"}
    conditions = {node for _, role, node in triples.edges if role == ":member"}
    conditions -= {node for node, role, _ in (*triples.edges, *triples.attributes) if role == ":arg2"}
    predicates = defaultdict(set)
    for source, role, target in triples.edges:
        if role == ":arg1" and source in conditions and target in variables:
            predicates[target].add(labels[source])
    for variable, names in predicates.items():
        labels[variable] = " ".join(sorted(names))
    return labels
