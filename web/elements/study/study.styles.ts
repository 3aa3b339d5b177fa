import { css } from 'lit';

export const studyStyles = css`
  .variant {
    font: inherit;
    color: inherit;
    border: 0;
    border-radius: 5px;
    background: none;
    cursor: pointer;
  }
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
  .bar {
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
  @container (min-width: 680px) {
    .panel:has(.analysis) .moves {
      flex-basis: 220px;
    }
  }
`;
