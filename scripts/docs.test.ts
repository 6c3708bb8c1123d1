import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { sectionsOf } from '../manual/blocks/sections';
import { pages } from './doc-pages';

const read = (file) => readFileSync(file, 'utf8');

const anchorsOf = (page) => sectionsOf(read(page)).map(({ anchor }) => anchor);

test.each(pages)('the links in %s lead somewhere', (page) => {
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].filter(
    ([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
