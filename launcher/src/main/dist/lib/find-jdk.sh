# shellcheck shell=bash
# Sourced by Granita's scripts. Starts no process, because it runs before every program.

is_jdk_25() {
  local line
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while read -r line; do
    [[ $line == JAVA_VERSION=\"25[\".-]* ]] && return 0
  done <"$1/release"
  return 1
}

# Sets `jdk` to the home of a JDK 25, or exits with advice.
find_jdk() {
  local directory directories
  jdk=${JAVA_HOME:-}
  [[ -n $jdk ]] && is_jdk_25 "$jdk" && return
  IFS=: read -ra directories <<<"$PATH"
  for directory in "${directories[@]}"; do
    jdk=${directory%/bin}
    [[ $jdk == /* ]] && is_jdk_25 "$jdk" && return
  done
  for jdk in /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/java/* /opt/*jdk* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${SDKMAN_DIR:-${HOME:-}/.sdkman}"/candidates/java/* "${HOME:-}"/.jdks/*; do
    is_jdk_25 "$jdk" && return
  done
  echo "granita: no JDK 25 found. Install one, such as Temurin 25 (https://adoptium.net)," \
    "or set JAVA_HOME to the one you have." >&2
  exit 1
}
