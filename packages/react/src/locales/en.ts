// Messages hold functions, so a Server Component can pass them only as client references.
'use client';

import * as english from './english';
import { toBugBusterMessages, toMastermindMessages, type Language } from './language';

export { toBugBusterMessages, toMastermindMessages, type Language };

/** The English catalogue: plain data to copy for a new language. */
export const en: Language = { ...english };

export const mastermindEn = /* @__PURE__ */ toMastermindMessages(en);
export const bugBusterEn = /* @__PURE__ */ toBugBusterMessages(en);
