"""Whether this machine's Node can build the page. As a script, it answers by its exit code."""

import shutil
import subprocess
import sys

OLDEST = 18


def what_is_wrong() -> str:
    """Nothing, if Node and npm will do."""
    versions = {}
    for name in ("node", "npm"):
        # One that pip has installed may be on the path, and cannot run in an isolated build.
        path = shutil.which(name)
        done = path and subprocess.run([path, "--version"], capture_output=True, text=True)
        if not done or done.returncode:
            return f"it needs {name}, and found none that runs"
        versions[name] = done.stdout.strip().removeprefix("v")
    if int(versions["node"].split(".")[0]) < OLDEST:
        return f"it needs Node {OLDEST} or newer, and found {versions['node']}"
    return ""


if __name__ == "__main__":
    sys.exit(bool(what_is_wrong()))
