import { createGame, createPuzzle, play, save } from '@games/core/puzzle';
import { expect, test } from 'vitest';
import { createApi } from '../prize-game/api';
import { createMemoryStore } from '../prize-game/memory-store';
import { createClassroomApi } from './api';
import { LOCKS } from './locks';
import { userNamed } from './names';

test.each([
  ['Zoë Li', ' zoë   LI ', 'Zoe\u0308\u00a0Li', 'Ｚｏë\u3000Ｌｉ', 'Zoë\u200b Li', 'ZoëLi'],
  ['Strauß', 'STRAUSS', 'STRAUẞ'],
  ['İpek Işık', 'ipek ışık', 'IPEK IŞIK'],
  ['Νίκος', 'ΝΊΚΟΣ', 'νίκοσ'],
  ["O'Neil", 'O’Neil'],
])('%s is one pupil, however it is typed', (...spellings) => {
  expect(new Set(spellings.map((name) => userNamed(name).id)).size).toBe(1);
});

test('an accent makes another name, and a name is shown tidied', () => {
  expect(userNamed('Zoe').id).not.toBe(userNamed('Zoë').id);
  expect(userNamed(' Zoe\u0308 \t Li ').name).toBe('Zoë Li');
});

test.each(LOCKS)('the rules of $title can make a lock of its level', (lock) => {
  expect(createPuzzle(lock).ok).toBe(true);
});

test('only a teacher sees the class, where another lock under the same key does not count', async () => {
  const store = createMemoryStore();
  const user = { id: 'pupil', name: 'Pupil', isTeacher: false };
  const api = createApi(store, () => user).route('/classroom', createClassroomApi(store));
  const [{ rules, level, seed }] = LOCKS;
  const lock = createPuzzle(LOCKS[0]).value;
  const body = JSON.stringify({
    version: 1,
    origin: JSON.stringify(['puzzle', rules, [level, seed, null]]),
    round: 0,
    save: save(play(createGame(lock), lock.secret).value),
    hintsUsed: 0,
    notes: {},
  });
  await api.request('/classroom/me', { method: 'PUT' });
  for (const { seed } of LOCKS) await api.request(`/saves/${seed}`, { method: 'PUT', body });

  expect((await api.request('/classroom/pupils')).status).toBe(403);
  user.isTeacher = true;
  const [{ work }] = await (await api.request('/classroom/pupils')).json();
  expect(work.map(({ state }) => state)).toEqual(['solved', 'not-started', 'not-started']);
});
