import { css } from 'lit';

export const trainerStyles = css`
  .trainer {
    padding: 0 4px 6px;
  }
  .steps {
    display: flex;
    gap: 3px;
    forced-color-adjust: none;
  }
  .steps > * {
    flex: 1;
    block-size: 5px;
    border-radius: 3px;
    background: var(--border);
  }
  .steps .past {
    background: var(--good);
  }
  .steps .present {
    background: var(--accent);
  }
  .prompt,
  .feedback {
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
  .feedback {
    --tone: var(--accent);
    display: flex;
    gap: 8px;
    padding: 7px 10px;
    border-inline-start: 3px solid var(--tone);
    border-radius: 8px;
    background: var(--raised);
  }
  .feedback .icon {
    color: var(--tone);
  }
  .feedback.right {
    --tone: var(--good);
  }
  .feedback.wrong {
    --tone: var(--alarm);
  }
  .walk {
    display: flex;
    align-items: center;
    justify-content: space-between;
    border-radius: 10px;
    background: var(--raised);
    font-size: 14px;
  }
  .walk .control {
    min-inline-size: 56px;
  }
  .settling .buttons .control {
    opacity: 1;
  }
  .trainer .control {
    min-block-size: 42px;
  }
  .trainer .buttons > .quiet {
    flex-grow: 0;
    color: var(--muted);
  }

  /* On a phone the board, the task and its buttons must fit one screen. */
  @container (max-width: 679px) {
    .exercise .head {
      order: 1;
      padding-block: 4px;
    }
    .exercise .player:first-child {
      display: none;
    }
    .exercise .panel {
      gap: 0;
    }
    .exercise .status {
      min-block-size: 28px;
    }
  }
  /* Held sideways, a phone has room for the board and the task beside it, and for nothing more. */
  @media (max-height: 499px) {
    @container (min-width: 480px) {
      .game.sided.exercise {
        grid-template-columns: min(var(--board-size), 50%) minmax(0, 1fr);
        grid-template-rows: none;
        column-gap: 14px;
      }
      .game.sided.exercise .panel {
        gap: 0;
      }
      .exercise .head {
        display: none;
      }
    }
  }
  @media (min-height: 500px) {
    @container (min-width: 680px) {
      .trainer .words {
        min-block-size: 140px;
        font-size: 17px;
      }
    }
  }
`;
