//! What is particular to a processor, and the only `unsafe` in the crate.
//!
//! Callers write plain loops over fixed arrays, which the compiler turns into vector code. This
//! module adds the two things that it cannot: the step from lanes to bits, and the choice of
//! instructions at run time.
#![allow(unsafe_code)]

#[cfg(not(all(target_arch = "x86_64", target_feature = "sse2")))]
use portable as native;
#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
use x86 as native;

pub(crate) use native::Wide;

/// Runs `work`, compiled twice: for the [`Wide`] instructions, and for processors without them.
#[inline(always)]
pub(crate) fn widest<T>(work: impl FnOnce() -> T) -> T {
    #[cold]
    #[inline(never)]
    fn plain<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    match Wide::detect() {
        Some(wide) => wide.run(work),
        None => plain(work),
    }
}

/// The wide instructions, for a shortcut that works in 64-bit words and has a general way beside
/// it. Where they are missing, a second copy of the shortcut would not be worth its size.
#[inline(always)]
pub(crate) fn shortcut() -> Option<Wide> {
    Wide::detect().filter(|_| crate::bits::HAS_WIDE_WORDS)
}

/// Hides a number from the compiler. With its count hidden, a loop is not unrolled whole. With its
/// index hidden, it is not vectorised either, which suits one whose speed is not worth the size.
#[inline(always)]
pub(crate) fn opaque(number: usize) -> usize {
    core::hint::black_box(number)
}

/// The word whose bit `i` is `test(i)`.
#[inline(always)]
pub(crate) fn select(test: impl Fn(usize) -> bool) -> u64 {
    let mut lanes = [0; 64];
    for (i, lane) in lanes.iter_mut().enumerate() {
        *lane = if test(i) { 0xFF } else { 0 };
    }
    native::top_bits(&lanes)
}

#[cfg(any(test, not(all(target_arch = "x86_64", target_feature = "sse2"))))]
mod portable {
    /// Here there is nothing to choose.
    #[derive(Clone, Copy)]
    pub(crate) struct Wide(());

    impl Wide {
        #[inline(always)]
        pub(crate) fn detect() -> Option<Self> {
            Some(Self(()))
        }

        #[inline(always)]
        pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
            work()
        }
    }

    /// The top bit of each byte. One multiplication moves four of them side by side.
    #[inline]
    pub(super) fn top_bits(bytes: &[u8; 64]) -> u64 {
        bytes.as_chunks().0.iter().rev().fold(0, |bits, &four| {
            let tops = u32::from_le_bytes(four) & 0x8080_8080;
            (bits << 4) | u64::from(tops.wrapping_mul(0x0020_4081) >> 28)
        })
    }
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod x86 {
    use core::arch::x86_64::{_mm_loadu_si128, _mm_movemask_epi8};

    cpufeatures::new!(modern, "avx2", "bmi1", "bmi2", "popcnt");

    /// Proof that this processor has AVX2, BMI and POPCNT.
    #[derive(Clone, Copy)]
    pub(crate) struct Wide(());

    impl Wide {
        #[inline(always)]
        pub(crate) fn detect() -> Option<Self> {
            modern::get().then_some(Self(()))
        }

        /// Runs `work`, compiled for those instructions. Only what is inlined into it gains, so
        /// mark it and its callees `#[inline(always)]`.
        #[inline(always)]
        pub(crate) fn run<T>(self, work: impl FnOnce() -> T) -> T {
            #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
            fn wide<T>(work: impl FnOnce() -> T) -> T {
                work()
            }

            // SAFETY: `self` exists only where the processor has every feature that `wide` enables.
            unsafe { wide(work) }
        }
    }

    /// The top bit of each byte.
    #[inline(always)]
    pub(super) fn top_bits(bytes: &[u8; 64]) -> u64 {
        // Two halves of 32, so that with AVX2 each becomes one instruction.
        u64::from(half(bytes, 0)) | (u64::from(half(bytes, 2)) << 32)
    }

    #[inline(always)]
    fn half(bytes: &[u8; 64], first: usize) -> u32 {
        let quarter = |i: usize| {
            let lanes = &bytes.as_chunks::<16>().0[i];
            // SAFETY: this module is compiled only with SSE2, and the load reads the 16 bytes of
            // `lanes`, at any alignment.
            unsafe { _mm_movemask_epi8(_mm_loadu_si128(lanes.as_ptr().cast())) as u32 }
        };
        quarter(first) | (quarter(first + 1) << 16)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_twins_gather_the_top_bits() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let bytes: [u8; 64] = core::array::from_fn(|_| rng.u8(..));
            let tops = (0..64).map(|i| u64::from(bytes[i] >> 7) << i).sum::<u64>();
            assert_eq!(portable::Wide::detect().unwrap().run(|| portable::top_bits(&bytes)), tops);
            assert_eq!(widest(|| select(|i| bytes[i] >= 0x80)), tops);
        }
    }
}
