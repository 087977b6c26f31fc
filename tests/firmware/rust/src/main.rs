//! The least of a Rust firmware that uses the core: it links with no heap and no `std`.
#![no_std]
#![no_main]

use core::hint::black_box;

use puri_core::solvers::trail;
use puri_core::{Error, Grid};

const SCRATCH: usize = match trail::scratch_size(8, 8) {
    Ok(bytes) => bytes,
    Err(_) => panic!("past the hard limit"),
};

fn longest(heights: &[u16; 64]) -> Result<u32, Error> {
    trail::longest(Grid::new(heights, 8, 8)?, 3, &mut [0; SCRATCH])
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    loop {
        let _ = black_box(longest(black_box(&[1; 64])));
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
