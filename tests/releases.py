"""Earlier releases, built from the project's history."""

import shutil
import subprocess
from pathlib import Path

import pytest

from tests.wheel import ROOT, python


def built_release(commit: str, builder: str, folder: Path) -> Path:
    archive = folder.with_suffix(".tar")
    if subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT).returncode:
        pytest.skip(f"This copy of the project lacks the commit {commit}: clone it in full")
    shutil.unpack_archive(archive, folder, filter="data")
    python(builder, cwd=folder)
    return folder
