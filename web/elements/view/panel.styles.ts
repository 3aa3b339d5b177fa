import { css } from 'lit';

export const panelStyles = css`
  .title {
    display: flex;
    align-items: baseline;
    gap: 0 10px;
    flex-wrap: wrap;
  }
  .title strong {
    font: 700 20px/1.3 var(--serif);
    overflow-wrap: anywhere;
  }
  .goal {
    font-size: 13px;
    line-height: 1.25;
    color: var(--muted);
  }

  .status {
    display: flex;
    align-items: center;
    gap: 8px;
    min-block-size: 36px;
    padding-inline: 4px;
    font-weight: 600;
    line-height: 1.2;
  }
  .status.over {
    color: var(--accent);
  }
  .headline {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  .headline .status {
    flex: 1;
  }
  .spinner {
    flex: none;
    inline-size: 16px;
    block-size: 16px;
    border: 2px solid var(--border);
    border-block-start-color: var(--accent);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }

  .player {
    display: flex;
    align-items: center;
    gap: 8px;
    block-size: 40px;
    padding-inline: 4px;
  }
  .player .who {
    flex: 0 1 auto;
    min-inline-size: 0;
    margin-inline-end: auto;
    line-height: 1.15;
  }
  .player .who > * {
    display: block;
    overflow: hidden;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .player .badge {
    flex: none;
    inline-size: 28px;
    border-radius: 50%;
  }
  .player.to-move .badge {
    outline: 2px solid var(--accent);
    outline-offset: 1px;
  }
  .pile {
    display: grid;
    justify-items: end;
    flex: 0 1 auto;
    min-inline-size: min-content;
    line-height: 1.15;
    white-space: nowrap;
  }
  .pile svg {
    block-size: 16px;
    max-inline-size: 100%;
  }
  .player svg .dark .body {
    stroke: var(--outline);
    stroke-width: 5;
  }
  .spare {
    display: none;
  }
  @media (max-height: 480px) {
    .spare {
      display: block;
    }
  }
  .clock {
    flex: none;
    min-inline-size: 70px;
    padding: 0 8px;
    border: 1px solid transparent;
    border-radius: 7px;
    background: var(--raised);
    font-size: 20px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  .clock.running {
    background: var(--text);
    color: var(--paper);
  }
  .clock.low {
    background: var(--alarm);
    color: var(--paper);
  }

  @container (max-width: 340px) {
    .player {
      gap: 4px;
    }
    .pile .muted {
      font-size: 11px;
    }
    .clock {
      min-inline-size: 0;
      padding: 0 4px;
      font-size: 15px;
    }
  }

  .moves {
    flex: 1 0 118px;
    display: grid;
    grid-template-columns: auto 1fr 1fr;
    align-content: start;
    position: relative;
    contain: size;
    overflow: auto;
    border-block: 1px solid var(--border);
    font-size: 14px;
  }
  .moves > .number {
    grid-column: 1;
    min-inline-size: 38px;
    padding: 3px 8px;
    color: var(--muted);
    background: var(--raised);
    text-align: end;
  }
  .move {
    padding: 3px 10px;
    border-radius: 4px;
    text-align: start;
    white-space: nowrap;
  }
  .moves > .second {
    grid-column: 3;
  }
  .aside {
    grid-column: 1 / -1;
    padding: 3px 8px;
    font-size: 13px;
    color: var(--muted);
    overflow-wrap: anywhere;
  }
  .aside .move {
    padding: 3px 4px;
    color: var(--text);
  }
  .remark,
  .comment {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .history {
    white-space: pre-line;
  }
  .comment {
    padding-inline: 4px;
  }
  .move:hover {
    background: var(--hover);
  }
  .moves .move[aria-current='true'] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
  @media (forced-colors: active) {
    .moves .move[aria-current='true'],
    .clock:is(.running, .low) {
      background: Canvas;
      color: CanvasText;
      outline: 2px solid Highlight;
    }
  }

  .rules {
    font-size: 14px;
  }
  .rules ul {
    padding-inline-start: 20px;
    display: grid;
    gap: 4px;
  }
  @container (min-width: 680px) {
    .title strong {
      font-size: 24px;
    }
    .goal {
      margin-block-start: 2px;
      font-size: 14px;
    }
    .status {
      min-block-size: 42px;
      font-size: 16px;
    }
  }
`;
