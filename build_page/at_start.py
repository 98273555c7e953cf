"""Python in the page runs this first, as `sitecustomize`.

zipimport reads each module twice, once for its file's name and once for its code. Remembering the
last one shortens every start.
"""

import zipimport
from functools import lru_cache

vars(zipimport)["_get_module_code"] = lru_cache(maxsize=1)(vars(zipimport)["_get_module_code"])
