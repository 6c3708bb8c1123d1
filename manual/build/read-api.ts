import { fileURLToPath } from 'node:url';
import ts from 'typescript';

export interface Field {
  name: string;
  type: string;
  optional: boolean;
  description: string;
  /** Its `@default` tag: a value as code, or a phrase. */
  defaultValue: string;
}

export interface Hook {
  signature: string;
  description: string;
  example: string;
  options: Field[];
  returns: Field[];
  /** The fields of the `hint` that it returns. */
  hint: Field[];
}

export interface Component {
  description: string;
  /** The element that a part draws, whose props it also takes. A game or a root has none. */
  element?: string;
  props: Field[];
}

export interface Api {
  hooks: Record<string, Hook>;
  components: Record<string, Component>;
}

const fromRoot = (path: string): string => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const ENTRY = fromRoot('packages/react/src/index.ts');
const AS_WRITTEN =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;

/** An element's own attributes would bury the props that we add. */
const isOurs = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations.some((node) => !node.getSourceFile().fileName.includes('node_modules'));

/** Describes every hook and component that `@games/react` exports, from its types and their comments. */
export function readApi(): Api {
  const config: unknown = ts.readConfigFile(fromRoot('tsconfig.json'), (file) =>
    ts.sys.readFile(file),
  ).config;
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, fromRoot(''));
  const program = ts.createProgram([ENTRY], options);
  const checker = program.getTypeChecker();

  const describe = (symbol: ts.Symbol): string =>
    ts.displayPartsToString(symbol.getDocumentationComment(checker));
  const tagOf = (symbol: ts.Symbol, tag: string): string =>
    ts.displayPartsToString(symbol.getJsDocTags(checker).find(({ name }) => name === tag)?.text);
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
      defaultValue: tagOf(symbol, 'default'),
    };
  }

  function fieldsOf(given: ts.Type): Field[] {
    const type = given.getNonNullableType();
    const isPlain = type.flags & (ts.TypeFlags.StringLike | ts.TypeFlags.NumberLike);
    return isPlain ? [] : checker.getPropertiesOfType(type).map(toField);
  }

  const callOf = (symbol: ts.Symbol): ts.Signature =>
    checker.getTypeOfSymbol(symbol).getCallSignatures()[0] as ts.Signature;

  function toHook(symbol: ts.Symbol): Hook {
    const call = callOf(symbol);
    const parameter = call.parameters.filter(({ name }) => name !== 'game').at(-1);
    const hint = call.getReturnType().getProperty('hint');
    return {
      signature: symbol.name + checker.signatureToString(call, undefined, AS_WRITTEN),
      description: describe(symbol),
      example: tagOf(symbol, 'example'),
      options: parameter ? fieldsOf(checker.getTypeOfSymbol(parameter)) : [],
      returns: fieldsOf(call.getReturnType()),
      hint: hint ? fieldsOf(checker.getTypeOfSymbol(hint)) : [],
    };
  }

  /** Where props come in several forms, the first form to describe a prop speaks for it. */
  function propsOf(type: ts.Type): Field[] {
    const props = new Map<string, Field>();
    for (const form of type.isUnion() ? type.types : [type]) {
      for (const prop of checker.getPropertiesOfType(form).filter(isOurs).map(toField)) {
        const known = props.get(prop.name);
        if (!known) props.set(prop.name, prop);
        else if (!known.description) props.set(prop.name, { ...prop, optional: known.optional });
      }
    }
    return [...props.values()];
  }

  function toComponent(symbol: ts.Symbol): Component {
    const { aliasSymbol, aliasTypeArguments } = checker.getTypeOfSymbol(symbol);
    const element = aliasSymbol?.name === 'Part' ? aliasTypeArguments?.[0] : undefined;
    return {
      description: describe(symbol),
      element: element?.isStringLiteral() ? element.value : undefined,
      props: propsOf(checker.getTypeOfSymbol(callOf(symbol).parameters[0] as ts.Symbol)),
    };
  }

  const entry = checker.getSymbolAtLocation(program.getSourceFile(ENTRY) as ts.SourceFile);
  const values = checker
    .getExportsOfModule(entry as ts.Symbol)
    .map((exported) => checker.getAliasedSymbol(exported))
    .filter(({ flags }) => flags & ts.SymbolFlags.Value);
  const read = <Entry>(named: RegExp, as: (symbol: ts.Symbol) => Entry): Record<string, Entry> =>
    Object.fromEntries(
      values.filter(({ name }) => named.test(name)).map((symbol) => [symbol.name, as(symbol)]),
    );
  return { hooks: read(/^use[A-Z]/, toHook), components: read(/^[A-Z]/, toComponent) };
}
