import { readProgress, type Help } from '@games/core/progress';
import { Hono } from 'hono';
import { refuse, type SignedIn } from '../prize-game/api';
import type { Store } from '../prize-game/store';
import { LOCKS } from './locks';

export type Work = { state: 'not-started' | 'started' | 'solved' | 'gave-up'; help?: Help };
export type Pupil = { id: string; name: string; work: Work[] };

const STATES = { playing: 'started', won: 'solved', lost: 'gave-up' } as const;

function workOn(seed: string, text = ''): Work {
  const read = readProgress(text);
  // Some other game, stored under this lock's key, is no work on this lock.
  if (!read.ok || read.value.game !== 'mastermind-puzzle' || read.value.seed !== seed)
    return { state: 'not-started' };
  const { view, help, moves } = read.value;
  // A lock is stored as soon as it is dealt, before the pupil has done anything.
  if (view.status === 'playing' && !moves && !help.hints) return { state: 'not-started' };
  return { state: STATES[view.status], help };
}

/** Routes to add to the prize game's API, whose saves hold the pupils' locks. */
export function createClassroomApi(store: Store): Hono<SignedIn> {
  const api = new Hono<SignedIn>();

  api.put('/me', async (c) => {
    const { id, name } = c.var.user;
    // The register keeps a name as it was first written.
    const place = { kind: 'pupil', player: id, key: 'name' } as const;
    const { text } = await store.update(place, (first) => ({ text: first ?? name }));
    return c.json({ name: text });
  });

  api.get('/pupils', async (c) => {
    if (!c.var.user.isTeacher) refuse(403, 'Only a teacher may see the class.');
    const names = await store.readAll('pupil', 'name');
    const saves = await Promise.all(LOCKS.map(({ seed }) => store.readAll('save', seed)));
    const pupils = [...names].map(([id, name]): Pupil => ({
      id,
      name,
      work: LOCKS.map(({ seed }, index) => workOn(seed, saves[index]?.get(id))),
    }));
    return c.json(pupils.sort((a, b) => a.name.localeCompare(b.name)));
  });

  return api;
}
