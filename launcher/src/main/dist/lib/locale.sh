# shellcheck shell=bash

# In the plain C locale a JVM cannot open a file whose name is not ASCII, such as Granita's own jars
# under $1. The locale is left alone otherwise, because it decides the program's encodings.
ensure_locale_can_name() {
  case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in
    C | POSIX) [[ $1 != *[![:print:]]* ]] || export LC_ALL=C.UTF-8 ;;
  esac
}
