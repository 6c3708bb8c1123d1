/** Runs the host's own code. What it throws is reported as an event handler's error is, and stops nothing. */
export function callHost(call: () => unknown): void {
  try {
    call();
  } catch (error) {
    // Node has no `reportError`.
    if (typeof reportError === 'function') reportError(error);
    else console.error(error);
  }
}
