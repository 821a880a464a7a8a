// The relay's client. It is of no use offline, so it is a file of its own that no release caches.

export { default } from 'mqtt';
