import type { User } from '../prize-game/api';

/** One id for every way of typing a name: case, spaces, Unicode forms and a phone's apostrophes. */
export function userNamed(typed: string): User {
  const name = typed
    .normalize('NFC')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  const id = name
    .normalize('NFKD')
    // Through capitals, so that ß meets SS and ı meets I. İ leaves a dot behind.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replace(/i\u0307/g, 'i')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .normalize('NFC');
  return { id, name, answersTo: (player) => userNamed(player).id === id };
}
