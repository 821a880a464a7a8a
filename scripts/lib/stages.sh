# shellcheck shell=bash
# What scripts/test can run. It gives these a scratch folder, $RUN, and the function `part`.
# shellcheck source=scripts/lib/relay.sh
source "$(dirname "${BASH_SOURCE[0]}")/relay.sh"

CORES=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

# doctests PRESET [MODULE]
doctests() {
  need_cmake
  if [ $# = 1 ]; then compile "$1" tests; else compile "$1" "test_$2"; fi
  ctest --test-dir "build/$1" --tests-regex "^${2:-.*}\$" --parallel "$CORES" \
    --output-on-failure --no-tests=error --timeout 3600
}

# node_tests FILES-AT-ONCE FILE...
node_tests() {
  need_node
  node --test --test-reporter=spec --test-concurrency="$1" "${@:2}"
}

# Builds and packs the site, once in a run.
need_site() {
  [ -e "$RUN/site" ] || scripts/package
  touch "$RUN/site"
}

# A test in a browser spends much of its time waiting, so there is one more of them than cores.
in_chromium() {
  need_chromium
  need_site
  node_tests $((CORES + 1)) "$@"
}

test_lint() { scripts/lint; }

test_style() { scripts/lint --quick; }

test_dev() { doctests dev; }

test_native() { doctests sanitize; }

test_threads() { doctests threads; }

test_wasm() {
  need_node
  need_emscripten
  doctests wasm
  node_tests 1 tests/layering/split/split.test.js
}

test_cli() {
  compile native four
  node_tests "$CORES" tests/cli/*.test.js
}

test_journeys() { in_chromium tests/browser/journeys.test.js; }

test_browser() {
  local file files=()
  for file in tests/browser/*.test.js; do
    [ "$file" = tests/browser/engines.test.js ] || files+=("$file")
  done
  in_chromium "${files[@]}"
}

test_engines() {
  need_cmake
  need_node
  need_firefox
  need_site
  local display=(env)
  if [ "$(uname -s)" = Linux ]; then
    need_webkit
    display=(xvfb-run --auto-servernum --server-args='-screen 0 1280x900x24')
  fi
  "${display[@]}" node --test --test-reporter=spec tests/browser/engines.test.js
}

test_relay() {
  need_firefox
  need_relay
  in_chromium tests/relay/*.test.js
}

# ladder_step PLAYER RIVAL BOARD GAMES: the band is that of docs/levels.md.
ladder_step() {
  local result
  compile native four
  result=$(build/native/four match "$1" "$2" --board "$3" --games "$4")
  echo "$result"
  [[ $result =~ ([0-9]+)\.([0-9])% ]] || fail 'that is not a score'
  local permille=$((10 * BASH_REMATCH[1] + BASH_REMATCH[2]))
  ((permille >= 700 && permille <= 950)) || fail "$1 must score 70 to 95% against $2"
}

# whole_repertoire MOVES...: all that can follow them.
whole_repertoire() {
  compile native four
  build/native/four check-repertoire --board 8x7 --from "$@"
}

large_runs() {
  local folder board pair file name
  for folder in tests/{core,engine,page}/*/ tests/tools/; do
    name=$(basename "$folder")
    part "$name" doctests native "$name"
  done
  for board in 7x6 8x7; do
    part "careful-rookie-$board" ladder_step careful rookie $board 1000
  done
  for board in 7x6 8x7 9x9; do
    for pair in casual-rookie club-casual strong-club; do
      part "$pair-$board" ladder_step "${pair%-*}" "${pair#*-}" $board 1000
    done
  done
  part master-strong-7x6 ladder_step master strong 7x6 150
  part master-strong-8x7 ladder_step master strong 8x7 100
  part master-strong-9x9 ladder_step master strong 9x9 100
  for name in - 1 2 3 4; do
    part "repertoire-after-$name" whole_repertoire "$name"
  done
  while read -r name board; do
    [ "$board" != 8x7 ] || part "repertoire-after-$name" whole_repertoire "$name" "$name"{1..8}
  done <assets/openings/even.txt
  # shellcheck disable=SC2013 # One file a word.
  for file in $(grep -l '/scale\.js' tests/browser/*.test.js); do
    part "$(basename "$file" .test.js)-in-chromium" in_chromium "$file"
  done
  for name in $(basename -s _fuzz.cpp tests/fuzz/*_fuzz.cpp); do
    part "fuzz-$name" scripts/fuzz 120 "$name"
  done
}
