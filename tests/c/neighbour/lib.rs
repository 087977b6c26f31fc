//! Another Rust static library, with `std`, for a program that links both.

/// Unwinds and allocates, so that it brings the whole runtime.
#[unsafe(no_mangle)]
pub extern "C" fn neighbour_length(number: u32) -> usize {
    std::panic::catch_unwind(|| number.to_string().len()).unwrap_or(0)
}
