# shellcheck shell=bash
# The browsers that the tests drive. They come from the system's packages, so installing them needs root.
# shellcheck source=scripts/lib/toolchain.sh
source "$(dirname "${BASH_SOURCE[0]}")/toolchain.sh"

# install_packages PACKAGE...
install_packages() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  have apt-get || fail "install these, or their equivalents, and run again: $*"
  if [ "$(id -u)" != 0 ]; then
    have sudo || fail "ask an administrator to run: apt-get install $*"
    as_root=(sudo "${as_root[@]}")
  fi
  step "Installing $*"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install --yes --quiet --no-install-recommends -o DPkg::Lock::Timeout=600 "$@"
}

# need_program VARIABLE PACKAGE NAME...: exports the variable as the path of the first of the names that
# is found, unless it is set already. If none is found it installs the package.
need_program() {
  local variable=$1 package=$2 name
  shift 2
  for name in "${!variable:-}" "$@"; do
    if have "$name"; then
      export "$variable=$(command -v "$name")"
      return
    fi
  done
  install_packages "$package"
  have "$1" || fail "$package did not provide $1; set $variable to its path"
  export "$variable=$(command -v "$1")"
}

need_chromium() {
  # The headless shell is the same engine at under half the processor time.
  need_program CHROMIUM chromium-headless-shell chromium-headless-shell \
    chromium chromium-browser google-chrome \
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' \
    /Applications/Chromium.app/Contents/MacOS/Chromium
  # Without fonts for Arabic and Japanese, those languages would be measured as empty boxes.
  if have apt-get && { [ -z "$(fc-list :lang=ar 2>/dev/null)" ] || [ -z "$(fc-list :lang=ja 2>/dev/null)" ]; }; then
    install_packages fonts-noto-core fonts-wqy-microhei
  fi
}

need_firefox() {
  need_program FIREFOX firefox-esr firefox-esr firefox /Applications/Firefox.app/Contents/MacOS/firefox
}

# WebKitGTK exists only on Linux, and has no headless mode.
need_webkit() {
  need_program WEBKIT_DRIVER webkit2gtk-driver WebKitWebDriver
  { have xvfb-run && have xauth; } || install_packages xvfb xauth
}
