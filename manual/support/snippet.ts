import * as spanish from '@games/react/locales/es';
import * as french from '@games/react/locales/fr';

type Args = Record<string, unknown>;

const importedName = (value: unknown): string | undefined =>
  Object.entries({ ...spanish, ...french }).find(([, exported]) => exported === value)?.[0];

function attribute(name: string, value: unknown): string {
  if (value === true) return name;
  // Only a pending story has one, and it never answers.
  if (name === 'onPlay') return 'onPlay={() => new Promise(() => {})}';
  if (typeof value === 'function') return `${name}={console.log}`;
  if (typeof value === 'string' && !/["&\n]/.test(value)) return `${name}="${value}"`;
  return `${name}={${importedName(value) ?? JSON.stringify(value)}}`;
}

async function tidy(code: string): Promise<string> {
  const [{ format }, ...plugins] = await Promise.all([
    import('prettier/standalone'),
    import('prettier/plugins/babel'),
    import('prettier/plugins/estree'),
  ]);
  return format(code, { parser: 'babel', plugins, singleQuote: true });
}

/** A whole file that shows `component` with these props, ready to paste. */
function toSnippet(component: string, args: Args): Promise<string> {
  const props = Object.entries(args).filter(([, value]) => value !== undefined);
  const language = importedName(args.messages);
  return tidy(`
    import { ${component} } from '@games/react';
    ${language ? `import { ${language} } from '@games/react/locales/${language.slice(-2).toLowerCase()}';` : ''}import '@games/react/styles.css';

    export default function Game() {
      return <${component} ${props.map(([name, value]) => attribute(name, value)).join(' ')} />;
    }
  `);
}

/** Story parameters that make "Show code" a snippet. It leaves out the callbacks that only log. */
export function showsCodeOf(component: string, callbacks: string[] = []): object {
  const isShown = ([name]: [string, unknown]): boolean =>
    !/^(on[A-Z]|actionsRef)/.test(name) || ['onPlay', ...callbacks].includes(name);
  const transform = (_: string, { args }: { args: Args }): Promise<string> =>
    toSnippet(component, Object.fromEntries(Object.entries(args).filter(isShown)));
  return { docs: { source: { transform, language: 'tsx' } } };
}

/** Story parameters that make "Show code" a whole file, for a story written as a function. */
export const showsOwnCode = {
  docs: {
    source: {
      type: 'code',
      language: 'tsx',
      transform(code: string): Promise<string> {
        const names = new Set(code.match(/\b(Mastermind|BugBuster|use[A-Z])\w*/g));
        return tidy(`
          import { ${[...names].sort().join(', ')} } from '@games/react';
          import '@games/react/styles.css';

          export const Game = ${code};
        `);
      },
    },
  },
};
