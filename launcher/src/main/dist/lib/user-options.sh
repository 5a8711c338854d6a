# shellcheck shell=bash disable=SC2034,SC2154
# Decides which of the user's options the host JVM gets. Needs `java`, the command that starts it.

# Sets `variables`. The host would apply these to itself, so they travel as system properties.
hide_option_variables() {
  local name
  variables=()
  for name in JDK_JAVA_OPTIONS JAVA_TOOL_OPTIONS _JAVA_OPTIONS; do
    [[ ${!name+set} ]] && variables+=("-Dgranita.variable.$name=${!name}")
    unset "$name"
  done
}

# The guest shares the host's heap and processors.
is_for_host() {
  case $1 in
    -Xm[xs]* | -m[xs][0-9]* | -XX:MaxHeapSize=* | -XX:MinHeapSize=* | -XX:InitialHeapSize=*) ;;
    -XX:MaxRAM=* | -XX:*RAMPercentage=*) ;;
    -XX:ActiveProcessorCount=* | -XX:[+-]ExitOnOutOfMemoryError) ;;
    *) return 1 ;;
  esac
}

# Granita does not start in less than 64 MB, however little the program needs.
give_to_host() {
  is_for_host "$1" || return
  [[ $1 == -m* ]] && set -- "-X${1#-}"
  if [[ $1 =~ ^(-Xmx|-XX:MaxHeapSize=)([0-9]{1,9})([kKmM]?)$ ]]; then
    local least=$((64 << 20))
    case ${BASH_REMATCH[3]} in
      [kK]) least=$((64 << 10)) ;;
      [mM]) least=64 ;;
    esac
    ((10#${BASH_REMATCH[2]} < least)) && set -- -Xmx64m
  fi
  for_host+=("$1")
}

# Sets `for_host`. Only the launcher's parser can read an argument file or a variable, or tell an
# operand from the main class. Asking it takes another JVM, so plain cases are settled here.
find_options_for_host() {
  local word may_be_argument=
  for_host=()
  if [[ ${variables[*]} == *-X* || ${variables[*]} == *@* ]]; then
    ask_parser "$@"
    return
  fi
  for word; do
    if [[ $word == @* && -f ${word#@} ]] || { [[ $may_be_argument ]] && is_for_host "$word"; }; then
      ask_parser "$@"
      return
    fi
    give_to_host "$word"
    [[ $word != -* || $word == --module=* ]] && may_be_argument=yes
  done
}

ask_parser() {
  local option
  for_host=()
  while IFS= read -r -d '' option; do
    give_to_host "$option"
  done < <("${java[@]}" "${variables[@]}" dev.granita.launcher.OptionPrinter "$@" </dev/null 2>/dev/null)
}
