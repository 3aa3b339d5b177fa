// The fields of the Embed page. Each shows the design's value, whatever the browser remembers.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { PACKS } from '../../locales/packs.js';
import { queryFor } from '../address.js';
import { WITH_PUZZLES } from '../curriculum.js';
import { messageOf } from '../english.js';
import { gamePicker } from '../game-picker.js';
import { valueOf } from '../site.js';
import { tick } from '../tick.js';
import type { Builder } from './builder.js';
import {
  type Delivery,
  type Design,
  type FlagName,
  type Kind,
  PARTS,
  type TextName,
  fieldsOf,
  turnTo,
} from './design.js';
import { toDataUrl } from './files.js';
import { FILES, sibling } from './snippet.js';

type Options = readonly (readonly [value: string, text: string])[];
interface Field {
  readonly label: string;
  readonly options?: Options;
  readonly example?: string;
}

const KINDS: Record<Kind, [string, string]> = {
  game: ['A game', 'against the computer, or for two'],
  diagram: ['A diagram', 'one position, with arrows'],
  replay: ['A replay', 'a game to step through'],
  lesson: ['A lesson', 'teaches the game by playing'],
  puzzle: ['A puzzle', 'find the winning move'],
};
const DELIVERIES: Record<Delivery, [string, string]> = {
  script: ['A script', 'if you can paste HTML'],
  iframe: ['An iframe', 'if scripts are not allowed'],
  single: ['The one-file script', 'if you can upload only one file'],
  file: ['A page to download', 'works from disk, offline'],
};

export const FIELDS: Record<TextName, Field> = {
  computer: {
    label: 'The computer plays',
    options: Object.entries({
      p2: 'The second player',
      p1: 'The first player',
      none: 'Neither side',
      both: 'Both sides',
    }),
  },
  level: {
    label: 'Level',
    options: Array.from({ length: 10 }, (_, index) => [`${index + 1}`, `${index + 1}`]),
  },
  clock: { label: 'Clock', example: 'none, or as in 5+3' },
  position: { label: 'Start position', example: 'the usual one' },
  moves: { label: 'Moves already played', example: 'none' },
  marks: { label: 'Rings and arrows', example: 'as in d2 red:a1-a4' },
  src: { label: 'Address of your file', example: 'https://…' },
  'src-game': { label: 'Which game of the file', example: '1' },
  at: { label: 'Open after turn', example: '0' },
  autoplay: { label: 'Autoplay, in seconds', example: 'off' },
  lesson: {
    label: 'Which lesson',
    options: Object.entries({ '': 'The rules', strategy: 'Strategy' }),
  },
  puzzle: { label: 'Which puzzle', example: 'daily, or a number' },
  'idle-reset': { label: 'Idle reset, in seconds', example: 'never' },
  theme: {
    label: 'Theme',
    options: Object.entries({
      '': 'Automatic',
      light: 'Light',
      dark: 'Dark',
      birch: 'Birch',
      felt: 'Red felt',
      slate: 'Slate',
      ink: 'Black and white',
    }),
  },
  lang: {
    label: 'Language of the board',
    options: [
      ['', 'As the page'],
      ['en', 'English'],
      ...Array.from(PACKS, ([code, { name }]) => [code, name] as const),
    ],
  },
  address: { label: 'Address of the script' },
  width: { label: 'Width in pixels', example: 'all of the column' },
  height: { label: 'Height in pixels' },
  'image-board': { label: 'Picture of the board' },
  'image-points': { label: 'Corners, in per cent', example: 'drag them above' },
  'image-p1': { label: 'The first player’s piece' },
  'image-p2': { label: 'The second player’s piece' },
  'image-king': { label: 'The king' },
  'name-p1': { label: 'The first player’s name' },
  'name-p2': { label: 'The second player’s name' },
  'piece-names': { label: 'Your words for ours', example: 'as in king=khan' },
  history: { label: 'Your account of the game', example: 'ours' },
};
export const FLAGS: Record<FlagName, string> = {
  flipped: 'Flipped',
  sound: 'Sound',
  fill: 'Fill the screen, as in a kiosk',
  'no-draw-rules': 'No modern draw rules',
  remembers: 'Remember it after a reload',
  'no-lines': 'Draw no lines over the picture',
};

const isFlag = (name: string): name is FlagName => name in FLAGS;

export function renderField(builder: Builder, name: TextName, label = FIELDS[name].label): unknown {
  const { options, example } = FIELDS[name];
  const { [name]: value, kind, record, delivery } = builder.design;
  const change = (event: Event): void => builder.change({ [name]: valueOf(event) }, !options);
  // Typed moves have no room for the comments and variations that were made on the board.
  const isOnBoard = kind === 'replay' && record !== '' && (name === 'moves' || name === 'position');
  // A frame and a file have no page whose language they could follow.
  const isAlone = name === 'lang' && (delivery === 'iframe' || delivery === 'file');
  const control = options
    ? html`<select id=${name} @change=${change}>
        ${options.map(([each, text]) => html`<option value=${each} .selected=${live(each === value)}>${isAlone && !each ? 'Not set: English' : text}</option>`)}
      </select>`
    : html`<input
        id=${name}
        spellcheck="false"
        autocapitalize="off"
        placeholder=${example ?? nothing}
        ?disabled=${isOnBoard}
        title=${isOnBoard ? 'Change this on the board, which keeps your comments.' : nothing}
        .value=${live(value)}
        @input=${change}
      />`;
  return html`<div class="field"><label for=${name}>${label}</label>${control}</div>`;
}

function cards<T extends string>(
  legend: string,
  choices: Record<T, [string, string]>,
  value: T,
  choose: (value: T) => void,
): TemplateResult {
  const card = (each: T): TemplateResult =>
    html`<label>
      <input
        type="radio"
        name=${legend}
        .checked=${live(each === value)}
        @change=${() => choose(each)}
      />
      <span
        ><strong>${choices[each][0]}</strong> <span class="muted">${choices[each][1]}</span></span
      >
    </label>`;
  return html`<fieldset class="cards">
    <legend class="unseen">${legend}</legend>
    ${(Object.keys(choices) as T[]).map(card)}
  </fieldset>`;
}

function renderSource(builder: Builder): unknown {
  const { file } = builder.design;
  if (file) {
    return html`<div class="row">
      ${file.name}
      <button type="button" @click=${() => builder.change({ file: undefined })}>
        Remove the file
      </button>
    </div>`;
  }
  const pick = async ({ target }: Event): Promise<void> => {
    const picker = target as HTMLInputElement;
    const chosen = picker.files?.[0];
    try {
      picker.setCustomValidity('');
      if (chosen) builder.change({ file: { name: chosen.name, url: await toDataUrl(chosen) } });
    } catch (error) {
      picker.setCustomValidity(messageOf(error));
      picker.reportValidity();
    }
  };
  return html`${renderField(builder, 'src')}
    <label class="field">Or a file of your own <input type="file" @change=${pick} /></label>`;
}

/** How an author comes by a lesson or a puzzle of their own. */
function renderAdvice({ kind, game }: Design): unknown {
  if (kind !== 'lesson' && kind !== 'puzzle') return nothing;
  const study = html`<a href="analysis.html${queryFor(game)}" target="_blank">the Study page</a>`;
  const lacksOurs = kind === 'puzzle' && !WITH_PUZZLES.some((id) => id === game);
  return html`<p class="muted">
    ${lacksOurs ? 'We have no puzzles for this game.' : ''} To write your own, open ${study}.
    ${kind === 'puzzle' ? 'Set up the position, and play the solution.' : 'Type the task as a comment, play the right move, and type the answer to it.'}
    Press Download under “Open and share”, and choose that file here.
  </p>`;
}

/** The board names an attribute, which the author knows by its field's label. */
export function withLabel(objection: string): string {
  return objection.replace(/^([\w-]+): /, (whole, name: string) =>
    name in FIELDS ? `“${FIELDS[name as TextName].label}”: ` : whole,
  );
}

export function renderContent(builder: Builder): TemplateResult {
  const { design } = builder;
  const { kind, game, parts } = design;
  const fields = fieldsOf(design);
  const change = (changes: Partial<Design>): void => builder.change(changes);
  const togglePart = (part: string): void =>
    change({
      parts: parts.includes(part) ? parts.filter((each) => each !== part) : [...parts, part],
    });
  const chooseKind = (chosen: Kind): void => change(turnTo(design, game, chosen));
  return html`${cards('What to show', KINDS, kind, chooseKind)} ${renderAdvice(design)}
    <div class="form">
      <div class="field">
        Game
        ${gamePicker({ value: typeof game === 'string' ? game : undefined, onPick: (id) => change(turnTo(design, id, kind)) })}
      </div>
      ${fields.map((name) => (isFlag(name) ? nothing : name === 'src' ? renderSource(builder) : renderField(builder, name)))}
      <fieldset>
        <legend>Options</legend>
        ${fields.filter(isFlag).map((name) => tick(FLAGS[name], design[name], () => change({ [name]: !design[name] })))}
      </fieldset>
    </div>
    <details>
      <summary>Parts to show</summary>
      <div class="ticks">
        ${Object.entries(PARTS).map(([part, label]) => tick(label, parts.includes(part), () => togglePart(part)))}
      </div>
    </details>`;
}

export function renderDelivery(builder: Builder): TemplateResult {
  const { delivery, address } = builder.design;
  const choose = (chosen: Delivery): void =>
    builder.change({ delivery: chosen, address: sibling(address, FILES[chosen]) });
  const fields =
    delivery === 'iframe'
      ? [
          renderField(builder, 'address', 'Address of frame.html'),
          renderField(builder, 'width'),
          renderField(builder, 'height'),
        ]
      : [renderField(builder, 'address')];
  return html`${cards('How to deliver it', DELIVERIES, delivery, choose)}
    <div class="form delivery">${delivery === 'file' ? nothing : fields}</div>`;
}
