// What an author may ask of a board on show: pictures, marks, a replay, a theme, a filled screen and an idle reset.
import type { Board, Extension, Voice } from '../extension.js';
import { checked } from './checked.js';
import { FillController } from './fill-controller.js';
import { IdleController, type Resetting } from './idle-controller.js';
import { MarksController } from './marks-controller.js';
import { renamed } from './piece-names.js';
import { PicturesController } from './pictures-controller.js';
import { ReplayController } from './replay-controller.js';
import { checkTheme, themeStyles } from './themes.js';

export function create(board: Board<Resetting> & Voice): Extension[] {
  board.renameWith(renamed);
  const theme: Extension = {
    styles: themeStyles,
    hostUpdate: () => checked(board, 'theme', () => checkTheme(board.host.theme)),
  };
  return [
    theme,
    new FillController(board),
    new PicturesController(board),
    new MarksController(board),
    new ReplayController(board),
    new IdleController(board),
  ];
}
