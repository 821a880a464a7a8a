/**
 * The addresses in FOUR_RELAY: none, one, or several brokers with commas between.
 * @param {string} [setting]
 */
export function readRelays(setting = '') {
  const relays = setting.split(/[\s,]+/).filter(Boolean);
  for (const relay of relays) {
    if (!URL.canParse(relay) || !/^wss?:$/.test(new URL(relay).protocol)) {
      console.error(
        `error: FOUR_RELAY must hold addresses such as wss://example.org/relay, not "${relay}"`,
      );
      process.exit(1);
    }
  }
  return relays;
}
