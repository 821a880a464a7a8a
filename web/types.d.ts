// What src/page/app/shell_json.cpp writes, and what the bundler defines.

interface Action {
  id: string;
  label: string;
  enabled: boolean;
  primary: boolean;
}

interface Graph {
  points: { lead?: number; mistake: boolean }[];
  cursor: number;
  description: string;
}

interface Board {
  moves: string;
  size: string;
  acceptsDrop: boolean;
  headline: string;
  columns: string[];
  /** Such as "..rg...". The top row comes first. */
  rows: string[];
  /** What the canvas shows of a hole besides its disc. Both numbers count from 1. */
  notes: { column: number; row: number; text: string }[];
}

interface GameScreen {
  title: string;
  headerAction?: Action;
  plates: { side: string; name: string; detail: string; toMove: boolean }[];
  graph?: Graph;
  board: Board;
  card: { title: string; text: string; actions: Action[] };
  actions: Action[];
  shortcuts: Action[];
  /** A feature's own. */
  panel?: any;
  tickAfterMs?: number;
}

interface Effects {
  announcement: string;
  notice: string;
  refused: boolean;
  cue: '' | 'win' | 'end';
  ask?: { id: number; request: string };
  cancel: boolean;
  share: string;
  dialog: string;
  movedOn: boolean;
  wentBack: boolean;
  signals: { name: string; details: unknown }[];
}

interface State {
  screen: GameScreen;
  effects: Effects;
  settings: Record<string, string>;
  opponent: string;
  underWay: boolean;
  hasHistory: boolean;
  depth: number;
  /** The stored game that a reload should open; empty for the latest. */
  slot: string;
  /** The stored game that is on the board. */
  shownSlot: string;
  /** The address of each screen on top of the game, lowest first. */
  fragments: string[];
  holdsLink: boolean;
  /** The download that the app is waiting for, if any. */
  needs: string;
  wakeAfterMs?: number;
}

interface GameLists {
  unfinished: { title: string; detail: string; slot: string; owner: string }[];
  finished: { title: string; detail: string; link: string }[];
}

type RecordRows = { rival: string; counts: number[] }[];

interface Records {
  boards: Record<string, RecordRows>;
  people: RecordRows;
}

interface Person {
  id: string;
  /** The name, or what stands for it. */
  title: string;
  name: string;
}

/** What web/extras.js gives each part that it sets up. */
interface Parts {
  shell: import('./shell.js').Shell;
  dialogs: import('./dialogs/stack.js').Dialogs;
  saver: import('./storage/saver.js').Saver;
}

/** The hashed names of the files that the shell loads, relative to the page. */
declare const FILES: {
  page: string;
  /** Empty if the page's module was not split. */
  rest: string;
  font: string;
  worker: string;
  lessons: string;
  puzzles: string;
  licences: string;
  extraStyles: string;
  alphabets: [url: string, unicodeRange: string][];
};

/** What the worker loads, relative to its script. */
declare const ENGINE: {
  first: string;
  /** The solver and the coach. Empty if the module was not split. */
  rest: string;
  /** By their paths within assets/. */
  data: Record<string, { url: string; checksum: number }>;
  /** By board. */
  books: Record<string, string>;
};

/** Every language but English, which is built in. `first` and `later` are addresses. */
declare const LANGUAGES: Record<
  string,
  { name: string; direction: string; alphabet: string; first: string; later: string }
>;

/** The address of web/extras.js, bundled. Only main.js can use it. */
declare const EXTRAS: string;

/** The addresses of the relay that the site's owner named; none for links only. */
declare const RELAYS: string[];

/** The address of web/friend/client.js, bundled. Node, which runs the sources, has none. */
declare const RELAY_CLIENT: string | undefined;

/** The size of the page's module and the font together. */
declare const STARTUP_BYTES: number;

/** Every file of this release but the page, for the service worker. It installs without `optional` ones. */
declare const RELEASE: {
  url: string;
  revision: string | null;
  integrity: string;
  optional: boolean;
}[];

/** The text of index.html, for the service worker. */
declare const PAGE: string;
