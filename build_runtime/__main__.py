"""Put Python for the browser into the package: Pyodide from npm, and our modules as bytecode.

setup.py and make run this. It does nothing if no source has changed. Where it fails, as it does
without npm, it says why and leaves no runtime, and the game plays online only.
"""

import gzip
import hashlib
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent / "src/osmosis"
RUNTIME = PACKAGE / "runtime"
NPM_FILES = [HERE.parent / name for name in ("package.json", "package-lock.json")]
PURE_PARTS = ("engine", "analysis", "play", "device")
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")


def fingerprint(files: list[Path]) -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:12]


def build(work: Path) -> None:
    npm, node = shutil.which("npm"), shutil.which("node")
    if not (npm and node):
        raise FileNotFoundError("npm and Node are not installed")
    for file in (*NPM_FILES, HERE / "bytecode.mjs", HERE / "bytecode.py"):
        shutil.copy(file, work)
    install = [npm, "ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--silent"]
    subprocess.run(install, cwd=work, check=True)
    subprocess.run([node, "bytecode.mjs", str(PACKAGE.parent)], cwd=work, check=True)

    # Each folder is named after what it holds, so an upgrade fetches only what has changed.
    for files in (
        [work / "node_modules/pyodide" / name for name in INTERPRETER],
        [work / "python.zip"],
    ):
        (folder := RUNTIME / fingerprint(files)).mkdir(parents=True)
        for file in files:
            (folder / f"{file.name}.gz").write_bytes(gzip.compress(file.read_bytes(), mtime=0))
    shutil.copy(HERE / "LICENSE.txt", RUNTIME)


def main() -> None:
    ours = [file for part in PURE_PARTS for file in sorted((PACKAGE / part).rglob("*.py"))]
    sources = fingerprint([PACKAGE / "__init__.py", *ours, *sorted(HERE.glob("*.*")), *NPM_FILES])
    built_from = RUNTIME / "built-from.txt"
    if built_from.exists() and built_from.read_text() == sources:
        return
    shutil.rmtree(RUNTIME, ignore_errors=True)
    try:
        with tempfile.TemporaryDirectory() as work:
            build(Path(work))
    except (OSError, subprocess.CalledProcessError) as error:
        shutil.rmtree(RUNTIME, ignore_errors=True)
        sys.exit(f"This build of Osmosis will play online only: {error}")
    built_from.write_text(sources)


if __name__ == "__main__":
    main()
