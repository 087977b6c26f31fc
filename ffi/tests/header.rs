//! `include/puri.h` is what cbindgen makes of this crate.

use std::path::Path;
use std::{env, fs};

#[test]
fn the_header_is_current() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut config = cbindgen::Config::from_file(root.join("cbindgen.toml")).unwrap();
    config.after_includes = Some(include_str!("../src/bounds.h").trim_end().to_owned());
    let bindings = cbindgen::Builder::new().with_config(config).with_src(root.join("src/lib.rs"));
    let (mut header, path) = (Vec::new(), root.join("../include/puri.h"));
    bindings.generate().unwrap().write(&mut header);
    if env::var_os("PURI_RENEW").is_some() {
        fs::write(&path, &header).unwrap();
    }
    assert!(
        fs::read(path).unwrap() == header,
        "include/puri.h is stale; renew it with `PURI_RENEW=1 cargo test -p puri-ffi`"
    );
}

#[test]
fn the_header_has_the_version_of_the_crate() {
    let parts = [puri::PURI_VERSION_MAJOR, puri::PURI_VERSION_MINOR, puri::PURI_VERSION_PATCH];
    assert_eq!(parts.map(|part| part.to_string()).join("."), env!("CARGO_PKG_VERSION"));
}
