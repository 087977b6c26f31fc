//! Lists the public items of a crate, one a line with its signature, from rustdoc's JSON.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let json = std::env::args_os().nth(1).ok_or("usage: rust-items CRATE.json")?;
    let items = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    print!("{items}");
    Ok(())
}
