// What scripts/lib/plugins.mjs lets a script import.

/** A key of the catalogue. A literal is one and a string is not, so the lint can find each. */
type MessageKey = `${string}.${string}`;

/** Messages by key, parsed unless they have no arguments: `#text/first` and `#text/later`. */
declare module '#text/*' {
  import type { MessageFormatElement } from '@formatjs/icu-messageformat-parser';

  const catalogue: Record<string, string | MessageFormatElement[]>;
  export default catalogue;
}

/** Markup, with each `{{key}}` filled from the catalogue. */
declare module '*.html' {
  const markup: string;
  export default markup;
}
