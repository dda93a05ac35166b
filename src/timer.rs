//! Timing, natively and in WASM.

/// Returns the result of `operation` and its duration in milliseconds.
#[cfg(not(target_arch = "wasm32"))]
pub fn measure_time<T>(operation: impl FnOnce() -> T) -> (T, f64) {
    let start_time = std::time::Instant::now();
    (operation(), 1000.0 * start_time.elapsed().as_secs_f64())
}

#[cfg(target_arch = "wasm32")]
pub fn measure_time<T>(operation: impl FnOnce() -> T) -> (T, f64) {
    use wasm_bindgen::{JsCast, UnwrapThrowExt};
    // `performance` is a global in pages, workers and Node.
    let performance = js_sys::Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw();
    let performance: web_sys::Performance = performance.unchecked_into();
    let start_time = performance.now();
    (operation(), performance.now() - start_time)
}
