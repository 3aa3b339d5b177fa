/** What the test has seen happen, kept apart from what the sessions say of it. */
export class Witness {
  /** For each finished game that was played: its moves, result and players. */
  facts = new Map();
  /** Every line that was played in a game, with the game's id. */
  lines = new Map();
  /** For each game: the computer's sides at each move, its levels, and whether a hint was given. */
  histories = new Map();
  justResigned = new Set();
  pasted = [];
  unfair = [];
  parsed = new Map();
  seen = new Set();

  watch(tab) {
    const { session } = tab;
    let isLive = Boolean(session.match.live);
    session.events.on(({ type, source, result }) => {
      const { shown, match, settings } = session;
      const id = shown?.revision?.id;
      // A game in play is the one that these events are about, up to and with its end.
      if (type === 'fork') return void (isLive = false);
      const wasLive = isLive;
      if (type === 'show' || type === 'edit') isLive = match.sheet.kind === 'live';
      if (!id || !(wasLive || match.sheet.kind === 'live')) return;
      if (!this.histories.has(id)) this.histories.set(id, { sides: new Set(), levels: [] });
      const history = this.histories.get(id);
      if (type === 'hint') history.isHelped = true;
      if (type === 'move' && match.game.moves.length === 1) history.sides.clear();
      if (type === 'move') history.sides.add(settings.computer);
      if (type === 'move') this.lines.set(`${id} ${match.game.moves}`, [id, match.game.moves]);
      if (type === 'end') this.seen.add(`end by ${result.reason}`);
      if (type === 'end') history.lastSide = settings.computer;
      if (source === 'computer')
        history.levels[match.game.moves.length > 2 ? history.levels.length : 0] = settings.level;
      if (source === 'computer' && match.game.moves.length <= 2) history.levels.length = 1;
    });
    return tab;
  }
}
