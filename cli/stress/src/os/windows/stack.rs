//! The size of a program's stack, which is a field in the header of its `.exe` file.
//!
//! Setting it there, as `editbin /STACK` does, works whatever has linked the program.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

/// Where a file gives the offset of its PE header.
const HEADER_OFFSET: u64 = 0x3C;
/// From that header to `SizeOfStackReserve`: the signature, the COFF header, and part of the
/// optional header. The field has four bytes or eight, and the low four serve either way.
const STACK_RESERVE: u64 = 4 + 20 + 72;
/// The same for the optional header's `Magic`, and what that is in a 32-bit program.
const MAGIC: u64 = 4 + 20;
const PE32: u16 = 0x10B;
/// Each of the loader's threads reserves a stack too, and such a program has only 2 GB for them all.
const MOST_IN_PE32: u32 = 256 << 20;

pub(crate) fn set_stack(executable: &Path, bytes: u64) -> io::Result<()> {
    let mut file = File::options().read(true).write(true).open(executable)?;
    seek_field(&mut file, MAGIC)?;
    let most = if word(&mut file)? as u16 == PE32 { MOST_IN_PE32 } else { u32::MAX };
    seek_field(&mut file, STACK_RESERVE)?;
    file.write_all(&(bytes.min(most.into()) as u32).to_le_bytes())
}

/// The stack that a program gets, whatever is wanted. `None` if it is no `.exe` file.
pub(crate) fn stack_of(program: &OsStr, _wanted: u64) -> Option<u64> {
    let mut file = File::open(which::which(program).ok()?).ok()?;
    seek_field(&mut file, STACK_RESERVE).and_then(|()| word(&mut file)).ok().map(u64::from)
}

fn seek_field(file: &mut File, field: u64) -> io::Result<()> {
    file.seek(SeekFrom::Start(HEADER_OFFSET))?;
    let header = word(file)?.into();
    file.seek(SeekFrom::Start(header))?;
    if word(file)?.to_le_bytes() != *b"PE\0\0" {
        return Err(io::Error::other("it is no Windows program"));
    }
    file.seek(SeekFrom::Start(header + field)).map(drop)
}

fn word(file: &mut File) -> io::Result<u32> {
    let mut bytes = [0; 4];
    file.read_exact(&mut bytes)?;
    Ok(u32::from_le_bytes(bytes))
}
