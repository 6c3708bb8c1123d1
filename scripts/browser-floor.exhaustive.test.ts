import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import postcss from 'postcss';
import ts from 'typescript';
import { expect, test } from 'vitest';
import floor from './browser-floor.json';

const { api, css, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** A browser that lacks one of these plays the same, with less polish. The build prefixes `user-select`. */
const OPTIONAL = [
  '-webkit-tap-highlight-color',
  '-webkit-touch-callout',
  '@page',
  'forced-color-adjust',
  'Navigator.share',
  'overflow-anchor',
  'print-color-adjust',
  'scrollbar-gutter',
  'text-wrap',
  'user-select',
];

const shipped = (pattern) =>
  execFileSync('git', ['ls-files', 'packages/*/src/*', 'apps/demo/src/*'], { encoding: 'utf8' })
    .split('\n')
    .filter((file) => pattern.test(file) && !/\.(test|stories)\.|\/testing\//.test(file));

function isInEveryBrowser({ __compat: { support } }) {
  return Object.entries(floor).every(([browser, oldest]) =>
    [support[browser]]
      .flat()
      .some(
        ({ version_added: since, prefix, flags, alternative_name: otherName }) =>
          !prefix && !flags && !otherName && parseFloat(`${since}`.replace('≤', '')) <= +oldest,
      ),
  );
}

/** The names of the features, given as [name, MDN's entry], that some browser of the floor lacks. */
function tooNew(features) {
  const known = features.filter(([, entry]) => entry?.__compat);
  expect(known.length).toBeGreaterThan(500);
  const names = known.filter(([, entry]) => !isInEveryBrowser(entry)).map(([name]) => name);
  return [...new Set(names)].filter((name) => !OPTIONAL.includes(name.split(': ')[0]));
}

test('the styles need nothing newer than the browser floor', () => {
  const features = [];
  const functions = { ...css.types.color, ...css.types.gradient, ...css.types };
  for (const file of shipped(/\.css$/)) {
    postcss.parse(readFileSync(file, 'utf8')).walk(({ type, name, selector, prop, value }) => {
      if (type === 'atrule') features.push([`@${name}`, css['at-rules'][name]]);
      for (const [, pseudo] of selector?.matchAll(/:([a-z-]+)/g) ?? [])
        features.push([`:${pseudo}`, css.selectors[pseudo]]);
      if (type !== 'decl') return;
      features.push([prop, css.properties[prop]]);
      for (const [, word, isCall] of value.matchAll(/([a-z_-]+)(\()?/g)) {
        if (isCall) features.push([`${word}()`, functions[word]]);
        else features.push([`${prop}: ${word}`, css.properties[prop]?.[word]]);
      }
    });
  }
  expect(tooNew(features)).toEqual([]);
});

test('the scripts need nothing newer than the browser floor', () => {
  const files = shipped(/\.tsx?$/);
  const { options } = ts.getParsedCommandLineOfConfigFile('tsconfig.json', {}, ts.sys);
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const owners = { ...api, ...javascript.builtins, ...javascript.builtins.Intl };
  const features = [];

  function visit(node) {
    const declaration =
      ts.isIdentifier(node) && checker.getSymbolAtLocation(node)?.valueDeclaration;
    if (declaration && program.isSourceFileDefaultLibrary(declaration.getSourceFile())) {
      const { text } = node;
      const type = declaration.parent.name?.text ?? declaration.parent.parent?.name?.text;
      const owner = owners[type?.replace(/^Readonly|Constructor$/, '')];
      if (owner) features.push([`${type}.${text}`, owner[text] ?? owner[`${text}_static`]]);
      else features.push([text, owners[text] ?? api[text] ?? api.Window[text]]);
    }
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(program.getSourceFile(file));
  expect(tooNew(features)).toEqual([]);
});

test('the README states that floor', () => {
  expect(readFileSync('README.md', 'utf8')).toContain(
    `Chrome ${floor.chrome}, Safari ${floor.safari} or Firefox ${floor.firefox}`,
  );
});
