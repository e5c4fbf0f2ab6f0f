import pytest

from denota.core.errors import ProgramError, RefusalError
from denota.parsers.prompted.sql.reply import find_query
from denota.parsers.prompted.task import ChangeError, spoken_part

QUERY = "SELECT a FROM t WHERE b = 'x; drop table t'"


@pytest.mark.parametrize(
    "reply",
    [
        "{}",
        "{};",
        "```sql\n{};\n```",
        "```\n{}\n```\nIt gives:\n```\na\n1\n```",
        "```sql\n-- Don't delete from t.\n{}\n```",
        "```sql {}```",
        "```sql\n{}",
        "Here's the query you've asked for:\n\n{}\n\nThis query doesn't select b.",
        "To select a, run `{}` on it.",
        "The query is {}; it finds a.",
        "Select the rows with this:\n{}",
        "<think>Maybe SELECT 1; or DELETE FROM t</think>\n{}",
        "```sql\nSELECT a FROM t\n```\nNo, that lacks the filter:\n```sql\n{}\n```",
        "Given\n```sql\nCREATE TABLE t (a, b);\n```\nuse\n```sql\n{}\n```",
        "SQL: {}\nExplanation: with a filter.",
        "{}\r\n\r\n**Note:** b is text.",
    ],
)
def test_the_query_is_found(reply):
    assert find_query(spoken_part(reply.format(QUERY)), "sqlite").sql(comments=False) == QUERY


@pytest.mark.parametrize(
    "reply",
    [
        "select a\nfrom t\n\nwhere b = 1\nand\nName in (1)",
        "WITH u(a) AS (\nSELECT a FROM t\n)\nSELECT * FROM u",
        "SELECT `a b`, `c` FROM t",
        "SELECT a FROM t\n\nUNION\n\nSELECT b FROM t",
    ],
)
def test_no_part_of_a_query_is_lost(reply):
    assert find_query(reply, "sqlite") == find_query(f"```\n{reply}\n```", "sqlite")


@pytest.mark.parametrize(
    "reply",
    [
        "",
        "I do not know.",
        "SELECT a FROM t\nWHERE b = = 1",
        "SELECT a FROM t\n\nWhere b = = 1",
        "SELECT a + * FROM = (\nSELECT a FROM t\n)",
        "SELECT a FROM t; SELECT b FROM t",
        "SELECT a FROM t; PRAGMA user_version = 3",
        "```sql\nSELECT a FROM t; VACUUM\n```",
    ],
)
def test_a_faulty_query_is_not_trimmed_until_it_parses(reply):
    with pytest.raises(ProgramError):
        find_query(reply, "sqlite")


@pytest.mark.parametrize(
    "reply",
    [
        "DELETE FROM t WHERE a IN (SELECT a FROM t)",
        "SELECT 1; drop table t",
        "Sure: UPDATE t SET a = 1",
        "```sql\nINSERT INTO t SELECT * FROM t\n```\nCheck with:\n```sql\nSELECT * FROM t\n```",
        "WITH u AS (DELETE FROM t RETURNING a) SELECT * FROM u",
    ],
)
def test_a_change_is_refused_whole(reply):
    with pytest.raises(ChangeError):
        find_query(reply, "sqlite")


@pytest.mark.parametrize(
    "reply", ["CANNOT: no place.", "**CANNOT:** no place.", "```sql\n-- CANNOT: no place.\n```"]
)
def test_the_way_out(reply):
    with pytest.raises(RefusalError, match=r"answer: no place\.$"):
        spoken_part(reply)
