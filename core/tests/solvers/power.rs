use puri_core::Error;
use puri_core::solvers::power;

#[test]
fn powers_by_repeated_multiplication() {
    for base in (0..70).chain([65_535, 65_536, u32::MAX.into(), 1 << 32, u64::MAX]) {
        let mut expected = Some(1_u64);
        for exponent in 0..70 {
            assert_eq!(power::raise(base, exponent), expected.ok_or(Error::Overflow));
            let squares = power::witness(base, exponent).ok();
            assert_eq!(squares.as_ref().map(|squares| squares.iter().product()), expected);
            let bits = (0..7).filter(|bit| exponent >> bit & 1 == 1);
            assert!(
                squares.is_none_or(|squares| squares
                    .into_iter()
                    .eq(bits.map(|bit| base.pow(1 << bit))))
            );
            expected = expected.and_then(|power| power.checked_mul(base));
        }
    }
}

#[test]
fn the_greatest_exponent() {
    assert_eq!(
        [0, 1, 2].map(|base| power::raise(base, u64::MAX)),
        [Ok(0), Ok(1), Err(Error::Overflow)]
    );
    assert_eq!(power::witness(1, u64::MAX).unwrap().len(), 64);
}
