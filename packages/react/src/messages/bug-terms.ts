type Names = { bugName?: string; bugPlural?: string; bugGender?: string };

/** The details that all of the garden's texts may use. */
export const BUG_TERMS = ['bugName', 'BugName', 'bugPlural', 'bugGender', 'bugStart'];

/** `bugStart` chooses an article: it is `vowel` before one, and otherwise the gender. */
export function bugTermsOf({ bugName, bugPlural, bugGender }: Names = {}): object {
  const name = String(bugName || 'bug');
  return {
    bugName: name,
    BugName: name.replace(/./u, (letter) => letter.toUpperCase()),
    bugPlural: bugPlural || `${name}s`,
    bugGender,
    bugStart: /^[aeiouœ]/i.test(name.normalize('NFD')) ? 'vowel' : bugGender,
  };
}
