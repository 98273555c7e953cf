"""Python for the browser, which building the package puts in where there is npm."""

from pathlib import Path

RUNTIME = Path(__file__).parent.parent / "runtime"


def runtime_files(folder: Path = RUNTIME) -> dict[str, Path]:
    """The gzipped files, by their addresses. Each folder is named after what it holds."""
    return {
        f"/runtime/{file.parent.name}/{file.stem}": file for file in sorted(folder.glob("*/*.gz"))
    }
