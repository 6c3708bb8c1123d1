import workerSource from 'virtual:coach-worker';
import { importAgain } from '../../shared/import-again';
import type { Question } from './tasks';

type Job = Question & { isWanted: () => boolean; resolve: (answer: unknown) => void };

/** An idle worker is stopped after this long, so a page that has moved on keeps none. */
const IDLE_MS = 60_000;

const queue: Job[] = [];
let current: Job | undefined;
let worker: Worker | undefined;
let workersBlocked = false;
let idleTimer: ReturnType<typeof setTimeout> | undefined;

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

function finish(result: unknown): void {
  current?.resolve(result);
  current = undefined;
  runNext();
}

/** Only a page that forbids workers downloads the solver a second time. */
function runHere(job: Job): void {
  workersBlocked = true;
  stopWorker();
  // The timer lets the page paint and take input between questions.
  setTimeout(() => {
    const answered = importAgain(() => import('./tasks'), 'answer').then(({ answer }) =>
      answer(job),
    );
    const next = (): void => finish(answered);
    answered.then(next, next);
  });
}

function startWorker(): Worker {
  const url = URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const started = new Worker(url);
  started.onmessage = ({ data }) => {
    URL.revokeObjectURL(url);
    finish(data);
  };
  // A content security policy refuses the worker only after it has been created.
  started.onerror = (event) => {
    event.preventDefault();
    if (current) runHere(current);
  };
  return started;
}

/** One question at a time, so that those whose position has passed are never worked on. */
function runNext(): void {
  if (current) return;
  clearTimeout(idleTimer);
  do current = queue.shift();
  while (current && !current.isWanted());
  if (!current) {
    if (worker) idleTimer = setTimeout(stopWorker, IDLE_MS);
    return;
  }
  if (workersBlocked) return runHere(current);
  try {
    (worker ??= startWorker()).postMessage({ task: current.task, input: current.input });
  } catch {
    runHere(current);
  }
}

/** Asks the solver, in a worker where there can be one. An unwanted question may never settle. */
export function ask(question: Question, isWanted: () => boolean): Promise<unknown> {
  return new Promise((resolve) => {
    queue.push({ ...question, isWanted, resolve });
    runNext();
  });
}
