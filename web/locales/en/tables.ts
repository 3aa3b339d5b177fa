// Tables of exact values. {place} is a folder or an address, and {reason} the system's own words.
import { messagesOf } from '../message.js';

export const table = {
  none: 'There are no tables for {game} at {place}. They are missing, unfinished or for another game.',
  otherRules: 'The tables at {place} are for other rules than those of {game}.',
  otherFormat: 'The tables at {place} have format {found}, and this version reads format {known}.',
  missing: '{place} is missing from the tables.',
  damaged: '{place} is damaged, so its values are not used.',
  noRanges: 'The host of {place} does not serve parts of files (HTTP Range), which tables need.',
  tooSlow: 'The connection to the tables at {place} is too slow.',
  unreadable: 'Cannot read {place}: {reason}.',
  unwritable: 'Cannot write {place}: {reason}.',
  diskFull: 'Cannot write {place}: the disk is full. Make room, and solve again to go on.',

  // Solving on the visitor's device. Sizes are in megabytes.
  noDisk: 'This browser does not let the page keep large files, as is usual in a private window.',
  littleMemory: 'This device has too little memory: solving needs {needed} MB.',
  littleDisk:
    'This device has too little room: the tables need about {needed} MB, and the browser allows {free} MB.',
  otherTab: '{game} is being solved in another tab.',
};

export const say = messagesOf('tables', table);
