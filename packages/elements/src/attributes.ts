/** Turns an attribute's text into a prop, or throws a sentence that says what the text should be. `type` is for editors. */
export type Reader = { type: string; read: (text: string, name: string) => unknown };

export type PropReaders = Record<string, Reader | null>;

const RULES_LIMIT = 2000;
const JSON_LIMIT = 100_000;

/** So that `Bulls and Cows` and `bulls-and-cows` both name `bullsAndCows`. */
const simplified = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

const unquoted = (text: string): string => text.trim().replace(/^[“”‘’](.*)[“”‘’]$/s, '$1');

const union = (choices: readonly unknown[]): string[] =>
  choices.map((each) => JSON.stringify(each));

export const asText: Reader = { type: 'string', read: (text) => unquoted(text) || undefined };

export const asWritten: Reader = { type: 'string', read: (text) => text || undefined };

export const asCount: Reader = {
  type: 'number',
  read(text, name) {
    const digits = unquoted(text).normalize('NFKC');
    if (!/^\d*$/.test(digits)) throw new RangeError(`${name} must be a whole number.`);
    return digits ? Number(digits) : undefined;
  },
};

export const asSwitch: Reader = {
  type: 'boolean',
  read(text, name) {
    const word = simplified(unquoted(text));
    if (['', 'true', 'on', 'yes', '1', simplified(name)].includes(word)) return true;
    if (['false', 'off', 'no', '0'].includes(word)) return false;
    throw new RangeError(`${name} must be true or false.`);
  },
};

export const asOneOf = (choices: readonly (string | number)[]): Reader => ({
  type: union(choices).join(' | '),
  read(text, name) {
    const word = simplified(unquoted(text));
    const choice = choices.find((each) => simplified(String(each)) === word);
    if (word && choice === undefined)
      throw new RangeError(`${name} must be one of ${choices.join(', ')}.`);
    return choice;
  },
});

/** As in HTML, any other value is no direction. */
export const asDirection: Reader = {
  type: '"ltr" | "rtl"',
  read: (text) => /^(ltr|rtl)$/.exec(text.toLowerCase())?.[0],
};

function checkLength(text: string, name: string, limit: number): void {
  if (text.length > limit) throw new RangeError(`${name} must be ${limit} characters or fewer.`);
}

/** Word processors and many page editors curl the quotes. In JSON that has straight ones, curly ones are its text. */
const parseJson = (text: string): unknown =>
  JSON.parse(text.includes('"') ? text : text.replace(/[“”„]/g, '"'));

/** It takes a list or an object, whichever the `example` is. */
export const asJson = (example: string): Reader => ({
  type: 'string',
  read(text, name) {
    checkLength(text, name, JSON_LIMIT);
    const json = unquoted(text);
    const fault = new RangeError(`${name} must be JSON such as ${example}.`);
    if (json && json[0] !== example[0]) throw fault;
    try {
      return json ? parseJson(json) : undefined;
    } catch {
      throw fault;
    }
  },
});

export const asRules = (presets: readonly string[], example: string): Reader => ({
  type: [...union(presets), 'string'].join(' | '),
  read(text, name) {
    checkLength(text, name, RULES_LIMIT);
    const rules = unquoted(text);
    try {
      return rules.startsWith('{')
        ? (JSON.parse(rules.replace(/[“”„]/g, '"')) as unknown)
        : asOneOf(presets).read(rules, name);
    } catch {
      const names = presets.length ? `one of ${presets.join(', ')}, or ` : '';
      throw new RangeError(`${name} must be ${names}JSON such as ${example}.`);
    }
  },
});

export const attributeFor = (prop: string): string =>
  prop.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The prop that each attribute sets. */
export const attributesOf = (readers: PropReaders): Map<string, string> =>
  new Map(
    Object.keys(readers).flatMap((prop) => (readers[prop] ? [[attributeFor(prop), prop]] : [])),
  );

/** Frameworks set a property wherever there is one, so text or a number is read as its attribute would be. */
export function readProps(
  given: ReadonlyMap<string, unknown>,
  readers: PropReaders,
): Record<string, unknown> {
  function read(prop: string, value: unknown): unknown {
    const reader = readers[prop];
    // Only `view` has a use for null.
    if (value === null && prop !== 'view') return undefined;
    const isText = typeof value === 'string' || typeof value === 'number';
    return reader && isText ? reader.read(String(value), attributeFor(prop)) : value;
  }
  return Object.fromEntries([...given].map(([prop, value]) => [prop, read(prop, value)]));
}
