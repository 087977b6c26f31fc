//! All that depends on the processor, and the only `unsafe` in the crate.
//!
//! A *tuned* path is a faster way to a result that a *portable* path also gives. It is always
//! chosen like this:
//!
//! ```text
//! if TUNED && the input suits it { dispatch(|| the tuned path) } else { the portable path }
//! ```
//!
//! To test a path that this machine would not take, build with `--cfg puri_path="portable"` or
//! `"baseline"` (tuned, without AVX2), as `tests/paths` does.
#![allow(unsafe_code)]

/// Whether the tuned paths are compiled. They work in 64-bit words, so on a microcontroller they
/// would cost much flash and gain little.
pub(crate) const TUNED: bool = cfg!(all(
    not(puri_path = "portable"),
    any(target_pointer_width = "64", not(target_os = "none")),
));

/// Runs `work` with the best instructions that this processor has.
///
/// On x86-64 it is compiled twice: for AVX2, and for the baseline. Only what is inlined into it
/// gains, so mark the closure and its callees `#[inline(always)]`.
#[inline(always)]
pub(crate) fn dispatch<T>(work: impl FnOnce() -> T) -> T {
    native::dispatch(work)
}

/// The word whose bit `i` is `test(i)`, for `i` below 64.
///
/// With a test that compares element `i` of some arrays, this is a few vector instructions. The
/// step from a vector of results to bits is one that compilers do not find, so it is named below.
#[inline(always)]
pub(crate) fn bitmask(test: impl Fn(usize) -> bool) -> u64 {
    let mut lanes = [0; 64];
    for (i, lane) in lanes.iter_mut().enumerate() {
        *lane = if test(i) { 0xFF } else { 0 };
    }
    if TUNED { native::movemask(&lanes) } else { portable_movemask(&lanes) }
}

/// One bit for each lane, all of which are 0 or 0xFF.
///
/// Four lanes make a word with flags at bits 7, 15, 23 and 31. Multiplying adds copies of it,
/// shifted by 21, 14, 7 and 0, which bring those flags to bits 28, 29, 30 and 31. No two of the
/// copies' bits coincide, so nothing carries.
#[inline]
fn portable_movemask(lanes: &[u8; 64]) -> u64 {
    const SHIFTS: u32 = (1 << 21) | (1 << 14) | (1 << 7) | 1;
    lanes.as_chunks().0.iter().rev().fold(0, |bits, &four| {
        let flags = u32::from_le_bytes(four) & 0x8080_8080;
        (bits << 4) | u64::from(flags.wrapping_mul(SHIFTS) >> 28)
    })
}

#[cfg(all(target_arch = "x86_64", target_feature = "sse2"))]
mod native {
    use core::arch::x86_64::_mm_movemask_epi8;

    cpufeatures::new!(modern, "avx2", "bmi1", "bmi2", "popcnt");

    #[inline(always)]
    pub(super) fn dispatch<T>(work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
        fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        #[inline(never)]
        fn with_baseline<T>(work: impl FnOnce() -> T) -> T {
            work()
        }

        if super::TUNED && !cfg!(puri_path = "baseline") && modern::get() {
            // SAFETY: the processor has every feature that `with_avx2` enables.
            unsafe { with_avx2(work) }
        } else {
            with_baseline(work)
        }
    }

    /// `pmovmskb` takes the top bits of 16 lanes. AVX2 takes 32 at once, so they are paired first.
    #[inline(always)]
    pub(super) fn movemask(lanes: &[u8; 64]) -> u64 {
        let [a, b, c, d]: [[u8; 16]; 4] = bytemuck::cast(*lanes);
        // SAFETY: this module is compiled only where SSE2 is.
        let bits = |sixteen| unsafe { _mm_movemask_epi8(bytemuck::cast(sixteen)) } as u32;
        u64::from(bits(a) | (bits(b) << 16)) | (u64::from(bits(c) | (bits(d) << 16)) << 32)
    }
}

#[cfg(all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"))]
mod native {
    use core::arch::aarch64::{uint8x16_t, vandq_u8, vpaddq_u8};

    #[inline(always)]
    pub(super) fn dispatch<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    /// NEON has no such instruction. Each lane keeps the one bit that it has in its byte of the
    /// result, and three rounds of pairwise sums (`addp`) fold eight lanes into each byte.
    #[inline(always)]
    pub(super) fn movemask(lanes: &[u8; 64]) -> u64 {
        let own_bits: uint8x16_t = bytemuck::cast([[1_u8, 2, 4, 8, 16, 32, 64, 128]; 2]);
        let vectors: [uint8x16_t; 4] = bytemuck::cast(*lanes);
        // SAFETY: this module is compiled only where NEON is.
        let [bits, _]: [u64; 2] = bytemuck::cast(unsafe {
            let [a, b, c, d] = vectors.map(|vector| vandq_u8(vector, own_bits));
            let fours = vpaddq_u8(vpaddq_u8(a, b), vpaddq_u8(c, d));
            vpaddq_u8(fours, fours)
        });
        bits
    }
}

#[cfg(not(any(
    all(target_arch = "x86_64", target_feature = "sse2"),
    all(target_arch = "aarch64", target_feature = "neon", target_endian = "little"),
)))]
mod native {
    #[inline(always)]
    pub(super) fn movemask(lanes: &[u8; 64]) -> u64 {
        super::portable_movemask(lanes)
    }

    #[inline(always)]
    pub(super) fn dispatch<T>(work: impl FnOnce() -> T) -> T {
        work()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_twins_give_a_bit_for_each_lane() {
        let mut rng = fastrand::Rng::with_seed(1);
        for bits in (0..1000).map(|_| rng.u64(..)).chain([0, u64::MAX]) {
            let lanes = core::array::from_fn(|i| if (bits >> i) & 1 == 1 { 0xFF } else { 0 });
            assert_eq!(portable_movemask(&lanes), bits);
            assert_eq!(dispatch(|| native::movemask(&lanes)), bits);
        }
    }
}
