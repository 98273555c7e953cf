from hypothesis import HealthCheck, settings

from tests.databases import NOTICE

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=25,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    terminalreporter.write_line(NOTICE)
