import { say } from '../locales/en/errors.js';
import { type Message, formatMessage } from '../locales/message.js';

export type ErrorCode =
  | 'unknown-game'
  | 'invalid-ruleset'
  | 'invalid-position'
  | 'invalid-option'
  | 'invalid-record'
  | 'ambiguous-record'
  | 'malformed-move'
  | 'illegal-move'
  | 'game-over'
  | 'wasm-unavailable'
  | 'worker-failed'
  | 'engine-disposed'
  | 'download-failed'
  | 'tables-failed'
  | 'opponent-failed'
  | 'storage-failed';

export interface ErrorDetails {
  readonly field?: string;
  readonly cause?: unknown;
}

/** Every error that Boardlore throws on purpose. Test `code`; show `message`. */
export class BoardloreError extends Error {
  override readonly name: string = 'BoardloreError';
  readonly code: ErrorCode;
  /** The option, attribute or ruleset field at fault, if there is one. */
  readonly field: string | undefined;
  /** @internal `message` before it was put into English. */
  readonly explanation: Message | string;

  constructor(code: ErrorCode, message: Message | string, { field, cause }: ErrorDetails = {}) {
    super(formatMessage(message), cause === undefined ? {} : { cause });
    this.explanation = message;
    this.code = code;
    this.field = field;
  }
}

/** A caller's value, short enough to be a message's parameter. */
export function shown(value: unknown): Message | string {
  if (typeof value === 'string') {
    return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  }
  if (Array.isArray(value)) return say('aList');
  if (typeof value === 'function') return say('aFunction');
  return typeof value === 'object' && value !== null ? say('anObject') : String(value);
}

/** `shown` in English, which is enough where the value is known to be text. */
export function quote(value: unknown): string {
  return formatMessage(shown(value));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** An error's message in a form that can be translated, or be part of another message. */
export function explain(error: unknown): Message | string {
  return error instanceof BoardloreError ? error.explanation : messageOf(error);
}
