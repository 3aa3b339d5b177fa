import { css } from 'lit';

export const boardStyles = css`
  .board {
    position: relative;
    aspect-ratio: var(--aspect);
    inline-size: 100%;
    border-radius: 1.6%;
    overflow: hidden;
    direction: ltr;
    user-select: none;
    -webkit-user-select: none;
    box-shadow:
      0 1px 2px #0005,
      0 6px 16px -6px #0007;
    --surface: var(--boardlore-board, var(--wood));
    --line: var(--boardlore-line, var(--scratch, #4f2e11));
  }
  .board.lines {
    --surface: var(--boardlore-board, var(--stone));
    --line: var(--boardlore-line, var(--scratch, #43301f));
  }
  .board > svg,
  .points {
    position: absolute;
    inset: 0;
    inline-size: 100%;
    block-size: 100%;
  }
  .board path,
  .board circle {
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .points button {
    all: unset;
    position: absolute;
    box-sizing: border-box;
    border-radius: 8%;
  }
  .points,
  .points button {
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .lines .points button {
    border-radius: 50%;
  }
  .points button[aria-disabled='false'] {
    cursor: pointer;
  }
  /* Only a piece that can move keeps a finger from scrolling the page. */
  .points button.movable {
    cursor: grab;
    touch-action: none;
  }
  .points button:focus-visible {
    z-index: 1;
    outline: 3px solid #000;
    outline-offset: -3px;
    box-shadow: 0 0 0 2px #fff;
  }
  @media (hover: hover) {
    .points button[aria-disabled='false']:hover {
      background: #ffffff30;
    }
    .points button.vacant[aria-disabled='false']:hover {
      background: radial-gradient(closest-side, var(--move) 42%, #ffffff40 46%);
    }
  }
  .keys {
    position: absolute;
    inset: 100% 0 auto;
    z-index: 2;
    margin-block-start: 3px;
    padding: 2px 8px;
    border-radius: 6px;
    background: var(--text);
    color: var(--paper);
    font-size: 12px;
    text-align: center;
  }

  .ground,
  .wood,
  .stone {
    fill: var(--surface);
  }
  .rim {
    fill: var(--line);
    opacity: 0.8;
  }
  .start {
    fill: var(--line);
    opacity: 0.12;
  }
  .hollow {
    fill: var(--line);
    opacity: 0.24;
  }
  .grain {
    fill: none;
    stroke: var(--line);
    opacity: 0.075;
  }
  .cut,
  .cut-light {
    fill: none;
    stroke: var(--line);
    stroke-width: 3.5;
  }
  .cut-light {
    stroke: #fff;
    opacity: 0.3;
  }
  .bevel {
    stroke-width: 7;
  }
  .fleck {
    stroke: var(--line);
    opacity: 0.14;
  }
  .fleck.pale {
    stroke: #fff;
    opacity: 0.16;
  }
  .ink {
    fill: none;
    stroke: var(--line);
    stroke-width: 5;
  }
  .ink.faint {
    stroke-width: 8;
    opacity: 0.22;
  }
  .spot {
    fill: var(--line);
  }
  .coordinates {
    fill: var(--label, #f6e7cb);
    font-family: inherit;
    font-weight: 600;
  }
  .lines .coordinates {
    fill: var(--scratch, var(--line));
  }

  .light {
    --body: var(--boardlore-light-piece, #f6eedb);
    --edge: #5c4a32;
    --mark: #8d7550;
  }
  .dark {
    --body: var(--boardlore-dark-piece, #35302e);
    --edge: #0e0c0b;
    --mark: #cbbca4;
  }
  .king {
    --body: var(--boardlore-king, #f2c857);
    --edge: #553808;
    --mark: #80400f;
  }
  .body {
    fill: var(--body);
    stroke: var(--edge);
    stroke-width: 2.5;
  }
  .line {
    fill: none;
    stroke: var(--mark);
    stroke-width: 3.5;
  }
  .inlay {
    fill: var(--mark);
  }

  .piece {
    transition: transform 0.24s ease-out;
  }
  .piece.dropped {
    transition: none;
  }
  .piece.held {
    opacity: 0.3;
  }
  .piece.new > g {
    animation: arrive 0.2s ease-out;
  }
  .piece.gone > g {
    opacity: 0;
    animation: leave 0.65s ease-in;
  }
  .piece.fallen > g {
    transform: rotate(105deg) scale(0.86);
    opacity: 0.7;
    transition: all 0.5s 0.2s;
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: scale(1.35);
    }
  }
  @keyframes leave {
    0%,
    35% {
      opacity: 1;
      transform: scale(1);
    }
    55% {
      opacity: 1;
      transform: scale(1.2);
    }
    to {
      opacity: 0;
      transform: scale(0.2) rotate(70deg);
    }
  }

  .last {
    fill: var(--highlight);
    opacity: 0.62;
  }
  .trail {
    stroke: var(--highlight);
    stroke-width: 14;
    opacity: 0.45;
  }
  .selected {
    fill: var(--move);
  }
  .target {
    fill: var(--move);
    stroke: #fff;
    stroke-width: 4;
  }
  .value {
    fill: #5f5a52;
    stroke: #fff;
    stroke-width: 3.5;
  }
  .value.win {
    fill: #15753f;
  }
  .value.loss {
    fill: #b3170c;
  }
  .row {
    fill: none;
    stroke: var(--highlight);
    stroke-width: 30;
    opacity: 0.9;
  }
  .captured {
    stroke: var(--danger);
    stroke-width: 7;
    opacity: 0.8;
  }
  .removable,
  .exit,
  .escape {
    fill: none;
    stroke: var(--danger);
    stroke-width: 8;
  }
  .removable {
    stroke-dasharray: 16 13;
  }
  .escape {
    stroke-dasharray: 2 20;
    stroke-width: 11;
  }
  .arrow {
    fill: var(--advice);
    stroke: #fff;
    stroke-width: 2;
    opacity: 0.9;
  }
  .arrow.lesser {
    opacity: 0.45;
  }
  .arrow.G {
    --advice: #15753f;
  }
  .arrow.R {
    --advice: #b3170c;
  }
  .arrow.Y {
    --advice: #e68f00;
  }
  .arrow .stroke {
    fill: none;
    stroke: var(--advice);
    stroke-width: 11;
  }

  @media (forced-colors: active) {
    .board,
    .board.lines {
      --surface: Canvas;
      --line: CanvasText;
      --highlight: GrayText;
      --move: Highlight;
      --danger: LinkText;
      --advice: LinkText;
      outline: 1px solid CanvasText;
    }
    .sheen,
    .grain,
    .fleck,
    .start,
    .cut-light,
    .faint {
      display: none;
    }
    .rim {
      fill: Canvas;
    }
    .coordinates {
      fill: CanvasText;
    }
    .light,
    .king {
      --body: #fff;
      --edge: #000;
      --mark: #000;
    }
    .dark {
      --body: #000;
      --edge: #fff;
      --mark: #fff;
    }
    .body {
      stroke-width: 5;
    }
    .points button:focus-visible {
      outline-color: Highlight;
    }
  }
`;
