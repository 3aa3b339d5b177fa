import { css } from 'lit';

export const studyStyles = css`
  :host {
    display: block;
    min-inline-size: 0;
  }
  .moves {
    position: relative;
    block-size: 132px;
    overflow: auto;
    padding: 6px;
    border: 1px solid var(--border);
    border-radius: 8px;
    background: var(--raised);
    overflow-wrap: anywhere;
  }
  .move,
  .variant {
    font: inherit;
    color: inherit;
    border: 0;
    border-radius: 5px;
    background: none;
    cursor: pointer;
  }
  .move {
    padding: 2px 4px;
    font-weight: 600;
    white-space: nowrap;
  }
  .move.variation,
  .number {
    font-weight: 400;
  }
  .move.mistake {
    color: light-dark(#8a5200, #f5c063);
  }
  .move.blunder {
    color: light-dark(#a3261b, #ff9d8f);
  }
  .move:hover,
  .variant:hover {
    background: color-mix(in srgb, var(--text) 10%, transparent);
  }
  .move[aria-current='true'] {
    background: var(--accent);
    color: var(--background);
    outline: 1px solid transparent;
  }
  @media (forced-colors: active) {
    .move[aria-current='true'] {
      background: Canvas;
      color: CanvasText;
      outline: 2px solid Highlight;
    }
  }
  .remark {
    display: inline-block;
    max-inline-size: 14em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    vertical-align: bottom;
    font-size: 13px;
    font-style: italic;
    color: var(--muted);
  }
  .comment {
    white-space: pre-wrap;
  }
  .comment,
  .tags {
    overflow-wrap: anywhere;
  }

  .heading {
    display: flex;
    justify-content: space-between;
    align-items: center;
    gap: 8px;
  }
  .heading label {
    font-weight: 600;
    padding-block: 4px;
    cursor: pointer;
  }
  input,
  progress {
    accent-color: var(--accent);
  }
  progress {
    inline-size: 100%;
  }
  .light {
    --first: #f6eedb;
    --second: #35302e;
  }
  .dark {
    --first: #35302e;
    --second: #f6eedb;
  }
  .bar,
  .graph {
    overflow: hidden;
    border: 1px solid var(--muted);
    border-radius: 6px;
    background: var(--second);
    forced-color-adjust: none;
  }
  .bar > div {
    block-size: 12px;
    background: var(--first);
    transition: width 0.3s;
  }
  @media (prefers-reduced-motion: reduce) {
    .bar > div {
      transition: none;
    }
  }
  .variants {
    block-size: 78px;
  }
  .variant {
    display: block;
    inline-size: 100%;
    padding: 3px 4px;
    font-size: 14px;
    text-align: start;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .variant.fault {
    white-space: normal;
  }
  .faults {
    max-block-size: 160px;
    overflow: auto;
  }

  .graph {
    cursor: pointer;
  }
  .graph svg {
    display: block;
    pointer-events: none;
  }
  .area {
    fill: var(--first);
  }
  .level {
    stroke: #8a8178;
    stroke-dasharray: 3 3;
  }
  .cursor {
    stroke: #2f7de1;
    stroke-width: 2;
  }
  .graph circle {
    fill: #e08a00;
    stroke: #fff;
  }
  .graph circle.blunder {
    fill: #d0281a;
  }
`;
