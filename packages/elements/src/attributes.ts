/** Turns an attribute's text into a prop. It throws a sentence that says what the text should be. */
export type Reader = (text: string, name: string) => unknown;

const RULES_LIMIT = 2000;

/** So that `Bulls and Cows` and `bulls-and-cows` both name `bullsAndCows`. */
const simplified = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');

const unquoted = (text: string): string => text.trim().replace(/^[“”‘’](.*)[“”‘’]$/s, '$1');

export const asText: Reader = (text) => unquoted(text) || undefined;

export const asSwitch: Reader = (text, name) => {
  const word = simplified(unquoted(text));
  if (['', 'true', 'on', 'yes', '1', simplified(name)].includes(word)) return true;
  if (['false', 'off', 'no', '0'].includes(word)) return false;
  throw new RangeError(`${name} must be true or false.`);
};

export const asOneOf =
  (choices: readonly (string | number)[]): Reader =>
  (text, name) => {
    const word = simplified(unquoted(text));
    const choice = choices.find((each) => simplified(String(each)) === word);
    if (word && choice === undefined)
      throw new RangeError(`${name} must be one of ${choices.join(', ')}.`);
    return choice;
  };

export const asRules =
  (presets: readonly string[], example: string): Reader =>
  (text, name) => {
    if (text.length > RULES_LIMIT)
      throw new RangeError(`${name} must be ${RULES_LIMIT} characters or fewer.`);
    const rules = unquoted(text);
    try {
      // Word processors and many page editors curl the quotes.
      return rules.startsWith('{')
        ? (JSON.parse(rules.replace(/[“”„]/g, '"')) as unknown)
        : asOneOf(presets)(rules, name);
    } catch {
      const names = presets.length ? `one of ${presets.join(', ')}, or ` : '';
      throw new RangeError(`${name} must be ${names}JSON such as ${example}.`);
    }
  };

const propName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

export function readProps(
  element: Pick<Element, 'getAttribute'>,
  readers: Record<string, Reader>,
): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(readers).flatMap(([name, read]) => {
      const text = element.getAttribute(name);
      return text === null ? [] : [[propName(name), read(text, name)]];
    }),
  );
}
