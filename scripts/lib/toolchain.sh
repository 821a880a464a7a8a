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

download_micromamba() {
  local platform
  case "$(uname -sm)" in
    'Linux x86_64') platform=linux-64 ;;
    'Linux aarch64') platform=linux-aarch64 ;;
    'Darwin x86_64') platform=osx-64 ;;
    'Darwin arm64') platform=osx-arm64 ;;
    *) fail "there is no micromamba for $(uname -sm); install the tool named above yourself" ;;
  esac
  step "Downloading micromamba $MICROMAMBA_VERSION"
  mkdir -p "$1"
  curl --fail --location --progress-bar --output "$1/micromamba" \
    "https://github.com/mamba-org/micromamba-releases/releases/download/$MICROMAMBA_VERSION/micromamba-$platform" ||
    fail 'could not download micromamba; install it, or the tool named above, yourself'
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

need_compiler() {
  if [ -n "${CXX:-}" ] || at_least c++ 12; then
    return
  fi
  [ "$(uname -s)" != Darwin ] || fail "run 'xcode-select --install' to get a C++ compiler"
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

install_emscripten() {
  local folder=$1
  step "Installing Emscripten $EMSCRIPTEN_VERSION into $CACHE (once; about 2 GB)"
  if find_conda >/dev/null && conda_create "emscripten=$EMSCRIPTEN_VERSION" "$folder"; then
    return
  fi
  step 'Using the official emsdk'
  rm -rf "$folder"
  git -c advice.detachedHead=false clone --quiet --depth 1 --branch "$EMSCRIPTEN_VERSION" \
    https://github.com/emscripten-core/emsdk.git "$folder" ||
    fail "could not download Emscripten; put emcc $EMSCRIPTEN_VERSION or micromamba on PATH"
  "$folder/emsdk" install "$EMSCRIPTEN_VERSION"
  "$folder/emsdk" activate "$EMSCRIPTEN_VERSION"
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
