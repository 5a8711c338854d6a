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
    -Xm[xs]* | -XX:MaxHeapSize=* | -XX:MinHeapSize=* | -XX:InitialHeapSize=*) ;;
    -XX:MaxRAM=* | -XX:*RAMPercentage=*) ;;
    -XX:ActiveProcessorCount=* | -XX:[+-]ExitOnOutOfMemoryError) ;;
    *) return 1 ;;
  esac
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
    is_for_host "$word" && for_host+=("$word")
    [[ $word != -* || $word == --module=* ]] && may_be_argument=yes
  done
}

ask_parser() {
  local option
  for_host=()
  while IFS= read -r -d '' option; do
    is_for_host "$option" && for_host+=("$option")
  done < <("${java[@]}" "${variables[@]}" dev.granita.launcher.OptionPrinter "$@" </dev/null 2>/dev/null)
}
