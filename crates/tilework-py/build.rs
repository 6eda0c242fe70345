//! What the module needs of the linker.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// The functions of the unwinder that Rust's standard library calls.
const UNWINDER: &str = "Backtrace DeleteException FindEnclosingFunction GetCFA GetDataRelBase GetIP \
    GetIPInfo GetLanguageSpecificData GetRegionStart GetTextRelBase RaiseException Resume SetGR SetIP";

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // On macOS, Python's symbols come from the interpreter that loads the module.
    pyo3_build_config::add_extension_module_link_args();

    let is_for_glibc = env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu"));
    if let Ok(linker) = env::var("RUSTC_LINKER")
        && linker.contains("zigcc")
        && is_for_glibc
    {
        use_the_systems_unwinder(&linker);
    }
}

/// As Python closes, it ends daemon threads by unwinding them with the system's `libgcc_s`. Zig would
/// link in an unwinder of its own, which crashes on the other's state. Linking to an empty library
/// of that name has the real one loaded in its place.
fn use_the_systems_unwinder(zig: &str) {
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let source = folder.join("unwinder.c");
    let library = folder.join("libunwinder.so");
    let functions = UNWINDER.split(' ').map(|name| format!("void _Unwind_{name}(void) {{}}\n"));
    fs::write(&source, functions.collect::<String>()).expect("OUT_DIR can be written");

    let mut compile = Command::new(zig);
    compile.args(["-shared", "-Wl,-soname,libgcc_s.so.1", "-o"]).arg(&library).arg(&source);
    assert!(compile.status().is_ok_and(|status| status.success()), "{compile:?} failed");
    println!("cargo::rustc-link-arg-cdylib={}", library.display());
}
