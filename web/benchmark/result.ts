// A run's result, as a file and as a link. It holds the samples; every ratio is worked out from them.
import { Inflate, deflate } from 'pako';
import * as v from 'valibot';
import { fromBase64 } from '../engine/wasm/binary.js';

export const FORMAT = { format: 'boardlore-benchmark', version: 1 } as const;
export const MAX_RESULT_BYTES = 2_000_000;

const measured = v.pipe(v.number(), v.finite(), v.minValue(0));
const samples = v.pipe(v.array(v.pipe(measured, v.gtValue(0))), v.minLength(1));

const series = v.pipe(
  v.object({ variant: v.string(), threads: v.optional(measured), counts: samples, ms: samples }),
  v.check(({ counts, ms }) => counts.length === ms.length, 'Each count needs a time'),
);

const race = v.object({
  game: v.string(),
  work: v.string(),
  unit: v.string(),
  /** What the work came to. Results of the same work have the same text here. */
  check: v.string(),
  /** Round by round. The others are compared with the first. */
  series: v.pipe(
    v.array(series),
    v.minLength(1),
    v.check(
      (all) => all.every(({ ms }) => ms.length === all[0]?.ms.length),
      'All need the same rounds',
    ),
  ),
});

const result = v.object({
  format: v.literal(FORMAT.format),
  version: v.literal(FORMAT.version),
  boardlore: v.string(),
  date: v.string(),
  machine: v.string(),
  runtime: v.string(),
  cores: measured,
  /** A page cannot name its machine, so this random word tells which runs share one. */
  tab: v.optional(v.string()),
  /** The clock's smallest step. */
  timerMs: measured,
  races: v.array(race),
  /** By cost and variant, in the units of `COSTS`. */
  costs: v.record(v.string(), v.record(v.string(), measured)),
  skipped: v.array(v.object({ what: v.string(), reason: v.string() })),
  warnings: v.array(v.string()),
});

export type Series = v.InferOutput<typeof series>;
export type Race = v.InferOutput<typeof race>;
export type Result = v.InferOutput<typeof result>;

export class ResultError extends Error {}

/** Takes a result's JSON, or a link to one. */
export function parseResult(text: string): Result {
  if (text.length > MAX_RESULT_BYTES)
    throw new ResultError('This is too large to be a benchmark result.');
  const [, packed] = /#(?:.*&)?result=([\w-]*)/.exec(text) ?? [];
  let data: { format?: unknown; version?: unknown } | null;
  try {
    data = JSON.parse(packed === undefined ? text : unpack(packed));
  } catch (cause) {
    const message =
      packed === undefined
        ? 'This is neither the JSON of a benchmark result nor a link to one.'
        : 'This link is damaged or cut short.';
    throw new ResultError(message, { cause });
  }
  if (data?.format !== FORMAT.format)
    throw new ResultError('This is not a Boardlore benchmark result.');
  if (data.version !== FORMAT.version)
    throw new ResultError(
      `This result has version ${data.version}, and this Boardlore reads version ${FORMAT.version}.`,
    );
  const parsed = v.safeParse(result, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new ResultError(`This result is damaged at ${v.getDotPath(issue)}: ${issue.message}.`);
}

/** The result is in the fragment, which no server sees. */
export function resultLink(content: Result, page: string): string {
  const base64 = btoa(
    Array.from(deflate(JSON.stringify(content)), (byte) => String.fromCharCode(byte)).join(''),
  );
  return `${page.split('#')[0]}#result=${base64.replace(/\+/g, '-').replace(/\//g, '_').replace(/=/g, '')}`;
}

function unpack(packed: string): string {
  const inflater = new Inflate();
  const decoder = new TextDecoder();
  let text = '';
  inflater.onData = (chunk) => {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > MAX_RESULT_BYTES) throw new RangeError('Too large.');
  };
  inflater.push(fromBase64(packed.replace(/-/g, '+').replace(/_/g, '/')), true);
  return text;
}
