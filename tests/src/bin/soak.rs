//! `soak FIRST_SEED TICKS` soaks one seed after another until it has run that many ticks.

use std::process::ExitCode;

use leveret_host::run_batch;
use leveret_tests::soak::soak;

/// One fault tends to fail many seeds.
const MAX_FAILURES: u32 = 10;

fn main() -> ExitCode {
    let numbers: Vec<u64> = std::env::args().skip(1).filter_map(|word| word.parse().ok()).collect();
    let &[first, wanted] = numbers.as_slice() else {
        eprintln!("usage: soak FIRST_SEED TICKS");
        return ExitCode::from(2);
    };
    let mut battles = 0;
    let mut ticks = 0;
    let mut failures = 0;
    let _ = run_batch(
        wanted.div_ceil(50),
        std::thread::available_parallelism().unwrap(),
        |index| soak(first.wrapping_add(index)),
        |outcome| {
            battles += 1;
            failures += u32::from(
                outcome
                    .map(|more| ticks += more)
                    .inspect_err(|failure| println!("{failure}"))
                    .is_err(),
            );
            if ticks < wanted && failures < MAX_FAILURES { Ok(()) } else { Err(()) }
        },
    );
    println!("{ticks} ticks in {battles} battles from seed {first}; {failures} failed");
    ExitCode::from(u8::from(failures > 0))
}
