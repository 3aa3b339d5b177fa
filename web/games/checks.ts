// Small checks of untrusted values, which fail with the field and the reason.
import { BoardloreError, type ErrorCode, quote } from './errors.js';

export type Fields = Readonly<Record<string, unknown>>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export class Checker {
  readonly #code: ErrorCode;

  constructor(code: ErrorCode) {
    this.#code = code;
  }

  fail(field: string, reason: string): never {
    throw new BoardloreError(this.#code, `${field}: ${reason}.`, { field });
  }

  expected(field: string, what: string, value: unknown): never {
    return this.fail(field, `expected ${what}, but got ${quote(value)}`);
  }

  /** An object with no other keys than `known`, so that a misspelt one is never ignored. */
  fields(field: string, value: unknown, known: readonly string[]): Fields {
    if (!isFields(value)) return this.expected(field, 'an object', value);
    const unknown = Object.keys(value).find((key) => !known.includes(key));
    if (unknown !== undefined) {
      this.fail(field, `${quote(unknown)} is unknown; it takes ${known.join(', ')}`);
    }
    return value;
  }

  integer(field: string, value: unknown, min: number, max: number): number {
    if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
      return value;
    }
    return this.expected(field, `a whole number from ${min} to ${max}`, value);
  }

  flag(field: string, value: unknown): boolean {
    return typeof value === 'boolean' ? value : this.expected(field, 'true or false', value);
  }

  text(field: string, value: unknown): string {
    return typeof value === 'string' ? value : this.expected(field, 'text', value);
  }

  choice<T extends string>(field: string, value: unknown, choices: readonly T[]): T {
    const found = choices.find((choice) => choice === value);
    return found ?? this.expected(field, `one of ${choices.join(', ')}`, value);
  }

  list<T>(field: string, value: unknown, item: (field: string, value: unknown) => T): T[] {
    if (!Array.isArray(value)) return this.expected(field, 'a list', value);
    return Array.from(value, (each: unknown, index) => item(`${field}[${index}]`, each));
  }
}

export const checkOption: Checker = new Checker('invalid-option');
