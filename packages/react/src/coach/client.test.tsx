import { render, waitFor } from '@testing-library/react';
import { StrictMode } from 'react';
import { expect, test, vi } from 'vitest';
import { MastermindPuzzle } from '..';
import { answer } from './tasks';

/** Workers that answer only when a test says so. */
const workers = [];
class SlowWorker {
  asked = [];
  isStopped = false;
  constructor() {
    workers.push(this);
  }
  postMessage(question) {
    this.asked.push(question);
  }
  terminate() {
    this.isStopped = true;
  }
}

test('a lock that leaves the page stops being made, and the next one is dealt', async () => {
  vi.stubGlobal('Worker', SlowWorker);
  vi.stubGlobal(
    'URL',
    class extends URL {
      static createObjectURL = () => 'blob:worker';
    },
  );
  const abandoned = render(<MastermindPuzzle level={3} seed="slow" />);
  await waitFor(() => expect(workers[0].asked).toHaveLength(1));
  abandoned.unmount();
  await waitFor(() => expect(workers[0].isStopped).toBe(true));

  const page = render(<MastermindPuzzle seed="quick" />, { wrapper: StrictMode });
  await waitFor(() => expect(workers[1].asked).toHaveLength(1));
  workers[1].onmessage({ data: answer(workers[1].asked[0]) });
  await page.findAllByRole('listitem');
  const deals = workers[1].asked.filter(({ task }) => task === 'createPuzzle');
  expect(deals.map(({ input }) => input.seed)).toEqual(['quick']);
});
