//! The JavaScript bindings. They only convert values; each Cargo feature adds its own exports.

#[cfg(feature = "engine-bindings")]
mod arguments;
#[cfg(feature = "lab")]
mod classroom;
#[cfg(feature = "engine-bindings")]
mod columns;
#[cfg(any(
    feature = "engine-bindings",
    feature = "tracking-bindings",
    feature = "read-text",
    feature = "read-pdf",
    feature = "read-office"
))]
mod convert;
#[cfg(feature = "engine-bindings")]
mod engine;
#[cfg(feature = "lab")]
mod eval;
#[cfg(feature = "lab")]
mod layout;
#[cfg(feature = "read-pdf")]
mod pdf;
#[cfg(any(feature = "read-text", feature = "read-pdf", feature = "read-office"))]
mod read;
#[cfg(feature = "tracking-bindings")]
mod tracking;

#[cfg(feature = "wasm-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn install_panic_hook() {
    console_error_panic_hook::set_once();
}
