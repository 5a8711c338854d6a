# shellcheck shell=bash disable=SC2154
# The JVM that Granita runs on. Needs `lib` and `jdk`.
#
# A stock JDK has an empty jdk.graal.compiler module. Replacing it with --upgrade-module-path works,
# but turns class data sharing off. So the first run links an image without that module, and then
# trains an AOT cache on it. Both only make starting faster: what cannot be made is done without.

host=$lib/host
main_class=dev.granita.launcher.Launcher
class_path=$lib/granita-launcher.jar:$lib/granita-language.jar:$lib/granita-nodes.jar:$lib/granita-runtime.jar
class_path+=:$lib/granita-api.jar
module_path=
for jar in "$lib"/*.jar; do
  [[ ${jar##*/} == granita-* ]] || module_path+=${module_path:+:}$jar
done
host_arguments=("@$lib/host.options" "-Dgranita.jdk=$jdk" --module-path "$module_path" -cp "$class_path")
# Truffle unpacks a library that the compiler needs. Its default place, the home, may be read-only.
image_java=("$host/image/bin/java" "-Dpolyglot.engine.userResourceCache=$host/resources")

image_inputs=("$jdk/lib/modules" "$jdk/release")
cache_inputs=("${image_inputs[@]}" "$lib"/*.jar "$lib"/*.options "$lib/host.sh")

# is_current PRODUCT INPUT...: was the last attempt to make PRODUCT made from exactly these files?
is_current() {
  local record=$host/$1.inputs input marker places
  shift
  [[ -r $record/places ]] && read -r places <"$record/places" || return 1
  [[ $places == "$jdk $lib" ]] || return 1
  for input; do
    marker=$record/${input##*/}
    [[ -e $marker && ! $input -nt $marker && ! $input -ot $marker ]] || return 1
  done
}

# refresh PRODUCT INPUT...: a failure is recorded too, or every run would pay for another attempt.
refresh() {
  is_current "$@" && return
  local product=$1 record=$host/$1.inputs input
  shift
  rm -rf "$record" "${host:?}/$product"
  mkdir "$record" || return
  for input; do
    touch -r "$input" "$record/${input##*/}"
  done
  "make_$product" >"$host/$product.log" 2>&1 || rm -rf "${host:?}/$product"
  echo "$jdk $lib" >"$record/places"
}

make_image() {
  "$jdk/bin/jlink" --add-modules java.sql,jdk.management,jdk.net,jdk.unsupported,jdk.internal.vm.ci \
    --output "$host/image"
}

make_cache() {
  local java=("${image_java[@]}" "${host_arguments[@]}" "-Dgranita.caches=$host"
    "-XX:AOTConfiguration=$host/training")
  # The training run makes Granita's own default cache too, and then starts from it.
  rm -f "$host"/boot-*.aot
  "${java[@]}" "@$lib/training.options" -XX:AOTMode=record "$main_class" -XX:MaxDirectMemorySize=1g \
    -cp "$lib/granita-launcher.jar" dev.granita.launcher.TrainingProgram &&
    "${java[@]}" -XX:AOTMode=create "-XX:AOTCache=$host/cache"
  local status=$?
  rm -f "$host/training"
  # Truffle unpacks for the owner only, and other users may run this installation.
  chmod -R a+rX "$host/resources"
  return $status
}

# A run that finds another one at work does not wait for it.
prepare_host() (
  # shellcheck source=launcher/src/main/dist/lib/lock.sh
  . "$lib/lock.sh"
  # Granita takes its default cache only from a folder that no other user can write.
  mkdir -p "$host" && try_lock "$host/lock" || exit
  chmod go-w "$host"
  refresh image "${image_inputs[@]}"
  refresh cache "${cache_inputs[@]}"
  unlock "$host/lock"
) </dev/null >/dev/null 2>&1

# Sets `linux_options`.
tune_for_linux() {
  local status
  linux_options=()
  [[ -r /proc/self/stat ]] && read -r status </proc/self/stat || return
  linux_options=(-XX:+UseTransparentHugePages)
  # Three compilers would leave the program half a core of two. HotSpot sets absolute priorities,
  # which must not undo the user's `nice`, and warns every user but root that some need root.
  read -ra status <<<"${status##*) }"
  if [[ ${status[16]} == 0 ]]; then
    linux_options+=(-XX:ThreadPriorityPolicy=1 -XX:-PrintWarnings -XX:CompilerThreadPriority=4
      -XX:JavaPriority10_To_OSPriority=6 -XX:JavaPriority9_To_OSPriority=0 -XX:VMThreadPriority=0)
  fi
}

exec_host() {
  local java extra_options variables for_host linux_options
  # shellcheck source=launcher/src/main/dist/lib/user-options.sh
  . "$lib/user-options.sh"
  hide_option_variables
  is_current cache "${cache_inputs[@]}" || prepare_host
  if [[ -d $host/image ]] && is_current image "${image_inputs[@]}"; then
    java=("${image_java[@]}")
    if [[ -f $host/cache ]] && is_current cache "${cache_inputs[@]}"; then
      java+=("-XX:AOTCache=$host/cache" "-Dgranita.caches=$host")
    fi
  else
    java=("$jdk/bin/java" --upgrade-module-path "$lib/compiler.jar")
    # A library is loaded from there, so the folder must be this user's alone.
    local resources=${TMPDIR:-/tmp}/granita-$EUID
    [[ -e $resources ]] || mkdir -m 700 "$resources" 2>/dev/null
    if [[ -O $resources && ! -L $resources ]]; then
      java+=("-Dpolyglot.engine.userResourceCache=$resources")
    fi
  fi
  tune_for_linux
  java+=("${host_arguments[@]}" "${linux_options[@]}")
  find_options_for_host "$@"
  read -ra extra_options <<<"${GRANITA_HOST_OPTIONS:-}"
  exec "${java[@]}" "${variables[@]}" "${for_host[@]}" "${extra_options[@]}" "$main_class" "$@"
}
