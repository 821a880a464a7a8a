# shellcheck shell=bash
# Finds each tool, or installs it into the cache and puts it on PATH. Nothing here needs root.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

EMSCRIPTEN_VERSION=$(tr -d '[:space:]' <"$ROOT/emsdk-version.txt")
MICROMAMBA_VERSION=2.0.5-0

# Prints the first version number in what `TOOL --version` says, if there is such a tool.
version_of() {
  { "$1" --version 2>/dev/null || true; } | grep -Eo '[0-9]+\.[0-9]+(\.[0-9]+)?' | sed -n 1p || true
}

# at_least TOOL VERSION
at_least() {
  local found
  found=$(version_of "$1")
  [ -n "$found" ] && [ "$(printf '%s\n' "$2" "$found" | sort -V | sed -n 1p)" = "$2" ]
}

find_conda() { command -v micromamba || command -v mamba || command -v conda; }

# Prints this machine's kind, as conda names it.
platform() {
  case "$(uname -sm)" in
    'Linux x86_64') echo linux-64 ;;
    'Darwin x86_64') echo osx-64 ;;
    'Darwin arm64') echo osx-arm64 ;;
    *) uname -sm | tr 'A-Z ' 'a-z-' ;;
  esac
}

download_micromamba() {
  local releases=https://github.com/mamba-org/micromamba-releases/releases/download checksum
  checksum=$(pinned "micromamba-$MICROMAMBA_VERSION-$(platform)")
  step "Downloading micromamba $MICROMAMBA_VERSION"
  download_checked "$releases/$MICROMAMBA_VERSION/micromamba-$(platform)" "$1/micromamba" "$checksum"
  chmod +x "$1/micromamba"
}

# conda_create 'PACKAGE...' FOLDER
conda_create() {
  # shellcheck disable=SC2086 # One package a word.
  "$(find_conda)" create --yes --override-channels --channel conda-forge --prefix "$2" $1
}

# from_conda 'PACKAGE=VERSION...' COMMAND...: installs from conda-forge and puts the named commands on
# PATH. Only those: an environment also holds compilers and libraries that would hide the system's.
from_conda() {
  local package=$1 name=${1%% *} command
  name=${name/=/-}
  shift
  if [ ! -e "$CACHE/$name/.complete" ]; then
    step "Installing $package into $CACHE"
    if ! find_conda >/dev/null; then
      cached "micromamba-$MICROMAMBA_VERSION" download_micromamba
      PATH=$CACHE/micromamba-$MICROMAMBA_VERSION:$PATH
    fi
    cached "$name" conda_create "$package"
  fi
  mkdir -p "$CACHE/$name/commands"
  for command in "$@"; do
    [ -e "$CACHE/$name/commands/$command" ] || ln -sf "../bin/$command" "$CACHE/$name/commands/"
  done
  PATH=$CACHE/$name/commands:$PATH
}

need_cmake() {
  at_least cmake 3.21 || from_conda cmake=3 cmake ctest
  at_least ninja 1.10 || from_conda ninja=1 ninja
}

# compiles_the_game COMPILER: Clang has what the code needs from 16 on, and GCC from 12. Apple numbers
# its Clang in its own way, and also installs it as g++; its 16 is past that mark, and its 15 is not.
compiles_the_game() {
  if [[ $("$1" --version 2>/dev/null) == *clang* ]]; then at_least "$1" 16; else at_least "$1" 12; fi
}

need_compiler() {
  if [ -n "${CXX:-}" ] || compiles_the_game c++; then
    return
  fi
  [ "$(uname -s)" != Darwin ] ||
    fail "install the command line tools of Xcode 16 or later ('xcode-select --install'), or set CXX"
  from_conda gxx=13
  export CXX=$CACHE/gxx-13/bin/g++
}

need_clang_tools() {
  # Another major version would format differently.
  if [[ $(version_of clang-format) != 19.* || $(version_of clang-tidy) != 19.* ]]; then
    from_conda clang-tools=19 clang-format clang-tidy
  fi
}

need_node() {
  { at_least node 20.19 && have npm; } || from_conda nodejs=22 node npm
  local wanted stamp=$ROOT/node_modules/.lock-sha256
  wanted=$(sha256 <"$ROOT/package-lock.json")
  if [ "$(cat "$stamp" 2>/dev/null)" != "$wanted" ]; then
    step 'Installing the npm packages'
    (cd "$ROOT" && npm ci --include=dev --prefer-offline >&2)
    echo "$wanted" >"$stamp"
  fi
  PATH=$ROOT/node_modules/.bin:$PATH
}

# emsdk checks nothing that it downloads, and would fetch Node and Python as well. So only the compilers
# are installed, from an archive that has been checked, where emsdk looks before downloading.
install_emsdk() {
  local folder=$1 builds=https://storage.googleapis.com/webassembly/emscripten-releases-builds
  local checksum release system=mac archive=wasm-binaries.tar.xz
  checksum=$(pinned "emscripten-$EMSCRIPTEN_VERSION-$(platform)")
  at_least python3 3.6 || fail 'emsdk needs python3; install it, or micromamba, and run again'
  if [ "$(uname -s)" = Linux ]; then
    system=linux
    have xz || fail 'emsdk needs xz; install it (xz-utils), or micromamba, and run again'
  fi
  [ "$(platform)" != osx-arm64 ] || archive=wasm-binaries-arm64.tar.xz

  clone_from_github emscripten-core/emsdk "$EMSCRIPTEN_VERSION" "$folder"
  release=$(grep -F "\"$EMSCRIPTEN_VERSION\":" "$folder/emscripten-releases-tags.json" | cut -d '"' -f 4)
  download_checked "$builds/$system/$release/$archive" "$folder/downloads/$release-$archive" "$checksum"
  EMSDK_KEEP_DOWNLOADS=1 "$folder/emsdk" install "releases-$release-64bit"
  "$folder/emsdk" activate "releases-$release-64bit"
  rm -r "$folder/downloads"
  # Its lock file holds the hashes of these.
  (cd "$folder/upstream/emscripten" && npm ci --omit=dev --omit=optional)
}

install_emscripten() {
  step "Installing Emscripten $EMSCRIPTEN_VERSION into $CACHE (once; about 2 GB)"
  if find_conda >/dev/null && conda_create "emscripten=$EMSCRIPTEN_VERSION" "$1"; then
    return
  fi
  step 'Using the official emsdk'
  need_node
  install_emsdk "$1"
}

# Takes, in order: a matching emcc on PATH; conda-forge's; the official emsdk. It brings its own Clang
# and Python, which would hide the system's, so call it in a subshell.
need_emscripten() {
  local folder=$CACHE/emscripten-$EMSCRIPTEN_VERSION
  if [ "$(version_of emcc)" = "$EMSCRIPTEN_VERSION" ]; then
    return
  fi
  cached "emscripten-$EMSCRIPTEN_VERSION" install_emscripten
  unset EM_CONFIG EM_CACHE EMSDK
  if [ -e "$folder/emsdk" ]; then
    need_node
    eval "$(EMSDK_BASH=1 EMSDK_QUIET=1 "$folder/emsdk" construct_env)"
  else
    PATH=$folder/bin:$PATH
  fi
}

library_source() { bash "$ROOT/scripts/lib/library-source.sh" "$1"; }

# As `emcmake cmake`, which would print its long command line each time.
web_cmake() {
  cmake --toolchain "$(em-config EMSCRIPTEN_ROOT)/cmake/Modules/Platform/Emscripten.cmake" "$@"
}

build_sdl() {
  step 'Compiling SDL2, SDL2_ttf and FreeType (once)'
  web_cmake -S "$ROOT/cmake/sdl" -B "$1/build" -G Ninja --log-level=WARNING --install-prefix "$1"
  cmake --build "$1/build"
  cmake --install "$1/build" >/dev/null
  rm -r "$1/build"
}

# Sets SDL_DIR. It needs need_cmake and need_emscripten first.
need_sdl() {
  local key
  key=$({ grep -E '^(sdl|freetype)' "$ROOT/cmake/libraries.txt" && cat "$ROOT"/cmake/sdl/*; } | sha256)
  SDL_DIR=$CACHE/sdl-wasm-$EMSCRIPTEN_VERSION-${key:0:12}
  cached "${SDL_DIR##*/}" build_sdl
}

# configure PRESET [CMAKE ARGUMENT...]: prepares build/PRESET. It runs every time, as it is quick and
# restores whatever has gone from the cache.
configure() {
  local preset=$1 cmake=(cmake)
  shift
  if [ "$preset" = wasm ]; then
    need_emscripten
    need_sdl
    PATH=$ROOT/scripts/lib/for-emscripten:$PATH
    cmake=(web_cmake "-DFOUR_SDL_DIR=$SDL_DIR")
  else
    need_compiler
  fi
  (cd "$ROOT" && "${cmake[@]}" --preset "$preset" "-DCMAKE_MAKE_PROGRAM=$(command -v ninja)" "$@" >/dev/null)
}

# compile PRESET [TARGET...]: configures and builds. CMAKE_BUILD_PARALLEL_LEVEL limits the jobs.
compile() {
  local preset=$1
  shift
  need_cmake
  (
    configure "$preset"
    cmake --build "$ROOT/build/$preset" --target "${@:-all}" >&2
  )
}
