import { randomSeed } from '@games/core';
import { scramble, unscramble } from '@games/core/progress';
import type { Values } from '../rules/kinds';

/** The address may be seen, printed or passed on, so the word and the prize go in scrambled. */
export function toAddress({ word, prize, ...others }: Values): Values {
  const scrambled = word || prize ? scramble({ secret: word, prize }, randomSeed()) : '';
  return { ...others, scrambled };
}

export function fromAddress(address: Values): Values {
  const read = unscramble(address.scrambled ?? '');
  const { secret: word, prize } = read.ok ? read.value : {};
  return { ...(word && { word }), ...(prize && { prize }), ...address };
}
