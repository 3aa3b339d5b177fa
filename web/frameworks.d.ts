// `<board-game>` for React's JSX and Vue's templates. A project has one of them at most, so the
// errors about the missing other are switched off. This file is copied into the package as it is.
import type { LitElement } from 'lit';
import type { BoardGame } from './elements/board-game.js';
import type { BoardGameEventMap } from './elements/events.js';

type Settable = {
  [
    Name in Exclude<
      keyof BoardGame,
      keyof LitElement | 'ready' | 'currentGame' | 'record' | 'savedId' | 'editedPosition'
    >
  ]: BoardGame[Name] extends (...values: never[]) => unknown ? never : Name;
};

type Kebab<Name extends string> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Kebab<Rest>}`
  : '';

/** Each property under its own name and its attribute's. A number may be written as text. */
type Properties = {
  [Name in Settable[keyof Settable] as Name | Kebab<Name>]?:
    BoardGame[Name] | (number extends BoardGame[Name] ? `${number}` : never) | undefined;
};

type EventName = Exclude<keyof BoardGameEventMap, keyof HTMLElementEventMap> | 'error';
type Handler<Name extends EventName> = ((event: BoardGameEventMap[Name]) => unknown) | undefined;

// @ts-ignore
declare module 'react' {
  namespace JSX {
    interface IntrinsicElements {
      // @ts-ignore
      'board-game': DetailedHTMLProps<HTMLAttributes<BoardGame>, BoardGame> &
        Properties & { [Name in EventName as `on${Name}`]?: Handler<Name> };
    }
  }
}

// @ts-ignore
type VueAttributes = import('vue').HTMLAttributes & import('vue').PublicProps;

// @ts-ignore
declare module 'vue' {
  interface GlobalComponents {
    'board-game': new () => BoardGame & {
      $props: Omit<VueAttributes, 'onError'> &
        Properties & { [Name in EventName as `on${Capitalize<Name>}`]?: Handler<Name> };
    };
  }
}
