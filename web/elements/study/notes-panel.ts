// Writing on a record: its comments and marks, and the order of its lines.
import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { ArchiveRestore, ArrowUpToLine, Trash2 } from 'lucide';
import { say } from '../../locales/en/study.js';
import { joinComment, splitComment } from '../../records/annotations.js';
import { MOVE_NAGS, glyphsOf, toggleNag } from '../../records/glyphs.js';
import { type MoveNode, walk } from '../../records/record.js';
import type { Board } from '../extension.js';
import type { MatchView } from '../play/match.js';
import { button } from '../view/controls.js';
import type { Wording } from '../wording.js';

const CHARACTERS_PER_ROW = 40;
const MOST_ROWS = 8;
/** The text as it was typed: a comment that also holds commands is read back without its last space. */
const typed = new WeakMap<MoveNode, { readonly text: string; readonly comment: string }>();

export function renderCommentBox({ text }: Board, match: MatchView): TemplateResult {
  const { node } = match.timeline;
  const parts = splitComment(node.comment);
  const draft = typed.get(node);
  const value = draft?.comment === node.comment ? draft.text : parts.text;
  const rows = value
    .split('\n')
    .reduce((sum, line) => sum + Math.ceil(line.length / CHARACTERS_PER_ROW || 1), 0);
  const write = ({ target }: Event): void => {
    const words = (target as HTMLTextAreaElement).value;
    const comment = joinComment({ ...parts, text: words });
    // A complete command, such as an arrow, is not kept as typed text: it leaves the box and takes effect.
    if (splitComment(words).text === words) typed.set(node, { text: words, comment });
    match.annotate({ comment }, true);
  };
  return html`<textarea
      dir="auto"
      rows=${Math.min(rows, MOST_ROWS)}
      aria-label=${text.comment}
      placeholder=${text.comment}
      .value=${live(value)}
      @input=${write}
    ></textarea
    >${renderMarks(text, match)}`;
}

function renderMarks(text: Wording, match: MatchView): unknown {
  const { node, path } = match.timeline;
  const toggles = Object.entries(MOVE_NAGS).map(([name, nag]) => {
    const label = text.say(say(name as keyof typeof MOVE_NAGS));
    const toggle = (): void => {
      const nags = toggleNag(node.nags, nag);
      if (path.length) match.annotate({ nags: nags.length ? nags : undefined });
    };
    return html`<button
      type="button"
      class="control quiet"
      title=${label}
      aria-label="${glyphsOf([nag])} ${label}"
      aria-disabled=${!path.length}
      aria-pressed=${node.nags?.includes(nag) ?? false}
      @click=${({ detail }: MouseEvent) => detail < 2 && toggle()}
    >
      ${glyphsOf([nag])}
    </button>`;
  });
  return html`<div
    class="buttons small glyphs"
    role="group"
    aria-label=${text.say(say('markMove'))}
  >
    ${toggles}
  </div>`;
}

export function renderLineTools({ text, notices }: Board, match: MatchView): TemplateResult {
  const { timeline, sheet } = match;
  const canEdit = sheet.kind !== 'live' || !match.hasDistantPlayer;
  const canDelete =
    canEdit && (sheet.kind === 'finished' ? !timeline.isOnMainLine : timeline.path.length > 0);
  const canPromote = canEdit && sheet.kind !== 'finished' && !timeline.isOnMainLine;
  const promote = (): void =>
    match.edit((notebook) => notebook.kind === 'study' && notebook.promote());
  const restore = (): void => {
    notices.dismiss('deletion');
    match.edit((notebook) => notebook.restoreDeleted());
  };
  const prune = (): void => {
    const message = say('deleted', { count: 1 + [...walk(timeline.node)].length });
    match.edit((notebook) => notebook.delete());
    notices.show('deletion', { message, offer: { label: say('putBack'), run: restore } });
  };
  return html`<div class="buttons small">
    ${button(text.makeMainLine, promote, { icon: ArrowUpToLine, kind: 'quiet', enabled: canPromote })}
    ${button(text.deleteFromHere, prune, { icon: Trash2, kind: 'quiet', enabled: canDelete, once: true })}
    ${canEdit && timeline.deleted.length ? button(text.say(say('restoreDeleted')), restore, { icon: ArchiveRestore, kind: 'quiet' }) : nothing}
  </div>`;
}
