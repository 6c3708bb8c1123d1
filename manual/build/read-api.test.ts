import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import * as library from '@games/react';
import { readApi } from './read-api';

const { hooks, components } = readApi();
const names = (fields) => fields.map(({ name }) => name);

test('every exported hook is found, and has a page', () => {
  const exported = Object.keys(library).filter((name) => name.startsWith('use'));
  const pages = Object.keys(import.meta.glob('../hooks/*.mdx', { query: '?raw' }));
  expect(Object.keys(hooks).sort()).toEqual(exported.sort());
  expect(pages.sort()).toEqual(exported.map((name) => `../hooks/${name}.mdx`).sort());
});

test('every hook, option and returned field is described', () => {
  const undescribed = Object.entries(hooks).flatMap(([name, hook]) =>
    [{ ...hook, name: '' }, ...hook.options, ...hook.returns, ...hook.hint]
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

const allProps = Object.entries(components).flatMap(([component, { props }]) =>
  props.map((prop) => ({ ...prop, component, path: `${component}.${prop.name}` })),
);
const paths = (props) => props.map(({ path }) => path);

test('every exported component is found and described, with the props that are its own', () => {
  const exported = Object.keys(library).filter((name) => /^[A-Z]/.test(name));
  const described = Object.keys(components).filter((name) => components[name].description);
  expect(described.sort()).toEqual(exported.sort());
  expect(paths(allProps.filter(({ description }) => !description))).toEqual([]);
  expect(components.MastermindBoard.element).toBe('div');
  expect(components.MastermindBoard.props).toMatchObject([
    { name: 'field', type: 'boolean', defaultValue: 'false' },
    { name: 'rows', type: "'all' | 'played'", defaultValue: "'all'" },
  ]);
  expect(names(components.WordLock.props)).toEqual(expect.arrayContaining(['allowUndo', 'level']));
});

test('every optional switch or choice says its default', () => {
  const choices = allProps.filter(({ optional, type }) => optional && /^(boolean|')/.test(type));
  expect(choices.length).toBeGreaterThan(40);
  expect(paths(choices.filter(({ defaultValue }) => !defaultValue))).toEqual([]);
});

test('a game or a part draws the same when it is given its stated default', () => {
  function draw(name, props) {
    if (!components[name].element)
      return renderToStaticMarkup(createElement(library[name], { seed: 'same', ...props }));
    const game = name.startsWith('Mastermind') ? library.Mastermind : library.BugBuster;
    return renderToStaticMarkup(createElement(game, {}, createElement(library[name], props)));
  }
  const stated = allProps.filter(
    ({ component, defaultValue }) =>
      components[component].props.every(({ optional }) => optional) &&
      /^(true|false|\d+|'\w+')$/.test(defaultValue),
  );
  expect(stated.length).toBeGreaterThan(30);
  for (const { component, name, defaultValue, path } of stated) {
    const value = JSON.parse(defaultValue.replaceAll("'", '"'));
    expect(draw(component, { [name]: value }), path).toBe(draw(component, {}));
  }
});

test('a button says what each of its actions does', () => {
  const actions = allProps.filter(({ name }) => name === 'action');
  expect(actions).toHaveLength(3);
  for (const { component, description } of actions) {
    const Game = library[component.replace('Button', '')];
    const listed = [...description.matchAll(/^- `([a-z-]+)` \w/gm)].map(([, action]) => action);
    let accepted;
    try {
      renderToStaticMarkup(createElement(Game, {}, createElement(library[component])));
    } catch ({ message }) {
      accepted = /must be one of (.+)\./.exec(message)[1].split(', ');
    }
    expect(listed.sort(), component).toEqual(accepted.sort());
  }
});
