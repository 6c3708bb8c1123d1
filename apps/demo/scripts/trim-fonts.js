// Cuts the two faces down to the letters of Western Europe, and the weights and features in use.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FACES = [
  { name: 'headings', family: 'fraunces', wght: 650 },
  { name: 'text', family: 'figtree', wght: { min: 400, max: 700 } },
];

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
const LETTERS = `${range(0x20, 0x7e)}${range(0xc0, 0xff)}\u00a0Œœ¡¿«»·‘’“”–…−`;

for (const { name, family, wght } of FACES) {
  const from = `node_modules/@fontsource-variable/${family}`;
  const trimmed = await subsetFont(
    readFileSync(`${from}/files/${family}-latin-wght-normal.woff2`),
    LETTERS,
    { targetFormat: 'woff2', variationAxes: { wght }, keepFeatures: ['kern', 'tnum'] },
  );
  writeFileSync(`src/site/fonts/${name}.woff2`, trimmed);
  copyFileSync(`${from}/LICENSE`, `src/site/fonts/${name}.LICENSE`);
}
