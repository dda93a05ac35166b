# Sourced by the other scripts. Each ensure_* function installs a tool if it is missing, and adds it to PATH.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

RUST_VERSION=1.100.1
WASM_TARGET=wasm32-unknown-unknown
tools="${OZET_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ozet}"
export PATH="$PWD/node_modules/.bin:$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"

has_command() { command -v "$1" >/dev/null; }

install_apt_packages() {
  local sudo=
  [ "$(id -u)" = 0 ] || sudo=sudo
  $sudo apt-get update -qq
  $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >/dev/null
}

ensure_node_modules() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

ensure_rust() {
  has_command rustup || curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
  export RUSTUP_TOOLCHAIN="$RUST_VERSION"
  rustup toolchain list | grep "^$RUST_VERSION-" >/dev/null ||
    rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update
  rustup --quiet component add clippy rustfmt "rust-std-$WASM_TARGET"
}

# The wasm-bindgen CLI version must equal the crate version in Cargo.lock.
ensure_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  local prefix="$tools/wasm-bindgen-$version"
  [ -x "$prefix/bin/wasm-bindgen" ] || cargo install wasm-bindgen-cli --version "$version" --locked --debug --root "$prefix"
  export PATH="$prefix/bin:$PATH"
}

# Creates one virtual environment per requirements file: ensure_python_env REQUIREMENTS_FILE
ensure_python_env() {
  local prefix="$tools/python-$(cksum <"$1" | cut -d' ' -f1)"
  if [ ! -f "$prefix/complete" ]; then
    python3 -c 'import ensurepip' 2>/dev/null || install_apt_packages python3-venv
    python3 -m venv "$prefix"
    "$prefix/bin/pip" install -q --disable-pip-version-check -r "$1"
    touch "$prefix/complete"
  fi
  export PATH="$prefix/bin:$PATH"
}

# Installs the distribution's browsers on Debian, and Playwright's builds elsewhere.
ensure_browsers() {
  if has_command chromium && { has_command firefox-esr || has_command firefox; }; then return; fi
  if grep -qs '^ID=debian' /etc/os-release; then
    install_apt_packages chromium firefox-esr
  else
    playwright install --with-deps chromium firefox
  fi
}

# Builds the WASM module and its JavaScript bindings into target/bindings/NAME: build_bindings NAME PROFILE [FEATURE [RUSTC_FLAG...]]
build_bindings() {
  cargo fetch --locked --target "$WASM_TARGET"
  # Without remapping, panic messages would contain the build machine's absolute paths.
  local flags="--remap-path-prefix=$PWD=."$'\x1f'-Ctarget-feature=+simd128 registry
  for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
    flags+=$'\x1f'"--remap-path-prefix=$registry=crates"
  done
  CARGO_ENCODED_RUSTFLAGS="$flags" cargo rustc --locked --lib --crate-type cdylib --no-default-features \
    --features "wasm-allocator,${3:-}" --profile "$2" --target "$WASM_TARGET" -- "${@:4}"
  wasm-bindgen --target web --omit-default-module-path --experimental-reset-state-function \
    --remove-name-section --remove-producers-section --out-dir "target/bindings/$1" \
    "target/$WASM_TARGET/${2/#dev/debug}/ozet.wasm"
}
