import { lookOf } from '../../games/look.js';
import type { Ruleset } from '../../games/ruleset.js';
import type { BoardLabels, Scene } from '../../drawing/scene.js';
import type { Wording } from '../wording.js';

export function labelsOf(ruleset: Ruleset, scene: Scene, text: Wording): BoardLabels {
  const { landmarks } = lookOf(ruleset);
  return {
    name: text.board(text.gameName(ruleset)),
    keys: text.keys,
    shortKeys: text.of('keysShort'),
    describe(point) {
      const piece = scene.pieces.get(point);
      const landmark = landmarks.get(point);
      const value = scene.values?.get(point);
      const facts = [
        point,
        (landmark === 'throne' || landmark === 'corner' || landmark === 'camp') && text[landmark],
        piece ? text.piece(piece, ruleset) : text.empty,
        scene.selected === point ? text.selected : scene.movable?.has(point) && text.movable,
        scene.targets?.has(point) && text.target,
        scene.removable?.has(point) && text.removable,
        value && text.of(value),
      ];
      return facts.filter(Boolean).join(', ');
    },
  };
}
