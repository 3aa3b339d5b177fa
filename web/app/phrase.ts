// Text of the site that follows its language switch. It touches no DOM, so static pages get English.
import { AsyncDirective, directive } from 'lit/async-directive.js';
import { say, type table } from '../locales/en/site.js';
import {
  ENGLISH,
  type Language,
  type Message,
  type Parameters,
  formatMessage,
} from '../locales/message.js';

type Text = (language: Language) => unknown;

let current = ENGLISH;
const shown = new Set<InLanguage>();

class InLanguage extends AsyncDirective {
  text: Text = () => '';

  render(text: Text): unknown {
    this.text = text;
    if (this.isConnected) shown.add(this);
    return text(current);
  }

  protected override disconnected(): void {
    shown.delete(this);
  }

  protected override reconnected(): void {
    this.setValue(this.render(this.text));
  }
}

/** Shows what `text` gives for the site's language, and again whenever that changes. */
export const inLanguage = directive(InLanguage);

export function translated(message: Message): unknown {
  return inLanguage((language) => formatMessage(message, language));
}

export function phrase(key: keyof typeof table, parameters?: Parameters): unknown {
  return translated(say(key, parameters));
}

/** For text that is shown once, and so need not follow a later change of language. */
export function translatedNow(message: Message): string {
  return formatMessage(message, current);
}

export function phraseNow(key: keyof typeof table, parameters?: Parameters): string {
  return translatedNow(say(key, parameters));
}

/** A pack may have its own name for a game. */
export function gameName(name = ''): Message {
  return { id: `names.${name}`, english: name, parameters: {} };
}

export function showLanguage(language: Language): void {
  current = language;
  for (const each of shown) each.setValue(each.text(language));
}
