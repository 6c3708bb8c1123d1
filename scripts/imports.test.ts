import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const LAYERS = ['core', 'session', 'react', 'elements'];

/** A folder imports only from the lines below its own. Files at the top of `src` may import from any. */
const FOLDERS = {
  react: [
    ['locales'],
    ['mastermind', 'solver', 'secret-entry', 'bug-buster', 'safari'],
    ['coach'],
    ['peg-board', 'garden'],
    ['primitives'],
    ['messages'],
  ],
  session: [['games'], ['peg-board', 'garden', 'hints'], ['engine']],
};

const sourcesOf = (name) =>
  readdirSync(`packages/${name}/src`, { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.(test|stories)\.|^(testing|stories)/.test(file))
    .map((file) => join(`packages/${name}/src`, file));

const importsOf = (file) =>
  ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles.map(({ fileName }) => fileName);

const localImportsOf = (file) =>
  importsOf(file)
    .filter((path) => path.startsWith('.'))
    .flatMap((path) =>
      ['.ts', '.tsx', '/index.ts'].map((end) => join(dirname(file), path + end)).filter(existsSync),
    );

test.each(LAYERS)('%s imports no later layer, and has no circle, even of types', (name) => {
  const later = [
    ...LAYERS.slice(LAYERS.indexOf(name) + 1).map((layer) => `@games/${layer}`),
    ...(name === 'react' ? [] : ['react']),
  ];
  expect(
    sourcesOf(name)
      .flatMap(importsOf)
      .filter((path) => later.some((layer) => path.startsWith(layer))),
  ).toEqual([]);

  const clear = new Set();
  function visit(file, path) {
    if (path.includes(file)) throw new Error(`A circle: ${[...path, file].join(' → ')}`);
    if (!clear.has(file)) localImportsOf(file).forEach((next) => visit(next, [...path, file]));
    clear.add(file);
  }
  sourcesOf(name).forEach((file) => visit(file, []));
});

test.each(Object.entries(FOLDERS))(
  'a folder of %s imports only from lines below its own',
  (name, lines) => {
    const folderOf = (file) => relative(`packages/${name}/src`, dirname(file)).split(sep)[0];
    const lineOf = (file) => lines.findIndex((line) => line.includes(folderOf(file)));
    const inFolders = sourcesOf(name).filter(folderOf);
    expect(
      inFolders.filter((file) => lineOf(file) < 0),
      'files in no listed folder',
    ).toEqual([]);

    const wrong = inFolders.flatMap((file) =>
      [
        ...localImportsOf(file).filter(
          (next) => folderOf(next) !== folderOf(file) && lineOf(next) <= lineOf(file),
        ),
        ...importsOf(file).filter((path) => path.startsWith(`@games/${name}`)),
      ].map((next) => `${file} → ${next}`),
    );
    expect(wrong).toEqual([]);
  },
);
