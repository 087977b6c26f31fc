//! The built-in problems. A program that names only some of them holds only those.

mod board;
mod boj_14852;
mod boj_16946;
mod sketch;
mod steps;
mod swea_1213;
mod swea_1215;
mod swea_1216;
mod swea_1217;
mod swea_1767;
mod swea_1949;
mod swea_1952;
mod swea_1953;
mod swea_2105;
mod swea_2112;
mod swea_2115;
mod swea_2117;
mod swea_2382;
mod swea_2383;
mod swea_2477;
mod swea_4008;
mod swea_4012;
mod swea_4013;
mod swea_4014;
mod swea_4311;
mod swea_5644;
mod swea_5648;
mod swea_5650;
mod swea_5653;
mod swea_5656;
mod swea_5658;

pub use boj_14852::BOJ_14852;
pub use boj_16946::BOJ_16946;
pub use swea_1213::SWEA_1213;
pub use swea_1215::SWEA_1215;
pub use swea_1216::SWEA_1216;
pub use swea_1217::SWEA_1217;
pub use swea_1767::SWEA_1767;
pub use swea_1949::SWEA_1949;
pub use swea_1952::SWEA_1952;
pub use swea_1953::SWEA_1953;
pub use swea_2105::SWEA_2105;
pub use swea_2112::SWEA_2112;
pub use swea_2115::SWEA_2115;
pub use swea_2117::SWEA_2117;
pub use swea_2382::SWEA_2382;
pub use swea_2383::SWEA_2383;
pub use swea_2477::SWEA_2477;
pub use swea_4008::SWEA_4008;
pub use swea_4012::SWEA_4012;
pub use swea_4013::SWEA_4013;
pub use swea_4014::SWEA_4014;
pub use swea_4311::SWEA_4311;
pub use swea_5644::SWEA_5644;
pub use swea_5648::SWEA_5648;
pub use swea_5650::SWEA_5650;
pub use swea_5653::SWEA_5653;
pub use swea_5656::SWEA_5656;
pub use swea_5658::SWEA_5658;

use crate::judge::Problem;

/// Every built-in problem, in order of name.
pub static CATALOGUE: &[&Problem] = &[
    &BOJ_14852, &BOJ_16946, &SWEA_1213, &SWEA_1215, &SWEA_1216, &SWEA_1217, &SWEA_1767, &SWEA_1949,
    &SWEA_1952, &SWEA_1953, &SWEA_2105, &SWEA_2112, &SWEA_2115, &SWEA_2117, &SWEA_2382, &SWEA_2383,
    &SWEA_2477, &SWEA_4008, &SWEA_4012, &SWEA_4013, &SWEA_4014, &SWEA_4311, &SWEA_5644, &SWEA_5648,
    &SWEA_5650, &SWEA_5653, &SWEA_5656, &SWEA_5658,
];
