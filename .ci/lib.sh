# What .ci/run and .ci/slow share. Both begin in the project's root, with a scratch folder that is removed at the end.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CGO_ENABLED=0
export GOFLAGS="${GOFLAGS:-} -trimpath" # as the page and the archives are built, so that all share one build cache

# need installs those of the Debian packages that are missing.
need() {
  local installed sudo=()
  installed=$(dpkg-query -W -f '${Status}\n' "$@" 2>/dev/null | grep -c 'ok installed' || true)
  if [ "$installed" = "$#" ]; then return; fi
  if [ "$(id -u)" != 0 ]; then sudo=(sudo); fi
  "${sudo[@]}" apt-get update -qq
  "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

heading() { echo "== $* (after ${SECONDS} s)"; }
