# Starts the JVM for a checkout, an archive or a packaged app. Once the start-up cache is made, it
# forks no process. Variables are "local +x" so that none replaces one in the program's environment.

balas_jdk_version=25

die() {
  printf 'balas: %s\n' "$@" >&2
  exit 1
}

# is_jdk FOLDER TOOL: whether it is the right version and has the tool. Sets $release.
is_jdk() {
  [[ -x $1/bin/$2 && -r $1/release ]] || return
  read -r -d '' release <"$1/release"
  [[ $release == *JAVA_VERSION=\"$balas_jdk_version[.\"]* ]]
}

# find_jdk TOOL: sets $jdk and $release from JAVA_HOME, PATH or the usual folders, or fails.
find_jdk() {
  jdk=${JAVA_HOME-}
  is_jdk "$jdk" "$1" && return

  local folder rest=$PATH: on_path=
  while [[ $rest && ! $on_path ]]; do
    folder=${rest%%:*} rest=${rest#*:}
    [[ $folder == /* && -x $folder/$1 ]] && on_path=$folder/$1
  done
  jdk=${on_path%/bin/*}
  is_jdk "$jdk" "$1" && return

  # What is on PATH may be a link. Most lead to a usual folder, which spares running readlink.
  local usual=(/usr/lib/jvm/* /opt/java/* ~/.sdkman/candidates/java/* ~/.jdks/*
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home)
  for jdk in "${usual[@]}"; do
    [[ $on_path -ef $jdk/bin/$1 ]] || continue
    is_jdk "$jdk" "$1" && return
    on_path=
  done
  if [[ -L $on_path ]]; then
    jdk=$(readlink -f "$on_path")
    jdk=${jdk%/bin/*}
    is_jdk "$jdk" "$1" && return
  fi
  for jdk in "${usual[@]}"; do
    is_jdk "$jdk" "$1" && return
  done
  return 1
}

need_jdk() {
  find_jdk "$1" ||
    die "JDK $balas_jdk_version was not found. Install one and, if it is still not found, set JAVA_HOME to it:" \
      "  https://adoptium.net/temurin/releases/?version=$balas_jdk_version" \
      "  or: apt install openjdk-$balas_jdk_version-jdk-headless, or: brew install openjdk@$balas_jdk_version"
}

# Whether $cache was made for this JDK and these files. The JVM refuses a cache if a jar's date has
# changed either way, as by copying, so the stamp bears that date.
is_cache_current() {
  local input made_for
  [[ -r $cache/stamp && ! $cache/stamp -nt $own_jar && ! $cache/stamp -ot $own_jar ]] || return
  for input in "${jars[@]}" "$lib/jvm.flags" "$lib"/training{,/*}.rb; do
    [[ ! $input -nt $cache/training.log ]] || return
  done
  read -r -d '' made_for <"$cache/stamp"
  [[ $made_for == "$release" ]]
}

# Makes $cache, or fails if it cannot be written. If only the training fails, the stamp is written all
# the same, so that later runs do not wait for it again.
make_cache() (
  mkdir -p "$cache" 2>/dev/null && [[ -w $cache ]] || exit
  exec 9<"$cache"
  command -v flock >/dev/null && flock 9
  is_cache_current && exit
  [[ -t 2 ]] && echo "balas: making the start-up cache; this happens once for each JDK" >&2
  rm -f "$cache/stamp" "$cache/balas.aot"
  scratch=$(mktemp -d "$cache/training.XXXXXX") || exit
  trap 'rm -rf "$scratch"' EXIT
  XDG_CACHE_HOME=$scratch "$jdk/bin/java" "@$lib/jvm.flags" -XX:AOTCacheOutput="$scratch/balas.aot" \
    "-Dbalas.home=$lib/home" "-Dbalas.launcher=$command" -cp "$classpath" balas.cli.Main --disable-rubyopt "${training[@]}" \
    </dev/null >"$cache/training.log" 2>&1 && mv "$scratch/balas.aot" "$cache" && : >"$cache/training.log" ||
    echo "balas: warning: starting will be slow, as the training failed; see $cache/training.log" >&2
  echo "$release" >"$cache/stamp" && touch -r "$own_jar" "$cache/stamp"
)

# Sets $cache to a folder beside the jars or else in the user's own cache, or fails.
find_cache() {
  [[ $release =~ JAVA_VERSION=\"([0-9.]+) ]]
  local beside=$lib/cache/${BASH_REMATCH[1]} own=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
  cache=$beside
  is_cache_current || make_cache && return
  [[ $own == /* ]] || return
  own+=/balas
  # The cache holds code, so nobody else may have written it.
  [[ -d $own ]] || (umask 077 && mkdir -p "$own" 2>/dev/null)
  cache=$own/launcher$beside
  [[ -O $own ]] && { is_cache_current || make_cache; }
}

# launch LIB COMMAND ARGUMENT...: becomes Balas. COMMAND is what Ruby code runs to start another.
launch() {
  local +x training=("$1/training.rb")
  launch_trained "$@"
}

# As launch. A cache that must be made is trained by running Balas with the words in $training.
launch_trained() {
  local +x lib=$1 command=$2 jdk=$1/runtime release cache jars jar own_jar=$1/balas.ruby.jar first_jar classpath IFS=$' \t\n'
  [[ $lib != *:* ]] || die "Java cannot run from a folder that has a colon in its path: $lib"
  [[ $lib != *[![:ascii:]]* || ${LC_ALL:-${LC_CTYPE:-${LANG-}}} == *[._]* || $OSTYPE == darwin* ]] ||
    die "in the C locale, Java cannot read a path that is not ASCII; set LC_ALL=C.UTF-8 or move $lib"
  is_jdk "$jdk" java || need_jdk java

  # A cache serves one order of the jars, and lib/* would follow the file system's. The parser's is
  # first, as Java opens each jar in turn to find its resource.
  jars=("$lib"/*.jar) first_jar=$lib/org.ruby-lang.prism-parser-wasm.jar classpath=$first_jar
  for jar in "${jars[@]}"; do
    [[ $jar == "$first_jar" ]] || classpath+=:$jar
  done
  find_cache && [[ -r $cache/balas.aot ]] || cache=

  # Java would take the number of a closed stream for a file of its own.
  [[ -e /dev/fd/0 || ! -d /dev/fd ]] || exec </dev/null
  [[ -e /dev/fd/1 || ! -d /dev/fd ]] || exec >/dev/null
  [[ -e /dev/fd/2 || ! -d /dev/fd ]] || exec 2>/dev/null
  # Children are to inherit what is open now, and nothing that the JVM opens.
  local +x descriptor descriptors= options=()
  for descriptor in /dev/fd/*; do
    [[ ! -e $descriptor ]] || descriptors+=${descriptor##*/},
  done
  [[ ! ${BALAS_JAVA_OPTS-} ]] || read -r -d '' -a options <<<"$BALAS_JAVA_OPTS"
  # Under "ulimit -v", what the JVM would reserve leaves no room for stacks.
  local +x limits=
  [[ ! -r /proc/self/limits ]] || read -r -d '' limits </proc/self/limits
  if [[ $limits =~ address\ space\ +([0-9]+) ]]; then
    options=("-XX:MaxRAM=$((BASH_REMATCH[1] / 3))" -XX:CompressedClassSpaceSize=128m ${options[@]+"${options[@]}"})
  fi

  # Java does not start in a deleted folder, so Balas goes back there by a descriptor.
  if [[ $limits && ! . -ef $PWD && ! -e $(readlink /proc/$$/cwd) ]]; then
    local +x lost=$PWD before=${OLDPWD-}
    exec {descriptor}<. && cd / 2>/dev/null && PWD=$lost OLDPWD=$before && options+=("-Dbalas.folder=$descriptor")
  fi

  # HotSpot would keep USR2 for itself. The program does not see this variable.
  [[ ! $limits ]] || export _JAVA_SR_SIGNUM=60

  # The home folder is named, since classes from a cache remember where their jar lay when it was made.
  exec "$jdk/bin/java" "@$lib/jvm.flags" ${cache:+"-XX:AOTCache=$cache/balas.aot"} ${options[@]+"${options[@]}"} \
    "-Dbalas.descriptors=$descriptors" "-Dbalas.home=$lib/home" "-Dbalas.launcher=$command" -cp "$classpath" balas.cli.Main "${@:3}"
}
