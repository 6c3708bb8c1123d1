// Each of these compiles only while its union has the same members.
import type { Status } from '@games/core';
import type { AnyResult, Challenge } from '@games/core/daily';
import type { Fact, Reason } from '@games/core/solver';

function unreachable(value: never): never {
  throw new Error(`Unexpected: ${JSON.stringify(value)}`);
}

export function ofResult(result: AnyResult): number {
  switch (result.game) {
    case 'mastermind':
      return result.view.rules.length;
    case 'bug-buster':
      return result.view.watched.length;
    case 'safari':
      return result.view.bugs.length;
    default:
      return unreachable(result);
  }
}

export function ofChallenge(challenge: Challenge): string {
  switch (challenge.game) {
    case 'mastermind':
      return challenge.secret.join('');
    case 'bug-buster':
      return challenge.seed;
    default:
      return unreachable(challenge);
  }
}

export function ofStatus(status: Status): boolean {
  switch (status) {
    case 'playing':
      return false;
    case 'won':
    case 'lost':
      return true;
    default:
      return unreachable(status);
  }
}

export function ofFact(fact: Fact): number {
  switch (fact.kind) {
    case 'present':
    case 'absent':
      return fact.symbol;
    case 'at':
    case 'not-at':
      return fact.place;
    default:
      return unreachable(fact);
  }
}

export function ofReason(reason: Reason): readonly unknown[] {
  switch (reason.pattern) {
    case 'only-place':
    case 'only-symbol':
    case 'all-found':
    case 'all-needed':
    case 'places-taken':
    case 'nothing-right':
    case 'right-ones-known':
    case 'rest-are-right':
    case 'others-known':
    case 'others-needed':
    case 'none-placed':
    case 'placed-ones-known':
    case 'rest-are-placed':
    case 'would-spoil-two':
    case 'cannot-be-misplaced':
    case 'must-be-placed':
    case 'here-or-nowhere':
    case 'must-be-misplaced':
    case 'would-misplace-two':
    case 'rows-add-up':
    case 'rows-fall-short':
    case 'rows-overlap':
      return reason.symbols;
    case 'row-places-known':
    case 'other-places-known':
      return reason.places;
    case 'swap':
    case 'move':
      return [...reason.gone, reason.turn];
    case 'suppose':
      return [...reason.then, reason.turn, reason.of, ...reason.counts];
    // The release says that later ones may add patterns.
    default:
      return [];
  }
}
