"""The package as a machine with no C compiler gets it: built into a wheel, and unpacked."""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def python(*arguments, cwd=ROOT, **variables):
    done = subprocess.run(
        [sys.executable, *arguments], cwd=cwd, env=os.environ | variables, capture_output=True
    )
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout.decode()


def installed_wheel(tmp_path_factory):
    """The folder to put on PYTHONPATH. It is built once a run, by whichever worker asks first."""
    own = tmp_path_factory.getbasetemp()
    shared = own.parent if "PYTEST_XDIST_WORKER" in os.environ else own
    installed = shared / "installed"
    with (shared / "installed.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not installed.exists():
            shutil.unpack_archive(
                build_wheel(tmp_path_factory.mktemp("no-compiler")), installed, "zip"
            )
    return installed


def build_wheel(folder, **variables):
    """The checkout's Python for the browser is used again, unless `variables` hide npm."""
    built = shutil.ignore_patterns(
        "*.so", "*.pyd", "*.egg-info", "__pycache__", *["runtime"] * bool(variables)
    )
    shutil.copytree(ROOT / "src", folder / "src", ignore=built)
    shutil.copytree(ROOT / "build_runtime", folder / "build_runtime")
    for name in (
        "LICENSE",
        "README.md",
        "pyproject.toml",
        "setup.py",
        "package.json",
        "package-lock.json",
    ):
        shutil.copy(ROOT / name, folder)
    build = "from setuptools.build_meta import build_wheel; build_wheel('.')"
    python("-c", build, cwd=folder, CC=str(folder / "no-such-compiler"), **variables)
    return next(folder.glob("*.whl"))
