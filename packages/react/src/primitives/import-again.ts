const found = new Map<string, unknown>();

/**
 * Runs an `import()`. Firefox remembers one that failed for as long as the page lives, and names its
 * address in the error, so that address is asked for again under a new query.
 */
export async function importAgain<Module extends object>(
  load: () => Promise<Module>,
  exported: keyof Module,
): Promise<Module> {
  try {
    return await load();
  } catch (error) {
    const address = /^error loading dynamically imported module: ([^?]+)/.exec(
      (error as Error).message,
    )?.[1];
    if (!address) throw error;
    const module = (found.get(address) ??
      (await import(
        /* @vite-ignore */ /* webpackIgnore: true */ `${address}?again=${Date.now()}`
      ))) as Module;
    // What failed may have been a file that the module imports.
    if (!(exported in module)) throw error;
    found.set(address, module);
    return module;
  }
}
