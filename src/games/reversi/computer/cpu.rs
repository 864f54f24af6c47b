//! The search's hottest steps, once for any processor and once for those with AVX2. Both give the
//! same results, so a search visits the same nodes on any machine.

use crate::games::reversi::{Board, Square, Squares};

pub type Sums = [i16; 16];

/// A set of instructions. A value is proof that this processor has them.
pub trait Cpu: Copy {
    /// Compiles `work`, and all that is inlined into it, for these instructions.
    fn run<T>(self, work: impl FnOnce() -> T) -> T;

    /// As [`Board::moves`].
    fn moves(self, board: Board) -> Squares;

    /// As [`Board::flips`].
    fn flips(self, board: Board, square: Square) -> Squares;

    /// The total of the sums by their `whole` factors, and of those above zero by `positive` too.
    #[inline(always)]
    fn weigh(self, sums: &Sums, whole: &Sums, positive: &Sums) -> i32 {
        let product = |a: i16, b: i16| i32::from(a) * i32::from(b);
        let part =
            |at: usize| product(sums[at], whole[at]) + product(sums[at].max(0), positive[at]);
        (0..sums.len()).map(part).sum()
    }

    /// Starts to bring a value into the cache.
    fn prefetch<T>(self, _value: &T) {}

    /// As [`Board::play`].
    #[inline(always)]
    fn play(self, board: Board, square: Square) -> Board {
        board.turn(square, self.flips(board, square))
    }
}

/// Evaluates an expression with `$cpu` as the best [`Cpu`] that there is.
macro_rules! with_best_cpu {
    (|$cpu:ident| $work:expr) => {
        'found: {
            #[cfg(target_arch = "x86_64")]
            if let Some($cpu) = $crate::games::reversi::computer::cpu::Avx2::detect() {
                break 'found $work;
            }
            let $cpu = $crate::games::reversi::computer::cpu::Portable;
            $work
        }
    };
}
pub(crate) use with_best_cpu;

#[derive(Clone, Copy)]
pub struct Portable;

impl Cpu for Portable {
    #[inline(always)]
    fn run<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn moves(self, board: Board) -> Squares {
        board.moves()
    }

    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> Squares {
        board.flips(square)
    }
}

#[cfg(target_arch = "x86_64")]
pub use avx2::Avx2;

/// The four kinds of line are worked on at once, one in each quarter of a register.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code, reason = "these instructions are chosen at run time")]
mod avx2 {
    use std::arch::x86_64::{
        __m256i, _MM_HINT_T0, _mm_cvtsi128_si64, _mm_or_si128, _mm_prefetch, _mm_unpackhi_epi64,
        _mm256_add_epi32, _mm256_add_epi64 as add, _mm256_and_si256 as and,
        _mm256_andnot_si256 as outside, _mm256_castsi256_si128, _mm256_cmpeq_epi64 as equal,
        _mm256_extract_epi32, _mm256_extracti128_si256, _mm256_hadd_epi32,
        _mm256_madd_epi16 as multiply, _mm256_max_epi16, _mm256_or_si256 as or, _mm256_set1_epi64x,
        _mm256_setr_epi64x, _mm256_sllv_epi64 as raise, _mm256_srlv_epi64 as lower,
        _mm256_sub_epi64 as subtract,
    };
    use std::mem::transmute;

    use super::{Board, Cpu, Square, Squares, Sums};
    use crate::games::reversi::board::{AXES, RAYS};

    #[derive(Clone, Copy)]
    pub struct Avx2(());

    impl Avx2 {
        pub fn detect() -> Option<Self> {
            let has_all = is_x86_feature_detected!("avx2")
                && is_x86_feature_detected!("bmi1")
                && is_x86_feature_detected!("bmi2")
                && is_x86_feature_detected!("popcnt");
            has_all.then_some(Self(()))
        }
    }

    // SAFETY, for each block: only `detect` makes an `Avx2`, and the calls need nothing else.
    impl Cpu for Avx2 {
        #[inline(always)]
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            unsafe { run(work) }
        }

        #[inline(always)]
        fn moves(self, board: Board) -> Squares {
            unsafe { moves(board) }
        }

        #[inline(always)]
        fn flips(self, board: Board, square: Square) -> Squares {
            unsafe { flips(board, square) }
        }

        #[inline(always)]
        fn weigh(self, sums: &Sums, whole: &Sums, positive: &Sums) -> i32 {
            let register = |sums: &Sums| unsafe { transmute::<Sums, __m256i>(*sums) };
            unsafe { weigh(register(sums), register(whole), register(positive)) }
        }

        #[inline(always)]
        fn prefetch<T>(self, value: &T) {
            unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
        }
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    fn run<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn moves(board: Board) -> Squares {
        let (step, stride) = (steps(1), steps(2));
        let inner = quarters([AXES[0].1, AXES[1].1, AXES[2].1, AXES[3].1]);
        let (own, other) = (spread(board.own.0), and(spread(board.other.0), inner));
        let pairs = and(other, raise(other, step));
        let (mut up, mut down) = (and(other, raise(own, step)), and(other, lower(own, step)));
        up = or(up, and(other, raise(up, step)));
        down = or(down, and(other, lower(down, step)));
        for _ in 0..2 {
            up = or(up, and(pairs, raise(up, stride)));
            down = or(down, and(lower(pairs, step), lower(down, stride)));
        }
        union(or(raise(up, step), lower(down, step))) & board.empties()
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn flips(board: Board, square: Square) -> Squares {
        let (own, other, zero) = (spread(board.own.0), spread(board.other.0), spread(0));
        let rays = RAYS[square.index()].as_chunks().0;
        let (rising, falling) = (quarters(rays[0]), quarters(rays[1]));

        let stops = outside(other, rising);
        let anchor = and(and(stops, own), subtract(zero, stops));
        let up = outside(equal(anchor, zero), and(rising, add(anchor, spread(u64::MAX))));

        let mut beyond = outside(other, falling);
        beyond = or(beyond, lower(beyond, steps(1)));
        beyond = or(beyond, lower(beyond, steps(2)));
        beyond = or(beyond, lower(beyond, steps(4)));
        let line = outside(beyond, falling);
        let anchor = and(lower(line, steps(1)), and(falling, own));
        union(or(up, outside(equal(anchor, zero), line)))
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn weigh(sums: __m256i, whole: __m256i, positive: __m256i) -> i32 {
        let above = _mm256_max_epi16(sums, spread(0));
        let mut total = _mm256_add_epi32(multiply(sums, whole), multiply(above, positive));
        for _ in 0..2 {
            total = _mm256_hadd_epi32(total, total);
        }
        _mm256_extract_epi32::<0>(total) + _mm256_extract_epi32::<4>(total)
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn steps(count: u32) -> __m256i {
        let step = |axis: usize| u64::from(count * AXES[axis].0);
        quarters([step(0), step(1), step(2), step(3)])
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn quarters([a, b, c, d]: [u64; 4]) -> __m256i {
        _mm256_setr_epi64x(a.cast_signed(), b.cast_signed(), c.cast_signed(), d.cast_signed())
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn spread(bits: u64) -> __m256i {
        _mm256_set1_epi64x(bits.cast_signed())
    }

    #[inline]
    #[target_feature(enable = "avx2")]
    fn union(all: __m256i) -> Squares {
        let half = _mm_or_si128(_mm256_castsi256_si128(all), _mm256_extracti128_si256::<1>(all));
        Squares(
            _mm_cvtsi128_si64(_mm_or_si128(half, _mm_unpackhi_epi64(half, half))).cast_unsigned(),
        )
    }
}
