// Shared links, and games with a friend.
import { messagesOf } from '../message.js';

export const table = {
  opened: 'This game came with the link. Your own is kept.',
  failed: '{reason} Ask for it again. The board does not show the linked game.',
  editedSince: 'You have added to this game since you first opened its link.',
  showOriginal: 'Show it as it was sent',

  moveFirst: 'Make your move, and you will get a link to send.',
  sendMove: 'Send this link to your friend. They answer with a link of their own.',
  sendInvitation: 'Your friend moves first. Send them this link.',
  sendResult: 'Send this link, so that your friend sees how it ended.',
  send: 'Send the link',
  link: 'Link for your friend',
  shareText: 'Our game of {game}',
  pasteAnswer: 'Paste your friend’s link here',
  newHere: 'This game is new to this browser, and you play the side to move.',
  iSentIt: 'No, I sent this link',
  stale: 'This link is from earlier in the game. The board shows where it stands now.',
  ownLink: 'This is the link that you sent. Your friend’s answer comes in a new one.',
  changed: 'This link differs from your game at turn {turn}. The board shows your game, unchanged.',
  movedForYou:
    'This link has a move for your side that was not made here. The board shows your game, unchanged.',
  otherEnding: 'This link does not end as your game does. The board shows your game, unchanged.',
  accept: 'Go on from the link',
};

export const say = messagesOf('share', table);
