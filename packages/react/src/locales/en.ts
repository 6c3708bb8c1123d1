// Messages hold functions, so a Server Component can pass them only as client references.
'use client';

import type { CompleteBugBusterMessages } from '../bug-buster/messages';
import { compileLanguage } from '../messages/compile';
import * as english from '../messages/english';
import {
  bugBusterMessagesOf,
  mastermindMessagesOf,
  type Language,
  type WholeMastermindMessages,
} from '../messages/language';

export type { Language };

/** The English catalogue: plain data to copy for a new language. */
export const en: Language = { ...english };

const compiled = compileLanguage(en);

export const mastermindEn = /* @__PURE__ */ mastermindMessagesOf(compiled);
export const bugBusterEn = /* @__PURE__ */ bugBusterMessagesOf(compiled);

/** A language's catalogue, as the `messages` of Mastermind's components. It throws on a text that cannot be used, and names its key. */
export function toMastermindMessages(language: Language): WholeMastermindMessages {
  return mastermindMessagesOf(compileLanguage(language));
}

/** A language's catalogue, as the `messages` of Bug Buster's components. */
export function toBugBusterMessages(language: Language): CompleteBugBusterMessages {
  return bugBusterMessagesOf(compileLanguage(language));
}
