import { Mastermind } from '@games/react';
import { en, toMastermindMessages, type Language } from '@games/react/locales/en';

const de: Language = {
  ...en,
  common: { ...en.common, lang: 'de' },
  mastermind: {
    ...en.mastermind,
    guessesLeft: 'Noch {count, plural, one {# Versuch} other {# Versuche}}.',
  },
};
const messages = toMastermindMessages(de);

export const German = () => <Mastermind messages={messages} />;
