#!/usr/bin/env bash
# Rebuilds the bundled background files. 3 is the lowest --min-documents that keeps each under 1 MB gzipped.
corpora_directory=$(realpath "${1:?missing SHARED, the directory that contains corpora/. Usage: npm run backgrounds -- SHARED}")/corpora
source "$(dirname "$0")/toolchain.sh"
ensure_rust
build_background() { cargo run --locked --release -- background --min-documents 3 --lang "$1" -o "data/background-$1.bin" "${@:2}"; }
build_background en "$corpora_directory/background/en-wikipedia.jsonl" "$corpora_directory/train/en-cnn.jsonl"
build_background tr "$corpora_directory/train/tr-kemik.jsonl"
