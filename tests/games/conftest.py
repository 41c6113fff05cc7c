def pytest_configure(config):
    config.addinivalue_line("markers", "rule(game, *ids): the rules of the rule book that this test checks")
