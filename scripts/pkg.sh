#!/usr/bin/env bash
# Builds pkg/.
source "$(dirname "$0")/toolchain.sh"
ensure_node_modules
ensure_rust
ensure_wasm_bindgen

# The npm and page engines are optimised for speed, the rest for size. The lower inline threshold keeps the widget
# within its size limit; opt-level z would make it three times slower.
build_bindings engine small engine-bindings -Cllvm-args=--inlinehint-threshold=120
build_bindings npm release package-bindings
build_bindings lab release lab
wasm-opt -Oz --converge target/bindings/engine/ozet_bg.wasm -o target/bindings/engine/ozet.wasm
for name in npm lab; do
  wasm-opt -O3 "target/bindings/$name/ozet_bg.wasm" -o "target/bindings/$name/ozet.wasm"
done
for name in read-text read-pdf read-office; do
  build_bindings "$name" small "$name"
  wasm-opt -Os "target/bindings/$name/ozet_bg.wasm" -o "target/bindings/$name/ozet.wasm"
done
build_bindings tracking small tracking-bindings
wasm-opt -Os target/bindings/tracking/ozet_bg.wasm -o target/bindings/tracking/ozet.wasm
node scripts/bundle.ts
