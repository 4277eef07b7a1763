# Shared by the scripts beside it, which set $root to the checkout first.

source "$root/cli/src/main/launcher/lib/launch.bash"

# Holds what the archive holds.
launcher=$root/target/launcher

# Builds are clean, so that nothing of a deleted source stays. The root's target, which holds the
# launcher, is spared.
not_root='!balas:balas'

maven() {
  local jdk release
  need_jdk javac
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

# package MODULE: builds a module and those it needs, without the archive, sources and Javadoc.
package() {
  local log
  echo "balas: building $1; this happens once after each change" >&2
  log=$(maven --quiet --projects "$1,$not_root" --also-make -Dquick -Dmaven.test.skip clean package 2>&1) ||
    die "the build failed" "$log"
}

# refresh FOLDER COMMAND MODULE...: runs the command, one process at a time, if the folder is stale.
# The folder is out of Maven's way, so that a later build does not change a running program.
refresh() {
  local folder=$1 command=$2
  shift 2
  is_fresh "$folder/stamp" "$@" && return
  mkdir -p "$root/target" || die "cannot build in $root"
  (
    command -v flock >/dev/null && flock 9
    is_fresh "$folder/stamp" "$@" && exit
    # Dated before the build, so that an edit made meanwhile counts as a change.
    touch "$folder.started"
    "$command" && mv "$folder.started" "$folder/stamp"
  ) 9>"$root/target/build.lock" || exit 1
}

build_launcher() {
  package cli
  rm -rf "$launcher"
  mv "$root"/cli/target/balas-*/ "$launcher"
}

refresh_launcher() {
  refresh "$launcher" build_launcher processor jit crowny ruby cli
}
