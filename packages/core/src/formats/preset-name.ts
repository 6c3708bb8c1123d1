/** Rules as their preset's name where there is one, which keeps links and stored results short. */
export function shorten<Rules extends object>(
  presets: Readonly<Record<string, Rules>>,
  rules: Rules,
): string | Rules {
  const fields = Object.entries(rules) as [keyof Rules, unknown][];
  const matches = (preset: Rules): boolean =>
    fields.every(([name, value]) => JSON.stringify(preset[name]) === JSON.stringify(value));
  return Object.entries(presets).find(([, preset]) => matches(preset))?.[0] ?? rules;
}

export function expand(presets: Readonly<Record<string, object>>, rules: unknown): unknown {
  return typeof rules === 'string' && Object.hasOwn(presets, rules) ? presets[rules] : rules;
}
