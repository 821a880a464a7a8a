// Draws the app's icons into this folder. It needs pngquant.
//
//     CHROMIUM=$(command -v chromium) node assets/icons/generate.mjs

import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

import { chromium } from 'playwright-core';

// Flat colours only: gradients make the PNGs several times larger, and they count against the download.
const disc = (shade, colour) => `<circle r="99" fill="#14308f"/><circle r="92" fill="${shade}"/>
<circle cy="-4" r="88" fill="${colour}"/>`;
const RED = `${disc('#c81e2b', '#f0484a')}
<circle r="49" fill="none" stroke="#a81624" stroke-width="17"/>`;
const GOLD = `${disc('#e39a00', '#ffc933')}
<rect x="-38" y="-38" width="76" height="76" rx="7" transform="rotate(45)" fill="#c28200"/>`;

/** A corner of the board, 512 units square, with its four discs drawn at `scale`. */
function drawing({ corner, scale }) {
  const discs = [
    [RED, -108, -108],
    [GOLD, 108, -108],
    [GOLD, -108, 108],
    [RED, 108, 108],
  ].map(([shapes, x, y]) => `<g transform="translate(${x} ${y})">${shapes}</g>`);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-256 -256 512 512">
<rect x="-256" y="-256" width="512" height="512" rx="${corner}" fill="#2757d6"/>
<g transform="scale(${scale})">
${discs.join('\n')}
</g>
</svg>
`;
}

const rounded = drawing({ corner: 112, scale: 1 });
const icons = [
  { name: 'icon-192.png', size: 192, svg: rounded },
  { name: 'icon-512.png', size: 512, svg: rounded },
  // The system cuts these two to its own shape. Android keeps only the central 80% circle for certain.
  { name: 'maskable-512.png', size: 512, svg: drawing({ corner: 0, scale: 0.78 }) },
  { name: 'apple-touch-icon.png', size: 180, svg: drawing({ corner: 0, scale: 0.94 }) },
];

const here = (name) => fileURLToPath(new URL(name, import.meta.url));
writeFileSync(here('icon.svg'), rounded);

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
for (const { name, size, svg } of icons) {
  await page.setViewportSize({ width: size, height: size });
  await page.setContent(`<body style="margin: 0">${svg}</body>`);
  const input = await page.screenshot({ omitBackground: true });
  writeFileSync(
    here(name),
    execFileSync('pngquant', ['--nofs', '--speed=1', '24', '-'], { input }),
  );
}
await browser.close();
