// A search that chooses only among the moves that exact values allow, and labels its lines with them.
import { PROVEN_WIN } from '../../../assembly/abi.js';
import { MAX_QUIET_TURNS } from '../../games/result.js';
import { type ValuedMove, bestOf, keepers } from '../exact/values.js';
import type { Game } from '../rules/game.js';
import { hasRepeated } from './levels.js';
import type { RawLine, RawProgress, SearchSettings } from './searcher.js';
import type { ProgressListener } from './threads.js';

export interface GuidedJob {
  readonly game: Game;
  /** What a search without exact values would choose from. */
  readonly moves: readonly number[];
  readonly lines: number;
  readonly signal: AbortSignal | undefined;
  readonly report: ProgressListener | undefined;
  /** The values of the moves, once they are known. */
  values(): readonly ValuedMove[] | undefined;
  /** Searches for what is left of the time. */
  run(
    moves: readonly number[],
    changes: Partial<SearchSettings>,
    report?: ProgressListener,
  ): Promise<RawProgress>;
}

const GLANCE = { depth: 4, timeMs: Infinity, clock: undefined };

export async function guidedSearch(job: GuidedJob): Promise<RawProgress> {
  const label = (progress: RawProgress): RawProgress => labelled(progress, job.values());
  const { report } = job;
  const labelling = { ...job, report: report && ((raw: RawProgress) => report(label(raw))) };
  const early = job.values();
  if (early) return label(await searchByValues(labelling, early, {}));

  const found = await job.run(job.moves, {}, labelling.report);
  const late = job.values();
  const isKept = !late || keepers(late).some(({ move }) => move === found.lines[0]?.moves[0]);
  if (isKept || job.signal?.aborted) return label(found);
  return label(await searchByValues({ ...job, report: undefined }, late, GLANCE));
}

async function searchByValues(
  job: GuidedJob,
  values: readonly ValuedMove[],
  limits: Partial<SearchSettings>,
): Promise<RawProgress> {
  if (job.lines > 1) return job.run(await movesForLines(job, values), limits, job.report);
  const best = among(job, keepers(values));
  const preferred = among(
    job,
    values.filter(({ isPreferred }) => isPreferred),
  );
  const isLost = bestOf(values) === 'loss';
  if (!preferred.length || (isLost && mayReachDraw(job.game)))
    return job.run(best.length ? best : job.moves, limits, job.report);
  if (!isLost || preferred.length === best.length) return job.run(preferred, limits, job.report);
  return setTrap(job, preferred, best, limits);
}

/** Plays a trap, but reports the distance of the best defence: the trap itself may lose sooner. */
async function setTrap(
  { run, report }: GuidedJob,
  traps: readonly number[],
  defences: readonly number[],
  limits: Partial<SearchSettings>,
): Promise<RawProgress> {
  const isProven = ({ lines: [line] }: RawProgress): boolean => (line?.score ?? 0) < -PROVEN_WIN;
  const trap = await run(traps, limits, report && ((raw) => isProven(raw) || report(raw)));
  if (!isProven(trap)) return trap;
  const withTrap = (defence: RawProgress): RawProgress => ({
    depth: defence.depth,
    nodes: trap.nodes + defence.nodes,
    timeMs: trap.timeMs + defence.timeMs,
    lines: defence.lines.map(({ score }) => ({ score, moves: trap.lines[0]?.moves ?? [] })),
  });
  return withTrap(await run(defences, limits, report && ((raw) => report(withTrap(raw)))));
}

/** The moves to search for several lines: the best by exact value, and enough to fill every line. */
async function movesForLines(job: GuidedJob, values: readonly ValuedMove[]): Promise<number[]> {
  const chosen: number[] = [];
  for (const wanted of ['win', 'draw', 'loss']) {
    const moves = among(
      job,
      values.filter(({ value }) => value === wanted),
    );
    const lines = job.lines - chosen.length;
    if (!chosen.length || moves.length <= lines) chosen.push(...moves);
    else if (lines > 0) {
      const glance = await job.run(moves, { ...GLANCE, lines });
      chosen.push(...glance.lines.flatMap((line) => line.moves.slice(0, 1)));
    }
  }
  return chosen;
}

function among({ moves }: GuidedJob, wanted: readonly ValuedMove[]): number[] {
  return moves.filter((code) => wanted.some(({ move }) => move === code));
}

/** Whether a draw rule could save the loser. Only the search sees that, so it needs every move. */
function mayReachDraw({ drawRules, encoded, quietTurns }: Game): boolean {
  return drawRules && (hasRepeated(encoded.history) || quietTurns > MAX_QUIET_TURNS / 2);
}

function labelled(progress: RawProgress, values: readonly ValuedMove[] | undefined): RawProgress {
  const label = (line: RawLine): RawLine => ({
    ...line,
    value: values?.find(({ move }) => move === line.moves[0])?.value,
  });
  return { ...progress, lines: progress.lines.map(label) };
}
