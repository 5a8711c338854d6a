# shellcheck shell=bash
# A lock is a symbolic link to its owner's process id: flock(1) is not on every system.

# Fails if a live process holds the lock, or if it cannot be written.
try_lock() {
  local owner
  if owner=$(readlink "$1") && ! kill -0 "$owner"; then
    [[ $(readlink "$1") == "$owner" ]] && rm -f "$1"
  fi
  ln -s $$ "$1"
} 2>/dev/null

unlock() {
  rm -f "$1"
}
