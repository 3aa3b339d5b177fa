import { css } from 'lit';

/** Buttons, fields and folds, shared with the study panels. */
export const controlStyles = css`
  *,
  *::before,
  *::after {
    box-sizing: border-box;
  }
  [hidden] {
    display: none !important;
  }
  p,
  ul,
  ol {
    margin: 0;
  }
  .buttons {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  .buttons > * {
    flex: 1 1 auto;
  }
  .control,
  select,
  textarea,
  input[type='number'] {
    font: inherit;
    color: inherit;
    min-block-size: 38px;
    min-inline-size: 0;
    padding: 6px 10px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--raised);
  }
  .control {
    cursor: pointer;
    text-align: center;
    touch-action: manipulation;
  }
  .control:hover {
    border-color: var(--accent);
  }
  .control.primary {
    background: var(--accent);
    border-color: var(--accent);
    color: var(--background);
    font-weight: 600;
  }
  @media (forced-colors: active) {
    .control.primary {
      background: ButtonFace;
      color: ButtonText;
    }
  }
  .control[aria-disabled='true'] {
    opacity: 0.45;
    cursor: default;
    border-color: var(--border);
  }
  :is(button, select, textarea, input, summary, [tabindex]):focus-visible,
  label.control:has(:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  textarea {
    inline-size: 100%;
    resize: vertical;
  }
  .fields {
    display: flex;
    gap: 8px;
  }
  .field {
    display: grid;
    gap: 2px;
    flex: 1 1 auto;
    min-inline-size: 0;
  }
  .field > span,
  .muted {
    color: var(--muted);
    font-size: 13px;
  }
  details {
    border-block-start: 1px solid var(--border);
    padding-block-start: 4px;
  }
  summary {
    cursor: pointer;
    font-weight: 600;
    padding-block: 6px;
  }
  .stack {
    display: grid;
    gap: 8px;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
  }
  .problem {
    padding: 8px 10px;
    border: 1px solid light-dark(#a3261b, #ff9d8f);
    border-inline-start-width: 4px;
    border-radius: 8px;
    overflow-wrap: anywhere;
  }
  .unseen {
    position: absolute;
    inline-size: 1px;
    block-size: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
`;
