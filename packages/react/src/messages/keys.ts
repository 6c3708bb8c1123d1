import { compileKeys } from './compile';
import { ownMessages, refuse } from './overrides';
import { gardenTables, mastermindTables } from './tables';

const KEYS = compileKeys(mastermindTables, gardenTables);

/**
 * Refuses a key that no game has. A misspelt key cannot stop a game, and the list of keys is long,
 * so a React app's production build leaves this out.
 */
export function checkKeys(given: object): void {
  for (const [key] of ownMessages(given))
    if (!KEYS.includes(key)) refuse(`messages.${key}`, 'there is no such message.');
}
