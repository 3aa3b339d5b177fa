import { css } from 'lit';

export const reviewStyles = css`
  /* On a phone the board and the whole verdict must fit one screen, so its buttons keep to one row. */
  @container (max-width: 420px) {
    .verdict .buttons > .show-line {
      flex: none;
    }
    .show-line span {
      position: absolute;
      inline-size: 1px;
      block-size: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
  .inaccuracy {
    --fault: var(--muted);
    --dot: #4f9be8;
  }
  .mistake {
    --fault: var(--caution);
    --dot: #f0a020;
  }
  .blunder {
    --fault: var(--alarm);
    --dot: #e0382a;
  }
  .move:is(.mistake, .blunder) {
    color: var(--fault);
  }

  .verdict {
    display: grid;
    gap: 4px;
    padding: 0 8px 8px;
    border-inline-start: 3px solid var(--dot, transparent);
    border-radius: 10px;
    background: var(--raised);
    font-size: 14px;
    line-height: 1.3;
  }
  .verdict .heading {
    margin-inline: -8px;
    gap: 0;
    text-align: center;
  }
  .verdict:is(.mistake, .blunder) .heading strong {
    color: var(--fault);
  }
  .accuracy {
    display: grid;
    grid-template-columns: 1fr 1fr;
    text-align: center;
  }
  .accuracy strong {
    display: block;
    font: 700 24px/1.1 var(--serif);
  }
  .faults {
    max-block-size: 260px;
    overflow: auto;
  }
  .variant.fault {
    margin-block-end: 4px;
    padding-inline-start: 8px;
    border-inline-start: 3px solid var(--dot);
    white-space: normal;
  }
  .fault strong {
    display: block;
  }
  .fault[aria-current='true'] {
    background: var(--raised);
  }

  .graph {
    border-radius: 6px;
    cursor: pointer;
    text-align: center;
    touch-action: pan-y;
    user-select: none;
  }
  .graph svg {
    display: block;
    forced-color-adjust: none;
  }
  .graph .unknown {
    fill: var(--raised);
  }
  .graph .lower {
    fill: var(--first);
  }
  .graph .upper {
    fill: var(--second);
  }
  .graph :is(.level, .border, .curve, .cursor) {
    fill: none;
    stroke: #8f857a;
    stroke-linejoin: round;
  }
  .graph .level {
    stroke-opacity: 0.3;
  }
  .graph .even {
    stroke-opacity: 0.9;
    stroke-dasharray: 3 3;
  }
  .graph .curve {
    stroke: #c98a45;
    stroke-width: 1.5;
  }
  .graph .cursor {
    stroke: #2f7de1;
    stroke-width: 2;
  }
  .graph circle {
    fill: var(--dot);
    stroke: #fff;
  }
  .graph text {
    fill: var(--muted);
    font-size: 10px;
    text-anchor: middle;
  }
  @media (forced-colors: active) {
    .graph text {
      fill: CanvasText;
    }
  }
`;
