// What runs in each Web Worker, after wasm-bindgen's own script. It is no module, since a page that is opened from a
// disk may not start one. The first message is the compiled engine, and each later one is a request.

/** @type {{ initSync(options: { module: WebAssembly.Module }): void, answer(message: Uint8Array): Uint8Array }} */
// @ts-expect-error: web/build puts the script that defines it in front of this one.
const engine = wasm_bindgen;

/** @type {WebAssembly.Module | null} */
let unstarted = null;

self.onmessage = ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    unstarted = data;
    return;
  }
  try {
    if (unstarted) engine.initSync({ module: unstarted });
    unstarted = null;
    const reply = engine.answer(new Uint8Array(data));
    self.postMessage({ reply }, { transfer: [reply.buffer] });
  } catch (error) {
    // A panic is thrown as a plain Error. Rust traps when it gets no memory, and JavaScript throws a RangeError.
    const isTrap = error instanceof WebAssembly.RuntimeError && error.message.includes("unreachable");
    const isOutOfMemory = isTrap || (error instanceof RangeError && !error.message.includes("stack"));
    self.postMessage({ isOutOfMemory, fault: String(error) });
  }
};
