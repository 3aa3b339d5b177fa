// The tags of an `.otg` file.
import { Checker, isFields } from '../games/checks.js';
import { quote } from '../games/errors.js';
import { type Reading, parseRuleString } from '../games/otn.js';
import { resolveGame } from '../games/resolve.js';
import type { TaflRuleset } from '../games/ruleset.js';
import { say } from '../locales/en/records.js';
import {
  type Draft,
  type NamedValue,
  addComment,
  addResult,
  addTag,
  addTermination,
  orRefuse,
} from './draft.js';
import { RecordError } from './errors.js';
import { unescapeText } from './escapes.js';
import { OTG_RESULTS, catalogueGameOf } from './otg-rules.js';
import { restoreText } from './otg-text.js';
import { GAME_END_REASONS } from './record.js';
import type { Scanner } from './scanner.js';

/** What differs with the program that wrote the file. */
export interface OtgDialect {
  readonly hasEscapes: boolean;
  readonly restore: (text: string) => string;
  readonly hasClocks: boolean;
  readonly reading: Reading;
}

const OPENTAFL: OtgDialect = {
  hasEscapes: false,
  restore: (text) => text.trim(),
  hasClocks: true,
  reading: 'code',
};
const OURS: OtgDialect = {
  hasEscapes: false,
  restore: restoreText,
  hasClocks: true,
  reading: 'code',
};
const FIRST_RELEASE: OtgDialect = {
  hasEscapes: true,
  restore: (text) => unescapeText(text).trim(),
  hasClocks: false,
  reading: 'specification',
};

/** Our first release left no mark, but wrote every key, and in an order of its own. */
const FIRST_RELEASE_RULES =
  / corh:\w* cenh:\w* cenhe:\w* corp:\w* cenp:\w* cors:\w* cens:\w* sw:\w efe:\w linc:\w start:/;

/** Reads one game's tags, which also tell who wrote it. */
export function readHeader(scanner: Scanner, draft: Draft): OtgDialect {
  const dialect = dialectOf(takeTags(scanner.copy(), true));
  let rules: NamedValue | undefined;
  let extras = '{}';
  for (const written of takeTags(scanner, dialect.hasEscapes)) {
    const { name, line, isClosed } = written;
    const tag = { name, line, value: dialect.restore(written.value) };
    if (!isClosed)
      draft.refusal ??= new RecordError(say('openTag', { tag: quote(name) }), { line });
    if (name === 'rules') rules = tag;
    else if (name === 'boardlore' && dialect === OURS) extras = tag.value;
    else applyTag(draft, tag);
    // In our own files the words are a user's tag, and say nothing of the result.
    if (name === 'termination' && dialect !== OURS) addTermination(draft, tag);
  }
  if (rules) {
    const { value, line } = rules;
    orRefuse(draft, line, () =>
      applyRules(draft, parseRuleString(value, dialect.reading), JSON.parse(extras)),
    );
  }
  return dialect;
}

/** A second `rules` begins another game. */
function takeTags(scanner: Scanner, hasEscapes: boolean): (NamedValue & { isClosed: boolean })[] {
  const tags = [];
  for (let hasRules = false; scanner.hasMore() && !(hasRules && scanner.peek(/\[rules:/iy));) {
    const { line } = scanner;
    const name = scanner.take(/\[([\w-]+):/y)?.[1]?.toLowerCase();
    if (!name) break;
    const value = scanner.takeUntil(']', hasEscapes);
    tags.push({ name, value: value ?? '', line, isClosed: value !== undefined });
    hasRules ||= name === 'rules';
  }
  return tags;
}

function dialectOf(tags: readonly NamedValue[]): OtgDialect {
  const valueOf = (wanted: string): string => tags.find(({ name }) => name === wanted)?.value ?? '';
  if (valueOf('boardlore').startsWith('{')) return OURS;
  return FIRST_RELEASE_RULES.test(valueOf('rules')) ? FIRST_RELEASE : OPENTAFL;
}

function applyTag(draft: Draft, { name, value, line }: NamedValue): void {
  const tag = { name: name.charAt(0).toUpperCase() + name.slice(1), value, line };
  if (name === 'position') draft.position = value;
  else if (name === 'start-comment') addComment(draft.root, value);
  else if (name === 'result') {
    const winner = OTG_RESULTS.get(value.replace(/[\u2010-\u2015\u2212]/, '-'));
    addResult(draft, tag, winner === undefined ? undefined : { winner });
  } else addTag(draft, tag);
}

/** `extras` is our own tag, which `writeOtg` describes. */
function applyRules(draft: Draft, rules: TaflRuleset, extras: unknown): void {
  const check: Checker = new Checker('invalid-record');
  const {
    position,
    start = rules.start,
    first = rules.first,
    drawRules,
    ending,
  } = isFields(extras) ? extras : {};
  const isTurnInRules = draft.position !== undefined;
  if (isTurnInRules) draft.position += ` ${rules.first}`;
  if (position !== undefined) draft.position = check.text('position', position);
  if (drawRules !== undefined) draft.drawRules = check.flag('drawRules', drawRules);
  if (ending !== undefined) draft.reason = check.choice('ending', ending, GAME_END_REASONS);
  const ruleset = resolveGame({ ...rules, start, first }).ruleset as TaflRuleset;
  draft.game = catalogueGameOf(ruleset, isTurnInRules) ?? ruleset;
}
