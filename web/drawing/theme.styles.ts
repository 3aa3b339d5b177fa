// Every colour that depends on the scheme or is mixed stands here, with what older browsers get instead.
import { type CSSResult, css, unsafeCSS } from 'lit';

/** Each colour in the light and the dark scheme. */
const COLOURS = {
  paper: ['#faf6ee', '#221e1a'],
  ink: ['#2b2119', '#f0e8db'],
  brand: ['#8a3d12', '#eab06b'],
  alarm: ['#a3261b', '#ff9d8f'],
  caution: ['#8a5200', '#f5c063'],
  good: ['#15673a', '#84d6a0'],
  wood: ['#d9ac6c', '#c2945a'],
  stone: ['#d3c2a0', '#bfa981'],
  outline: ['#0e0c0b', '#b5a995'],
};

function declarations(value: (pair: string[]) => unknown): CSSResult {
  return unsafeCSS(
    Object.entries(COLOURS)
      .map(([name, pair]) => `--${name}:${value(pair)};`)
      .join(''),
  );
}

/** A colour that is opaque where `ground` is dark, and clear where it is light. */
const shadeOf = (ground: string): string => `oklch(from ${ground} 0 0 0/clamp(0,(.59 - l)*999,1))`;

/** The first of two colours on a light `ground`, and the second on a dark one. */
function readableOn(ground: string, pair: string[]): CSSResult {
  const channels = [1, 3, 5].map((at) => {
    const [light = 0, dark = 0] = pair.map((hex) => parseInt(hex.slice(at, at + 2), 16));
    return `calc(${light} + ${dark - light}*alpha)`;
  });
  return unsafeCSS(`rgb(from ${shadeOf(ground)} ${channels.join(' ')}/1)`);
}

const ON_BOARD = ['#43301f', '#f6e7cb'];

export const themeStyles = css`
  .frame {
    ${declarations(([light]) => light)}
    --background: var(--boardlore-background, var(--paper));
    --text: var(--boardlore-text, var(--ink));
    --accent: var(--boardlore-accent, var(--brand));
    --highlight: var(--boardlore-highlight, #ffe14d);
    --move: var(--boardlore-target, #14603e);
    --danger: var(--boardlore-danger, #b3170c);
    --advice: var(--boardlore-arrow, #1558b8);
    --on-accent: var(--paper);
    --muted: var(--text);
    --border: #8886;
    --raised: #8882;
    --hover: #8883;
  }
  @media (prefers-color-scheme: dark) {
    .frame {
      ${declarations(([, dark]) => dark)}
    }
  }
  /* Only this follows a color-scheme that the page sets on the element. */
  @supports (color: light-dark(#000, #fff)) {
    .frame {
      ${declarations((pair) => `light-dark(${pair.join()})`)}
    }
  }
  /* What an author leaves out follows what the author sets, so that one colour alone hides no text. */
  @supports (color: rgb(from light-dark(#000, #fff) r g b)) {
    .frame {
      /* The background if it is solid enough to count, else the opposite of the text. */
      --ground: color-mix(
        in srgb,
        rgb(from var(--boardlore-background, #0000) r g b / clamp(0, (alpha - 0.5) * 99, 1)) 99%,
        oklch(from var(--boardlore-text, light-dark(#000, #fff)) calc(1.2 - l) 0 0)
      );
      ${declarations((pair) => readableOn('var(--ground)', pair))}
      --on-accent: ${readableOn('var(--accent)', COLOURS.ink)};
    }
    .frame .board {
      --scratch: ${readableOn('var(--surface)', ON_BOARD)};
      --label: ${readableOn('color-mix(in srgb,var(--line) 80%,var(--surface))', ON_BOARD)};
    }
  }
  /* A printer leaves backgrounds out, so pale text would stand on white. */
  @media print {
    div.frame {
      ${declarations(([light]) => light)}
      --background: #fff;
      --text: #000;
      --accent: var(--brand);
      color-scheme: light;
    }
  }
  @supports (color: color-mix(in srgb, #000, #fff)) {
    .frame {
      --muted: color-mix(in srgb, var(--text) 74%, var(--background));
      --border: color-mix(in srgb, var(--text) 22%, var(--background));
      --raised: color-mix(in srgb, var(--text) 6%, var(--background));
      --hover: color-mix(in srgb, var(--text) 12%, var(--background));
    }
  }
`;
