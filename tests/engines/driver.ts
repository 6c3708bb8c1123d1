/** All that the tests ask of a browser. Clicks and keys are real input, not scripted events. */
export type Driver = {
  goto: (url: string) => Promise<unknown>;
  /** Runs `script` in the page, so it sees its arguments and nothing else from the test. */
  evaluate: <Args extends unknown[], Value>(
    script: (...args: Args) => Value,
    ...args: Args
  ) => Promise<Value>;
  click: (selector: string) => Promise<void>;
  /** Types into whatever has focus. */
  type: (text: string) => Promise<void>;
  pressEnter: () => Promise<void>;
  close: () => Promise<void>;
};

export const WINDOW = { width: 1280, height: 1000 };
