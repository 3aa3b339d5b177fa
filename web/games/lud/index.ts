// A game as a description for Ludii, the general game system of the Digital Ludeme Project.
import { formatMessage } from '../../locales/message.js';
import { checkOption } from '../checks.js';
import { lookOf } from '../look.js';
import { type ResolvedGame, resolveGame } from '../resolve.js';
import { type GameSpec, PLAYERS, type Ruleset } from '../ruleset.js';
import { drawRulesOf, rulesOf, sideName } from '../wording.js';
import type { Description } from './family.js';
import { describeGrid } from './grid.js';
import { describeMill } from './mill.js';
import { describeTafl } from './tafl.js';
import { indented, list, quoted } from './text.js';
import { describeTurn } from './turn.js';

export interface LudOptions {
  /** Whether repetition and 100 turns without progress end the game. They do by default. */
  readonly drawRules?: boolean | undefined;
}

/** The text of a `.lud` file, in which Ludii plays by the same rules. */
export function formatLud(game: GameSpec, options: LudOptions = {}): string {
  const resolved = resolveGame(game);
  const { ruleset } = resolved;
  const { drawRules: given = true } = checkOption.fields('options', options, ['drawRules']);
  const drawRules = checkOption.flag('drawRules', given);
  const family = describeFamily(ruleset);
  const turn = describeTurn(ruleset, family, drawRules);
  const defines = [...family.defines, ...turn.defines].filter(Boolean).join('\n\n');
  const endings = turn.endings.map((each) => each && `(if ${each[0]} (result ${each[1]}))`);
  const description = `(game ${nameOf(ruleset, defines)} (players 2)
    (equipment ${list(family.equipment)})
    (rules (start ${list([...family.start, ...turn.start])}) (play ${turn.play}) (end ${list(endings)})))`;
  const parts = [
    '// Written by Boardlore from the rules that it plays, for Ludii 1.3.13.',
    defines,
    indented(description),
    indented(metadataOf(resolved, family, drawRules)),
  ];
  return `${parts.join('\n\n')}\n`;
}

function describeFamily(ruleset: Ruleset): Description {
  if (ruleset.family === 'tafl') return describeTafl(ruleset);
  return ruleset.family === 'mill' ? describeMill(ruleset) : describeGrid(ruleset);
}

/** Ludii expands any string that names a definition, one of ours or of its own, such as `StepMove`. */
function nameOf({ name }: Ruleset, defines: string): string {
  const mayBeDefined =
    defines.includes(`"${name}"`) || /^(?:\w+[A-Z]\w*|Checkmate|\s*)$/.test(name);
  return quoted(mayBeDefined ? `${name} (Boardlore)`.trim() : name);
}

function metadataOf(
  { ruleset, info }: ResolvedGame,
  { graphics, roles }: Description,
  drawRules: boolean,
): string {
  const rules = [...rulesOf(ruleset), ...(drawRules ? [drawRulesOf(ruleset)] : [])];
  const facts = [
    info && `(description ${quoted(info.history)})`,
    `(rules ${quoted(rules.map((rule) => formatMessage(rule)).join(' '))})`,
    info && `(source ${quoted(info.source)})`,
    info && `(origin ${quoted(info.origin)})`,
    '(version "1.3.13")',
  ];
  const players = PLAYERS.flatMap((player) => [
    `(player Colour ${roles[player]} (colour ${lookOf(ruleset).tones[player] === 'light' ? 'White' : 'DarkGrey'}))`,
    `(player Name ${roles[player]} ${quoted(formatMessage(sideName(player, ruleset)))})`,
  ]);
  return `(metadata (info ${list(facts)}) (graphics ${list([...players, ...graphics])}))`;
}
