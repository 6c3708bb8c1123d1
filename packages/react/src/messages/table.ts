// How a text is declared, and the types that follow from its declaration. The tables are in sections/.

/** What a game's symbols are called in its messages. */
export type SymbolKind = 'digits' | 'letters' | 'symbols' | 'colors';

/** How an answer is shown: as pins in the right and the wrong place, or as counts of correct symbols and locations. */
export type Scoring = 'pins' | 'counts';

/** The words that stand in for `{symbol}` and `{symbols}`. */
export type Terms = Record<SymbolKind, { symbol: string; symbols: string }>;

export type Detail = string | number | readonly (string | number)[];
export type Details = Record<string, Detail>;

/** Names of details, with spaces between. `#` marks a number, and `[]` a list. */
export type Names = string | readonly Names[];

/**
 * A text in English, as an ICU message. If it has details, it is paired with their names:
 * - Names in a string are the arguments of the text's function, in order. Hosts rely on the order, so add only at the end.
 * - Names in a list are passed as one object.
 *
 * A message that is composed of other texts has `null` for its English. Its details are for a host's plain text.
 */
export type Entry = string | readonly [english: string | null, details: Names];

/** Texts may be grouped, in an object or in a list of more than two. */
export type Table = { readonly [key: string]: Entry | Table | readonly string[] };

type Argument<Name> = Name extends `${infer Item}[]`
  ? readonly Argument<Item>[]
  : Name extends `#${string}`
    ? number
    : string;

type Arguments<Text> = Text extends `${infer First} ${infer Rest}`
  ? [Argument<First>, ...Arguments<Rest>]
  : Text extends ''
    ? []
    : [Argument<Text>];

type TextOf<Declared> = Declared extends string
  ? string
  : Declared extends readonly [infer English, infer Text]
    ? ((...details: Arguments<Text>) => string) | (English extends null ? undefined : never)
    : Declared extends readonly string[]
      ? readonly string[]
      : TextsOf<Declared>;

/** A table's texts as a game reads them: strings, and functions of their details. */
export type TextsOf<Declared> = { -readonly [Key in keyof Declared]: TextOf<Declared[Key]> };

/** Texts, with the messages that are composed of them. */
export type With<Texts, Composed> = {
  [Key in keyof Texts]: Key extends keyof Composed ? Composed[Key] : Texts[Key];
};

type Override<Message> = Message extends string | ((...details: never[]) => unknown)
  ? Message | string
  : Message extends readonly string[]
    ? Message
    : Overrides<Message>;

/** What a host may give for each message: plain text, or a function if it has details. */
export type Overrides<Messages> = { [Key in keyof Messages]?: Override<Messages[Key]> };

/** What a compiled text calls on, in one language and for one kind of symbol. */
export type Tools = Partial<Terms[SymbolKind]> & {
  lang: string;
  kind?: SymbolKind;
  scoring?: Scoring;
  number: (value: number) => string;
  list: (items: readonly (string | number)[]) => string;
  plural: (count: number, forms: Record<string, string>, type?: Intl.PluralRuleType) => string;
};

/** Compiled texts, by key. */
export type Compiled = (tools: Tools) => Record<string, unknown>;

/** Texts that load together. */
export type Section<Messages> = {
  english: Compiled;
  /** Makes the messages that choose between texts, or join them. */
  compose?: (texts: never, tools: Tools, messagesOf: Texts) => Partial<Messages>;
};

/** Gives a section's messages: English, under the host's catalogue and overrides. */
export type Texts = <Messages>(section: Section<Messages>) => Messages;

/** One game's texts in one language. */
export type Catalogue = { lang: string; terms?: Terms; texts: Compiled };

/** What a catalogue's messages carry, so that a game can tell them from the host's own. */
export type FromCatalogue = { catalogue: Catalogue & { messages: object } };

/** For each key, the names of its details, or the same for each text in its group. */
export type Outline = { [key: string]: string | Outline };
