import { css } from 'lit';

/** Buttons, fields and folds. */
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
  button {
    border: 0;
    background: none;
    font: inherit;
    color: inherit;
    cursor: pointer;
  }
  input,
  progress {
    accent-color: var(--accent);
  }
  .buttons,
  .fields {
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
  .field input,
  input[type='text'] {
    font: inherit;
    color: inherit;
    min-block-size: 38px;
    min-inline-size: 0;
    padding: 6px 10px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--background);
  }
  .control {
    display: inline-flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    cursor: pointer;
    text-align: center;
    overflow-wrap: anywhere;
    touch-action: manipulation;
  }
  .icon {
    flex: none;
    inline-size: 20px;
    block-size: 20px;
  }
  .control.quiet,
  .toolbar .control {
    border-color: transparent;
    background: none;
  }
  .toolbar {
    display: flex;
    flex-wrap: wrap;
    border-radius: 10px;
    background: var(--raised);
  }
  .toolbar .control {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 1px;
    min-inline-size: 44px;
    padding: 5px 3px 4px;
    font-size: 11.5px;
    line-height: 1.2;
    hyphens: auto;
  }
  /* A study's nine buttons share one row, also on a small phone. */
  .toolbar.single .control {
    min-inline-size: 26px;
    padding-inline: 1px;
  }
  @media (hover: hover) {
    .control:not(.primary, [aria-disabled='true']):hover {
      background: var(--hover);
    }
  }
  .control.primary {
    background: var(--accent);
    border-color: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  @media (forced-colors: active) {
    .control.primary {
      background: ButtonFace;
      color: ButtonText;
    }
  }
  .control[aria-disabled='true'] {
    opacity: 0.4;
    cursor: default;
  }
  :is(button, select, textarea, input, summary, [tabindex]):focus-visible,
  label.control:focus-within {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  progress,
  textarea {
    inline-size: 100%;
  }
  textarea {
    resize: vertical;
  }
  .field select {
    inline-size: 100%;
    padding-inline: 4px;
    font-size: 14px;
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
    border: 1px solid var(--alarm);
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
