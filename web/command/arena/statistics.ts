// Match statistics over pairs of games, since the two games of one opening are not independent.

export interface Estimate {
  /** The mean score, 0 to 1, with half the width of its 95% interval. */
  readonly score: number;
  readonly margin: number;
  readonly elo: number;
  readonly eloLow: number;
  readonly eloHigh: number;
}

export function toElo(score: number): number {
  if (score <= 0 || score >= 1) return score <= 0 ? -Infinity : Infinity;
  return 400 * Math.log10(score / (1 - score));
}

function moments(pairs: readonly number[]): { mean: number; variance: number } {
  const mean = pairs.reduce((sum, score) => sum + score, 0) / pairs.length;
  // A prior of 0.25 keeps the variance of a short or one-sided match above zero.
  const squares = pairs.reduce((sum, score) => sum + (score - mean) ** 2, 0.25);
  return { mean, variance: squares / pairs.length };
}

/** `pairs` holds the mean score of each pair. */
export function estimate(pairs: readonly number[]): Estimate {
  const { mean, variance } = moments(pairs);
  const margin = 1.96 * Math.sqrt(variance / pairs.length);
  return {
    score: mean,
    margin,
    elo: toElo(mean),
    eloLow: toElo(mean - margin),
    eloHigh: toElo(mean + margin),
  };
}

/** Where a sequential test stops, for 5% errors of either kind. */
export const SPRT_BOUND = Math.log(0.95 / 0.05);

/** The log-likelihood ratio of "`elo1` stronger" to "`elo0` stronger", in the normal approximation. */
export function logLikelihoodRatio(pairs: readonly number[], elo0: number, elo1: number): number {
  const [score0 = 0, score1 = 0] = [elo0, elo1].map((elo) => 1 / (1 + 10 ** (-elo / 400)));
  const { mean, variance } = moments(pairs);
  return (pairs.length * (score1 - score0) * (2 * mean - score0 - score1)) / (2 * variance);
}
