"""Compile the kernels to WebAssembly: mypyc writes C, and zig's clang compiles it for Pyodide.

solvers.py runs this in src/, with the folder of headers, the file to write, and the kernels.
"""

import re
import subprocess
import sys
import sysconfig
from pathlib import Path
from tempfile import TemporaryDirectory

import ziglang

sysconfig.get_config_vars()["SIZEOF_SIZE_T"] = 4  # mypyc reads its word size as it is imported

from mypyc.build import include_dir, mypyc_build
from mypyc.namegen import exported_name
from mypyc.options import CompilerOptions, TargetPython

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


def write_c(kernels: list[str], headers: Path, work: str) -> str:
    [version] = re.findall(r'PY_VERSION\s+"(\d+\.\d+)', (headers / "patchlevel.h").read_text())
    options = CompilerOptions(
        target_dir=work, group_name="kernels", target_python=TargetPython.parse(version)
    )
    flags = ["--config-file=", "--follow-imports=skip", f"--cache-dir={work}"]
    [(sources, _)], [([file], _)], _ = mypyc_build([*flags, *kernels], options)
    # mypyc would make a small library for each module, and Pyodide takes 5 ms to load each.
    with Path(file).open("a") as c:
        for name in (exported_name(source.module) for source in sources):
            c.write(f"PyMODINIT_FUNC PyInit_{name}(void) {{ return CPyInit_{name}(); }}\n")
    return file


def compile_all(headers: Path, library: Path, kernels: list[str]) -> None:
    with TemporaryDirectory() as work:
        source, includes = write_c(kernels, headers, work), (f"-I{headers}", f"-I{work}")
        subprocess.run([ZIG / "zig", *COMPILE, *includes, source, "-o", f"{source}.o"], check=True)
        subprocess.run([ZIG / "zig", *LINK, f"{source}.o", "-o", library], check=True)
    # The headers are not Pyodide's own, so they may lay this structure out differently.
    if b"\x0a_PyRuntime" in library.read_bytes():  # a name in WebAssembly follows its length
        sys.exit("The library uses _PyRuntime, which is private to CPython")


if __name__ == "__main__":
    compile_all(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
