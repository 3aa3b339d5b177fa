import { css } from 'lit';

export const endingStyles = css`
  .ending {
    position: absolute;
    inset: auto 2% 2%;
    z-index: 2;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 4px 6px;
    max-inline-size: 460px;
    max-block-size: 96%;
    overflow: auto;
    margin-inline: auto;
    padding: 8px;
    border: 1px solid var(--border);
    border-radius: 16px;
    background: var(--background);
    box-shadow: 0 10px 40px #0008;
    font-size: 14px;
    text-align: center;
    /* The last move gets a moment to itself. */
    animation: appear 0.3s 0.9s backwards;
  }
  .ending.high {
    inset-block: 2% auto;
  }
  .ending > :is(strong, p) {
    flex-basis: 100%;
  }
  .ending > strong {
    padding-inline: 32px;
    font: 700 21px/1.2 var(--serif);
  }
  .ending > strong .icon {
    color: var(--accent);
  }
  @keyframes appear {
    from {
      visibility: hidden;
      transform: scale(0.92);
    }
  }
`;
