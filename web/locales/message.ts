// What a visitor reads is a message with parameters, so that a language is a table of text.

/** `{name}` stands for a parameter. Where there are plural forms, the parameter `count` picks one. */
export type Template = string | PluralForms;
type PluralForms = Readonly<Partial<Record<Intl.LDMLPluralRule, string>> & { other: string }>;

/** Items that each language joins in its own way, as in "a1, a7 or g1". */
export interface List {
  readonly items: readonly Parameter[];
  readonly type: 'conjunction' | 'disjunction';
}

export type Parameter = string | number | Message | List;
export type Parameters = Readonly<Record<string, Parameter>>;

export interface Message {
  /** Its table's name and its key there, such as `rules.millBoard`. */
  readonly id: string;
  /** It carries this along, so that only the tables in use are downloaded. */
  readonly english: Template;
  readonly parameters: Parameters;
}

export interface Language {
  /** As in a `lang` attribute. */
  readonly code: string;
  /** By message id. What is missing is shown in English. */
  readonly templates: Readonly<Record<string, Template>>;
}

/** British, whose lists have no comma before the last item. */
export const ENGLISH: Language = { code: 'en-GB', templates: {} };

/** Gives the function that makes the messages of one English table. */
export function messagesOf<Key extends string>(
  name: string,
  table: Readonly<Record<Key, Template>>,
): (key: Key, parameters?: Parameters) => Message {
  return (key, parameters = {}) => ({ id: `${name}.${key}`, english: table[key], parameters });
}

export function allOf(items: readonly Parameter[]): List {
  return { items, type: 'conjunction' };
}

export function oneOf(items: readonly Parameter[]): List {
  return { items, type: 'disjunction' };
}

/**
 * A parameter's text is inserted once and never read as a template, so users' text stays text.
 * `around` is the language of the sentence that a list stands in: English, where a pack lacks it.
 */
export function formatMessage(
  value: Parameter,
  language: Language = ENGLISH,
  around: Language = language,
): string {
  if (typeof value !== 'object') return String(value);
  if ('items' in value) {
    const items = value.items.map((item) => formatMessage(item, language));
    // A pack gives its word for "and" or "or" where browsers lack it, as Chrome does Mongolian's.
    const word = around.templates[`list.${value.type}`];
    if (word && items.length > 1) return `${items.slice(0, -1).join(', ')} ${word} ${items.pop()}`;
    return new Intl.ListFormat(around.code, { type: value.type }).format(items);
  }
  const { id, english, parameters } = value;
  const translated = language.templates[id];
  const template = translated ?? english;
  const own = translated === undefined ? ENGLISH : language;
  const text =
    typeof template === 'string'
      ? template
      : (template[new Intl.PluralRules(own.code).select(Number(parameters['count']))] ??
        template.other);
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    formatMessage(parameters[name] ?? placeholder, language, own),
  );
}
