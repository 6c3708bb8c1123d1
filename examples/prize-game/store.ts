/** Players can read their own `save` records, and never a `game`, which holds its secret. */
export type Place = { kind: 'game' | 'save' | 'pupil'; player: string; key: string };

/** Where the server keeps its texts. */
export type Store = {
  read: (place: Place) => Promise<string | null>;
  /** Every player's text under one key, by player. */
  readAll: (kind: Place['kind'], key: string) => Promise<Map<string, string>>;
  /** Stores the `text` that `change` returns. Changes to one place take turns, across all servers. */
  update: <Changed extends { text: string }>(
    place: Place,
    change: (text: string | null) => Changed,
  ) => Promise<Changed>;
};
