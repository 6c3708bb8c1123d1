import workerSource from 'virtual:coach-worker';
import type { Question } from './tasks';

// Every hint waits for the solver, so the machine that runs hints loads with it.
export { createHintMachine } from '@games/session/hints';

type Job = Question & { isWanted: () => boolean; resolve: (answer: unknown) => void };

/** An idle worker is stopped after this long, so a page that has moved on keeps none. */
const IDLE_MS = 60_000;

/** How often the question in hand is checked. A quick one is left to finish, which costs less than a new worker. */
const WATCH_MS = 200;

/** The ending and the review ask the same slow questions, so the latest answers are kept. */
const MOST_KEPT = 4;

const kept = new Map<string, unknown>();
const queue: Job[] = [];
let current: Job | undefined;
let worker: Worker | undefined;
/** One address serves every worker. */
let workerUrl: string | undefined;
let workersBlocked = false;
/** It watches a busy worker, or stops an idle one. */
let timer: ReturnType<typeof setTimeout> | undefined;

function stopWorker(): void {
  worker?.terminate();
  worker = undefined;
}

const keyOf = ({ task, input }: Question): string => JSON.stringify([task, input]);

function finish(result: unknown): void {
  if (current?.task.startsWith('review') && !(result instanceof Promise))
    kept.set(keyOf(current), result);
  for (const key of [...kept.keys()].slice(0, -MOST_KEPT)) kept.delete(key);
  const asked = current && keyOf(current);
  for (const job of queue.splice(0))
    if (keyOf(job) === asked) job.resolve(result);
    else queue.push(job);
  current?.resolve(result);
  current = undefined;
  runNext();
}

/** Only a page that forbids workers downloads the solver a second time. */
function runHere(job: Job): void {
  workersBlocked ||= typeof Worker !== 'undefined';
  clearTimeout(timer);
  stopWorker();
  // The timer lets the page paint and take input between questions.
  setTimeout(() => {
    const answered = import('./tasks').then(({ answer }) => answer(job));
    answered.then(finish, () => finish(answered));
  });
}

function startWorker(): Worker {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource], { type: 'text/javascript' }));
  const started = new Worker(workerUrl);
  started.onmessage = ({ data }) => {
    if (started === worker) finish(data);
  };
  // A content security policy refuses the worker only after it has been created.
  started.onerror = (event) => {
    event.preventDefault();
    if (current) runHere(current);
  };
  return started;
}

/** A worker cannot be interrupted, so one whose answer nobody is waiting for is replaced. */
function watch(job: Job): void {
  timer = setTimeout(() => {
    if ([job, ...queue].some((other) => other.isWanted() && keyOf(other) === keyOf(job)))
      return watch(job);
    stopWorker();
    current = undefined;
    runNext();
  }, WATCH_MS);
}

/** One question at a time, so that those whose position has passed are never worked on. */
function runNext(): void {
  if (current) return;
  clearTimeout(timer);
  do current = queue.shift();
  while (current && !current.isWanted());
  if (!current) {
    if (worker) timer = setTimeout(stopWorker, IDLE_MS);
    return;
  }
  if (kept.has(keyOf(current))) return finish(kept.get(keyOf(current)));
  if (workersBlocked || typeof Worker === 'undefined') return runHere(current);
  try {
    (worker ??= startWorker()).postMessage({ task: current.task, input: current.input });
    watch(current);
  } catch {
    runHere(current);
  }
}

/** Asks the solver, in a worker where there can be one. An unwanted question may never settle. */
export function ask(question: Question, isWanted: () => boolean): Promise<unknown> {
  if (kept.has(keyOf(question))) return Promise.resolve(kept.get(keyOf(question)));
  return new Promise((resolve) => {
    queue.push({ ...question, isWanted, resolve });
    runNext();
  });
}
