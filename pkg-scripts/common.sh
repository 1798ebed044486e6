# Sourced by every script here: moves to the project's root and installs what is missing.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Pinned because the wasm build uses an unstable feature. The CLI alone builds with any later Rust.
RUST_VERSION=1.95.0

say() { printf '\033[1m==> %s\033[0m\n' "$*" >&2; }

has() { command -v "$1" >/dev/null; }

# Runs a command beside the script, at a low priority, and holds its output back for `await_aside`.
aside() {
  aside_log=$(mktemp)
  # In a process group of its own, so that all of it ends with the script.
  set -m
  nice "$@" >"$aside_log" 2>&1 </dev/null &
  aside_pid=$!
  set +m
  trap 'kill -- "-$aside_pid" 2>/dev/null || true; rm -f "$aside_log"' EXIT
}

await_aside() {
  local status=0
  wait "$aside_pid" || status=$?
  cat "$aside_log"
  return "$status"
}

need() {
  has "$1" || { echo "Fewest needs $2, but there is no '$1' on the PATH." >&2; exit 1; }
}

# Whether the file $1 is missing, or older than anything in the other arguments.
is_stale() { [ ! -e "$1" ] || [ -n "$(find "${@:2}" -newer "$1" -print -quit)" ]; }

set_up_rust() {
  need rustup "rustup (https://rustup.rs)"
  need cc "a C linker (Debian: build-essential; macOS: xcode-select --install)"
  if [[ "$(rustc --version 2>/dev/null)" != "rustc $RUST_VERSION "* ]]; then
    export RUSTUP_TOOLCHAIN=$RUST_VERSION
    if ! rustup toolchain list | grep -q "^$RUST_VERSION"; then
      say "Installing Rust $RUST_VERSION"
      rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update
    fi
  fi
  add_components rust-src clippy rustfmt rust-std-wasm32-unknown-unknown
}

add_components() {
  local installed component
  installed=$(rustup component list --installed)
  for component in "$@"; do
    grep -q "^$component" <<<"$installed" || { say "Installing $component"; rustup component add "$component"; }
  done
}

set_up_node() {
  need node "Node 20.19, or 22.12 or later (https://nodejs.org)"
  need npm "npm, which comes with Node"
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number); process.exit(+(major * 100 + minor < (major === 20 ? 2019 : 2212)))' ||
    { echo "Fewest needs Node 20.19, or 22.12 or later, but this is $(node --version)." >&2; exit 1; }
  if is_stale www/node_modules/.package-lock.json www/package-lock.json; then
    say "Installing the page's packages"
    (cd www && npm ci)
  fi
}

# The solver's wasm: SIMD, and one memory that JavaScript makes and workers share.
SOLVER_RUSTFLAGS="-Ctarget-feature=+atomics,+bulk-memory,+simd128 $(printf -- '-Clink-arg=%s ' \
  --shared-memory --import-memory --max-memory=4294967296 \
  --export={__wasm_init_tls,__tls_size,__tls_align,__tls_base,__heap_base})"

set_up_chromium() {
  if ! has chromium && ! has chromium-browser; then
    say "There is no Chromium on the PATH, so installing Playwright's"
    www/node_modules/.bin/playwright install chromium ||
      { echo "Fewest's browser tests need Chromium. Install it with the system's package manager." >&2; exit 1; }
  fi
}
