import { expect, test } from 'vitest';
import { plural } from './common';

test.each(['en', 'es'])('numbers and plurals in %s agree with Intl', (lang) => {
  const options = { maximumFractionDigits: 1 };
  for (const count of [0, 1, 1.04, 1.5, 2, 21, 999, 1000, 3120, 15_120, 300_000, 1_814_400]) {
    const form = new Intl.PluralRules(lang, options).select(count) === 'one' ? 'one' : 'other';
    expect(plural(lang, count, 'one', 'other')).toBe(
      `${count.toLocaleString(lang, options)} ${form}`,
    );
  }
});
