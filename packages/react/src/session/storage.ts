export type Note = 'ruled-out' | 'certain';

/** What a player adds to a game. */
export type Extras = {
  notes: Record<string, Note>;
  hintsUsed: number;
  /** The last turn on which the odds counted as a hint, so that a reload does not count it again. */
  hintedTurn?: number;
};

/** The component's wrapper around core's save. */
export type Envelope = Extras & {
  /** The rules, seed and secret that the first game began from. */
  origin: string;
  /** How many times the player has played again. */
  round: number;
  save: string;
};

export type Slot<Game> = { key: string; found?: Envelope & { game: Game }; skipped: boolean };

function parseEnvelope(text: string): Envelope | undefined {
  try {
    const data = JSON.parse(text.trim()) as Envelope & { version: unknown };
    const whole =
      data.version === 1 &&
      [data.round, data.hintsUsed].every(Number.isInteger) &&
      Object.values(data.notes).every((note) => ['ruled-out', 'certain'].includes(note));
    // The caller checks the rest, by restoring `save` and comparing `origin`.
    return whole ? data : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Finds the game under `key`. Text that cannot be read is left alone, since a newer version may
 * want it, and the game moves along to `key~`. Throws where storage is blocked.
 */
export function findSlot<Game>(
  key: string,
  restore: (save: string) => Game | undefined,
): Slot<Game> {
  // The bound only stops a storage that answers every key.
  for (let skips = 0; skips < 100; skips++, key += '~') {
    const text = localStorage.getItem(key);
    if (text === null) return { key, skipped: skips > 0 };
    const envelope = parseEnvelope(text);
    const game = envelope && restore(envelope.save);
    if (game) return { key, found: { ...envelope, game }, skipped: false };
  }
  return { key, skipped: true };
}

export function writeSlot(key: string, envelope: Envelope): void {
  localStorage.setItem(key, JSON.stringify({ version: 1, ...envelope }));
}
