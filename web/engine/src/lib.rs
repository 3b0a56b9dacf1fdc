//! The studio's engine as WebAssembly. assets/studio/engine/worker.js is its only caller in the page.

use std::sync::LazyLock;
use std::time::Duration;

use mazepress::studio::Studio;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// In milliseconds. Rust's own clock does not work in a browser.
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
}

static STUDIO: LazyLock<Studio> = LazyLock::new(|| {
    // A panic would otherwise end in the same bare trap as a lack of memory.
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    Studio::new(|| Duration::from_secs_f64(now() / 1000.0))
});

/// The reply to one request.
#[wasm_bindgen]
pub fn answer(message: &[u8]) -> Vec<u8> {
    STUDIO.answer(message)
}
