# shellcheck shell=bash
# The servers that deploy/relay runs. They come from the system's packages, so installing them needs root.
# shellcheck source=scripts/lib/browsers.sh
source "$(dirname "${BASH_SOURCE[0]}")/browsers.sh"

# services VERB... UNIT...: systemctl, where there is one.
services() {
  local as_root=(env)
  [ -d /run/systemd/system ] || return 0
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  "${as_root[@]}" systemctl --quiet "$@" || true
}

# Each package would start a server of its own, now and at every boot. The tests want neither.
need_relay() {
  local program missing=()
  PATH=$PATH:/usr/sbin:/usr/local/sbin
  for program in caddy mosquitto; do
    have "$program" || missing+=("$program")
  done
  [ ${#missing[@]} != 0 ] || return 0
  services mask --runtime "${missing[@]}"
  attempt install_packages "${missing[@]}"
  services unmask --runtime "${missing[@]}"
  services disable "${missing[@]}"
  return "$STATUS"
}
