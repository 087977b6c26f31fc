//! The usual ways to the same answers, which check them and are raced against.

use imageproc::image::{GrayImage, ImageBuffer, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use puri_core::solvers::atoms::Atom;

use crate::inputs::Square;

pub(crate) fn image(walls: &Square<u8>) -> GrayImage {
    GrayImage::from_raw(walls.side as u32, walls.side as u32, walls.cells.clone()).unwrap()
}

pub(crate) fn labels(image: &GrayImage) -> ImageBuffer<Luma<u32>, Vec<u32>> {
    connected_components(image, Connectivity::Four, Luma([1]))
}

/// The sum of the sizes behind all walls.
pub(crate) fn sum_of_sizes(walls: &Square<u8>) -> u64 {
    let (labels, side) = (labels(&image(walls)).into_raw(), walls.side);
    let mut sizes = vec![0; labels.len() + 1];
    labels.iter().filter(|&&label| label > 0).for_each(|&label| sizes[label as usize] += 1);
    let behind = |i: usize| {
        let cells = [
            i.checked_sub(side),
            Some(i + side),
            (!i.is_multiple_of(side)).then(|| i - 1),
            (i % side + 1 < side).then_some(i + 1),
        ];
        let mut rooms = cells
            .map(|cell| cell.and_then(|cell| labels.get(cell)).map_or(0, |&label| label as usize));
        rooms.sort_unstable();
        1 + rooms.chunk_by(usize::eq).map(|room| sizes[room[0]]).sum::<u64>()
    };
    (0..labels.len()).filter(|&i| labels[i] == 0).map(behind).sum()
}

/// Scores both halves of every split.
pub(crate) fn enumerate(scores: &Square<u32>) -> u64 {
    let items = scores.side;
    let difference = |half: u32| {
        let mut sums = [0_u64; 2];
        for (i, row) in scores.cells.chunks(items).enumerate() {
            let same = row.iter().enumerate().filter(|(j, _)| (half >> i ^ half >> j) & 1 == 0);
            sums[(half >> i & 1) as usize] += same.map(|(_, &score)| u64::from(score)).sum::<u64>();
        }
        sums[0].abs_diff(sums[1])
    };
    (0..1_u32 << items)
        .filter(|half| half.count_ones() as usize == items / 2)
        .map(difference)
        .min()
        .unwrap()
}

/// Moves every atom half a second at a time, on a board that counts who stands where.
pub(crate) fn step(atoms: &[Atom], reach: i32) -> u64 {
    let side = 4 * reach + 1;
    let mut board = vec![0_u8; (side * side) as usize];
    let mut left: Vec<_> = atoms
        .iter()
        .map(|atom| Atom { x: 2 * (atom.x + reach), y: 2 * (atom.y + reach), ..*atom })
        .collect();
    let (cell, mut energy) = (|atom: &Atom| (atom.y * side + atom.x) as usize, 0);
    while !left.is_empty() {
        left.retain_mut(|atom| {
            let (right, up) = [(0, 1), (0, -1), (-1, 0), (1, 0)][atom.direction as usize];
            (atom.x, atom.y) = (atom.x + right, atom.y + up);
            (0..side).contains(&atom.x) && (0..side).contains(&atom.y)
        });
        left.iter().for_each(|atom| board[cell(atom)] += 1);
        let met: Vec<_> = left.extract_if(.., |atom| board[cell(atom)] > 1).collect();
        energy += met.iter().map(|atom| u64::from(atom.energy)).sum::<u64>();
        left.iter().chain(&met).for_each(|atom| board[cell(atom)] = 0);
    }
    energy
}
