"""Arithmetic that has a name: a percentage, a change, a rise of 10%, a quarter, hours, another unit."""

from fractions import Fraction
from typing import TYPE_CHECKING, NamedTuple

from sqlglot import exp

from denota.languages.sql.binding import Field, Output
from denota.languages.sql.reading.functions import read_days_between
from denota.languages.sql.reading.wording import bare, enclosed, words
from denota.linking.units import factor, read_unit, unit_of_column

if TYPE_CHECKING:
    from denota.languages.sql.reading.values import ValueReader

_PER_DAY = {Fraction(86400): "seconds", Fraction(1440): "minutes", Fraction(24): "hours"}
_PER_DAY |= {Fraction(1, 7): "weeks", 1 / Fraction("365.25"): "years"}


class Product(NamedTuple):
    """A chain of multiplications and divisions, with its plain numbers gathered into `scale`."""

    scale: Fraction
    factors: list[Output]
    divisors: list[Output]


class Formulas:
    def __init__(self, reader: "ValueReader") -> None:
        self._reader, self._meaning, self._say = reader, reader.meaning, reader.operand

    def read(self, node: exp.Binary) -> str | None:
        if isinstance(node, exp.Sub):
            return self._days(node)
        if restated := self.restated(node):
            return f"{self._say(restated[0])} ({restated[1]})"
        if named := self._quarter(node) or self._rise(node):
            return named
        match self._product(node):
            case Product(scale, [span], []) if scale in _PER_DAY and (days := self._days(span)):
                return days.replace("days", _PER_DAY[scale], 1)
            case Product(scale, [part], [whole]) if scale in (1, 100):
                return self._ratio(part, whole, "percentage" if scale == 100 else "share")
        return None

    def restated(self, node: Output) -> tuple[Output, str] | None:
        """An amount that is only given on another scale, and the words for that scale."""
        match self._product(node):
            case Product(scale, [amount], [exp.Window(this=exp.Sum()) as whole]) if scale in (1, 100):
                is_overall = not any(
                    value for key, value in whole.args.items() if key not in ("this", "over")
                )
                if is_overall and self._same(amount, whole.this.this):
                    return amount, f"as a {'percentage' if scale == 100 else 'share'} of the overall total"
            case Product(scale, [amount], []) if isinstance(node, exp.Expr):
                # Several units have one size, so the heading says which is meant.
                name = words(alias.alias) if (alias := node.find_ancestor(exp.Alias)) else ""
                columns = [amount] if isinstance(amount, Field) else amount.find_all(exp.Column)
                stored = {unit_of_column(column.name) for column in columns}
                if len(stored) == 1 and (exact := factor(stored.pop(), read_unit(name))):
                    return (amount, f"converted to {name}") if abs(scale / exact - 1) < 1e-12 else None
        return None

    def _ratio(self, part: Output, whole: Output, measure: str) -> str | None:
        reader = self._reader
        if isinstance(whole, exp.Count | exp.Sum) and (limited := reader.limited_total(part)):
            total, rows = limited
            if not total and isinstance(whole.this, exp.Star):
                return f"the {measure} of {rows}"
            if total == reader.value(whole):
                return f"the {measure} of {total} that comes from {rows}"
        if measure != "percentage":
            return None
        if isinstance(part, exp.Sub) and self._same(part.expression, whole):
            return f"the percentage change from {self._say(whole)} to {self._say(part.this)}"
        return enclosed(f"{self._say(part)} as a percentage of {self._say(whole)}")

    def _days(self, node: Output) -> str | None:
        if not isinstance(node, exp.Sub):
            return None
        return read_days_between(self._meaning(node.expression), self._meaning(node.this), self._say)

    def _quarter(self, node: exp.Binary) -> str | None:
        shifted = self._meaning(node.this)
        if not (isinstance(node, exp.Div) and node.args.get("typed") and isinstance(shifted, exp.Add)):
            return None
        month = self._meaning(shifted.this)
        is_month = isinstance(month, exp.TimeToStr) and month.text("format") == "%m"
        if (
            is_month
            and isinstance(node.this, exp.Paren)
            and (shifted.right.name, node.right.name) == ("2", "3")
        ):
            return f"the quarter of {self._say(month.this)}"  # type: ignore[union-attr]
        return None

    def _rise(self, node: exp.Binary) -> str | None:
        """An amount times `10 / 100`, or times 1 plus or minus that."""
        if not isinstance(node, exp.Mul) or not isinstance(rate := self._meaning(node.right), exp.Binary):
            return None
        is_shift = isinstance(rate, exp.Add | exp.Sub) and self._number(rate.left) == 1
        part = self._meaning(rate.right) if is_shift else rate
        if not isinstance(part, exp.Div) or not self._product(part) or self._number(part.right) != 100:
            return None
        if self._number(part.left) is None:
            return None
        amount, percent = self._say(node.left), f"{self._say(part.left)}%"
        if not is_shift:
            return f"{percent} of {amount}"
        return f"{amount} {'raised' if isinstance(rate, exp.Add) else 'lowered'} by {percent}"

    def _product(self, node: Output) -> Product | None:
        """None if it is no product, or drops a remainder on the way."""
        node = self._meaning(node)
        if not isinstance(node, exp.Mul | exp.Div) or self._reader.drops_remainder(node):
            return None
        left = self._product(node.left) or self._single(node.left)
        if isinstance(node, exp.Mul):
            right = self._product(node.right) or self._single(node.right)
        else:
            scale, factors, _ = self._single(self._reader.divisor(self._meaning(node.right)))
            right = Product(1 / scale, [], factors)
        return Product(left.scale * right.scale, left.factors + right.factors, left.divisors + right.divisors)

    def _single(self, node: Output) -> Product:
        number = self._number(node)
        return Product(number, [], []) if number else Product(Fraction(1), [self._meaning(node)], [])

    def _number(self, node: Output) -> Fraction | None:
        node = self._meaning(node)
        is_plain = isinstance(node, exp.Literal) and node.is_number and node.name.replace(".", "").isdecimal()
        return Fraction(node.name) if is_plain and len(node.name) < 40 else None

    def _same(self, one: Output, other: Output) -> bool:
        return bare(self._reader.value(one)) == bare(self._reader.value(other))
