import { SETTING_KEYS } from './keys';
import { read, useStored, write } from './storage';

type Setting = keyof typeof SETTING_KEYS;

/** Null if it was never chosen, and until the page has mounted. */
export const useSetting = (name: Setting): string | null => useStored(SETTING_KEYS[name]);

export const readSetting = (name: Setting): string | null => read(SETTING_KEYS[name]);

export const chooseSetting = (name: Setting, value: string): void =>
  write(SETTING_KEYS[name], value);

export { useStorageFailed } from './storage';
