// Cuts Fraunces down to one weight and the letters of Western Europe, which pays for the text face.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const from = 'node_modules/@fontsource-variable/fraunces';
const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));

const trimmed = await subsetFont(
  readFileSync(`${from}/files/fraunces-latin-wght-normal.woff2`),
  `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0Œœ¡¿«»·‘’“”–…−`,
  { targetFormat: 'woff2', variationAxes: { wght: 650 } },
);
writeFileSync('src/site/fonts/headings.woff2', trimmed);
copyFileSync(`${from}/LICENSE`, 'src/site/fonts/LICENSE');
