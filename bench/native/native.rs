//! Benchmarks ozet and other crates on standard input. Prints one `NAME MEDIAN_MS` line for each.

use std::hint::black_box;
use std::time::Instant;

use ozet::{Method, Options};

const SENTENCE_COUNT: usize = 5;
/// The benchmarks are interleaved, so that load spikes affect them equally.
const ROUND_COUNT: usize = 7;
const ROUND_SECONDS: f64 = 0.04;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = std::io::read_to_string(std::io::stdin())?;
    let run_ozet = |method| {
        let options = Options { method: Some(method), sentences: Some(SENTENCE_COUNT), ..Options::default() };
        ozet::summarize(text.as_str(), &options).expect("the input is a valid text")
    };
    let reduction_factor = 1.0 - SENTENCE_COUNT as f32 / run_ozet(Method::Lead).sentences.len() as f32;
    let benchmarks: [(&str, &dyn Fn()); 4] = [
        ("tf", &|| drop(black_box(run_ozet(Method::Tf)))),
        ("auto", &|| drop(black_box(run_ozet(Method::Auto)))),
        ("simple-summarize", &|| {
            drop(black_box(
                simple_summarize::summarize_text(&text, reduction_factor).expect("the input is a valid text"),
            ))
        }),
        ("pithy", &|| {
            let mut pithy = pithy::Summariser::new();
            pithy.add_raw_text(String::new(), text.clone(), ".", 0, usize::MAX, false);
            black_box(pithy.approximate_top_sentences(SENTENCE_COUNT, 1.0, 0.5));
        }),
    ];
    let mut durations_ms = benchmarks.map(|_| Vec::new());
    for _ in 0..ROUND_COUNT {
        for ((_, run_benchmark), durations_ms) in benchmarks.iter().zip(&mut durations_ms) {
            // An untimed run absorbs the allocator's cleanup after the previous benchmark.
            run_benchmark();
            let round_start = Instant::now();
            while round_start.elapsed().as_secs_f64() < ROUND_SECONDS {
                let start_time = Instant::now();
                run_benchmark();
                durations_ms.push(1e3 * start_time.elapsed().as_secs_f64());
            }
        }
    }
    for ((name, _), mut durations_ms) in benchmarks.into_iter().zip(durations_ms) {
        durations_ms.sort_by(f64::total_cmp);
        println!("{name} {}", durations_ms[durations_ms.len() / 2]);
    }
    Ok(())
}
