import type { Species } from '@games/core/bug-buster';
import type { Look } from './Bug';

/** Each species wears its habit on its back. */
export const LOOKS: Record<Species, Look> = {
  bouncer: { colour: '#5fb4f0', markings: 'm22 35 10 15 10-15' },
  circler: { colour: '#ffa23e', markings: 'M32 42a3 3 0 0 1 5 2 6 6 0 0 1-12-1 8 8 0 0 1 15-6' },
  zigzagger: { colour: '#ffe14d', markings: 'm36 32-9 6 10 6-9 7' },
  edger: { colour: '#5fd6b0', markings: 'M25 35h14v14H25z' },
  muncher: { colour: '#ff8fb8', markings: 'M24 37h0m8-2h0m8 2h0m-16 6q8 11 16 0z' },
  pacer: { colour: '#bb9af5', markings: 'M22 42h20m-16-5-4 5 4 5m12-10 4 5-4 5' },
};
