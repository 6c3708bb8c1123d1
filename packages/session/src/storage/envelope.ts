import { dequal } from 'dequal/lite';
import type { StoredGame } from '../sources/source';

export type Note = 'ruled-out' | 'certain';

/** What the coach has said. */
export type Coaching = {
  /** The facts that the player has been told, by `factKey`. */
  readonly told: readonly string[];
  /** The hint on show: its turn, the index of its step, and how far it has gone. */
  readonly hint?: {
    readonly turn: number;
    readonly step?: number;
    readonly stage: 'rows' | 'fact' | 'guess';
  };
};

/** What a player adds to a game. A field that version 1 did not have is optional. */
export type Marks = {
  hintsUsed: number;
  /** The turn of the latest hint, and how many of its steps were shown. */
  hintedTurn?: number;
  hintStep?: number;
  exited?: boolean;
  notes: Readonly<Record<string, Note>>;
  placeNotes?: Readonly<Record<string, Note>>;
  holds?: Readonly<Record<number, number>>;
  coaching?: Coaching;
  oddsShown?: boolean;
};

/** The component's wrapper around core's save. */
export type Envelope = StoredGame & Marks;

const VERSION = 1;

const isNote = (value: unknown): boolean => value === 'ruled-out' || value === 'certain';

/** Checked by hand, since a schema library takes the hooks over their size ceiling. May throw. */
function isWhole({
  origin,
  round,
  retries = 0,
  save,
  hintsUsed,
  hintedTurn = 0,
  hintStep = 0,
  notes,
  placeNotes = {},
  holds = {},
  coaching,
}: Envelope): boolean {
  return (
    Array.isArray(JSON.parse(origin)) &&
    (!coaching || Array.isArray(coaching.told)) &&
    typeof save === 'string' &&
    [round, retries, hintsUsed, hintedTurn, hintStep, ...Object.values(holds)].every(
      Number.isInteger,
    ) &&
    [...Object.values(notes), ...Object.values(placeNotes)].every(isNote)
  );
}

export function writeEnvelope(envelope: Envelope): string {
  return JSON.stringify({ version: VERSION, ...envelope });
}

/** Undefined for text that is damaged, or from a newer version. */
export function readEnvelope(text: string): Envelope | undefined {
  try {
    const envelope = JSON.parse(text.trim()) as Envelope & { version: unknown };
    return envelope.version === VERSION && isWhole(envelope) ? envelope : undefined;
  } catch {
    return undefined;
  }
}

/** Origins are compared as values, so that the order of the rules cannot restart a stored game. */
export function sameOrigin(a: StoredGame, b: StoredGame): boolean {
  return dequal(JSON.parse(a.origin), JSON.parse(b.origin));
}
