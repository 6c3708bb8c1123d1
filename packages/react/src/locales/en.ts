// Messages hold functions, so a Server Component can pass them only as client references.
'use client';

import {
  compileBugBuster,
  compileMastermind,
  englishLanguage,
  type Language,
  type WholeLanguage,
} from '../messages/catalogue';
import {
  bugBusterMessagesOf,
  mastermindMessagesOf,
  type CompleteBugBusterMessages,
  type CompleteMastermindMessages,
} from '../messages/ready-made';

export type { Language };

/** The English catalogue: plain data to copy for a new language. */
export const en: WholeLanguage = /* @__PURE__ */ englishLanguage();

export const mastermindEn = /* @__PURE__ */ mastermindMessagesOf(compileMastermind(en));
export const bugBusterEn = /* @__PURE__ */ bugBusterMessagesOf(compileBugBuster(en));

/** A language's catalogue, as the `messages` of Mastermind's components. It throws on a text that cannot be used, and names its key. */
export function toMastermindMessages(language: Language): CompleteMastermindMessages {
  return mastermindMessagesOf(compileMastermind(language));
}

/** A language's catalogue, as the `messages` of Bug Buster's components. */
export function toBugBusterMessages(language: Language): CompleteBugBusterMessages {
  return bugBusterMessagesOf(compileBugBuster(language));
}
