import { css } from 'lit';

export const explorerStyles = css`
  .explorer {
    font-size: 14px;
  }
  .explorer > summary {
    font-size: 15px;
  }
  .explorer.stack,
  .explorer > .stack {
    gap: 4px;
    padding-block-end: 6px;
  }
  .explorer input {
    inline-size: 100%;
    min-block-size: 34px;
    padding: 4px 8px;
  }
  .explorer select,
  .explorer .small .control {
    min-block-size: 34px;
  }
  .explorer .small .control {
    padding: 2px 6px;
    font-size: 13px;
  }
  .source {
    display: flex;
    align-items: end;
    gap: 6px;
  }
  .filters {
    border: 0;
    padding: 0;
  }
  .filters summary {
    font-weight: 400;
    color: var(--muted);
  }
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 130px), 1fr));
    gap: 6px;
  }

  .openings {
    inline-size: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .openings :is(th, td) {
    padding: 0 4px;
    text-align: end;
    white-space: nowrap;
  }
  .openings thead th {
    padding-block: 4px 2px;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
  .openings th:is(:first-child, :nth-child(3)) {
    text-align: start;
  }
  .openings .wide {
    inline-size: 100%;
  }
  .openings .score {
    min-inline-size: 52px;
  }
  .openings tbody tr {
    cursor: pointer;
  }
  :is(.openings, .games) button {
    min-block-size: 28px;
    padding: 0;
  }
  .results {
    display: flex;
    overflow: hidden;
    border: 1px solid var(--border);
    border-radius: 4px;
    font-size: 11px;
    line-height: 16px;
    text-align: center;
    forced-color-adjust: none;
  }
  .results > * {
    min-inline-size: 0;
    block-size: 16px;
    overflow: hidden;
  }
  .by-light {
    background: #fffaf0;
    color: #2b2119;
  }
  .by-nobody {
    background: #b3a996;
    color: #1a1410;
  }
  .by-dark {
    background: #35302e;
    color: #fffaf0;
  }

  .tabs .control[aria-pressed='true'] {
    background: var(--raised);
    font-weight: 600;
  }
  .games {
    max-block-size: 300px;
    padding: 0;
    overflow: auto;
    list-style: none;
  }
  .games button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    gap: 0 8px;
    inline-size: 100%;
    padding: 3px 6px;
    border-radius: 5px;
    text-align: start;
  }
  .games button > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .games small {
    grid-column: 1 / -1;
    color: var(--muted);
  }
  .games .fault-text {
    white-space: normal;
  }
  .games [aria-current='true'] {
    background: var(--raised);
    box-shadow: inset 3px 0 var(--accent);
  }
  @media (hover: hover) {
    .openings tbody tr:hover,
    .games button:hover {
      background: var(--hover);
    }
  }
`;
