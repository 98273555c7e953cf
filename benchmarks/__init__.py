"""Benchmarks. Run one from the project's root as `python -m benchmarks.NAME`."""
