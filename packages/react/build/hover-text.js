// Gives each message its hover text: its English and its details, from its entry in a table.
// TypeScript carries the comment from there to `messages={{ … }}`.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

const TABLE = /^declare const \w+Table: \{\n[^]*?^\};/gm;
const ENTRY = /^(?: {4}\/\*\* (.*) \*\/\n)?( {4}readonly \w+: (?:readonly )?(.+);)$/gm;

function describe(type) {
  const declared = JSON.parse(type);
  if (typeof declared === 'string') return [`“${declared}”`];
  if (declared.length > 2) return [`“${declared.join('”, “')}”`];
  const [english, names] = declared;
  const details = names.match(/\w+/g)?.map((name) => `\`{${name}}\``);
  return [english && `“${english}”`, details && `Details: ${details.join(', ')}.`];
}

const withHoverText = (table) =>
  table.replace(ENTRY, (_, comment, entry, type) => {
    const lines = [comment, ...describe(type)].filter(Boolean);
    return `    /**\n     * ${lines.join('\n     *\n     * ')}\n     */\n${entry}`;
  });

for (const file of readdirSync('dist', { recursive: true })) {
  if (!/\.d\.c?ts$/.test(file)) continue;
  const path = `dist/${file}`;
  writeFileSync(path, readFileSync(path, 'utf8').replace(TABLE, withHoverText));
}
