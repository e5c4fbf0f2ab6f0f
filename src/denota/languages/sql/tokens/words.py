"""The words and signs of SQL: those of the productions' templates, and others that models often use."""

import re

from denota.languages.sql import productions


def _in_templates(pattern: str, *names: str) -> list[str]:
    templates = [productions.TEMPLATES[name] for name in names or productions.NAMES]
    return list(dict.fromkeys(found for template in templates for found in re.findall(pattern, template)))


SET_OPERATIONS = _in_templates("[A-Z]+", *productions.SET_OPERATIONS)
AGGREGATES = [*_in_templates(r"^[A-Z]+", "count", "sum", "average", "minimum", "maximum"), "GROUP_CONCAT"]
COMPARISONS = [*_in_templates(r"^[<=>]+"), "!=", "=="]
ARITHMETIC = [*_in_templates(r" ([-+*/]) ", *productions.ARITHMETIC), "%", "||"]

# With the numbers of arguments that each takes. 4 stands for any more, too.
FUNCTIONS = {
    **dict.fromkeys(["ABS", "LENGTH", "LOWER", "UPPER"], (1,)),
    **dict.fromkeys(["ROUND", "TRIM", "LTRIM", "RTRIM"], (1, 2)),
    **dict.fromkeys(["IFNULL", "NULLIF", "INSTR"], (2,)),
    **dict.fromkeys(["SUBSTR", "SUBSTRING"], (2, 3)),
    **dict.fromkeys(["REPLACE", "IIF"], (3,)),
    **dict.fromkeys(["COALESCE", "STRFTIME"], (2, 3, 4)),
    **dict.fromkeys(["DATE", "TIME", "DATETIME", "JULIANDAY"], (1, 2, 3, 4)),
}
WINDOW_FUNCTIONS = {
    **dict.fromkeys(["ROW_NUMBER", "RANK", "DENSE_RANK", "PERCENT_RANK", "CUME_DIST"], (0,)),
    **dict.fromkeys(["NTILE", "FIRST_VALUE", "LAST_VALUE"], (1,)),
    **dict.fromkeys(["LAG", "LEAD"], (1, 2)),
}

_RESERVED = """ADD ALL ALTER AND AS ASC AUTOINCREMENT BETWEEN BY CASE CAST CHECK COLLATE COMMIT CONSTRAINT
CREATE CROSS CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP DEFAULT DEFERRABLE DELETE DESC DISTINCT DROP ELSE
END ESCAPE EXCEPT EXISTS FALSE FOREIGN FROM FULL GLOB GROUP HAVING ILIKE IN INDEX INNER INSERT INTERSECT
INTO IS ISNULL JOIN LEFT LIKE LIMIT NATURAL NOT NOTHING NOTNULL NULL NULLS OFFSET ON OR ORDER OUTER OVER
PARTITION PRIMARY RECURSIVE REFERENCES RETURNING RIGHT SELECT SET TABLE THEN TO TRANSACTION TRUE UNION
UNIQUE UPDATE USING VALUES WHEN WHERE WITH"""
RESERVED = frozenset(_RESERVED.split())  # As names, these need quotes.

_WRAPPING = re.compile(r"\A\s*(```\w*\s*)?|\s*(;|```)?\s*\Z")


def spell(name: str) -> str:
    """
    >>> print(spell("age"), spell("order"), spell("unit price"))
    age "order" "unit price"
    """
    plain = re.fullmatch(r"[^\W\d]\w*", name) and all(one.isascii() or one.isalpha() for one in name)
    return name if plain and name.upper() not in RESERVED else '"{}"'.format(name.replace('"', '""'))


def bare_query(text: str) -> str:
    return _WRAPPING.sub("", text)
