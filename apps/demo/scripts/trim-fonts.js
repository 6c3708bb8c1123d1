// Cuts the two faces down to the letters of Western Europe, and the weights and features in use.
// Letters that the site's own languages lack go in a second file, whose `unicode-range` is in _app.tsx.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';

const FACES = [
  { name: 'headings', family: 'fraunces', wght: 650 },
  { name: 'text', family: 'figtree', wght: { min: 400, max: 700 } },
];

const range = (first, last) =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, index) => first + index));
const COMMON = `${range(0x20, 0x7e)}\u00a0ÁÉÍÑÓÚÜáéíñóúü×¡¿«»·‘’“”–…−`;
const RARE = [...`${range(0xc0, 0xff)}Œœ`].filter((letter) => !COMMON.includes(letter)).join('');

for (const { name, family, wght } of FACES) {
  const from = `node_modules/@fontsource-variable/${family}`;
  const whole = readFileSync(`${from}/files/${family}-latin-wght-normal.woff2`);
  const options = {
    targetFormat: 'woff2',
    variationAxes: { wght },
    keepFeatures: ['kern', 'tnum'],
  };
  writeFileSync(`src/site/fonts/${name}.woff2`, await subsetFont(whole, COMMON, options));
  writeFileSync(`src/site/fonts/${name}-rare.woff2`, await subsetFont(whole, RARE, options));
  copyFileSync(`${from}/LICENSE`, `src/site/fonts/${name}.LICENSE`);
}
