"""Compile the solver's kernel with mypyc. All else about the package is in pyproject.toml."""

from pathlib import Path

from mypyc.build import mypycify
from setuptools import setup

KERNEL = sorted(map(str, Path("src/osmosis/analysis/osmosis/kernel").glob("[!_]*.py")))

# The kernel imports nothing from the rest of the package, which mypy therefore need not read.
extensions = mypycify(
    ["--config-file=", "--follow-imports=skip", "--cache-dir=build/mypy", *KERNEL],
    group_name="osmosis.analysis.osmosis.kernel.compiled",
    debug_level="0",
)
for extension in extensions:
    extension.optional = True  # with no C compiler, the same source runs interpreted

setup(ext_modules=extensions)
