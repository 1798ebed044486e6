const PAGE_BYTES = 65_536;
/** Enough for the module's stack and data. */
const INITIAL_PAGES = 64;

/** Phones refuse the bindings' default maximum of 4 GiB, so each memory asks only for what it may need. */
export function createMemory(maximumBytes: number): WebAssembly.Memory {
  return new WebAssembly.Memory({
    initial: INITIAL_PAGES,
    maximum: Math.min(Math.ceil(maximumBytes / PAGE_BYTES), 65_536),
    shared: true,
  });
}
