// The site's headers, for the build, the host's files and the service worker alike.

/** Nothing inline, and nothing from or to another origin. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Workers can share memory only on a cross-origin isolated page. */
export const ISOLATION = {
  "Cross-Origin-Opener-Policy": "same-origin",
  "Cross-Origin-Embedder-Policy": "require-corp",
};

/** The page also has the policy in a `meta` tag, but only a header binds its workers. */
export const HEADERS = { ...ISOLATION, "Content-Security-Policy": CONTENT_POLICY };
