import { readdirSync } from 'node:fs';
import { build } from 'esbuild';
import { expect, test } from 'vitest';
import english from './catalogues/en.json';
import { SHARED } from './compile-loader.cjs';

const folder = `${import.meta.dirname}/../pages`;
const others = Object.keys(english).filter((name) => !SHARED.includes(name));
const OTHER_KEY = new RegExp(`["\`](${others.join('|')})\\.[\\w$]|useTranslations\\d*\\("`);

test.each(readdirSync(folder).filter((file) => /\.tsx?$/.test(file)))(
  '%s loads all of the English only if it says more than the shared sections',
  async (file) => {
    const { outputFiles } = await build({
      entryPoints: [`${folder}/${file}`],
      bundle: true,
      packages: 'external',
      external: ['*.json', '*?shared'],
      loader: { '.css': 'empty', '.module.css': 'empty' },
      write: false,
    });
    const [{ text }] = outputFiles;
    expect(text.includes('withAllEnglish(')).toBe(OTHER_KEY.test(text));
  },
);
