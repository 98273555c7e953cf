"""Compress one of Python's downloads, since a plain file server compresses nothing.

It is raw deflate, because some hosts mark whatever begins like gzip as `Content-Encoding: gzip`.
"""

import sys
import zlib
from pathlib import Path

source, target = map(Path, sys.argv[1:])
try:
    from deflate import deflate_compress  # one of tools.txt, and 4% smaller than zlib
except ImportError:
    target.write_bytes(zlib.compress(source.read_bytes(), level=9, wbits=-15))
else:
    target.write_bytes(deflate_compress(source.read_bytes(), 10))
