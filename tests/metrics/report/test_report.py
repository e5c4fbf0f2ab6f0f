import json
from html.parser import HTMLParser

import pytest

from denota.core.errors import DenotaError
from denota.core.example import Example
from denota.metrics.item import ItemScore, Outcome
from denota.metrics.report import build_report, write_html
from denota.metrics.report.slices import MOST_LABELS
from denota.metrics.report.tables import describe, percent


def item(score, **rest):
    return ItemScore(score, "gold", "predicted", **rest)


def summarize(groups):
    return [(group.label, group.items, group.score.value) for group in groups]


def slice_values(values):
    examples = [Example("", fields={"kind": value}) for value in values]
    report = build_report([item(1)] * len(values), examples=examples, by=["kind"])
    return {group.label: group.items for group in report.slices["kind"]}


def test_ill_formed_predictions_count_and_bad_gold_does_not():
    report = build_report(
        [
            item(1, measures={"form": 1, "column": 1}),
            item(1, measures={"form": 1}),
            item(0, outcome=Outcome.ILL_FORMED, cause="syntax"),
            item(0, outcome=Outcome.BAD_GOLD, cause="not the system's"),
        ]
    )
    assert report.score.value == report.measures["form"].value == 2 / 3
    assert report.measures["column"].value == 1 / 2
    assert report.causes == {"syntax": 1}
    data = json.loads(json.dumps(report.to_json()))
    assert data["outcomes"] == {"scored": 2, "ill_formed": 1, "bad_gold": 1}
    assert [each["score"] for each in data["items"]] == [1, 1, 0, 0]


def test_counts_are_pooled_and_bounds_carry_over():
    report = build_report([item(1, counts=(2, 2, 2)), item(0.25, counts=(2, 6, 10), upper_bound=0.5)])
    assert (report.score.value, report.upper_bound) == (8 / 20, 12 / 20)
    measures = {name: measure.value for name, measure in report.measures.items()}
    assert measures == {"precision": 4 / 8, "recall": 4 / 12, "mean over items": 0.625}
    assert "between 40.0 and 60.0" in " ".join(describe(report))


def test_slices_of_the_items_themselves():
    items = [
        item(1, size=3, template="a", constructions={"join", "order"}, measures={"graph match": 1}),
        item(0, size=3, template="b", constructions={"join"}, measures={"graph match": 0.95}),
        item(0, size=12, template="b", measures={"graph match": 0.4}),
        item(1, size=12, template="b"),
    ]
    slices = build_report(items, seen_templates={"a"}).slices
    assert summarize(slices["size"]) == [("3", 2, 0.5), ("12", 2, 0.5)]
    assert summarize(slices["construction"]) == [("join", 2, 0.5), ("order", 1, 1), ("(none)", 2, 0.5)]
    assert summarize(slices["template"]) == [("unseen", 3, 1 / 3), ("seen", 1, 1)]
    assert summarize(slices["graph match"]) == [("under 50", 1, 0), ("90 to 100", 1, 0), ("100", 1, 1)]
    assert slices["size"][0].beside == {"graph match": 0.975}


def test_slices_of_fields():
    assert slice_values(["x", ["x", "y"], None, False, 0]) == {
        "x": 2,
        "y": 1,
        "False": 1,
        "0": 1,
        "(none)": 1,
    }
    assert slice_values([*range(1, 13), None]) == {
        "1 to 3": 3,
        "4 to 6": 3,
        "7 to 9": 3,
        "10 to 12": 3,
        "(none)": 1,
    }
    many = slice_values([f"id{number}" for number in range(60)])
    assert (len(many), sum(many.values())) == (MOST_LABELS, 60)


def test_a_comparison_uses_the_items_that_both_systems_scored():
    bad = item(0, outcome=Outcome.BAD_GOLD)
    comparison = build_report([item(1), item(1), item(0)], baseline=[item(0), item(1), bad]).comparison
    assert (comparison.difference.value, comparison.better, comparison.worse) == (0.5, 1, 0)


@pytest.mark.parametrize(
    ("items", "options", "problem"),
    [
        ([], {}, "nothing to score"),
        ([item(0, outcome=Outcome.BAD_GOLD, message="No such table.")], {}, "No gold item.*No such table"),
        ([item(1)], {"baseline": []}, "1 items but 0 baseline"),
        ([item(1)], {"examples": [Example("")] * 2}, "1 items but 2 examples"),
        (
            [item(1)],
            {"examples": [Example("", fields={"level": 1})], "by": ["levle"]},
            "Did you mean 'level'",
        ),
    ],
)
def test_what_cannot_be_reported(items, options, problem):
    with pytest.raises(DenotaError, match=problem):
        build_report(items, **options)


def test_rounding_never_claims_all_or_none():
    assert [percent(share) for share in (0, 0.0001, 0.9999, 1)] == ["0.0", "0.1", "99.9", "100.0"]


def test_the_page_marks_what_differs():
    page = write_html(build_report([ItemScore(0, "age > 3", "age < 3"), item(0.5, missing=("o/owl",))]))
    assert "age <del>&gt;</del> 3" in page
    assert "age <ins>&lt;</ins> 3" in page
    assert "<del>o/owl</del>" in page
    assert "<svg" in page


def test_users_text_stays_text_in_the_page():
    text = '"><img src=x>{style}'
    items = [
        ItemScore(score, text, text + "!", cause=text, message=text, measures={text: 0.5}, extra=extra)
        for score, extra in ((0, ()), (1, ()), (0.5, (text,)))
    ]
    report = build_report(items, text, examples=[Example(text, fields={text: text})] * 3, by=[text])
    parser, tags = HTMLParser(), {}
    parser.handle_starttag = lambda tag, attributes: tags.setdefault(tag, {}).update(attributes)
    parser.feed(write_html(report))
    assert "section" in tags
    assert not tags.keys() & {"img", "script", "link"}
    assert not any(attributes.keys() & {"src", "href"} for attributes in tags.values())


def test_a_declined_question_is_not_a_wrong_answer():
    right = ItemScore(1.0, "a", "a", measures={"answered": 1.0, "right when answered": 1.0})
    declined = ItemScore(0.0, "a", "", Outcome.ILL_FORMED, measures={"answered": 0.0})
    measures = build_report([right, declined], "Accuracy").to_json()["measures"]
    assert [measures[name]["value"] for name in ("answered", "right when answered")] == [0.5, 1.0]
