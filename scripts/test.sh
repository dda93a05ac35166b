#!/usr/bin/env bash
# Installs missing tools, then runs all linters and tests.
source "$(dirname "$0")/toolchain.sh"
ensure_node_modules
ensure_rust
ensure_wasm_bindgen
ensure_browsers
ensure_python_env training/requirements-checks.txt

node --test scripts/check-imports.test.ts
node scripts/check-imports.ts
cargo fmt --check
cargo clippy --locked --all-targets -- -D warnings
# Features are additive, so each must build alone and in combination.
for features in "" engine-bindings package-bindings tracking-bindings lab read-text read-pdf read-office lab,readers; do
  cargo clippy --locked --no-default-features --features "$features" --target "$WASM_TARGET" -- -D warnings
done
for features in "" parallel; do
  cargo clippy --locked --no-default-features --features "$features" -- -D warnings
done
for package in fuzz bench/native; do
  cargo fmt --check --manifest-path "$package/Cargo.toml"
  cargo clippy --locked --examples --manifest-path "$package/Cargo.toml" --target-dir target -- -D warnings
done
cargo test --locked
# One build with every export provides the declarations for tsc.
CARGO_PROFILE_DEV_OPT_LEVEL=0 build_bindings types dev lab,readers
biome ci --error-on-warnings --colors=off
tsc
ruff format --check training
ruff check training
mypy --config-file training/pyproject.toml training
# The package tests compile the crate, which would starve concurrent browser tests of CPU.
playwright test --project package
playwright test --project chromium --project firefox
