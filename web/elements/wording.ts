// The words of one board: a language, with its author's replacements.
import { hasOwn } from '../support/compat.js';
import { isFields } from '../games/checks.js';
import { BoardloreError, quote } from '../games/errors.js';
import { say, type table } from '../locales/en/element.js';
import {
  type Language,
  type Message,
  type Parameter,
  type Parameters,
  type Template,
  formatMessage,
} from '../locales/message.js';
import { type Strings, stringsIn } from './strings.js';

/** Any of `defaultStrings`, and the template of any message by its id, such as `ending.youWin`. */
export type Replacements = Partial<Strings> & { readonly [id: `${string}.${string}`]: Template };

type Phrase = (...values: unknown[]) => unknown;

export type Wording = Strings & {
  say(message: Parameter): string;
  /** A message of the element's own table. */
  of(key: keyof typeof table, parameters?: Parameters): string;
};

/** A replacement that is wrong goes to `onProblem`, and the language's own text stands in for it. */
export function wordingIn(
  base: Language,
  replacements: unknown,
  onProblem: (error: unknown) => void,
): Wording {
  const report = (field: string, message: Message): void =>
    onProblem(new BoardloreError('invalid-option', message, { field }));
  const wrong = (name: string, kind: string, value: unknown): void => {
    const field = name ? `strings.${name}` : 'strings';
    report(field, say('wrongString', { field, kind, value: quote(value) }));
  };
  const given = Object.entries(isFields(replacements) ? replacements : {}).filter(
    ([, value]) => value !== undefined,
  );
  const templates = { ...base.templates };
  for (const [id, value] of given.filter(([name]) => name.includes('.'))) {
    if (isTemplate(value)) templates[id] = value;
    else wrong(id, 'a string', value);
  }
  const language = { code: base.code, templates };
  const standard = stringsIn(language);
  const strings: Record<string, unknown> = { ...standard };

  const guarded =
    (name: string, replacement: Phrase, fallback: Phrase) =>
    (...values: unknown[]): unknown => {
      let text: unknown;
      try {
        text = replacement(...values);
      } catch (error) {
        text = error;
      }
      if (name === 'rules' ? Array.isArray(text) : typeof text === 'string') return text;
      // This runs while the board is drawn, when nothing may change.
      queueMicrotask(() =>
        wrong(name, name === 'rules' ? 'it to return a list' : 'it to return text', text),
      );
      strings[name] = fallback;
      return fallback(...values);
    };

  if (!isFields(replacements)) wrong('', 'an object', replacements);
  for (const [name, value] of given.filter(([each]) => !each.includes('.'))) {
    const own = hasOwn(standard, name) ? strings[name] : undefined;
    if (own === undefined) report('strings', say('unknownString', { name: quote(name) }));
    else if (typeof value !== typeof own) wrong(name, `a ${typeof own}`, value);
    else if (typeof value !== 'function') strings[name] = value;
    else strings[name] = guarded(name, value as Phrase, own as Phrase);
  }
  return Object.assign(strings as Strings, {
    say: (message: Parameter) => formatMessage(message, language),
    of: (key: keyof typeof table, parameters?: Parameters) =>
      formatMessage(say(key, parameters), language),
  });
}

function isTemplate(value: unknown): value is Template {
  const forms = isFields(value) && 'other' in value ? Object.values(value) : [value];
  return forms.every((form) => typeof form === 'string');
}
