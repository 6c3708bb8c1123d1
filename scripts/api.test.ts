import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';
import { expect, test } from 'vitest';
import { attributesOf } from '../packages/elements/src/attributes';
import { PROPS } from '../packages/elements/src/props';

const manifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
const FORMAT =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.InTypeAlias |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope;

const entries = ['packages/core', 'packages/react'].flatMap((folder) => {
  const { name, exports } = manifest(folder);
  return Object.entries(exports)
    .filter(([, target]) => target.import)
    .map(([path, target]) => [name + path.slice(1), `${folder}/${target.import.types}`])
    .flatMap((entry) =>
      entry[0].includes('*')
        ? ['en', 'es', 'fr'].map((tag) => entry.map((text) => text.replace('*', tag)))
        : [entry],
    );
});

entries.push(['@games/elements', 'packages/elements/dist/games.d.ts']);

/** What is inherited from the DOM or from React is no promise of ours. */
const isOurs = (field) => !field.declarations?.every(({ parent }) => isInherited(parent));
const isInherited = (node) =>
  /lib\.dom\.d\.ts$|@types\/react\//.test(node.getSourceFile().fileName);

function describeExports() {
  const options = { strict: true, module: ts.ModuleKind.NodeNext, types: [] };
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  // The declaration bundler numbers clashing names, and the numbers mean nothing to users.
  const print = (type) => checker.typeToString(type, undefined, FORMAT).replace(/\$\d+/g, '');

  function describe(exported) {
    const symbol =
      exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    if (symbol.flags & ts.SymbolFlags.Module) return [`namespace ${exported.name}`];
    if (!(symbol.flags & ts.SymbolFlags.Type))
      return [`${exported.name}: ${print(checker.getTypeOfSymbol(symbol))}`];
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    if (type.isUnion() || checker.isArrayLikeType(type))
      return [`type ${exported.name} = ${print(type)}`];
    return type
      .getProperties()
      .filter(isOurs)
      .map(
        (field) => `type ${exported.name}.${field.name}: ${print(checker.getTypeOfSymbol(field))}`,
      );
  }

  return entries.flatMap(([name, file]) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(file));
    return ['', `# ${name}`, ...checker.getExportsOfModule(module).flatMap(describe).sort()];
  });
}

function namesInBuild(pattern) {
  const files = readdirSync('packages/react/dist').filter((file) => /\.(js|css)$/.test(file));
  return [
    ...new Set(
      files.flatMap(
        (file) => readFileSync(`packages/react/dist/${file}`, 'utf8').match(pattern) ?? [],
      ),
    ),
  ].sort();
}

const tokens = namesInBuild(/--games-[a-z\d-]+/g);
const attributes = namesInBuild(/(?<=["[])data-[a-z-]+/g);

test('the public API is the committed list (`pnpm api` rewrites it)', async () => {
  const lines = [
    '# CSS tokens',
    ...tokens,
    '',
    '# Data attributes',
    ...attributes,
    '',
    '# Attributes of the custom elements',
    ...Object.entries(PROPS).flatMap(([name, props]) =>
      [...attributesOf(props).keys()].sort().map((attribute) => `games-${name} ${attribute}`),
    ),
    ...describeExports(),
    '',
  ];
  await expect(lines.join('\n')).toMatchFileSnapshot('../docs/api.txt');
});

test('every token and data attribute is documented', () => {
  const page = readFileSync('docs/theming.md', 'utf8');
  expect(
    [...tokens, ...attributes].filter((name) => !page.includes(name.replace(/\d$/, '0'))),
  ).toEqual([]);
});

test('the root package mirrors @games/react, for installs from git', () => {
  const [root, react] = [manifest('.'), manifest('packages/react')];
  for (const field of [
    'version',
    'exports',
    'main',
    'types',
    'typesVersions',
    'sideEffects',
    'dependencies',
    'peerDependencies',
  ]) {
    expect(JSON.stringify(root[field])).toBe(
      JSON.stringify(react[field]).replaceAll('./dist/', './packages/react/dist/'),
    );
  }
});
