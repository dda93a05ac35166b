#!/usr/bin/env bash
# Builds dist/ozet-wordpress.zip from www/wordpress/ and the committed pkg/.
source "$(dirname "$0")/toolchain.sh"
ensure_node_modules
node scripts/wordpress-zip.ts
