import { Mastermind, type GameStorage } from '@games/react';

const storage: GameStorage = {
  async getItem(key) {
    const response = await fetch(`/saves/${key}`);
    if (response.status === 404) return null;
    if (!response.ok) throw new Error('The save did not load.');
    return response.text();
  },
  async setItem(key, text) {
    const response = await fetch(`/saves/${key}`, { method: 'PUT', body: text, keepalive: true });
    if (!response.ok) throw new Error('The game was not saved.');
  },
};

export const Kept = () => <Mastermind storageKey="pupil-7" storage={storage} />;
