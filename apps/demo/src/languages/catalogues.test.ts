import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const folder = `${import.meta.dirname}/catalogues`;

const detailsByKey = (part, key = '') =>
  typeof part === 'string'
    ? [[key, [...new Set(part.match(/(?<!(?:one|other|anywhere) \{)(?<=\{)\w+(?=[,}])/g))].sort()]]
    : Object.entries(part).flatMap(([name, inner]) => detailsByKey(inner, `${key}.${name}`));

const shapeOf = (file) =>
  Object.fromEntries(detailsByKey(JSON.parse(readFileSync(`${folder}/${file}`, 'utf8'))));

test.each(readdirSync(folder).filter((file) => file !== 'en.json'))(
  '%s has every text of the English, with the same details',
  (file) => expect(shapeOf(file)).toEqual(shapeOf('en.json')),
);
