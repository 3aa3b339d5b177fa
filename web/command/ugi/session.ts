// The Universal Game Interface. `docs/command.md` lists the commands.
import { once } from 'node:events';
import {
  type Engine,
  type EngineOptions,
  type Game,
  type GameSpec,
  type SearchResult,
  createEngine,
  loadGame,
} from '../../boardlore-engine.js';
import { DEFAULT_TABLE_MB, MAX_TABLE_MB, MAX_THREADS } from '../../engine/engine.js';
import { messageOf } from '../../games/errors.js';
import { UsageError, wholeNumber } from '../cli.js';
import { type Go, infoLine, isEndless, parseGo } from './go.js';

const WARM_UP_MS = 50;
const LOST = 'The last position was rejected. Send another.';
/** As the protocol writes an empty string. */
const NO_TABLES = '<empty>';

export class UgiSession {
  readonly #spec: GameSpec;
  readonly #send: (line: string) => void;
  #game: Game;
  #fen: string | undefined;
  /** The last `position` was rejected, so `#game` is not what the runner means. */
  #isLost = false;
  #engine: Engine;
  #engineOptions: EngineOptions = { threads: 1, tableMb: DEFAULT_TABLE_MB };
  /** Commands run in order, but for `stop`, and `isready` during a search. */
  #backlog = Promise.resolve();
  #isSearching = false;
  #isWarm = false;
  /** Running, or waiting in the backlog. */
  #openSearches = 0;
  #stops = new AbortController();
  #inputEnded = new AbortController();

  static async open(spec: GameSpec, send: (line: string) => void): Promise<UgiSession> {
    return new UgiSession(spec, send, await loadGame(spec), await createEngine());
  }

  private constructor(spec: GameSpec, send: (line: string) => void, game: Game, engine: Engine) {
    this.#spec = spec;
    this.#send = send;
    this.#game = game;
    this.#engine = engine;
  }

  receive(line: string): void {
    const [command, ...words] = line.trim().split(/\s+/);
    if (!command) return;
    if (command === 'stop') return this.#stop();
    if (command === 'isready' && this.#openSearches) return this.#send('readyok');
    const searches = Number(command === 'go');
    this.#openSearches += searches;
    const { signal } = this.#stops;
    this.#backlog = this.#backlog
      .then(() => this.#execute(command, words, signal))
      .catch((error: unknown) => this.#complain(error))
      .finally(() => (this.#openSearches -= searches));
  }

  /** Answers all that was sent. Only a search without limits is cut short. */
  async finish(): Promise<void> {
    this.#inputEnded.abort();
    await this.#backlog;
    this.#engine.dispose();
  }

  /** A search under way stops. Commands piped in together with `quit` are still answered. */
  quit(): Promise<void> {
    if (this.#isSearching) this.#stop();
    return this.finish();
  }

  #complain(fault: unknown): void {
    this.#send(`info string error: ${messageOf(fault)}`);
  }

  #stop(): void {
    this.#stops.abort();
    this.#stops = new AbortController();
  }

  async #execute(command: string, words: string[], signal: AbortSignal): Promise<void> {
    switch (command) {
      case 'ugi':
        return this.#introduce();
      case 'isready':
        await this.#warmUp();
        return this.#send('readyok');
      case 'setoption':
        return this.#setOption(words.join(' '));
      case 'uginewgame':
        return this.#setPosition(['startpos']);
      case 'position':
        return this.#setPosition(words);
      case 'query':
        return this.#send(`response ${this.#answer(words[0])}`.trimEnd());
      case 'go':
        return this.#go(words, signal);
      default:
        throw new UsageError(`There is no command "${command}".`);
    }
  }

  /** Does what would otherwise take the first search's time: loading, clearing and compiling. */
  async #warmUp(): Promise<void> {
    if (this.#isWarm) return;
    const start = await loadGame(this.#spec, { drawRules: this.#game.drawRules });
    // Only a repeatable search waits for the network however long that takes.
    await this.#engine.search(start, { depth: 1, seed: 0 });
    await this.#engine.search(start, { depth: 1 });
    await this.#engine.search(start, { timeMs: WARM_UP_MS });
    this.#isWarm = true;
  }

  #introduce(): void {
    [
      `id name Boardlore (${this.#game.ruleset.name})`,
      'id author The Boardlore authors',
      'option name DrawRules type check default true',
      `option name Hash type spin default ${DEFAULT_TABLE_MB} min 1 max ${MAX_TABLE_MB}`,
      `option name Threads type spin default 1 min 1 max ${MAX_THREADS}`,
      `option name Tables type string default ${NO_TABLES}`,
      'ugiok',
    ].forEach((line) => this.#send(line));
  }

  async #setOption(text: string): Promise<void> {
    const [, given, exactValue = ''] = /^name (\S+) value ?(.*)$/i.exec(text) ?? [];
    const [name, value] = [given?.toLowerCase(), exactValue.toLowerCase()];
    this.#isWarm = false;
    if (name === 'drawrules') {
      if (value !== 'true' && value !== 'false')
        throw new UsageError('DrawRules is true or false.');
      this.#game = await loadGame(this.#spec, {
        position: this.#fen,
        moves: this.#game.moves,
        drawRules: value === 'true',
      });
    } else if (name === 'hash' || name === 'threads') {
      await this.#restart({ [name === 'hash' ? 'tableMb' : name]: wholeNumber(name, value) });
    } else if (name === 'tables') {
      const tables = value && value !== NO_TABLES ? exactValue : undefined;
      await this.#restart({ tables, onTablesError: (error) => this.#complain(error) });
    } else {
      throw new UsageError(
        `Cannot set "${text}". Write "setoption name NAME value VALUE", with DrawRules, Hash, Threads or Tables.`,
      );
    }
  }

  async #restart(changes: EngineOptions): Promise<void> {
    const options = { ...this.#engineOptions, ...changes };
    const engine = await createEngine(options);
    this.#engine.dispose();
    this.#engine = engine;
    this.#engineOptions = options;
  }

  async #setPosition(words: string[]): Promise<void> {
    this.#isLost = true;
    const split = words.includes('moves') ? words.indexOf('moves') : words.length;
    const [kind, ...fields] = words.slice(0, split);
    const moves = words.slice(split + 1);
    if (kind !== 'fen' && !(kind === 'startpos' && !fields.length)) {
      throw new UsageError('position takes "startpos" or "fen POSITION", then "moves …".');
    }
    const fen = kind === 'fen' ? fields.join(' ') : undefined;
    // A match sends the whole game again before every move.
    const played = this.#game.moves;
    const goesOn = fen === this.#fen && played.every((move, index) => move === moves[index]);
    const game = goesOn
      ? this.#game.clone()
      : await loadGame(this.#spec, { position: fen, drawRules: this.#game.drawRules });
    for (const move of moves.slice(goesOn ? played.length : 0)) game.play(move);
    this.#game = game;
    this.#fen = fen;
    this.#isLost = false;
  }

  #answer(question: string | undefined): string {
    if (this.#isLost) {
      this.#complain(LOST);
      return 'none';
    }
    const { turn, result } = this.#game;
    switch (question) {
      case 'p1turn':
        return String(turn === 'p1');
      case 'gameover':
        return String(result !== null);
      case 'result':
        return result ? (result.winner ? `${result.winner}win` : 'draw') : 'none';
      case 'moves':
        return this.#game.legalMoves().join(' ');
      case 'position':
        return this.#game.position;
      default:
        throw new UsageError('query takes p1turn, gameover, result, moves or position.');
    }
  }

  /** Whatever goes wrong, a search ends with `bestmove`. */
  async #go(words: string[], stop: AbortSignal): Promise<void> {
    const { perft, ...limits } = parseGo(words, this.#game.turn, (fault) => this.#complain(fault));
    let move = 'none';
    this.#isSearching = true;
    try {
      if (this.#isLost) throw new UsageError(LOST);
      const game = this.#game;
      if (perft !== undefined)
        this.#send(`nodes ${await this.#engine.perft(game, perft, { signal: stop })}`);
      else if (!game.result) move = await this.#search(game, limits, stop);
    } catch (error) {
      this.#complain(error);
    }
    this.#isSearching = false;
    if (perft === undefined) this.#send(`bestmove ${move}`);
  }

  async #search(game: Game, limits: Go, stop: AbortSignal): Promise<string> {
    const signal = isEndless(limits) ? AbortSignal.any([stop, this.#inputEnded.signal]) : stop;
    const onProgress = (progress: SearchResult): void => this.#send(infoLine(progress));
    // A `stop` that overtakes its search still gets a move.
    const result = await this.#engine
      .search(game, { ...limits, signal, onProgress })
      .catch((error: unknown) => {
        if (!signal.aborted) throw error;
        return this.#engine.search(game, { depth: 1 });
      });
    if (isEndless(limits) && !signal.aborted) await once(signal, 'abort');
    onProgress(result);
    return result.move;
  }
}
