// Messages hold functions, so a Server Component can pass them only as client references.
'use client';

export { bugBusterEs } from './bug-buster';
export { mastermindEs } from './mastermind';
