import pytest
from sqlglot import exp

from denota.core.errors import DenotaError
from denota.worlds.glossary import expand_definition, read_glossary
from denota.worlds.schema import ForeignKey


@pytest.fixture
def shop(workshop):
    script = """CREATE TABLE client (id INTEGER PRIMARY KEY, first TEXT, last TEXT, ssn TEXT);
        CREATE TABLE sale (buyer INT, client_id INT, price INT, quantity INT, "Unit Cost" INT, state TEXT);
        CREATE TABLE audit (client_id INT, ssn TEXT); CREATE VIEW people AS SELECT last, ssn FROM client"""
    sales = [(1, 1, 4, 3, 1, "paid"), (1, 1, 10, 1, 5, "a × b")]
    return workshop.write(script, client=[(1, "Zoë", "Hart", "X-991")], sale=sales)


def test_synonyms_and_descriptions_reach_the_schema(shop):
    sale = shop.open("""
        [tables.SALE]
        synonyms = ["order", "purchase"]
        description = "One line of a receipt"
        columns.Price = { synonyms = "charge", description = "In euros" }
        columns.state = "Whether it was paid"
    """).schema.table("sale")
    assert (sale.synonyms, sale.description) == (("order", "purchase"), "One line of a receipt")
    assert (sale.column("price").synonyms, sale.column("price").description) == (("charge",), "In euros")
    assert sale.column("state").description == "Whether it was paid"


@pytest.mark.parametrize(
    ("sql", "kind", "values"),
    [
        ("price × QUANTITY", "number", [12, 10]),
        ("profit * 2", "number", [6, 10]),
        ("profit / sale.price", "number", [0.75, 0.5]),
        ("12 / price / 2", "number", [1.5, 0.6]),
        ("state = 'a × b' OR price < 0", "boolean", [0, 1]),
        ("CASE WHEN price > 5 THEN 'dear' ELSE 'cheap' END", "text", ["cheap", "dear"]),
        ("MAX(price, 5) -- at least five", "number", [5, 10]),
    ],
)
def test_a_term_is_a_column_that_expands_to_sql(shop, sql, kind, values):
    catalog = shop.open(f"""[tables.sale.definitions]\nterm = "{sql}"\nprofit = 'price - "unit cost"'""")
    term = catalog.schema.table("sale").column("term")
    query = (
        exp.select(expand_definition(term, "s"))
        .from_("sale AS s")
        .join("sale AS other", on="other.price = 4")
    )
    assert term.kind == kind
    assert [value for (value,) in catalog.database.run(query).rows] == values


def test_the_values_of_a_term_are_looked_up(shop):
    catalog = shop.open("""tables.client.definitions."full name" = "first || ' ' || last" """)
    assert catalog.values.lookup(catalog.schema.table("client").column("full name"), "zoe hart").cells == (
        "Zoë Hart",
    )


@pytest.mark.parametrize("join", ["sale.buyer = client.id", "CLIENT.id=sale.buyer"])
def test_a_join_is_a_key_to_the_primary_side(shop, join):
    assert (
        ForeignKey("sale", ("buyer",), "client", ("id",))
        in shop.open(f'joins = ["{join}"]').schema.foreign_keys
    )


def test_a_join_replaces_what_was_inferred_for_its_columns(shop):
    schema = shop.open('joins = ["sale.client_id = audit.client_id and sale.state = audit.ssn"]').schema
    expected = ForeignKey("sale", ("client_id", "state"), "audit", ("client_id", "ssn"))
    assert [key for key in schema.foreign_keys if key.table == "sale"] == [expected]


@pytest.mark.parametrize("hidden", ['["*.ssn"]', '["client.SSN", "audit"]'])
def test_hidden_columns_are_in_no_table_view_or_index(shop, hidden):
    assert shop.open().values.mentions("X-991")
    catalog = shop.open(f"hidden = {hidden}")
    assert not any(table.column("ssn") for table in catalog.schema.tables)
    assert catalog.values.mentions("X-991") == []


def test_keys_go_with_their_hidden_columns(workshop):
    workshop.write(
        "CREATE TABLE a (x, y, PRIMARY KEY (x, y)); CREATE TABLE b (p, q, FOREIGN KEY (p, q) REFERENCES a)"
    )
    schema = workshop.open('hidden = ["a.y"]').schema
    assert schema.foreign_keys == () and not schema.table("a").column("x").primary


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("hiden = []", "hiden: This key is not known. Did you mean 'hidden'"),
        ("[tables.sale]\nhidden = ['sale.price']", "tables.sale.hidden: .* top of the file"),
        ("version = 2", "version: This Denota reads version 1"),
        ("tables = 3", "tables: This should be a section"),
        ("tables.sale.synonyms = [1]", "tables.sale.synonyms: This should be text"),
        ("[tables.sale", "not valid TOML.*end of document"),
        ("hidden = [“audit”]", "not valid TOML.*line 1.*curly quote"),
        ("[tables.sales]", "tables.sales: There is no table 'sales'. Did you mean 'sale'"),
        ("tables.sale.columns.prise = 'x'", "tables.sale.columns.prise: .* Did you mean 'price'"),
        ("hidden = ['client.sn']", "hidden: client has no column 'sn'. Did you mean 'ssn'"),
        ("hidden = ['*.snn']", "hidden: No table has a column 'snn'"),
        ("hidden = ['client', 'sale', 'audit', 'people']", "hidden: Every table"),
        ("joins = ['sale.buyer']", "joins: .* should look like"),
        ("joins = ['buyer = client.id']", "joins: 'buyer' should be written as table.column"),
        ("tables.sale.definitions.x = {}", "definitions.x: A definition needs its formula"),
        ("tables.sale.definitions.x = ''", "not one formula"),
        ("tables.sale.definitions.x = 'price *'", "cannot be read as SQL"),
        ("tables.sale.definitions.x = '1; DROP TABLE sale'", "not one formula"),
        ("tables.sale.definitions.x = 'price * quantty'", "definitions.x: .* Did you mean 'quantity'"),
        ("tables.sale.definitions.x = 'client.id'", "only the columns of sale"),
        ("tables.sale.definitions.x = 'SUM(price)'", "about one row"),
        ("tables.sale.definitions.x = '1 + (SELECT 1)'", "about one row"),
        ("tables.sale.definitions.x = 'nonesuch(price)'", "definitions.x: .*no such function"),
        ("tables.sale.definitions = { x = 'y', y = 'x' }", "circle.*x, y, x"),
        ("tables.sale.definitions.PRICE = '1'", "already has a column"),
        ("hidden = ['sale.price']\ntables.sale.definitions.x = 'price'", "a hidden column cannot be used"),
        (f"tables.sale.definitions.x = '{'(' * 999}1{')' * 999}'", "cannot be read as SQL"),
        (f"tables.sale.definitions.x = '{'1 / ' * 3000}1'", "at most 2,000 parts"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_is_named_with_its_file_and_key(shop, text, message):
    with pytest.raises(DenotaError, match=rf"terms\.toml.*{message}"):
        shop.open(text)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_glossary_saved_on_windows_reads_the_same(tmp_path, encoding):
    (path := tmp_path / "terms.toml").write_bytes('[tables.sale]\r\nsynonyms = ["reçu"]\r\n'.encode(encoding))
    assert read_glossary(path).tables["sale"].synonyms == ("reçu",)
