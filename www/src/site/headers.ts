// The site's headers, for the build, the host's files and the service worker alike.

/** The hashes of what 404.html holds inline. The build checks them, and gives the new ones after an edit. */
const NOT_FOUND = {
  script: "'sha256-qGPsdSJnczCkIi+SPj6Sv54/a8q7OM1Ustg4bp0HiDE='",
  style: "'sha256-6H9NUz7z/jkW2u5kAztKjBwy9doKPfD5GTNPqTf3TLk='",
};

/** Nothing else inline, and nothing from or to another origin. */
export const CONTENT_POLICY = [
  "default-src 'none'",
  `script-src 'self' 'wasm-unsafe-eval' ${NOT_FOUND.script}`,
  "worker-src 'self'",
  `style-src 'self' ${NOT_FOUND.style}`,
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

export const HEADERS = {
  ...ISOLATION,
  // Any site may frame the page, but one that is itself isolated needs to be told so.
  "Cross-Origin-Resource-Policy": "cross-origin",
  // The page also has the policy in a `meta` tag, but only a header binds its workers.
  "Content-Security-Policy": CONTENT_POLICY,
};
