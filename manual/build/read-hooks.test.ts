import { expect, test } from 'vitest';
import * as library from '@games/react';
import { readHooks } from './read-hooks';

const hooks = readHooks();
const names = (fields) => fields.map(({ name }) => name);

test('every exported hook is found, and has a page', () => {
  const exported = Object.keys(library).filter((name) => name.startsWith('use'));
  const pages = Object.keys(import.meta.glob('../hooks/*.mdx', { query: '?raw' }));
  expect(Object.keys(hooks).sort()).toEqual(exported.sort());
  expect(pages.sort()).toEqual(exported.map((name) => `../hooks/${name}.mdx`).sort());
});

test('every hook, option and returned field is described', () => {
  const undescribed = Object.entries(hooks).flatMap(([name, hook]) =>
    [{ ...hook, name: '' }, ...hook.options, ...hook.returns]
      .filter(({ description }) => !description)
      .map((field) => `${name}.${field.name}`),
  );
  expect(undescribed).toEqual([]);
});

test('options come from the options parameter, with types as a reader would write them', () => {
  expect(names(hooks.useCoach.options)).toEqual(['onHint', 'hints']);
  expect(hooks.useCoach.options[0]).toMatchObject({ type: '() => void', optional: true });
  expect(hooks.useMastermindRow.options).toEqual([]);
  expect(names(hooks.useMastermind.options)).not.toContain('ending');
});
