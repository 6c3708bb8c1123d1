/** Where a game is kept. `localStorage` is one, and so is anything with these two functions. */
export type GameStorage = {
  /** Gives null if nothing is saved. If it cannot tell, it must throw or reject. */
  getItem: (key: string) => string | null | undefined | PromiseLike<string | null | undefined>;
  /** Throws or rejects if the text was not saved. */
  setItem: (key: string, text: string) => unknown;
  /** Calls `onChange` when the text may have changed elsewhere. It returns the way to stop. */
  // eslint-disable-next-line @typescript-eslint/no-invalid-void-type -- it need not return
  subscribe?: (key: string, onChange: () => void) => void | (() => unknown);
};

/** Merely reading `localStorage` can throw, so it is looked up at each call. */
export const browserStorage: GameStorage = {
  getItem: (key) => localStorage.getItem(key),
  setItem: (key, text) => localStorage.setItem(key, text),
};

/** A request that has had no answer for this long has failed. */
const PATIENCE_MS = 8000;

type Outcomes<Value> = {
  done: (value: Value) => void;
  failed: () => void;
  /** The request settled after it had been given up. */
  late?: () => void;
};

/**
 * Makes one request, and reports at once if the store answers at once. Otherwise it returns true,
 * and the report comes later, through `resume`.
 */
export function request<Value>(
  call: () => Value | PromiseLike<Value>,
  { done, failed, late }: Outcomes<Value>,
  resume: (report: () => void) => void,
): boolean {
  let answer: Value | PromiseLike<Value>;
  try {
    answer = call();
  } catch {
    failed();
    return false;
  }
  if (typeof (answer as PromiseLike<Value> | null)?.then !== 'function') {
    done(answer as Value);
    return false;
  }

  let isGivenUp = false;
  const timer = setTimeout(() => {
    isGivenUp = true;
    resume(failed);
  }, PATIENCE_MS);
  function settle(report: () => void): void {
    clearTimeout(timer);
    if (!isGivenUp) resume(report);
    else if (late) resume(late);
  }
  Promise.resolve(answer).then(
    (value) => settle(() => done(value)),
    () => settle(failed),
  );
  return true;
}
