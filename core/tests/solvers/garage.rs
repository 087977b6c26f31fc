use std::collections::VecDeque;

use fastrand::Rng;
use puri_core::Error;
use puri_core::solvers::garage::{
    self, Garage, MAX_ARRIVAL, MAX_CUSTOMERS, MAX_DESKS, MAX_DURATION,
};

use crate::support::{assert_invalid, in_scratch};

/// The desks and the starts of each customer, by the clock.
fn by_the_clock(day: Garage) -> Vec<([u16; 2], [u32; 2])> {
    let times = [day.reception, day.repair];
    let mut visits = vec![([0; 2], [0; 2]); day.arrivals.len()];
    let mut desks = times.map(|times| vec![None::<(usize, u32)>; times.len()]);
    // Before reception, before repair, and gone.
    let mut queues = [const { VecDeque::new() }; 3];
    let mut now = 0;
    while queues[2].len() < visits.len() {
        queues[0].extend((0..visits.len()).filter(|&customer| day.arrivals[customer] == now));
        for stage in 0..2 {
            for (number, desk) in desks[stage].iter_mut().enumerate() {
                if let Some((customer, _)) = desk.take_if(|(_, done)| *done == now) {
                    queues[stage + 1].push_back(customer);
                }
                if desk.is_none()
                    && let Some(customer) = queues[stage].pop_front()
                {
                    *desk = Some((customer, now + times[stage][number]));
                    (visits[customer].0[stage], visits[customer].1[stage]) =
                        (number as u16 + 1, now);
                }
            }
        }
        now += 1;
    }
    visits
}

#[test]
fn random_days() {
    let mut rng = Rng::with_seed(1);
    for round in 0..3000 {
        let (desks, customers) = if round % 500 == 0 { (40, 2000) } else { (4, rng.usize(..25)) };
        let (longest, latest) =
            (rng.choice([1, 3, 30]).unwrap(), rng.choice([0, 5, 40, 1500]).unwrap());
        let [reception, repair] = [0; 2]
            .map(|_| (0..rng.usize(1..=desks)).map(|_| rng.u32(1..=longest)).collect::<Vec<_>>());
        let mut arrivals: Vec<_> = (0..customers).map(|_| rng.u32(..=latest)).collect();
        arrivals.sort_unstable();
        let day = Garage { reception: &reception, repair: &repair, arrivals: &arrivals };
        let size = garage::scratch_size(reception.len().max(repair.len()), customers).unwrap();
        let visits: Vec<_> = in_scratch(size, |scratch| {
            Ok(garage::witness(day, scratch)?
                .iter()
                .map(|visit| (visit.desks, visit.starts))
                .collect())
        });
        assert_eq!(visits, by_the_clock(day), "{day:?}");
        let wanted = [rng.usize(1..=reception.len()), rng.usize(1..=repair.len())];
        let sum: usize =
            (1..=customers).filter(|number| visits[number - 1].0.map(usize::from) == wanted).sum();
        let matched = in_scratch(size, |scratch| garage::matched_sum(day, wanted, scratch));
        assert_eq!(matched, (sum > 0).then_some(sum as u64));
    }
}

#[test]
fn the_latest_times_fit() {
    let arrivals = vec![MAX_ARRIVAL; MAX_CUSTOMERS];
    let day = Garage { reception: &[MAX_DURATION], repair: &[MAX_DURATION], arrivals: &arrivals };
    let size = garage::scratch_size(1, MAX_CUSTOMERS).unwrap();
    assert_eq!(
        in_scratch(size, |scratch| garage::matched_sum(day, [1, 1], scratch)),
        Some(5_000_050_000)
    );
}

#[test]
fn bad_days_are_refused() {
    let good = Garage { reception: &[1, 1], repair: &[1], arrivals: &[0, 1] };
    for (day, desks) in [
        (good, [0, 1]),
        (good, [1, 2]),
        (Garage { repair: &[0], ..good }, [1, 1]),
        (Garage { reception: &[MAX_DURATION + 1], ..good }, [1, 1]),
        (Garage { arrivals: &[1, 0], ..good }, [1, 1]),
        (Garage { arrivals: &[MAX_ARRIVAL + 1], ..good }, [1, 1]),
    ] {
        assert_invalid(garage::matched_sum(day, desks, &mut [0; 256]));
    }
    assert_invalid(garage::witness(Garage { repair: &[], ..good }, &mut [0; 256]));
    for (desks, customers) in [(MAX_DESKS + 1, 1), (1, MAX_CUSTOMERS + 1)] {
        assert_eq!(garage::scratch_size(desks, customers), Err(Error::TooLarge));
    }
}
