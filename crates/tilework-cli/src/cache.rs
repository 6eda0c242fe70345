//! Compiled word lists, kept between runs under a hash of all that went into them.

use std::fs::{self, File};
use std::path::Path;

use anyhow::Result;
use memmap2::Mmap;
use tilework::Lexicon;
use xxhash_rust::xxh3::Xxh3;

use crate::files;

/// The cached lexicon for these inputs, or else the one that `compile` makes. Each comes with what
/// there was to say about its list, so that a warning does not depend on the cache.
///
/// A cache that is missing, damaged or read-only costs only time. Files are replaced by renaming
/// and never rewritten, so two processes can compile one list at once.
pub(crate) fn lexicon(
    inputs: &[&[u8]],
    compile: impl FnOnce() -> Result<(Lexicon, String)>,
) -> Result<(Lexicon, String)> {
    let Some(folder) = files::cache_dir() else {
        return compile();
    };
    let mut hash = Xxh3::new();
    for input in [env!("CARGO_PKG_VERSION").as_bytes()].iter().chain(inputs) {
        hash.update(&(input.len() as u64).to_le_bytes());
        hash.update(input);
    }
    let path = folder.join(format!("{:032x}.image", hash.digest128()));
    let remarks_path = path.with_extension("txt");
    if let (Ok(lexicon), Ok(remarks)) = (open(&path), fs::read_to_string(&remarks_path)) {
        return Ok((lexicon, remarks));
    }
    let (lexicon, remarks) = compile()?;
    if fs::create_dir_all(&folder).is_ok() {
        let _ = files::write(&remarks_path, &remarks)
            .and_then(|()| files::write(&path, lexicon.as_bytes()));
    }
    Ok((lexicon, remarks))
}

#[allow(unsafe_code)]
fn open(path: &Path) -> Result<Lexicon> {
    // SAFETY: a mapping is sound while nobody changes the file. This one is in the user's own
    // cache, where we only ever create files and rename them into place.
    let image = unsafe { Mmap::map(&File::open(path)?) }?;
    Ok(Lexicon::from_bytes(image)?)
}
