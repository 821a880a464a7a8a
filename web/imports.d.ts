// What scripts/lib/plugins.mjs lets a script import.

/** A key of the catalogue. A literal is one and a string is not, so the lint can find each. */
type MessageKey = `${string}.${string}`;

/** The English that the first game needs. */
declare module '#text/first' {
  const catalogue: import('./catalogue.js').Columns;
  export default catalogue;
}

/** Markup, with each `{{key}}` marked for web/markup.js. */
declare module '*.html' {
  const markup: string;
  export default markup;
}
