"""`denota serve --mcp`, through the SDK's own client."""

import asyncio
import json
import os
import sys

import pytest

mcp = pytest.importorskip("mcp")

from denota.server.tools import MOST_COLUMNS_LISTED, create_tools  # noqa: E402


def converse(server, *calls):
    async def run():
        async with mcp.Client(server) as client:
            return (await client.list_tools()).tools, [await client.call_tool(*call) for call in calls]

    return asyncio.run(run())


def test_an_agent_describes_asks_and_queries_over_standard_input(shop):
    command = mcp.StdioServerParameters(
        command=sys.executable,
        args=["-m", "denota", "serve", str(shop), "--mcp"],
        env={"DENOTA_HOME": os.environ["DENOTA_HOME"]},
    )
    tools, results = converse(
        command,
        ("describe", {}),
        ("ask", {"question": "How many orders are there?"}),
        ("query", {"sql": "SELECT x'ff', 9e999 FROM order_lines"}),
    )
    assert {tool.name: tool.annotations.read_only_hint for tool in tools} == dict.fromkeys(
        ["describe", "ask", "query"], True
    )
    schema, answer, result = (each.structured_content for each in results)
    assert [json.loads(each.content[0].text) for each in results] == [schema, answer, result]
    assert {table["name"]: table["rows"] for table in schema["tables"]}["orders"] == 120
    assert (answer["status"], answer["rows"]) == ("answered", [[120]])
    assert (result["rows"], result["truncated"]) == ([["0xff", "Infinity"]] * 200, True)


def test_a_mistake_comes_back_as_a_message_and_the_next_call_works(scripted):
    mistakes = {
        "no such column": ("query", {"sql": "SELECT colour FROM orders"}),
        "DROP": ("query", {"sql": "DROP TABLE orders"}),
        "limit is 0.2 MB": ("query", {"sql": "SELECT zeroblob(5000) FROM orders"}),
        "empty": ("ask", {"question": ""}),
        "Did you mean 'orders'": ("describe", {"table": "ordrs"}),
    }
    last = "query", {"sql": "SELECT COUNT(*) FROM orders"}
    _, (*refusals, result) = converse(create_tools(scripted()), *mistakes.values(), last)
    for message, refusal in zip(mistakes, refusals, strict=True):
        assert refusal.is_error and message in refusal.content[0].text
    assert result.structured_content["rows"] == [[120]]


def test_a_wide_schema_is_described_a_table_at_a_time(scripted, make_sqlite):
    columns = ", ".join(f"c{number} TEXT" for number in range(MOST_COLUMNS_LISTED))
    source = make_sqlite(f"CREATE TABLE wide ({columns}); CREATE TABLE pets (name TEXT)")
    _, (whole, one) = converse(
        create_tools(scripted(source=source)), ("describe", {}), ("describe", {"table": "pets"})
    )
    assert whole.structured_content["tables"] == [{"name": "wide", "rows": 0}, {"name": "pets", "rows": 0}]
    assert one.structured_content["tables"][0]["columns"] == [
        {"name": "name", "kind": "text", "declared_type": "TEXT"}
    ]
