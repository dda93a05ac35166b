#!/usr/bin/env bash
# Trains `auto`: npm run train -- DATA_DIRECTORY [--cross-validate]
source "$(dirname "$0")/toolchain.sh"
ensure_rust
ensure_python_env training/requirements.txt
# One thread fixes the summation order, so the result is reproducible.
OPENBLAS_NUM_THREADS=1 python -B training/train.py "$@"
