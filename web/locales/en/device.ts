// The site's offer to solve a game on the visitor's device. Sizes and times come with their units.
import { messagesOf } from '../message.js';

export const table = {
  offer: 'Solve this game on this device',
  unfinished: '{game} is partly solved on this device',
  running: 'Solving {game} on this device',
  solved: '{game} is solved on this device',
  gain: 'Level 10 then plays {game} perfectly, and analysis knows who wins every position. No tables are downloaded, and it works offline.',
  needs: {
    one: 'It takes roughly {time} on one core, {memory} of memory meanwhile, and about {disk} of disk. You can stop at any time, and go on later.',
    other:
      'It takes roughly {time} on {count} cores, {memory} of memory meanwhile, and about {disk} of disk. You can stop at any time, and go on later.',
  },
  begun: '{size} is done already, and these figures are for the rest.',
  preparing: 'Getting ready…',
  progress: '{share} done, about {time} left. Keep this page open.',
  inUse: 'Every board of this site uses its tables, which take {size}.',
  start: 'Start solving',
  resume: 'Go on solving',
  stop: 'Stop',
  repair: 'Check and repair',
  remove: 'Delete the tables',
  sure: 'Delete them? Only solving again brings them back.',
  keep: 'Keep them',
};

export const say = messagesOf('device', table);
