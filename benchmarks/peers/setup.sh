# shellcheck shell=bash disable=SC2034
# Sourced by the benchmarks' scripts. Sets `root`, `peers`, `cache` and `jdk`.
set -euo pipefail
root=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
peers=$root/benchmarks/peers
cache=$root/benchmarks/target/peers
# shellcheck source=launcher/src/main/dist/lib/find-jdk.sh
. "$root/launcher/src/main/dist/lib/find-jdk.sh"
find_jdk

# find_application NAME: sets `driver` and `artifacts` from its row in workloads/applications.
find_application() {
  local row
  while read -ra row; do
    driver=${row[1]} artifacts=("${row[@]:3}")
    [[ ${row[0]} == "$1" ]] && return
  done <"$root/benchmarks/workloads/applications"
  echo "unknown application: $1" >&2
  exit 2
}
