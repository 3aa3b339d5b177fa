import { css } from 'lit';

export const frameStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    inline-size: 100%;
    color-scheme: light dark;
  }
  :host([hidden]) {
    display: none;
  }

  /* Inherited styles stop here, but for those that a page must be able to set. */
  .frame {
    all: initial;
    display: block;
    position: relative;
    container-type: inline-size;
    /* Its width in a parent that shrinks to fit. */
    contain-intrinsic-inline-size: 560px;
    visibility: inherit;
    pointer-events: inherit;
    interactivity: inherit;
    color-scheme: inherit;
    font: 15px/1.4 var(--boardlore-font, system-ui, sans-serif);
    color: var(--text);
    --background: var(--boardlore-background, light-dark(#faf6ee, #221e1a));
    --text: var(--boardlore-text, light-dark(#2b2119, #f0e8db));
    --accent: var(--boardlore-accent, light-dark(#8a3d12, #eab06b));
    --highlight: var(--boardlore-highlight, #ffe14d);
    --move: var(--boardlore-target, #1c6b48);
    --danger: var(--boardlore-danger, #b3170c);
    --advice: var(--boardlore-arrow, #1558b8);
    --muted: color-mix(in srgb, var(--text) 74%, var(--background));
    --border: color-mix(in srgb, var(--text) 26%, var(--background));
    --raised: color-mix(in srgb, var(--text) 5%, var(--background));
  }
  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-content: center;
    gap: 12px;
    --board-size: var(--boardlore-board-size, clamp(300px, 100svh - 150px, 660px));
  }
  .game.framed {
    padding: clamp(4px, 1.8cqi, 16px);
    border-radius: 14px;
    background: var(--background);
  }
  .table {
    justify-self: center;
    inline-size: min(100%, var(--board-size));
  }
  .game:not(.framed) .table {
    inline-size: 100%;
  }
  @container (min-width: 680px) {
    .game.sided {
      grid-template-columns: minmax(0, var(--board-size)) minmax(250px, 340px);
      column-gap: 20px;
      grid-template-rows: auto 1fr;
    }
    .game.sided .table {
      grid-row: 1 / span 2;
      position: sticky;
      inset-block-start: 0;
      align-self: start;
    }
    .game.sided .head {
      order: 0;
    }
  }
  @container (max-width: 679px) {
    .head {
      order: -1;
    }
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    gap: 0 10px;
  }
  .title strong {
    font: 700 21px/1.25 var(--boardlore-font, 'Iowan Old Style', Palatino, Georgia, serif);
    overflow-wrap: anywhere;
  }

  /* Two lines are kept free, so that the board never jumps under a finger. */
  .status {
    display: flex;
    align-items: center;
    gap: 10px;
    min-block-size: 56px;
    padding: 6px 12px;
    border: 1px solid var(--border);
    border-radius: 10px;
    background: var(--raised);
  }
  .status.over {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
    font-weight: 600;
  }
  .spinner {
    flex: none;
    inline-size: 18px;
    block-size: 18px;
    border: 3px solid var(--border);
    border-block-start-color: var(--accent);
    border-radius: 50%;
    animation: spin 0.9s linear infinite;
  }
  @keyframes spin {
    to {
      rotate: 1turn;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .spinner {
      animation: none;
    }
  }

  .player {
    display: flex;
    align-items: center;
    gap: 8px;
    block-size: 38px;
    margin-block: 4px;
    padding-inline: 6px;
    border-inline-start: 4px solid var(--background);
  }
  .player.to-move {
    border-color: var(--accent);
  }
  .player .who {
    flex: none;
    line-height: 1.15;
  }
  .player .who > * {
    display: block;
  }
  .player .badge {
    flex: none;
    inline-size: 28px;
  }
  .pile {
    display: grid;
    justify-items: end;
    flex: 1 1 0;
    min-inline-size: 0;
    line-height: 1.15;
    white-space: nowrap;
  }
  .pile svg {
    block-size: 18px;
    max-inline-size: 100%;
  }
  .player svg .dark .body {
    stroke: light-dark(#0e0c0b, #b5a995);
    stroke-width: 5;
  }
  @media (forced-colors: active) {
    .player:not(.to-move) {
      border-color: Canvas;
    }
  }

  .rules ul {
    padding-inline-start: 20px;
    display: grid;
    gap: 4px;
  }
  .rules {
    font-size: 14px;
  }
  .notice {
    padding: 12px;
    border-radius: 14px;
    background: var(--background);
  }
`;
