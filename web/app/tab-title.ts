import { nothing } from 'lit';
import { type Parameter, formatMessage } from '../locales/message.js';
import { inLanguage } from './phrase.js';

/** Names the browser's tab in the site's language. It draws nothing, and may stand anywhere in a page. */
export function tabTitle(title: Parameter): unknown {
  return inLanguage((language) => {
    document.title = `${formatMessage(title, language)} · Boardlore`;
    return nothing;
  });
}
