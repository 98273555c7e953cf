import json
from typing import NamedTuple

import pytest

from osmosis.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert (self.code, self.err) == (0, "")
        return json.loads(self.out)

    @property
    def words(self):
        """The output, whatever the width that it was wrapped to."""
        return " ".join(self.out.split())


@pytest.fixture
def osmosis(capsys, monkeypatch):
    """Runs the command, as from a shell, with its output going to a pipe."""
    monkeypatch.setenv("COLUMNS", "80")
    for forcing in ("FORCE_COLOR", "TTY_COMPATIBLE"):
        monkeypatch.delenv(forcing, raising=False)

    def run(*arguments):
        with pytest.raises(SystemExit) as stop:
            main(list(map(str, arguments)))
        return Run(stop.value.code, *capsys.readouterr())

    return run
