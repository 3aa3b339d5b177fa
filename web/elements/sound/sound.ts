// Quiet sounds, synthesised so that there is nothing to download but this.
import { rowsAreMills } from '../../games/wording.js';
import type { Board, Extension } from '../extension.js';
import type { SessionEvent } from '../session/events.js';
import type { MatchView } from '../play/match.js';

/** A struck tone: when it starts and how long it rings in seconds, its pitch in hertz, and its loudness. */
type Tone = readonly [start: number, length: number, pitch: number, gain: number];

const knock = (start: number, pitch: number): Tone[] => [
  [start, 0.09, pitch, 0.16],
  [start, 0.035, pitch * 2.76, 0.07],
];
const chime = (start: number, gap: number, ...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => [start + index * gap, 0.55, pitch, 0.06]);

const SOUNDS = {
  move: knock(0, 300),
  capture: [...knock(0, 300), ...knock(0.09, 190)],
  mill: [...knock(0, 300), ...chime(0.06, 0.07, 587, 740, 880)],
  lowTime: chime(0, 0.16, 988, 988),
  win: chime(0.4, 0.13, 392, 494, 587, 784),
  loss: chime(0.4, 0.2, 392, 330, 262),
  draw: chime(0.4, 0.2, 392, 392),
};

let audio: AudioContext | undefined;

function soundOf(
  event: SessionEvent,
  { person, game }: MatchView,
): keyof typeof SOUNDS | undefined {
  if (event.type === 'lowtime') return 'lowTime';
  if (event.type === 'end') {
    const { winner } = event.result;
    return winner ? (winner === (person ?? winner) ? 'win' : 'loss') : 'draw';
  }
  if (event.type !== 'move' || !event.turn.to) return undefined;
  if (event.turn.rows.length && rowsAreMills(game.ruleset)) return 'mill';
  return event.turn.captures.length ? 'capture' : 'move';
}

function strike(context: AudioContext, [start, length, frequency, loudness]: Tone): void {
  const time = context.currentTime + start;
  const oscillator = new OscillatorNode(context, { frequency });
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, time)
    .linearRampToValueAtTime(loudness, time + 0.004)
    .exponentialRampToValueAtTime(0.0005, time + length);
  oscillator.connect(envelope).connect(context.destination);
  oscillator.start(time);
  oscillator.stop(time + length);
}

export function create({ host, session }: Board): Extension {
  const isOn = (): boolean => host.sound && !session.switches.muted;
  // A browser lets sound start only from a gesture. Tones queued before one would all ring at once.
  const unlock = (): unknown =>
    isOn() && (audio ??= new AudioContext()).resume().catch(() => undefined);
  for (const type of ['pointerdown', 'pointerup', 'keydown'])
    host.addEventListener(type, unlock, true);
  session.events.on((event) => {
    const name = session.match && isOn() && soundOf(event, session.match);
    if (name && audio) for (const tone of SOUNDS[name]) strike(audio, tone);
  });
  return {};
}
