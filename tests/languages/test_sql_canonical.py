import pytest

from denota.languages.sql.canonical import Mask, canonical_form
from denota.languages.sql.text import read_sql
from denota.worlds.schema import Column, ForeignKey, Schema, Table

TABLES = {"port": "id town", "trip": "origin dest days"}
SCHEMA = Schema(
    tuple(Table(t, tuple(Column(t, name) for name in names.split())) for t, names in TABLES.items()),
    tuple(ForeignKey("trip", (name,), "port", ("id",)) for name in ("origin", "dest")),
)
DAYS = "SELECT days FROM trip"
TWO_PORTS = "SELECT b.town FROM trip JOIN port a ON a.id = origin JOIN port b ON b.id = dest"


def form(text, mask=Mask.NOTHING, schema=SCHEMA):
    return canonical_form(read_sql(text, schema), schema, mask)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("SELECT id, town FROM port", 'select P."TOWN" AS t, (id) from Port P /* all */;'),
        ("SELECT * FROM port", "SELECT town, id FROM port"),
        ("SELECT town FROM port JOIN trip ON id = dest", "SELECT town FROM trip, port WHERE dest = id"),
        (TWO_PORTS, "SELECT x.town FROM port x, port y, trip WHERE origin = y.id AND dest = x.id"),
        (f"{DAYS} WHERE days BETWEEN 1 AND 2", f"{DAYS} WHERE 2 >= days AND NOT days < 1"),
        (f"{DAYS} WHERE days IN (1, 2) OR dest = 3", f"{DAYS} WHERE dest = 3 OR (days IN (2, 1))"),
        (f"{DAYS} WHERE days NOT LIKE '1%'", f"{DAYS} WHERE NOT days LIKE '1%'"),
        (
            "SELECT dest, COUNT(*) AS n FROM trip GROUP BY 1 HAVING n > 1 ORDER BY n ASC",
            "SELECT COUNT(1), dest FROM trip GROUP BY dest HAVING COUNT(*) > 1 ORDER BY 1",
        ),
        (f"{DAYS} UNION SELECT id FROM port ORDER BY days", f"SELECT id FROM port UNION {DAYS} ORDER BY 1"),
        ("SELECT n FROM (SELECT days AS n FROM trip)", f"SELECT t.days FROM ({DAYS}) AS t"),
        (f"WITH a AS ({DAYS}) SELECT * FROM a", f"WITH b(n) AS ({DAYS}) SELECT n FROM b"),
    ],
)
def test_spellings_of_one_query(one, other):
    assert form(one) == form(other)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"{DAYS} WHERE origin = 1", f"{DAYS} WHERE dest = 1"),
        (TWO_PORTS, TWO_PORTS.replace("b.town", "a.town")),
        (f"{DAYS} WHERE days = 'a'", f"{DAYS} WHERE days = 'A'"),
        (DAYS, "SELECT DISTINCT days FROM trip"),
        ("SELECT COUNT(days) FROM trip", "SELECT COUNT(DISTINCT days) FROM trip"),
        ("SELECT days - dest FROM trip", "SELECT dest - days FROM trip"),
        ("SELECT (days + 1) * 2 FROM trip", "SELECT days + 1 * 2 FROM trip"),
        ("SELECT days / 2 FROM trip", "SELECT days / 2.0 FROM trip"),
        (f"{DAYS} WHERE dest AND origin OR days", f"{DAYS} WHERE dest AND (origin OR days)"),
        (f"{DAYS} ORDER BY days", f"{DAYS} ORDER BY days NULLS LAST"),
        (f"{DAYS} ORDER BY days, dest", f"{DAYS} ORDER BY dest, days"),
        ("SELECT dest AS days FROM trip ORDER BY days", "SELECT dest FROM trip ORDER BY days"),
        (f"{DAYS} EXCEPT SELECT id FROM port", f"SELECT id FROM port EXCEPT {DAYS}"),
        (f"{DAYS} UNION {DAYS}", f"{DAYS} UNION ALL {DAYS}"),
        ("SELECT 1, 2 UNION SELECT 3, 4", "SELECT 1, 2 UNION SELECT 4, 3"),
        (f"{DAYS} LEFT JOIN port ON id = dest", f"{DAYS} LEFT JOIN port WHERE id = dest"),
        (f"{DAYS} LEFT JOIN port ON id = dest", "SELECT days FROM port LEFT JOIN trip ON id = dest"),
        (f"{DAYS} t WHERE EXISTS ({DAYS} WHERE t.days > 1)", f"{DAYS} WHERE EXISTS ({DAYS} WHERE days > 1)"),
        ("SELECT RANK() OVER (ORDER BY days) FROM trip", "SELECT RANK() OVER (ORDER BY days DESC) FROM trip"),
    ],
)
def test_different_queries(one, other):
    assert form(one) != form(other)


@pytest.mark.parametrize("schema", [SCHEMA, Schema(())])
def test_a_template_needs_no_schema(schema):
    template = form(f"{DAYS} WHERE dest > -1 ORDER BY origin DESC LIMIT 1", Mask.TEMPLATE, schema)
    assert template == "SELECT column FROM table WHERE column > value ORDER BY column DESC LIMIT 1"


def test_a_long_chain_of_conditions():
    tests = [f"days = {n}" for n in range(2000)]
    assert form(f"{DAYS} WHERE {' OR '.join(tests)}") == form(f"{DAYS} WHERE {' OR '.join(tests[::-1])}")
