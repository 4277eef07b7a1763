# Shared by the scripts beside it, which set $root to the checkout first.

jdk_version=25
launcher=$root/target/launcher

# Builds are clean, so that nothing of a deleted source stays. The root's target, which holds the
# launcher, is spared.
not_root='!balas:balas'

jvm_flags=(
  -XX:+UseSerialGC -XX:+UseCompactObjectHeaders -Xmn32m -XX:-UsePerfData
  # Ruby keeps its own backtraces. Zero lifts the JVM's limit on their depth.
  -XX:MaxJavaStackTraceDepth=0
  --add-exports java.base/jdk.internal.vm=ALL-UNNAMED --enable-native-access=ALL-UNNAMED
  # The JVM would warn on standard output, and even of a cache that it merely cannot use.
  -Xlog:disable '-Xlog:all=warning,aot*=off,cds*=off:stderr'
)

die() {
  printf 'balas: %s\n' "$@" >&2
  exit 1
}

is_jdk() {
  [[ -x $1/bin/javac && -r $1/release && $(<"$1/release") =~ JAVA_VERSION=\"$jdk_version[.\"] ]]
}

# Sets $jdk, or fails.
find_jdk() {
  local on_path
  on_path=$(readlink -f "$(command -v javac)" 2>/dev/null)
  for jdk in "${JAVA_HOME:-}" "${on_path%/bin/javac}" /usr/lib/jvm/* /opt/java/* \
    "${HOME:-}"/.sdkman/candidates/java/* "${HOME:-}"/.jdks/* \
    /Library/Java/JavaVirtualMachines/*/Contents/Home /opt/homebrew/opt/openjdk*/libexec/*/Contents/Home; do
    is_jdk "$jdk" && return
  done
  return 1
}

need_jdk() {
  find_jdk || die "JDK $jdk_version was not found. Install one and, if it is still not found, set JAVA_HOME to it:" \
    "  https://adoptium.net/temurin/releases/?version=$jdk_version" \
    "  or: apt install openjdk-$jdk_version-jdk-headless, or: brew install openjdk@$jdk_version"
}

maven() {
  need_jdk
  command -v mvn >/dev/null || die "Maven was not found. Install it: apt install maven, or: brew install maven"
  # Maven's own libraries use sun.misc.Unsafe, at which this JDK warns.
  (cd "$root" && JAVA_HOME=$jdk MAVEN_OPTS="--sun-misc-unsafe-memory-access=allow ${MAVEN_OPTS:-}" \
    mvn --batch-mode --no-transfer-progress "$@" </dev/null)
}

# is_fresh STAMP MODULE...: whether the stamp is newer than all that goes into the modules.
is_fresh() {
  local stamp=$1 module inputs=("$root/pom.xml" "$root/bin/support.bash")
  shift
  for module; do
    inputs+=("$root/$module/pom.xml" "$root/$module/src/main")
  done
  [[ -e $stamp && -z $(find "${inputs[@]}" -newer "$stamp" -print -quit) ]]
}

# package MODULE FOLDER: builds a module, and leaves its jars and a link to the JDK in the folder.
# They are copies, so that a later Maven run does not change them under a running program.
package() {
  local module=$1 folder=$2 log
  need_jdk
  echo "balas: building $module; this happens once after each change" >&2
  log=$(maven --quiet --projects "$module,$not_root" --also-make -Dmaven.test.skip clean package 2>&1) ||
    die "the build failed" "$log"
  rm -rf "$folder"
  mkdir -p "$folder/lib"
  cp "$root/$module/target/balas-$module.jar" "$root/$module"/target/lib/*.jar "$folder/lib"
  cp -R "$root/ruby/target/home" "$folder/lib/home"
  ln -s "$jdk" "$folder/jdk"
}

# refresh FOLDER COMMAND MODULE...: runs the command, one process at a time, if the folder is stale.
refresh() {
  local folder=$1 command=$2
  shift 2
  is_fresh "$folder/stamp" "$@" && [[ -x $folder/jdk/bin/java ]] && return
  mkdir -p "$root/target" || die "cannot build in $root"
  (
    command -v flock >/dev/null && flock 9
    is_fresh "$folder/stamp" "$@" && [[ -x $folder/jdk/bin/java ]] && exit
    # Dated before the build, so that an edit made meanwhile counts as a change.
    touch "$folder.started"
    "$command" && mv "$folder.started" "$folder/stamp"
  ) 9>"$root/target/build.lock" || exit 1
}

build_launcher() {
  package cli "$launcher"
  # The cache only speeds start-up, so Balas runs without it if the training fails.
  XDG_CACHE_HOME=$launcher/training "$jdk/bin/java" "${jvm_flags[@]}" -XX:AOTCacheOutput="$launcher/balas.aot" \
    -cp "$launcher/lib/*" balas.cli.Main --disable-rubyopt --jit-sync "$root/cli/src/main/ruby/training.rb" \
    </dev/null >"$launcher/training.log" 2>&1 ||
    echo "balas: warning: training for start-up failed; see $launcher/training.log" >&2
  rm -rf "$launcher/training"
}

refresh_launcher() {
  refresh "$launcher" build_launcher processor jit crowny ruby cli
}
