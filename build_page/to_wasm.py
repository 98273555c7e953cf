"""Compile the kernels to WebAssembly: mypyc writes C, and zig's clang compiles it for Pyodide.

solvers.py runs this in src/, with the folder of headers, the folder to fill, and the kernels.
"""

import re
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import ziglang

sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4  # mypyc reads its word size as it is imported

from mypyc.build import generate_c_extension_shim, include_dir, mypyc_build
from mypyc.common import shared_lib_name
from mypyc.options import CompilerOptions, TargetPython

GROUP = "osmosis.analysis.compiled"
ZIG = Path(ziglang.__file__).parent
LIBC = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")

# zig has no C headers for Emscripten. WASI's stand in, since both are musl's for wasm32.
COMPILE = (
    *("clang", "-c", "--target=wasm32-unknown-emscripten", "-O2", "-fPIC", "-fvisibility=hidden"),
    *("-fno-strict-aliasing", "-fwrapv", "-DNDEBUG", "-D__wasi__", "-D_WASI_EMULATED_SIGNAL"),
    *("-nostdinc", *(f"-isystem{ZIG / 'lib' / folder}" for folder in LIBC), f"-I{include_dir()}"),
)
LINK = (
    *("wasm-ld", "--experimental-pic", "-shared", "--unresolved-symbols=import-dynamic"),
    "--strip-all",
)


def write_c(kernels: list[str], headers: Path, work: str) -> dict[str, str]:
    """The C file of each module: a library with all the code, and a stub for each kernel."""
    [version] = re.findall(r'PY_VERSION\s+"(\d+\.\d+)', (headers / "patchlevel.h").read_text())
    options = CompilerOptions(
        target_dir=work, group_name=GROUP, target_python=TargetPython.parse(version)
    )
    flags = ["--config-file=", "--follow-imports=skip", f"--cache-dir={work}"]
    [(sources, _)], [([library], _)], _ = mypyc_build([*flags, *kernels], options)
    return {shared_lib_name(GROUP): library} | {
        name: generate_c_extension_shim(name, name.rpartition(".")[2], work, GROUP)
        for name in (source.module for source in sources)
    }


def compile_all(headers: Path, folder: Path, kernels: list[str]) -> None:
    def compile_one(module: str, source: str) -> None:
        includes = (f"-I{headers}", f"-I{work}")
        subprocess.run([ZIG / "zig", *COMPILE, *includes, source, "-o", f"{source}.o"], check=True)
        library = folder / f"{module}.so"
        subprocess.run([ZIG / "zig", *LINK, f"{source}.o", "-o", library], check=True)
        # The headers are not Pyodide's own, so they may lay this structure out differently.
        if b"\x0a_PyRuntime" in library.read_bytes():  # a name in WebAssembly follows its length
            sys.exit(f"{module} uses _PyRuntime, which is private to CPython")

    with TemporaryDirectory() as work, ThreadPoolExecutor(2) as threads:
        sources = write_c(kernels, headers, work)
        list(threads.map(compile_one, sources, sources.values()))


if __name__ == "__main__":
    compile_all(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
