export type Tokens = Record<string, string>;

/** The tokens as a rule to paste. */
export function themeCss(tokens: Tokens): string {
  const lines = Object.entries(tokens).map(([token, value]) => `  ${token}: ${value};\n`);
  return `.my-theme {\n${lines.join('') || '  /* Pick a colour above. */\n'}}`;
}
