#!/usr/bin/env bash
# Prints the tables of docs/speed.md: npm run bench -- SHARED [targets|peers|pdf|scaling|corpus|page]...
shared_directory=$(realpath "${1:?missing SHARED. Usage: npm run bench -- SHARED [BENCHMARK]...}")
source "$(dirname "$0")/toolchain.sh"
ensure_node_modules
ensure_rust
ensure_browsers
type -P time >/dev/null || install_apt_packages time
has_command pdftotext || install_apt_packages poppler-utils
cargo build --quiet --locked --release
cargo build --quiet --locked --release --examples --manifest-path bench/native/Cargo.toml --target-dir target/bench
for benchmark in "${2:-targets}" "${@:3}"; do
  node "bench/$benchmark.ts" "$shared_directory"
done
