import { css } from 'lit';

export const studyStyles = css`
  .variant:hover {
    background: var(--hover);
  }
  .small .control {
    min-block-size: 30px;
    padding-block: 2px;
    font-size: 13px;
  }
  .small .icon {
    inline-size: 16px;
  }
  .glyphs {
    gap: 2px;
    margin-block-start: -6px;
  }
  .glyphs .control {
    min-block-size: 26px;
    padding: 0;
    font-weight: 700;
  }
  .glyphs .control[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--raised);
  }
  .note {
    padding-inline-start: 8px;
    border-inline-start: 3px solid var(--caution);
    overflow-wrap: anywhere;
  }
  .analysis {
    gap: 4px;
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
  .light {
    --first: #e6cf9d;
    --second: #35302e;
  }
  .dark {
    --first: #35302e;
    --second: #e6cf9d;
  }
  .bar {
    position: relative;
    overflow: hidden;
    border: 1px solid var(--muted);
    border-radius: 6px;
    background: var(--second);
    forced-color-adjust: none;
  }
  /* Some of each colour always shows, and a tick marks the middle, so that no bar looks empty. */
  .bar::after {
    content: '';
    position: absolute;
    inset: 0 auto 0 50%;
    border-inline-start: 2px solid #b3170c;
  }
  .bar > div {
    min-inline-size: 3%;
    max-inline-size: 97%;
    block-size: 12px;
    background: var(--first);
    transition: width 0.3s;
  }
  .variants {
    block-size: 78px;
  }
  .variant {
    display: block;
    inline-size: 100%;
    padding: 3px 4px;
    border-radius: 5px;
    font-size: 14px;
    text-align: start;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* On an upright phone the board stays in view while the moves and panels scroll below it. */
  @media (max-aspect-ratio: 2 / 3) and (max-width: 679px) {
    :host(:not([fill])) .game:has([part='study']) {
      display: flex;
      flex-direction: column;
    }
    :host(:not([fill])) .game:has([part='study']) .table {
      position: sticky;
      inset-block-start: 0;
      z-index: 2;
      align-self: center;
      inline-size: min(100%, var(--board-size), 46vh);
      background: var(--background);
    }
    :host(:not([fill])) .panel * {
      scroll-margin-block-start: calc(46vh + 100px);
    }
  }
  @container (min-width: 680px) {
    .panel:has(.analysis) .moves {
      flex-basis: 84px;
    }
  }
`;
