#!/usr/bin/env bash
# Tests the plugin's zip in temporary WordPress sites on loopback. Arguments are passed to Playwright.
# OZET_WORDPRESS=current or OZET_WORDPRESS=minimum runs only that version.
source "$(dirname "$0")/toolchain.sh"
export PATH="$PATH:/usr/sbin"

source scripts/wordpress-tools.sh

# Each server gets a process group, so that its worker processes are terminated with it.
start_server() {
  set -m
  "$@" </dev/null >>"$temp_directory/servers.log" 2>&1 &
  server_pids+=("$!")
  set +m
}

clean_up() {
  for pid in "${server_pids[@]}"; do kill -- "-$pid" 2>/dev/null || true; done
  wait
  rm -rf "$temp_directory"
}

exit_with_log() {
  cat "$temp_directory/servers.log" >&2
  echo "$1" >&2
  exit 1
}

wait_for_socket() {
  for _ in $(seq 300); do
    php -r 'exit((int) !@stream_socket_client($argv[1]));' "$1" && return
    sleep 0.2
  done
  exit_with_log "Timed out connecting to $1."
}

start_database() {
  local options=(--no-defaults "--datadir=$temp_directory/database" --innodb-log-file-size=8M --innodb-flush-log-at-trx-commit=0)
  [ "$(id -u)" != 0 ] || options+=(--user=root)
  mariadb-install-db "${options[@]}" --auth-root-authentication-method=normal --skip-test-db --skip-name-resolve \
    >>"$temp_directory/servers.log" 2>&1 || exit_with_log "The database could not be created."
  start_server mariadbd "${options[@]}" --skip-networking "--socket=$temp_directory/database.sock"
  wait_for_socket "unix://$temp_directory/database.sock"
}

# start_site VERSION
start_site() {
  local address
  address=$(php -r 'echo stream_socket_get_name(stream_socket_server("tcp://127.0.0.1:0"), false);')
  export OZET_SITE="$temp_directory/$1" OZET_SITE_URL="http://$address"
  cp -R "$tools/wordpress-$1" "$OZET_SITE"
  cp -R tests/wordpress/site/. "$OZET_SITE"
  php "$OZET_SITE/install.php"
  start_server env PHP_CLI_SERVER_WORKERS=4 php -d opcache.enable_cli=1 -S "$address" -t "$OZET_SITE"
  wait_for_socket "tcp://$address"
}

server_pids=()
temp_directory=$(mktemp -d)
trap clean_up EXIT
trap 'exit 1' INT TERM

ensure_node_modules
ensure_browsers
ensure_php_and_mariadb
ensure_coding_standards

phpcs -s --runtime-set installed_paths "$tools/wordpress-coding-standards" --standard=www/wordpress/phpcs.xml
node scripts/wordpress-zip.ts
start_database
for version in ${OZET_WORDPRESS:-current minimum}; do
  "ensure_${version}_wordpress"
  [ "$version" = current ] || ensure_minimum_php
  start_site "$version"
  playwright test --config tests/wordpress/playwright.config.ts --project="$version" "$@"
done
