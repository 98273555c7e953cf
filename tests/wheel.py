"""The package as a machine with no C compiler gets it: built into a wheel, and unpacked."""

import fcntl
import os
import shutil
import subprocess
import sys
import sysconfig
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


def copy_sources(folder, *, with_page):
    left_out = ["*.so", "*.pyd", "*.egg-info", "__pycache__", *([] if with_page else ["built"])]
    for name in ("src", "build_page"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns(*left_out))
    for name in ("LICENSE", "README.md", "MANIFEST.in", "pyproject.toml", "setup.py", ".npmrc"):
        shutil.copy(ROOT / name, folder)
    for file in ROOT.glob("package*.json"):
        shutil.copy(file, folder)


def build_wheel(folder):
    """The checkout's page is used again."""
    copy_sources(folder, with_page=True)
    lib = folder / f"build/lib.{sysconfig.get_platform()}-{sys.implementation.cache_tag}"
    (stale := lib / "osmosis/built/stale.js").parent.mkdir(parents=True)  # an earlier build's
    stale.touch()
    build = "from setuptools.build_meta import build_wheel; build_wheel('.')"
    python("-c", build, cwd=folder, CC=str(folder / "no-such-compiler"))
    return next(folder.glob("*.whl"))
