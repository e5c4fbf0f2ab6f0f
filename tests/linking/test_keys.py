import gzip
import json
from dataclasses import replace

import pytest

from denota.linking.indexing import index_first_rows
from denota.linking.keys import infer_keys
from denota.worlds.sources import open_database

IDS = [(1,), (2,), (3,), (4,)]
CODES = ["LHR", "JFK", "CDG", "NRT", "SYD"]


def inferred(catalog):
    keys = catalog.schema.foreign_keys
    return {f"{k.table}.{k.columns[0]} {k.target}.{k.target_columns[0]}" for k in keys if k.inferred}


@pytest.mark.parametrize(
    ("table", "key", "source"),
    [
        ("customers", "id", "customer_id"),
        ("customers", "CustomerID", "customerid"),
        ("customer", "id", "CUST_NO"),
        ("dim_customer", "id", "billing_customer_id"),
        ("client", "account_number", "account_number"),
        ("customer", "c_custkey", "o_custkey"),
        ("customer", "id", "customer"),
    ],
)
@pytest.mark.parametrize("primary", ["PRIMARY KEY", ""])
def test_names_and_values_together_give_a_key(workshop, table, key, source, primary):
    script = (
        f"CREATE TABLE {table} ({key} INT {primary}); CREATE TABLE sale (id INT, {source} INT, units INT)"
    )
    workshop.write(script, **{table: IDS}, sale=[(1, 2, 1), (2, 2, 3), (3, 4, 3)])
    assert inferred(workshop.open()) == {f"sale.{source} {table}.{key}"}


def test_a_name_is_not_enough_if_the_values_disagree(workshop):
    script = "CREATE TABLE shop (id INT PRIMARY KEY); CREATE TABLE sale (shop_id INT, shops INT)"
    assert inferred(workshop.write(script, shop=IDS, sale=[(1, 2), (70, 2), (80, 1)]).open()) == set()


def test_codes_are_enough_without_a_name(workshop):
    script = "CREATE TABLE airport (iata TEXT); CREATE TABLE flight (origin TEXT, dest TEXT)"
    workshop.write(script, airport=CODES, flight=[(a, b) for a in CODES for b in CODES])
    assert inferred(workshop.open()) == {"flight.origin airport.iata", "flight.dest airport.iata"}


def test_equal_rivals_give_no_key(workshop):
    script = "CREATE TABLE port (iata); CREATE TABLE hub (iata); CREATE TABLE flight (origin)"
    assert inferred(workshop.write(script, port=CODES, hub=CODES, flight=CODES * 2).open()) == set()


def test_a_table_may_refer_to_itself(workshop):
    rows = [(1, None, 1), (2, 1, 1), (3, 1, 2)]
    workshop.write("CREATE TABLE staff (id INT PRIMARY KEY, reports_to INT, grade INT)", staff=rows)
    assert inferred(workshop.open()) == {"staff.reports_to staff.id"}


def test_a_declared_key_stands(workshop):
    workshop.write("""CREATE TABLE shop (id INT PRIMARY KEY); CREATE TABLE branch (id INT PRIMARY KEY);
        CREATE TABLE sale (shop_id INT REFERENCES branch, branch_id INT)""")
    assert inferred(workshop.open()) == {"sale.branch_id branch.id"}


def test_a_key_to_a_large_table_is_checked_in_the_source(workshop, small_limits):
    script = "CREATE TABLE parcel (id INT); CREATE TABLE scan (parcel_id INT, lost_parcel_id INT)"
    workshop.write(script, parcel=range(500), scan=[(400, 900), (400, 901), (450, 902)])
    assert inferred(workshop.open()) == {"scan.parcel_id parcel.id"}


def test_the_keys_of_spider_are_found_again(data_folder):
    examples = json.loads(gzip.decompress((data_folder / "spider" / "train_spider.json.gz").read_bytes()))
    declared, found = set(), set()
    for name in sorted({example["db_id"] for example in examples})[1::4]:
        if (path := data_folder / "spider" / "database" / name / f"{name}.sqlite").exists():
            with open_database(path) as database:
                store, _ = index_first_rows(database, database.schema.tables)
                keys = infer_keys(database, replace(database.schema, foreign_keys=()), store)
                found |= {(name, replace(key, inferred=False)) for key in keys}
                declared |= {(name, key) for key in database.schema.foreign_keys}
    assert len(found & declared) > 0.9 * len(found)
    assert len(found & declared) > 0.75 * len(declared)
