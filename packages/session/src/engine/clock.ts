/** Something that happens by itself after a while. `cause` is what it waits on: a new one restarts the wait. */
export type Timer = { cause: object; ms: number; run: () => void };

/** Keeps the timer that the state calls for running. Returns the way to stop. */
export function runClock(
  subscribe: (listener: () => void) => () => void,
  timerNow: () => Timer | undefined,
): () => void {
  let cause: object | undefined;
  let handle: ReturnType<typeof setTimeout> | undefined;

  function wind(): void {
    const timer = timerNow();
    if (timer?.cause === cause) return;
    cause = timer?.cause;
    clearTimeout(handle);
    if (timer) handle = setTimeout(timer.run, timer.ms);
  }

  const unsubscribe = subscribe(wind);
  wind();
  return () => {
    unsubscribe();
    clearTimeout(handle);
  };
}
