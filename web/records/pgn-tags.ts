// The tags of PGN-style text that say which game it is and how it ended.
import { findGame } from '../games/catalogue.js';
import { quote } from '../games/errors.js';
import { asFirstReleased } from '../games/otn.js';
import { resolveGame } from '../games/resolve.js';
import { say } from '../locales/en/records.js';
import {
  type Draft,
  type NamedValue,
  addResult,
  addTag,
  addTermination,
  noteIfRepeated,
  orRefuse,
} from './draft.js';
import { RecordError } from './errors.js';
import { gameNamed, gamesNamed } from './names.js';
import { GAME_END_REASONS } from './record.js';
import { positionOfFen } from './sanmill.js';

export const FORMAT_VERSION = 1;

export interface Tag extends NamedValue {
  /** A name in quotes is always the user's own, whatever it spells. */
  readonly isQuoted: boolean;
}

/** The program that wrote a game, as far as its tags tell. */
interface Writer {
  readonly isOurs: boolean;
  readonly isPlayOk: boolean;
  readonly isSanmill: boolean;
}

type TagReader = (draft: Draft, tag: Tag, writer: Writer) => void;

const READERS = new Map<string, TagReader>([
  ['boardlore', checkVersion],
  ['game', readGame],
  ['variant', readVariant],
  ['rules', readRules],
  ['drawrules', readDrawRules],
  ['position', (draft, { value }) => (draft.position = value)],
  ['fen', (draft, { value }) => (draft.position = positionOfFen(value))],
  ['setup', () => undefined],
  ['result', (draft, tag) => addResult(draft, tag)],
  ['ending', readEnding],
]);

export function isReservedTag(name: string): boolean {
  return READERS.has(name.toLowerCase());
}

function tagNamed(tags: readonly Tag[], name: string): Tag | undefined {
  return tags.find((tag) => !tag.isQuoted && tag.name.toLowerCase() === name);
}

function valueOf(tags: readonly Tag[], name: string): string | undefined {
  return tagNamed(tags, name)?.value;
}

function writerOf(tags: readonly Tag[]): Writer {
  const isOurs = valueOf(tags, 'boardlore') !== undefined;
  const site = valueOf(tags, 'site') ?? '';
  // PlayOK is Kurnik in Poland, and 70 is its number for Nine Men's Morris.
  const isPlayOk = /playok|kurnik/i.test(site) || /^70\b/.test(valueOf(tags, 'gametype') ?? '');
  const isSanmill = /sanmill/i.test(`${site} ${valueOf(tags, 'event')}`);
  return { isOurs, isPlayOk: isPlayOk && !isOurs, isSanmill };
}

export function applyTags(draft: Draft, tags: readonly Tag[]): Writer {
  const writer = writerOf(tags);
  draft.isOurs = writer.isOurs;
  const reserved = new Map<string, Tag>();
  for (const tag of tags) {
    const name = tag.name.toLowerCase();
    if (tag.isQuoted || !isReservedTag(name)) addTag(draft, tag);
    else {
      noteIfRepeated(draft, tag, reserved.get(name)?.value);
      reserved.set(name, { ...tag, value: tag.value.trim() });
    }
  }
  for (const [name, tag] of reserved)
    orRefuse(draft, tag.line, () => READERS.get(name)?.(draft, tag, writer));
  const termination = tagNamed(tags, 'termination');
  if (termination && !writer.isOurs) addTermination(draft, termination);
  if (writer.isPlayOk) orRefuse(draft, draft.root.line, () => readPlayOkGame(draft, tags));
  return writer;
}

function readPlayOkGame(draft: Draft, tags: readonly Tag[]): void {
  const type = valueOf(tags, 'gametype') ?? '70';
  if (!/^70(,0)?$/.test(type)) throw new RecordError(say('playOkGame', { value: quote(type) }));
  draft.game ??= 'nine-mens-morris';
}

function checkVersion(_: Draft, { value }: Tag): void {
  if (value !== String(FORMAT_VERSION))
    throw new RecordError(say('recordVersion', { value: quote(value), version: FORMAT_VERSION }));
}

/** Other programs number the games of a match with this tag. */
function readGame(draft: Draft, tag: Tag, writer: Writer): void {
  if (/^(?:(?:game|round|no)\b|[\d\s#?./-]|of)*$/i.test(tag.value)) addTag(draft, tag);
  else if (gamesNamed(tag.value).length) readVariant(draft, tag, writer);
  else draft.game = findGame(tag.value).id;
}

function readVariant(draft: Draft, tag: Tag, writer: Writer): void {
  const { value: name, line } = tag;
  // Sanmill's game of this name may take from a mill, unlike the South African one.
  const isSanmills = writer.isSanmill && /^morabaraba$/i.test(name);
  const id = isSanmills ? 'twelve-mens-morris' : gameNamed(name);
  if (id) return void (draft.game = id);
  addTag(draft, tag);
  if (!/^(?:standard|normal|default|[?-]?)$/i.test(name)) draft.variant = { name, line };
}

function readRules(draft: Draft, { value }: Tag, { isOurs }: Writer): void {
  const text = isOurs ? asFirstReleased(value) : value;
  draft.game = resolveGame(value.startsWith('{') ? JSON.parse(value) : text).ruleset;
}

function readDrawRules(draft: Draft, { value }: Tag): void {
  if (!/^(on|off)$/i.test(value))
    throw new RecordError(say('drawRulesTag', { value: quote(value) }));
  draft.drawRules = value.toLowerCase() === 'on';
}

function readEnding(draft: Draft, tag: Tag): void {
  draft.reason = GAME_END_REASONS.find((reason) => reason === tag.value.toLowerCase());
  if (!draft.reason) addTag(draft, tag);
}
