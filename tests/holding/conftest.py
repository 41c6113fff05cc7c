from tests.holding.postgres import postgres, url  # noqa: F401
