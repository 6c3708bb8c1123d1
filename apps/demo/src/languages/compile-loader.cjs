// Parses a catalogue's ICU messages when the site is built, so that no page ships the parser.
module.exports = async function compileCatalogue(source) {
  const { default: compile } = await import('@eloqnt/icu-minify/compile');
  const texts = JSON.parse(source, (_, value) =>
    typeof value === 'string' ? compile(value) : value,
  );
  return `export default ${JSON.stringify(texts)};`;
};
