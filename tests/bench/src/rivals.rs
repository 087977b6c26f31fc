//! puri beside another way to do the same job, on the same input.

/// A label image, 4-connected, into an array that is allocated for it.
#[divan::bench_group(sample_count = 20)]
mod labelling {
    use divan::Bencher;
    use puri_core::solvers::blobs::{self, Connectivity};

    use crate::{inputs, plain};

    const SHAPES: [&str; 3] = ["noise", "checkerboard", "chambers"];

    #[divan::bench(args = SHAPES)]
    fn puri(bencher: Bencher, shape: &str) {
        let walls = inputs::walls(shape, 1000);
        let label = || {
            let mut scratch = vec![0; blobs::label_scratch_size(1000, 1000).unwrap()];
            let mut labels = vec![0_u32; walls.cells.len()];
            blobs::label(inputs::open_cells(&walls), Connectivity::Four, &mut scratch, &mut labels)
                .map(|_| labels)
        };
        assert!(label() == Ok(plain::labels(&plain::image(&walls)).into_raw()));
        bencher.bench(label);
    }

    #[divan::bench(args = SHAPES)]
    fn imageproc(bencher: Bencher, shape: &str) {
        let image = plain::image(&inputs::walls(shape, 1000));
        bencher.bench(|| plain::labels(&image));
    }
}

#[divan::bench_group(sample_count = 30)]
mod counting {
    use divan::Bencher;
    use puri_core::solvers::matches::{self, Overlap};

    use crate::{inputs, measure};

    const PATTERNS: [&str; 5] = ["e", "te", "eta", "hates", "thereisnot"];

    fn race(bencher: Bencher, pattern: &str, count: impl Fn(&str, &mut [u8]) -> usize) {
        let text = inputs::prose(1_000_000);
        measure(bencher, 64, text.split(pattern).count() - 1, |scratch| count(&text, scratch));
    }

    #[divan::bench(args = PATTERNS)]
    fn puri(bencher: Bencher, pattern: &str) {
        race(bencher, pattern, |text, scratch| {
            matches::count(pattern.as_bytes(), text.as_bytes(), Overlap::Forbidden, scratch)
                .unwrap() as usize
        });
    }

    #[divan::bench(args = PATTERNS)]
    fn memmem(bencher: Bencher, pattern: &str) {
        race(bencher, pattern, |text, _| {
            memchr::memmem::find_iter(text.as_bytes(), pattern).count()
        });
    }

    #[divan::bench(args = PATTERNS)]
    fn str_matches(bencher: Bencher, pattern: &str) {
        race(bencher, pattern, |text, _| text.matches(pattern).count());
    }
}

/// Fifty of the judge's largest cases.
#[divan::bench_group(sample_count = 3)]
mod fifty_cases {
    use divan::Bencher;
    use puri_core::solvers::{atoms, split};

    use crate::{inputs, measure, plain};

    #[divan::bench(args = ["puri", "enumeration"])]
    fn split(bencher: Bencher, who: &str) {
        let cases: Vec<_> = (0..50).map(|seed| inputs::scores(16, seed)).collect();
        let expected: u64 = cases.iter().map(plain::enumerate).sum();
        measure(bencher, split::scratch_size(16).unwrap(), expected, |scratch| match who {
            "puri" => cases
                .iter()
                .map(|case| split::least_difference(case.grid(), scratch).unwrap())
                .sum(),
            _ => cases.iter().map(plain::enumerate).sum(),
        });
    }

    #[divan::bench(args = ["puri", "stepping"])]
    fn atoms(bencher: Bencher, who: &str) {
        let cases: Vec<_> = (0..50).map(|seed| inputs::atoms(1000, 1000, seed)).collect();
        let stepped = || cases.iter().map(|case| plain::step(case, 1000)).sum::<u64>();
        measure(bencher, atoms::scratch_size(1000).unwrap(), stepped(), |scratch| match who {
            "puri" => cases.iter().map(|case| atoms::released_energy(case, scratch).unwrap()).sum(),
            _ => stepped(),
        });
    }
}
