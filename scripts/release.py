#!/usr/bin/env python3
"""Makes the release for each target: an archive of the program, a Python wheel, and their checksums.

It needs `pip install hatchling`, and for Linux `pip install cargo-zigbuild`, whose linker can aim at an
old glibc. Each target is built by the first Rust on the PATH that has it. Nothing is published.
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path, PurePosixPath

ROOT = Path(__file__).resolve().parent.parent
GLIBC = "2.17"
# Each target's tag for wheels. macOS and Windows must be built on a machine of their own kind.
PLATFORMS = {
    "x86_64-unknown-linux-gnu": "manylinux2014_x86_64",
    "aarch64-unknown-linux-gnu": "manylinux2014_aarch64",
    "aarch64-apple-darwin": "macosx_11_0_arm64",
    "x86_64-pc-windows-msvc": "win_amd64",
}
LINUX = [target for target in PLATFORMS if "linux" in target]


def toolchain_for(target: str) -> str:
    """The first folder on the PATH whose rustc has this target's standard library."""
    for folder in os.get_exec_path():
        if rustc := shutil.which("rustc", path=folder):
            command = [rustc, "--print", "target-libdir", "--target", target]
            if Path(subprocess.check_output(command, text=True).strip()).is_dir():
                return folder
    raise SystemExit(f"No Rust on the PATH has {target}. Try: rustup target add {target}")


def build_wheel(target: str, folder: Path) -> Path:
    cargo = (
        f"cargo zigbuild --target {target}.{GLIBC}" if target in LINUX else f"cargo build --target {target}"
    )
    environment = os.environ | {
        "PATH": toolchain_for(target) + os.pathsep + os.environ["PATH"],
        # A toolchain that has the target may be a release behind.
        "TILEWORK_CARGO": f"{cargo} --ignore-rust-version",
        "TILEWORK_PLATFORM": PLATFORMS[target],
        "HATCH_QUIET": "1",
    }
    with tempfile.TemporaryDirectory() as scratch:
        command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", scratch]
        if subprocess.run(command, cwd=ROOT, env=environment, check=False).returncode:
            raise SystemExit(f"The build for {target} failed.")
        (wheel,) = Path(scratch).iterdir()
        return Path(shutil.move(wheel, folder / wheel.name))


def lay_out(wheel: Path, folder: Path) -> None:
    """Fills a folder with the wheel's program and licences, and with the manual."""
    (folder / "licences").mkdir(parents=True)
    with zipfile.ZipFile(wheel) as contents:
        for path in map(PurePosixPath, contents.namelist()):
            if "scripts" in path.parts:
                (folder / path.name).write_bytes(contents.read(str(path)))
                (folder / path.name).chmod(0o755)
            elif "licenses" in path.parts or "extra_metadata" in path.parts:
                (folder / "licences" / path.name).write_bytes(contents.read(str(path)))
    shutil.copy(ROOT / "README.md", folder)
    shutil.copytree(ROOT / "docs", folder / "docs")


def without_owner(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry


def build_archive(wheel: Path, target: str, folder: Path) -> Path:
    version = wheel.name.split("-")[1]
    name = f"tilework-{version}-{target}"
    with tempfile.TemporaryDirectory() as scratch:
        lay_out(wheel, Path(scratch, name))
        if "windows" in target:
            return Path(shutil.make_archive(str(folder / name), "zip", scratch, name))
        archive = folder / f"{name}.tar.gz"
        with tarfile.open(archive, "w:gz") as tar:
            tar.add(Path(scratch, name), name, filter=without_owner)
        return archive


def write_checksums(folder: Path) -> None:
    """Covers the files of earlier runs too, so that several machines can add to one folder."""
    files = sorted(file for file in folder.glob("tilework-*") if file.is_file())
    lines = [f"{hashlib.sha256(file.read_bytes()).hexdigest()}  {file.name}\n" for file in files]
    (folder / "SHA256SUMS").write_text("".join(lines), newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the files go")
    parser.add_argument(
        "--target", action="append", choices=PLATFORMS, help="may be repeated [default: both for Linux]"
    )
    arguments = parser.parse_args()
    targets = arguments.target or LINUX
    # A missing toolchain is found out before anything is built.
    for target in targets:
        toolchain_for(target)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    for target in targets:
        wheel = build_wheel(target, arguments.folder)
        archive = build_archive(wheel, target, arguments.folder)
        print(wheel, archive, sep="\n")
    write_checksums(arguments.folder)


if __name__ == "__main__":
    main()
