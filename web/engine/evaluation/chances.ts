// What a score is worth in each game.
import { PROVEN_WIN, SCORE_SCALE } from '../../../assembly/abi.js';

/**
 * The score that multiplies the odds of winning by e, from `npm run train -- GAME --chances`. Left out
 * are Fetlar, whose fit is the default, and three games that the search decides almost at once.
 */
const SCALES: Record<string, number> = {
  'xonin-shatar': 170,
  sahmatloudi: 240,
  'tablut-smith': 40,
  tawlbwrdd: 390,
  'sea-battle': 140,
  brandubh: 410,
  copenhagen: 210,
  'xonin-shatar-complex': 100,
  gurgaldaj: 70,
  'zurgaan-tal': 210,
  'altan-xaraacaj': 120,
  'nao-guti': 190,
  fettas: 160,
  'tule-paid': 120,
  'six-penny-madell': 260,
  mlabalaba: 170,
  mulabalaba: 160,
  'six-mens-morris': 160,
  'nine-mens-morris': 290,
  'twelve-mens-morris': 170,
  'sahmatloudi-2': 290,
  'sahmatloudi-3': 2000,
  'sahmatloudi-4': 1820,
  'sahmatloudi-7': 570,
  'sahmatloudi-8': 770,
  'sahmatloudi-10': 40,
};

/** The mover's expected score, from 0 to 1. A game of house rules has no id, and gets a middling scale. */
export function chanceOf(score: number, id = ''): number {
  if (Math.abs(score) > PROVEN_WIN) return Number(score > 0);
  return 1 / (1 + Math.exp(-score / (SCALES[id] ?? SCORE_SCALE)));
}
