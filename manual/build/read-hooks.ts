import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export interface Field {
  name: string;
  type: string;
  optional: boolean;
  description: string;
}

export interface Hook {
  signature: string;
  description: string;
  example: string;
  options: Field[];
  returns: Field[];
}

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const ENTRY = fromRoot('packages/react/src/index.ts');
const AS_WRITTEN =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;

/** Describes every hook that `@games/react` exports, from its types and their comments. */
export function readHooks(): Record<string, Hook> {
  const config: unknown = ts.readConfigFile(fromRoot('tsconfig.json'), (file) =>
    ts.sys.readFile(file),
  ).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot(''));
  const program = ts.createProgram([ENTRY], options);
  const checker = program.getTypeChecker();

  const describe = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const print = (type: ts.Type): string => checker.typeToString(type, undefined, AS_WRITTEN);

  function toField(symbol: ts.Symbol): Field {
    const optional = Boolean(symbol.flags & ts.SymbolFlags.Optional);
    const type = checker.getTypeOfSymbol(symbol);
    const text = print(type)
      .replace(/ \| undefined$/, optional ? '' : '$&')
      .replace(/^\((\(.*)\)$/, '$1');
    const written = (symbol.declarations?.[0] as ts.PropertySignature | undefined)?.type?.getText();
    return {
      name: symbol.name,
      // The checker fills in generics, but spells React's own types out at length.
      type: written?.includes('ComponentProps') ? written : text,
      optional,
      description: describe(symbol),
    };
  }

  function fieldsOf(given: ts.Type): Field[] {
    const type = given.getNonNullableType();
    const isPlain = type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike);
    return isPlain ? [] : checker.getPropertiesOfType(type).map(toField);
  }

  function toHook(exported: ts.Symbol): Hook {
    const symbol = checker.getAliasedSymbol(exported);
    const call = checker.getTypeOfSymbol(symbol).getCallSignatures()[0] as ts.Signature;
    const parameter = call.parameters.filter(({ name }) => name !== 'game').at(-1);
    const example = symbol.getJsDocTags().find(({ name }) => name === 'example');
    return {
      signature: symbol.name + checker.signatureToString(call, undefined, AS_WRITTEN),
      description: describe(symbol),
      example: ts.displayPartsToString(example?.text),
      options: parameter ? fieldsOf(checker.getTypeOfSymbol(parameter)) : [],
      returns: fieldsOf(call.getReturnType()),
    };
  }

  const entry = checker.getSymbolAtLocation(program.getSourceFile(ENTRY) as ts.SourceFile);
  return Object.fromEntries(
    checker
      .getExportsOfModule(entry as ts.Symbol)
      .filter(({ name }) => /^use[A-Z]/.test(name))
      .map((symbol) => [symbol.name, toHook(symbol)]),
  );
}
