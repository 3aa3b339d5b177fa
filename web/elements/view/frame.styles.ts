import { css } from 'lit';

/** Where things stand. Nothing above the board changes height, so the board never moves under a finger. */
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
    overflow-wrap: break-word;
    --serif: var(--boardlore-font, 'Iowan Old Style', Palatino, Georgia, serif);
    --board-size: var(--boardlore-board-size, clamp(300px, 100vh - 164px, 720px));
  }
  @supports (height: 1svh) {
    .frame {
      --board-size: var(--boardlore-board-size, clamp(300px, 100svh - 164px, 720px));
    }
  }
  .veiled {
    animation: veil 1.5s step-end;
  }
  @keyframes veil {
    from {
      visibility: hidden;
    }
  }
  .game {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    justify-content: center;
  }
  .game.framed {
    padding: 6px;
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
  .stage {
    position: relative;
  }
  .head {
    order: -1;
    padding-inline: 4px;
  }
  .panel {
    display: flex;
    flex-direction: column;
    gap: 6px;
    min-inline-size: 0;
  }

  /* These take no room, and stay in view while any of the element is. */
  .notices {
    position: sticky;
    inset-block-start: 0;
    z-index: 3;
    block-size: 0;
  }
  .notices.foot {
    inset-block: auto 0;
    display: flex;
    flex-direction: column;
    justify-content: flex-end;
  }
  .notice {
    flex: none;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 4px 8px;
    position: relative;
    min-block-size: 46px;
    margin-block-end: 4px;
    padding: 4px 42px 4px 12px;
    border-radius: 10px;
    background: var(--background);
    font-size: 14px;
  }
  .notice:not(.problem) {
    border: 1px solid var(--accent);
  }
  .notices .notice {
    box-shadow: 0 4px 14px #0004;
  }
  .notice p {
    flex: 1 1 auto;
  }
  .loading {
    padding: 12px;
  }
  .close {
    position: absolute;
    inset-block-start: 3px;
    inset-inline-end: 2px;
    padding: 6px 8px;
  }

  @media (prefers-reduced-motion: reduce) {
    .game * {
      animation: none !important;
      transition: none !important;
    }
  }
  @media print {
    .table {
      break-inside: avoid;
    }
    .notices,
    .toolbar {
      display: none !important;
    }
  }

  @container (min-width: 680px) {
    .game.framed {
      padding: 6px 16px;
    }
    .game.sided {
      grid-template-columns: minmax(0, var(--board-size)) clamp(260px, 38%, 380px);
      grid-template-rows: auto 1fr;
      column-gap: 22px;
    }
    .game.sided .table {
      grid-row: 1 / span 2;
      position: sticky;
      inset-block-start: 0;
      align-self: start;
    }
    .game.sided .head {
      order: 0;
      padding-block: 10px 4px;
    }
    .game.sided .panel {
      gap: 8px;
      padding-block-end: 6px;
    }
    .notices {
      max-inline-size: min(42%, 420px);
      margin-inline-start: auto;
    }
  }
`;
