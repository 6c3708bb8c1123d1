import { compileEnglish } from '../compile';
import type { Section, TextsOf } from '../table';

/** The safari. A cell, a direction and a species arrive already worded. */
export const safariTable = {
  safariName: '{BugName} Buster safari',
  bugLabel: '{BugName}',
  bugCount: ['{bug} of {bugs}', '#bug #bugs'],
  worthLabel: 'Worth',
  watch: ['Watch −{cost}', '#cost'],
  nextBug: 'Next {bugName}',
  arrived: [
    '{BugName} {bug} hopped {direction} to {cell}. Watch, or swat a cell: a miss costs {cost}.',
    '#bug direction cell #cost',
  ],
  hopped: ['It hopped {direction} to {cell}. Now worth {worth}.', 'direction cell #worth'],
  swatMissed: [
    'Missed! It hopped {direction} to {cell}. Now worth {worth}.',
    'direction cell #worth',
  ],
  caughtBug: ['Splat! You caught the {species}, for {points} points.', 'species #points'],
  gotAway: ['The {species} got away.', 'species'],
  safariOver: ['You caught {count} of {bugs}, and scored {score, number}.', '#count #bugs #score'],
  safariWon: 'You win!',
  crossOff: 'Cross off a species',
  /** Each habit in two or three words. */
  gists: {
    bouncer: 'straight on',
    circler: 'turns right',
    zigzagger: 'left, right',
    edger: 'hugs walls',
    muncher: 'to crumb',
    pacer: 'to and fro',
  },
  alreadyMet: 'met',
  stillFits: 'still fits',
  brokeAt: ['fails hop {hop}', '#hop'],
  wouldHaveGone: [
    'The {species} would have gone {directions} at hop {hop}.',
    'species #hop directions',
  ],
  /** Joins several directions. */
  or: ' or ',
  noRepeats: 'No species comes twice until all have come.',
  yourBugs: 'Your {bugPlural}',
  points: ['{count, plural, one {# point} other {# points}}', '#count'],
  wellTimed: 'Well timed.',
  tooSoon: [
    'You swatted too soon: after hop {hop}, the best cell had only {percent}%.',
    '#hop #percent cell',
  ],
  tooLong: [
    'You waited too long: after hop {hop}, the {bugName} was {percent}% sure to land on {cell}.',
    '#hop #percent cell',
  ],
  wrongCell: [
    'After hop {hop} you took a long shot: the likeliest cell was {cell}, at {percent}%.',
    '#hop #percent cell',
  ],
  unlucky: [
    'Your swat after hop {hop} was good, at {percent}%, but unlucky.',
    '#hop #percent cell',
  ],
} as const;

export type SafariMessages = TextsOf<typeof safariTable>;

export const safariSection: Section<SafariMessages> = { english: compileEnglish(safariTable) };
