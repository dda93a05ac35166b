#!/usr/bin/env bash
# Fuzzes a target of fuzz/ with libFuzzer: npm run fuzz -- TARGET [SECONDS]
fuzz_target=${1:?missing TARGET: expected text, background, files, corpus, pdf or office}
source "$(dirname "$0")/toolchain.sh"
ensure_rust

# The flags of cargo-fuzz, without the sanitizers: those require nightly Rust, and ozet has no unsafe code.
host=$(rustc --print host-tuple)
RUSTFLAGS="--cfg fuzzing -Cpasses=sancov-module $(printf -- ' -Cllvm-args=-sanitizer-coverage-%s' level=4 inline-8bit-counters pc-table trace-compares)" \
  cargo build --locked --release --manifest-path fuzz/Cargo.toml --example "$fuzz_target" --target "$host" --target-dir target/fuzz

output_directory="target/fuzz/$fuzz_target"
mkdir -p "$output_directory/corpus"
case $fuzz_target in
  text) cat tests/engine/{sentences,layout,properties}.rs www/page/samples/*.txt | split -C 400 - "$output_directory/corpus/seed-" ;;
  background) cp tests/data/background-v1.bin "$output_directory/corpus" ;;
  files) cp tests/data/cases/*.{srt,vtt,eml,txt,html,md,mdx,csv,jsonl} docs/*.md "$output_directory/corpus" ;;
  corpus) cp tests/data/cases/records.* "$output_directory/corpus" ;;
  pdf) cp fuzz/pdf-seed.txt tests/data/cases/*.pdf "$output_directory/corpus" ;;
  office)
    cp tests/data/cases/*.{docx,odt,rtf,epub} "$output_directory/corpus"
    for path in tests/data/cases/*.{docx,odt}; do
      unzip -p "$path" 2>/dev/null '*document.xml' content.xml >"$output_directory/corpus/${path##*/}.xml" || true
    done
    ;;
esac
"target/fuzz/$host/release/examples/$fuzz_target" "$output_directory/corpus" -artifact_prefix="$output_directory/" \
  -max_total_time="${2:-600}" -max_len=4000 -timeout=5 -print_final_stats=1
