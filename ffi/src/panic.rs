//! The panic handler, which nothing can reach, and the means to prove that.

#[cfg(not(feature = "std"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    #[cfg(feature = "prove-no-panic")]
    {
        unsafe extern "C" {
            /// Defined nowhere, so that a program that can come here does not link.
            safe fn puri_can_panic();
        }
        puri_can_panic();
    }
    loop {
        core::hint::spin_loop();
    }
}

#[cfg(feature = "plant-panic")]
#[unsafe(no_mangle)]
extern "C" fn puri_planted_panic(bytes: &[u8; 4], index: usize) -> u8 {
    bytes[index]
}
