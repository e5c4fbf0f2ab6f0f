import shutil

import denota

SQL = "SELECT name FROM products WHERE stock < 50"


def test_a_language_model_is_shown_the_related_examples_that_were_taught(model, shop, tmp_path):
    source = shutil.copy(shop, tmp_path)
    with denota.connect(source) as session:
        session.teach("scarce products", SQL)
        session.teach("big cities", "SELECT name FROM cities WHERE population > 123456")
    assert model.ask(source, "Scarce products?").rows and not model.requests
    model.ask(source, "How many scarce products are tea?", "SELECT COUNT(*) FROM products")
    assert (
        "scarce products\nSELECT" in model.sent and "stock < 50" in model.sent and "123456" not in model.sent
    )
