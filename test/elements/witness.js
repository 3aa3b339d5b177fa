/** One game in play, as the visitor saw it go. It applies rule 4 by itself. */
class History {
  /** The computer's side, and the level, at the last move or at the end. */
  side;
  level;
  /** The levels at which the computer has moved. */
  levels = [];
  isFair = true;
  isHelped = false;
  /** After each line of moves, the move that was last played there. */
  continuations = {};
  result;

  /** `turns` are those on the board before the move or the ending. */
  seat({ computer, level }, turns) {
    if (turns.length && computer !== this.side) this.isFair = false;
    if (!turns.some(({ player }) => player === this.side)) this.levels = [];
    Object.assign(this, { side: computer, level });
  }

  move(settings, { turns, moves }, source) {
    this.seat(settings, turns.slice(0, -1));
    const line = String(moves.slice(0, -1));
    const takenBack = this.continuations[line];
    if (takenBack && !(source === 'computer' && takenBack === moves.at(-1))) this.isHelped = true;
    this.continuations[line] = moves.at(-1);
    if (source === 'computer') this.levels.push(settings.level);
  }

  end(settings, game, result) {
    if (!game.result) this.seat(settings, game.turns);
    if (result.reason === 'resignation' && result.winner !== this.side) this.isFair = false;
    this.result = result;
  }

  /** Its cell in the results table, if it counts. */
  get cell() {
    const side = { p1: 'Dark', p2: 'Light' }[this.side];
    if (!this.result || !side || !this.isFair) return undefined;
    const { winner } = this.result;
    const win = this.isHelped ? 'helped' : 'won';
    const column = winner ? (winner === this.side ? 'lost' : win) : 'drawn';
    return `${side} ${this.levels.length ? Math.min(...this.levels) : this.level} ${column}`;
  }
}

/** What the test has seen happen, kept apart from what the sessions say of it. */
export class Witness {
  /** For each finished game that was played: its moves, result and players. */
  facts = new Map();
  /** Every line that was played in a game, with the game's id. */
  lines = new Map();
  /** By id, for each game that was begun on a board and not with a friend. */
  histories = new Map();
  /** The ids of games in which two tabs moved at the same moment. */
  raced = new Set();
  justResigned = new Set();
  pasted = [];
  parsed = new Map();
  seen = new Set();

  watch(tab) {
    const { session } = tab;
    let [wasLive, wasFresh, beforeEnd] = [];
    let lastId = session.shown.revision?.id;
    const look = ({ live, sheet }) => ([wasLive, wasFresh] = [Boolean(live), sheet.isFresh]);
    look(session.match);
    session.events.on(({ type, source, result }) => {
      const { shown, match, settings } = session;
      const { game, sheet } = match;
      const id = shown.revision?.id;
      if (type === 'fork') {
        this.seen.add('copy');
        const original = this.histories.get(lastId);
        if (/p[12]/.test(original?.side)) original.isHelped = true;
      }
      lastId = id;
      const isOurs = id && !sheet.details.friend;
      const begins = wasLive && wasFresh && ['move', 'end', 'hint'].includes(type);
      if (isOurs && begins && !this.histories.has(id)) this.histories.set(id, new History());
      const history = this.histories.get(id);
      if (type === 'hint' && history && sheet.kind === 'live')
        history.isHelped ||= history.side ? /p[12]/.test(history.side) : Boolean(match.person);
      if (type === 'move' && wasLive) {
        this.lines.set(`${id} ${game.moves}`, [id, game.moves]);
        history?.move(settings, game, source);
      }
      if (type === 'end' && wasLive) {
        this.seen.add(`end by ${result.reason}`);
        beforeEnd = { ...history };
        history?.end(settings, game, result);
      }
      // A resignation was called off.
      if (type === 'step' && history?.result && match.live) Object.assign(history, beforeEnd);
      // A move and an ending are told after the match has changed, and before `edit`.
      if (type === 'edit' || type === 'show' || (type === 'change' && match.live?.isFresh))
        look(match);
      if (type === 'change' && match.sheet.kind === 'live') wasLive = Boolean(match.live);
      if (type === 'change' && match.sheet.kind === 'study') wasLive = false;
    });
    return tab;
  }
}
