/** Init scripts that watch the page from within, and leave what they see on `window`. */

/**
 * `calls` lists what the page asks of its `workers`, and `memories` the wasm memories that it makes.
 * A test may set `intercept(call, worker)`; a call for which it returns true is never delivered.
 * It may set `grant(limits)`, to refuse a memory or return smaller limits.
 */
export function spyOnWorkers() {
  Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 });
  const [workers, calls, memories] = [[], [], []];
  Object.assign(window, { workers, calls, memories });
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      workers.push(this);
    }
    postMessage(call) {
      if (!window.intercept?.(call, this)) super.postMessage(call);
      calls.push({ ...call, worker: workers.indexOf(this) });
    }
    /** As the system would: without a word to the page. */
    kill() {
      super.terminate();
    }
    terminate() {
      this.isEnded = true;
      super.terminate();
    }
  };
  WebAssembly.Memory = new Proxy(WebAssembly.Memory, {
    construct(Memory, [limits]) {
      memories.push(new Memory(window.grant?.(limits) ?? limits));
      return memories.at(-1);
    },
  });
}

export interface Claim {
  status: string;
  length: string;
  lowerBound: string;
  moves: string;
  /** What the paste box held. */
  text: string;
}

/** `claims` lists every answer that the page shows, however briefly. */
export function spyOnClaims() {
  window.claims = [];
  const note = () => {
    const hook = (id) => document.querySelector(`[data-testid="${id}"]`);
    const shown = hook("result")?.dataset;
    if (shown?.length) window.claims.push({ ...shown, text: hook("paste").value });
  };
  const attributeFilter = ["data-status", "data-length", "data-lower-bound", "data-moves"];
  new MutationObserver(note).observe(document, { subtree: true, attributeFilter });
}
