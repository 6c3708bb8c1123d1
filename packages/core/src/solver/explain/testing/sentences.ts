// What each pattern's and each clash's sentence claims, to be checked over every code that fits the facts it uses.
const commonOf = ({ exact, misplaced }) => exact + misplaced;
const copies = (list, symbol) => list.filter((other) => other === symbol).length;
const within = (some, all) => some.every((symbol) => copies(some, symbol) <= copies(all, symbol));
const distinct = (list) => [...new Set(list)];
const minus = (list, taken) =>
  list.filter((symbol, index) => copies(list.slice(0, index + 1), symbol) > copies(taken, symbol));

const others = (code, { guess }) => minus(code, guess);
const correct = (code, row) => minus(code, others(code, row));
const placed = (code, { guess }) => guess.filter((symbol, hole) => code[hole] === symbol);
const misplaced = (code, row) => minus(correct(code, row), placed(code, row));

/** `codes` fit the facts that the step uses, and have yet to be held to its rows. */
export function isLiterallyTrue({ reason, turns, proves }, history, codes) {
  const { pattern, symbols, places, gone, known = [] } = reason;
  const [row, other] = turns.map((turn) => history[turn - 1]);
  const length = codes[0].length;
  const all = (claim) => codes.every(claim);
  const atLeast = (count, wanted) =>
    symbols.length === wanted && all((code) => within(symbols, count(code, row)));
  const atMost = (count, wanted) =>
    symbols.length === wanted && all((code) => within(count(code, row), symbols));
  const [{ symbol, place }] = proves;
  const [to, from] = reason.turn === turns[0] ? [row, other] : [other, row];
  const shared = other && distinct(row.guess).filter((peg) => other.guess.includes(peg));
  const mayBeIn = (peg) => codes.some((code) => code.includes(peg));
  const bestGain = (count) =>
    Math.max(...codes.map((code) => count(code, to).length - count(code, from).length));
  const straysKnown = () => atLeast(misplaced, row.misplaced);

  const claims = {
    'only-place': () =>
      all(
        (code) =>
          code.includes(symbol) && code.every((peg, hole) => peg !== symbol || hole === place - 1),
      ),
    'only-symbol': () => all((code) => code[place - 1] === symbol),
    'no-place-left': () => !mayBeIn(symbol),
    'all-found': () => symbols.length === length && all((code) => within(symbols, code)),
    'all-needed': () => symbols.length === length && all((code) => within(code, symbols)),
    'places-taken': () =>
      symbols.length === places.length &&
      all((code) =>
        within(
          symbols,
          places.map((at) => code[at - 1]),
        ),
      ),
    'nothing-right': () => commonOf(row) === 0,
    'right-ones-known': () => atLeast(correct, commonOf(row)),
    'rest-are-right': () => atMost(correct, commonOf(row)),
    'others-known': () => atLeast(others, length - commonOf(row)),
    'others-needed': () => atMost(others, length - commonOf(row)),
    'none-placed': () => row.exact === 0,
    'placed-ones-known': () => atLeast(placed, row.exact),
    'rest-are-placed': () => atMost(placed, row.exact),
    'would-spoil-two': () =>
      all((code) => within(placed(code, row), [...symbols, ...known])) &&
      symbols.length + known.length === row.exact + 1,
    'row-places-known': () =>
      places.length === commonOf(row) &&
      all((code) => places.every((at) => row.guess.includes(code[at - 1]))),
    'other-places-known': () =>
      places.length === length - commonOf(row) &&
      all((code) => places.every((at) => !row.guess.includes(code[at - 1]))),
    'cannot-be-misplaced': () =>
      straysKnown() &&
      all((code) => proves.every((fact) => !placed(code, row).includes(fact.symbol))),
    'must-be-placed': () =>
      straysKnown() && all((code) => proves.every((fact) => code.includes(fact.symbol))),
    'copy-elsewhere': () =>
      straysKnown() &&
      all((code) => code.some((peg, hole) => peg === symbol && row.guess[hole] !== peg)),
    'here-or-nowhere': straysKnown,
    'must-be-misplaced': () => atMost(misplaced, row.misplaced),
    'would-misplace-two': () =>
      known.length + 1 === row.misplaced &&
      all((code) => within(known, misplaced(code, row)) && within(symbols, code)),
    swap: () =>
      symbols.every((peg) => to.guess.includes(peg) && !from.guess.includes(peg)) &&
      gone.every((peg) => from.guess.includes(peg) && !to.guess.includes(peg)) &&
      within(distinct(to.guess), [...from.guess, ...symbols]) &&
      within(distinct(from.guess), [...to.guess, ...gone]) &&
      bestGain(correct) <= commonOf(to) - commonOf(from),
    move: () => bestGain(placed) <= to.exact - from.exact,
    'rows-add-up': () =>
      !shared.some(mayBeIn) && commonOf(row) + commonOf(other) + symbols.length === length,
    'rows-overlap': () =>
      within(shared.filter(mayBeIn), symbols) &&
      commonOf(row) + commonOf(other) + known.length - length === symbols.length,
    'rows-fall-short': () =>
      all((code) => within(known, code)) &&
      commonOf(row) + commonOf(other) - known.length + symbols.length === length,
  };
  return claims[pattern]();
}

/** The same for a clash, whose facts may leave no code at all. */
export function isClashLiterallyTrue({ kind, turn, symbols }, history, codes) {
  if (!turn) return codes.length === 0;
  const row = history[turn - 1];
  const [, amount, what] = kind.split('-');
  const count = { correct, placed, misplaced, others }[what];
  const has = {
    correct: commonOf(row),
    placed: row.exact,
    misplaced: row.misplaced,
    others: row.guess.length - commonOf(row),
  }[what];
  return amount === 'many'
    ? symbols.length > has && codes.every((code) => within(symbols, count(code, row)))
    : symbols.length < has && codes.every((code) => within(count(code, row), symbols));
}
