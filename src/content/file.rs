//! Files in and out.

use super::Faults;
use atomic_write_file::AtomicWriteFile;
use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

const MAX_MEGABYTES: u64 = 64;

/// The error follows the file's name in a sentence.
pub(super) fn read_bytes(path: &Path, megabytes: u64) -> Result<Vec<u8>, String> {
    let unreadable = |error| format!("cannot be read: {error}");
    let (file, limit, mut bytes) = (File::open(path).map_err(unreadable)?, megabytes << 20, vec![]);
    let stated = file.metadata().map_err(unreadable)?.len();
    // A pipe states no length, so what is read is measured too.
    if stated > limit
        || file.take(limit + 1).read_to_end(&mut bytes).map_err(unreadable)? as u64 > limit
    {
        return Err(format!("is past the limit of {megabytes} MB"));
    }
    Ok(bytes)
}

/// Reads UTF-8, or UTF-16 with a byte-order mark, and with any line ends.
pub fn read_text(path: &Path) -> Result<String, Faults> {
    read_text_up_to(path, MAX_MEGABYTES)
}

pub(super) fn read_text_up_to(path: &Path, megabytes: u64) -> Result<String, Faults> {
    let fault = |message: String| Faults::one(path.display(), None, message);
    match encoding_rs::UTF_8.decode(&read_bytes(path, megabytes).map_err(fault)?) {
        (text, _, false) => Ok(text.replace("\r\n", "\n").replace('\r', "\n")),
        _ => Err(fault("is damaged, or is not Unicode text: save it as UTF-8".into())),
    }
}

/// Replaces the file whole or not at all.
pub fn write_text(path: &Path, text: &str) -> Result<(), Faults> {
    write_bytes(path, text.as_bytes())
}

pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), Faults> {
    let write = || {
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write()
        .map_err(|error| Faults::one(path.display(), None, format!("cannot be written: {error}")))
}
