import api from 'virtual:api';
import type { Component } from '../build/read-api';

/** A part's name starts with its game's. The longer name comes first, as it starts with another. */
const FAMILIES = ['BugBusterSafari', 'BugBuster', 'Mastermind'] as const;
export type Family = (typeof FAMILIES)[number];

/** Bug Buster's parts that the safari takes too. */
export const IN_BOTH_GARDENS = [
  'BugBusterHops',
  'BugBusterMenu',
  'BugBusterStatus',
  'BugBusterTools',
];

export const familyOf = (part: string): Family =>
  FAMILIES.find((family) => part.startsWith(family)) as Family;

export const pageOf = (part: string): string =>
  `?path=/docs/parts-${familyOf(part)}--${part}`.toLowerCase();

export function componentNamed(name: string): Component {
  const component = api.components[name];
  if (!component) throw new Error(`@games/react has no component named ${name}.`);
  return component;
}

export function partsOf(family: Family): string[] {
  const own = Object.keys(api.components).filter(
    (name) => componentNamed(name).element && familyOf(name) === family,
  );
  return [...own.sort(), ...(family === 'BugBusterSafari' ? IN_BOTH_GARDENS : [])];
}
