// The icons that the first game does not need: see icons.js.

/** @type {Record<string, string>} */
export const MORE_ICONS = {
  back: '<m15 5-7 7 7 7',
  next: '<m9 5 7 7-7 7',
  'onward join open nextGame': '<M4 12h16m-7-7 7 7-7 7',
  'return leave': '<M20 12H4m7-7-7 7 7 7',
  restore: '<M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  skip: '<M5 5v14l10-7zm14 0v14',
  watch: 'M7 4a3 3 0 1 0 .01 0M17 14a3 3 0 1 0 .01 0M17 3l4 4-4 4-4-4zM7 13l4 4-4 4-4-4z',
  pause: 'M8 5v14M16 5v14',
  stop: 'M6 6h12v12H6z',
  'show answer solve': 'M2 12q10-14 20 0-10 14-20 0m10-2.5a2.5 2.5 0 1 0 .01 0',
  misses: 'M12 3 2 20h20zm0 7v4m0 3v.1',
  'list games': '<M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5',
  'book lesson lessons': 'M12 7Q8 3 3 5v13q5-2 9 2 4-4 9-2V5q-5-2-9 2v13',
  'puzzle puzzles':
    'M4 7h4.5a2.7 2.7 0 1 1 4 0H17v4.5a2.7 2.7 0 1 1 0 4V20H4v-4.5a2.6 2.6 0 1 0 0-4z',
  'people mine':
    'M9 4a3.5 3.5 0 1 0 .01 0M2 20a7 6 0 0 1 14 0m0-15.5a3.5 3.5 0 0 1 0 6m3 4.5q3 2 3 5',
  'send invite catchUp': '<M21 3 3 10l7.5 3.5L14 21zM10.5 13.5 21 3',
  'options form':
    'M3 7h10m5 0h3M3 17h3m5 0h10M15.5 4.5a2.5 2.5 0 1 0 .01 0m-7 10a2.5 2.5 0 1 0 .01 0',
  timer: 'M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2 1M9.5 2.5h5',
  copy: 'M9 9h12v12H9zM5 15H3V3h12v2',
  paste: 'M9 3h6v4H9zm0 2H5v16h14V5h-4',
  save: 'M12 3v12m-5-5 5 5 5-5M4 17v4h16v-4',
  'done grant': 'm4 13 5 5L20 6',
  refuse: 'm6 6 12 12m0-12L6 18',
  clear: 'M4 7h16M9 7V3h6v4M6 7l1 14h10l1-14',
  place: 'M3 4h18v16H3zm5 11.5h.1m4 0h.1m4 0h.1M12 11h.1',
  resign: '<M5 21V4h14l-3 4.5 3 4.5H5',
  setup: 'M12 4v16M4 12h16',
  usual: 'M12 4a8 8 0 1 0 .01 0',
  'take-red': 'M12 3a9 9 0 1 0 .01 0m0 5a4 4 0 1 0 .01 0',
  'stay-gold': 'M12 3a9 9 0 1 0 .01 0M12 7.5l4.5 4.5-4.5 4.5L7.5 12z',
  qr: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2m4 0v3h-3v3m-3 0v-2m6 2h.1',
  elsewhere: 'M7 2h10v20H7zm4 16h2',
  records: 'M7 3h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4.5 6M17 5h4q0 6-4.5 6M12 14v7m-4 0h8',
  'help why': 'M12 2a10 10 0 1 0 .01 0M9 9.5a3 3 0 1 1 4.5 2.6Q12 13 12 14m0 3.5v.1',
  about: 'M12 2a10 10 0 1 0 .01 0M12 11v6m0-10v.1',
  expand: 'M14 4h6v6m0-6-6 6m-4 10H4v-6m0 6 6-6',
};
