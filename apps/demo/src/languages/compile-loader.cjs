/** What the frame and the plain games say. An import that ends in `?shared` gets only these. */
const SHARED = ['language', 'common', 'site', 'pages', 'places', 'doors', 'play', 'rules'];

// Parses a catalogue's ICU messages when the site is built, so that no page ships the parser.
module.exports = async function compileCatalogue(source) {
  const isShared = this.resourceQuery === '?shared';
  const { default: compile } = await import('@eloqnt/icu-minify/compile');
  const texts = JSON.parse(source, (_, value) =>
    typeof value === 'string' ? compile(value) : value,
  );
  const sections = Object.entries(texts).filter(([name]) => !isShared || SHARED.includes(name));
  return `export default ${JSON.stringify(Object.fromEntries(sections))};`;
};
module.exports.SHARED = SHARED;
