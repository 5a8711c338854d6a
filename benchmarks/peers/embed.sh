# shellcheck shell=bash disable=SC2154
# The host of both languages behind the Context API: a stock JDK 25, with the Graal compiler as a jar.
# HOST_OPTIONS adds flags to it.

# exec_embedder LANGUAGE MODULE_PATH CLASS_PATH ARGUMENT...
exec_embedder() {
  local compiler classes
  compiler=$("$peers/jars" org.graalvm.compiler:compiler:25.0.1 | tr : '\n' | grep '/compiler-25')
  classes=$("$peers/compiled" "$2" "$peers/Embedder.java")
  [[ ${4:-} == --fetch ]] && exit
  # shellcheck disable=SC2086
  exec "$jdk/bin/java" -Xss16m -XX:+UnlockExperimentalVMOptions -XX:+EnableJVMCI \
    --upgrade-module-path "$compiler" -p "$2" --add-modules org.graalvm.polyglot \
    --enable-native-access=org.graalvm.truffle --sun-misc-unsafe-memory-access=allow \
    ${HOST_OPTIONS:-} -cp "$classes${3:+:$3}" Embedder "$1" "${@:4}"
}
