"""Builds the wheel's two native parts, the module and the `tilework` program, in one run of Cargo.

The program goes in as it is, so it starts and behaves as it does without Python.

For another platform, `TILEWORK_CARGO` replaces `cargo build`, and `TILEWORK_PLATFORM` gives the
wheel's tag, such as `manylinux2014_aarch64`.
"""

import json
import os
import re
import shlex
import shutil
import subprocess
import sysconfig
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_PYTHON = "cp310"
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


class CargoHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        artifacts = build(Path(self.root))
        program = next(artifact["executable"] for artifact in artifacts if artifact["executable"])
        module = next(
            Path(artifact["filenames"][0])
            for artifact in artifacts
            if artifact["target"]["name"] == "tilework_py"
        )
        module_name = "_native.pyd" if module.suffix == ".dll" else "_native.abi3.so"
        if version == "editable":
            # The package is then imported from the source tree.
            link = Path(self.root, "python", "tilework", module_name)
            link.unlink(missing_ok=True)
            shutil.copy(module, link)
        else:
            build_data["force_include"][str(module)] = f"tilework/{module_name}"
        build_data["shared_scripts"][program] = Path(program).name

        self.scratch = tempfile.TemporaryDirectory()
        notices = Path(self.scratch.name, "THIRD-PARTY.txt")
        notices.write_text(third_party_notices(artifacts), encoding="utf-8")
        build_data["extra_metadata"][str(notices)] = notices.name

        platform = os.environ.get("TILEWORK_PLATFORM") or re.sub(r"[-.]", "_", sysconfig.get_platform())
        build_data["tag"] = f"{OLDEST_PYTHON}-abi3-{platform}"
        build_data["pure_python"] = False

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()


def build(root: Path) -> list[dict[str, Any]]:
    """Runs Cargo, and gives what it says of each thing that it built."""
    cargo = shlex.split(os.environ.get("TILEWORK_CARGO", "cargo build"))
    if not shutil.which(cargo[0]):
        raise SystemExit("Building tilework from source needs Rust's cargo on the PATH. A wheel does not.")
    options = "--release --locked --message-format json-render-diagnostics"
    packages = "--package tilework-cli --package tilework-py"
    # The stable ABI is the same for every interpreter, so none needs to be consulted.
    environment = os.environ | {"PYO3_BUILD_EXTENSION_MODULE": "1", "PYO3_NO_PYTHON": "1"}
    command = [*cargo, *options.split(), *packages.split()]
    output = subprocess.run(command, cwd=root, env=environment, stdout=subprocess.PIPE, check=True).stdout
    messages = map(json.loads, output.splitlines())
    return [message for message in messages if message["reason"] == "compiler-artifact"]


def third_party_notices(artifacts: list[dict[str, Any]]) -> str:
    """The licences of the crates that went into the build. Crates that have the same text share it."""
    manifests = {
        Path(artifact["manifest_path"])
        for artifact in artifacts
        if not artifact["package_id"].startswith("path+")
    }
    crates_by_text = defaultdict(list)
    for manifest in sorted(manifests):
        crate = manifest.parent
        files = sorted(file for file in crate.iterdir() if file.is_file() and LICENCE_FILE.match(file.name))
        texts = [file.read_text(encoding="utf-8", errors="replace").strip() for file in files]
        declared = re.findall(r"(?m)^license = .*", manifest.read_text(encoding="utf-8"))
        for text in texts or declared:
            crates_by_text[text].append(crate.name)
    sections = [f"{', '.join(crates)}\n\n{text}" for text, crates in crates_by_text.items()]
    heading = "tilework is built with Rust's standard library (MIT OR Apache-2.0) and these crates."
    return f"\n\n{'=' * 80}\n".join([heading, *sections]) + "\n"
