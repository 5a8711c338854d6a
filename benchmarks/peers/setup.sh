# shellcheck shell=bash disable=SC2034
# Sourced by the benchmarks' scripts. Sets `root`, `peers`, `cache` and `jdk`.
set -euo pipefail
root=$(CDPATH='' cd -P "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
peers=$root/benchmarks/peers
cache=$root/benchmarks/target/peers
# shellcheck source=launcher/src/main/dist/lib/find-jdk.sh
. "$root/launcher/src/main/dist/lib/find-jdk.sh"
find_jdk
