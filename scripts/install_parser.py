"""Install one of spaCy's pipelines: from its own releases or, without them, from conda-forge."""

import importlib.util
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

VERSION = "3.8.0"


def from_releases(name: str) -> bool:
    command = [sys.executable, "-m", "spacy", "download", f"{name}-{VERSION}", "--direct"]
    return subprocess.run([*command, "--retries", "1"], capture_output=True).returncode == 0


def from_conda_forge(name: str) -> bool:
    if not shutil.which("micromamba"):
        return False
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "env")
        command = ["micromamba", "create", "--quiet", "--yes", "--no-deps", "-p", str(prefix)]
        package = f"spacy-model-{name}={VERSION}"
        if subprocess.run([*command, "-c", "conda-forge", package]).returncode:
            return False
        metadata = next(prefix.rglob(f"{name}-{VERSION}.dist-info"))
        for folder in (metadata.with_name(name), metadata):
            shutil.copytree(folder, Path(sysconfig.get_path("purelib"), folder.name))
    return True


def main(name: str) -> None:
    if importlib.util.find_spec(name):
        return
    print(f"Installing {name}", file=sys.stderr)
    if not from_releases(name) and not from_conda_forge(name):
        sys.exit(f"Could not install {name}. To see why, run: python -m spacy download {name}")


if __name__ == "__main__":
    main(*sys.argv[1:])
