import { startingPieces } from '../board.js';
import { innerCampSquares } from '../camps.js';
import { taflKind } from '../points.js';
import { type SpecialSquares, TAFL_PIECES, type TaflPiece, type TaflRuleset } from '../ruleset.js';
import { type Description, IN_TURN, PIECES_OF, nothingBut, regionOf, squares } from './family.js';
import { type Part, all, any, define } from './text.js';

const NAMES = { attacker: 'Attacker', defender: 'Defender', king: 'King' } as const;
const WALLS = [
  ['Bottom', 'N'],
  ['Top', 'S'],
  ['Left', 'E'],
  ['Right', 'W'],
] as const;

const isIn = (site: string, names: readonly string[]): Part =>
  names.length > 0 && `(is In ${site} ${regionOf(names)})`;
const not = (condition: Part): Part => condition && `(not ${condition})`;
const isA = (kind: TaflPiece, site: string): string => `("Is${NAMES[kind]}" ${site})`;
const against = (kind: TaflPiece, site: string): string => `("Against${NAMES[kind]}" ${site})`;
const onEdge = (site: string): string => `(is In ${site} (sites Outer))`;
const touchesEdge = (region: string): string =>
  `(< 0 (count Sites in:(intersection (sites Outer) ${region})))`;

function sandwich(length: string, victim: string, effect: string, beyond: string): string {
  return `(custodial (from (last To)) Orthogonal (between ${length} if:${victim} (apply ${effect})) (to if:${beyond}))`;
}

export function describeTafl(ruleset: TaflRuleset): Description {
  const {
    size,
    start: _start,
    first,
    escape,
    kingStrength: _kingStrength,
    kingArms,
    throne,
    corners,
    camps,
    shieldwall,
    exitFort,
    encirclement,
    linnaeanCapture: _linnaeanCapture,
    ...rest
  } = ruleset;
  nothingBut(rest);
  const roles = first === 'p1' ? IN_TURN : { p1: 'P2', p2: 'P1' };
  const pieceOf = (kind: TaflPiece): string =>
    `${kind === 'king' ? 'Jarl' : 'Thrall'}${roles[kind === 'attacker' ? 'p1' : 'p2'].slice(1)}`;
  const pieces = [...startingPieces(ruleset)];
  const kingStrikes = kingArms === 'armed' || kingArms === 'hammer';
  const kingBacks = kingArms === 'armed' || kingArms === 'anvil';
  const takesDefenders = `(then ${all(captureDefenders(ruleset), captureKing(ruleset))})`;
  const takesAttackers = `(then ${sandwich('(max 1)', isA('attacker', '(between)'), '(remove (between))', against('attacker', '(to)'))})`;
  const walls = all(...WALLS.map(([edge, inward]) => `("Shieldwall" ${edge} ${inward})`));
  const afterMove = kingStrikes ? walls : `(if (!= (last To) "KingSite") ${walls})`;

  return {
    defines: [
      `// ${roles.p1} leads the attackers, and ${roles.p2} the defenders.`,
      encirclement && PIECES_OF,
      define('KingSite', 'Where the king stands.', `(where (id "${pieceOf('king')}"))`),
      ...TAFL_PIECES.map((kind) =>
        define(
          `Is${NAMES[kind]}`,
          `Whether a square holds ${kind === 'king' ? 'the' : kind === 'attacker' ? 'an' : 'a'} ${kind}.`,
          `(= (what at:#1) (id "${pieceOf(kind)}"))`,
        ),
      ),
      define(
        'Captor',
        "Whether a square holds a piece of the mover's that others capture against.",
        all('(is Friend (who at:#1))', !kingBacks && '(!= #1 "KingSite")'),
      ),
      ...TAFL_PIECES.map((kind) => defineHostility(ruleset, kind)),
      shieldwall !== 'none' && defineShieldwall(ruleset),
      ...(exitFort ? defineFort(ruleset) : []),
      encirclement &&
        define(
          'Free',
          'The squares that some sites reach without crossing an attacker.',
          `(sites Group from:#1 Orthogonal if:(not ${isA('attacker', '(to)')}))`,
        ),
    ],
    equipment: [
      `(board (square ${size}))`,
      `(piece "Thrall" ${roles.p1} ${slide(ruleset, 'attacker', takesDefenders)})`,
      `(piece "Thrall" ${roles.p2} ${slide(ruleset, 'defender', takesAttackers)})`,
      `(piece "Jarl" ${roles.p2} ${slide(ruleset, 'king', kingStrikes ? takesAttackers : '')})`,
    ],
    start: TAFL_PIECES.map((kind) => {
      const held = pieces.flatMap(([name, piece]) => (taflKind(piece) === kind ? name : []));
      return held.length > 0 && `(place "${pieceOf(kind)}" ${squares(held)})`;
    }),
    moves: `(forEach Piece ${shieldwall === 'none' ? '' : `(then ${afterMove})`})`,
    endings: [
      [
        `(is In "KingSite" ${escape === 'edge' ? '(sites Outer)' : regionOf(corners.squares)})`,
        `${roles.p2} Win`,
      ],
      [`(is Triggered "KingTaken" ${roles.p1})`, `${roles.p1} Win`],
      exitFort && [`(and (is Mover ${roles.p2}) "ExitFort")`, 'Mover Win'],
      // The king's own path to the edge is tested first: it is cheaper, and usually rules
      // encirclement out.
      encirclement && [
        all(
          `(is Mover ${roles.p1})`,
          not(touchesEdge('("Free" (sites {"KingSite"}))')),
          not(touchesEdge(`("Free" ("PiecesOf" ${roles.p2}))`)),
        ),
        'Mover Win',
      ],
    ],
    graphics: [
      ...[throne.squares, corners.squares].map(
        (names) => names.length > 0 && `(region Colour ${regionOf(names)} (colour Gold))`,
      ),
      camps.length > 0 && `(region Colour ${regionOf(camps)} (colour LightGrey))`,
    ],
    roles,
  };
}

/** The squares of the throne and the corners whose rules pass `test`. */
function specialSquares(
  { throne, corners }: TaflRuleset,
  test: (area: SpecialSquares) => boolean,
): string[] {
  return [throne, corners].flatMap((area) => (test(area) ? area.squares : []));
}

function slide(ruleset: TaflRuleset, kind: TaflPiece, consequence: string, from = ''): string {
  const { camps } = ruleset;
  const walls = specialSquares(ruleset, ({ cross }) => !cross.includes(kind));
  const noStops = specialSquares(ruleset, ({ stop }) => !stop.includes(kind));
  const staysInCamp = `(all Sites (sites Between from:(from) fromIncluded:True to:(to)) if:${isIn('(site)', camps)})`;
  const entersCamp =
    camps.length > 0 && all(isIn('(to)', camps), kind === 'attacker' && not(staysInCamp));
  const isOpen = ['(is Empty (to))', not(entersCamp)];
  // `between` says where a slide goes on, and `to` where it stops short. Both see the square as `(to)`.
  const lastStops = walls.filter((square) => !noStops.includes(square));
  const mayStop = not(isIn('(to)', noStops));
  return `(move Slide ${from} Orthogonal
    (between if:${all(...isOpen, not(isIn('(to)', walls)))})
    ${lastStops.length || mayStop ? `(to if:${lastStops.length ? all(...isOpen, isIn('(to)', lastStops)) : 'False'} ${mayStop ? `(apply if:${mayStop})` : ''})` : ''}
    ${consequence})`;
}

function defineHostility(ruleset: TaflRuleset, kind: TaflPiece): string {
  const spared = kind === 'attacker' ? innerCampSquares(ruleset) : [];
  const whenEmpty = specialSquares(ruleset, (area) => area.hostileWhenEmpty.includes(kind));
  const whenHeld = specialSquares(ruleset, (area) => area.hostileWhenOccupied.includes(kind));
  const only = (names: string[], others: string[], state: string): Part => {
    const isThere = isIn(
      '#1',
      names.filter((name) => !others.includes(name)),
    );
    return isThere && all(isThere, `(is ${state} #1)`);
  };
  const always = [
    ...whenEmpty.filter((name) => whenHeld.includes(name)),
    ...ruleset.camps.filter((name) => !spared.includes(name)),
  ];
  return define(
    `Against${NAMES[kind]}`,
    `Whether a square counts against the ${kind} in a capture.`,
    any(
      '("Captor" #1)',
      isIn('#1', always),
      only(whenEmpty, whenHeld, 'Empty'),
      only(whenHeld, whenEmpty, 'Occupied'),
    ),
  );
}

function captureDefenders({ linnaeanCapture, throne }: TaflRuleset): string {
  const onThrone = linnaeanCapture && isIn('(to)', throne.squares);
  const besiegers = `(count Sites in:(forEach (sites Around "KingSite" Orthogonal) if:${isA('attacker', '(site)')}))`;
  const besiegedKing = onThrone && all(isA('king', '(to)'), onThrone, `(= 3 ${besiegers})`);
  return sandwich(
    '(max 1)',
    isA('defender', '(between)'),
    '(remove (between))',
    any(against('defender', '(to)'), besiegedKing),
  );
}

function captureKing({ kingStrength, throne }: TaflRuleset): string {
  const taken = '(trigger "KingTaken" Mover)';
  const around = '(sites Around "KingSite" Orthogonal)';
  const byTwo = sandwich('(max 1)', isA('king', '(between)'), taken, against('king', '(to)'));
  const byAll = `(if ${all(
    `(is In (last To) ${around})`,
    kingStrength !== 'surrounded' && not(onEdge('"KingSite"')),
    `(all Sites ${around} if:${against('king', '(site)')})`,
  )} ${taken})`;
  if (kingStrength !== 'strong-near-throne') return kingStrength === 'weak' ? byTwo : byAll;
  if (!throne.squares.length) return byTwo;
  const nearThrone = `(sites Around ${regionOf(throne.squares)} Orthogonal includeSelf:True)`;
  return `(if (is In "KingSite" ${nearThrone}) ${byAll} ${byTwo})`;
}

function defineShieldwall({ size, shieldwall, corners }: TaflRuleset): string {
  const isEnemy = (site: string): string => `(is Enemy (who at:${site}))`;
  const atCorner = shieldwall === 'strong' && isIn('(to)', corners.squares);
  return define(
    'Shieldwall',
    'Captures a row along the edge #1, from which #2 leads inwards.',
    sandwich(
      `(range 2 ${size})`,
      all('(is In (between) (sites #1))', isEnemy('(between)'), '("Captor" (ahead (between) #2))'),
      '(if (!= (between) "KingSite") (remove (between)))',
      any('("Captor" (to))', atCorner && all(atCorner, not(isEnemy('(to)')))),
    ),
  );
}

function defineFort(ruleset: TaflRuleset): string[] {
  const { throne, camps } = ruleset;
  const shelters = (way: string): string => `("Shelters" (ahead (site) ${way}))`;
  return [
    define(
      'Fort',
      'The king, and the empty squares that are joined to it.',
      '(sites Group at:"KingSite" Orthogonal if:(or (= (to) "KingSite") (is Empty (to))))',
    ),
    define(
      'Shelters',
      "Whether a square keeps attackers from one side of a fort's wall. At the edge, `ahead` stays on the wall.",
      any(
        '(is Friend (who at:#1))',
        all('(is In #1 "Fort")', not(isIn('#1', [...throne.squares, ...camps]))),
      ),
    ),
    define(
      'ExitFort',
      'The king is on the edge, can move, and is walled off by defenders that cannot be captured.',
      all(
        onEdge('"KingSite"'),
        `(can Move ${slide(ruleset, 'king', '', '(from "KingSite")')})`,
        `(all Sites (sites Around "Fort" Orthogonal) if:${all(isA('defender', '(site)'), any(shelters('N'), shelters('S')), any(shelters('E'), shelters('W')))})`,
      ),
    ),
  ];
}
