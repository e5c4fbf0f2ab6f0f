"""A report as one HTML file, to open offline or send to a colleague.

The page has no script and fetches nothing: plots are inline SVG, and the filter is a style rule.
Programs and field values are users' text, so each passes through `escape` on its way in.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files

from denota.metrics.item import ItemScore, Outcome
from denota.metrics.report.statistics import Estimate
from denota.metrics.report.summary import Report
from denota.metrics.report.tables import Table, describe, lay_out, percent

_TOKEN = re.compile(r"\w+|\s+|.")
_PAGE = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}</style>
<h1>{title}</h1>
{findings}
{tables}
<h2>Items</h2>
<p>Marked: <del>only in the gold</del> and <ins>only in the prediction</ins>.</p>
<input type="checkbox" id="hide"> <label for="hide">Hide the items that are right</label>
{items}
</html>
"""


def write_html(report: Report) -> str:
    title, *findings = describe(report)
    utterances = [example.utterance for example in report.examples] or [""] * len(report.items)
    return _PAGE.format(
        title=escape(title),
        style=files(__package__).joinpath("page.css").read_text("utf-8"),
        findings=_wrap("p", findings),
        tables="\n".join(map(_write_table, [*lay_out(report), *_spread_of_scores(report.items)])),
        items="\n".join(map(_write_item, range(1, len(utterances) + 1), report.items, utterances)),
    )


def _spread_of_scores(items: Sequence[ItemScore]) -> list[Table]:
    """A histogram, if there are scores between 0 and 1."""
    scores = [item.score for item in items if item.outcome is not Outcome.BAD_GOLD]
    if set(scores) <= {0, 1}:
        return []
    tenths = Counter(int(score * 10) for score in scores)
    rows = [[f"{10 * n} to {10 * n + 10}" if n < 10 else "100", str(tenths[n])] for n in range(11)]
    heights = [tenths[n] / max(tenths.values()) for n in range(11)]
    return [Table(["score of an item", "items"], rows, [Estimate(h, h, h) for h in heights])]


def _write_table(table: Table) -> str:
    rows = "\n".join(
        f"<tr>{_wrap('td', row)}<td>{_plot(bar)}</td></tr>"
        for row, bar in zip(table.rows, table.bars, strict=True)
    )
    return f"<table>\n<tr>{_wrap('th', [*table.header, ''])}</tr>\n{rows}\n</table>"


def _plot(bar: Estimate) -> str:
    """A bar from 0 to the value, with a whisker over its interval."""
    whisker = f'<path d="M{200 * bar.low:.1f} 3v8m0-4H{200 * bar.high:.1f}m0-4v8" stroke="currentColor"/>'
    filled = f'<rect width="{200 * bar.value:.1f}" height="14" fill="#5b9bd5"/>'
    return f'<svg width="200" height="14" aria-hidden="true">{filled}{whisker * (bar.low < bar.high)}</svg>'


def _write_item(number: int, item: ItemScore, utterance: str) -> str:
    verdict = percent(item.score) if item.outcome is Outcome.SCORED else item.outcome.replace("_", " ")
    if item.upper_bound is not None:
        verdict += f" to {percent(item.upper_bound)}"
    heading = " · ".join(filter(None, [f"#{number}", verdict, item.cause, utterance]))
    if item.score == 1 or (item.counts and (item.missing or item.extra)):  # A graph's word order is noise.
        gold, predicted = escape(item.gold), escape(item.predicted)
    else:
        gold, predicted = _mark_differences(item.gold, item.predicted)
    details = {
        "gold": gold,
        "predicted": predicted,
        "missing": _wrap("del", item.missing, "\n"),
        "extra": _wrap("ins", item.extra, "\n"),
        "note": escape(item.message or ""),
        "measures": escape(", ".join(f"{name} {percent(value)}" for name, value in item.measures.items())),
    }
    return (
        f'<section id="item-{number}" class="{"right" if item.score == 1 else "wrong"}">'
        f"<h3>{escape(heading)}</h3><dl>"
        + "".join(f"<dt>{name}</dt><dd>{markup}</dd>" for name, markup in details.items() if markup)
        + "</dl></section>"
    )


def _mark_differences(gold: str, predicted: str) -> tuple[str, str]:
    from rapidfuzz.distance import LCSseq

    gold_tokens, predicted_tokens = _TOKEN.findall(gold), _TOKEN.findall(predicted)
    gold_markup, predicted_markup = [], []
    for edit in LCSseq.opcodes(gold_tokens, predicted_tokens):
        before = escape("".join(gold_tokens[edit.src_start : edit.src_end]))
        after = escape("".join(predicted_tokens[edit.dest_start : edit.dest_end]))
        gold_markup.append(f"<del>{before}</del>" if before.strip() and edit.tag != "equal" else before)
        predicted_markup.append(f"<ins>{after}</ins>" if after.strip() and edit.tag != "equal" else after)
    return "".join(gold_markup), "".join(predicted_markup)


def _wrap(tag: str, texts: Iterable[str], separator: str = "") -> str:
    return separator.join(f"<{tag}>{escape(text)}</{tag}>" for text in texts)
