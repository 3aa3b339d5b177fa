import { noChange } from 'lit';
import { Directive, type ElementPart, directive } from 'lit/directive.js';

type Declarations = Readonly<Record<string, string>>;

class InlineStyle extends Directive {
  render(_declarations: Declarations): unknown {
    return noChange;
  }

  override update({ element }: ElementPart, [declarations]: [Declarations]): unknown {
    const { style } = element as HTMLElement | SVGElement;
    for (const [name, value] of Object.entries(declarations)) style.setProperty(name, value);
    return noChange;
  }
}

/** Sets styles through the CSSOM, which a strict Content-Security-Policy allows; `style=` it does not. */
export const inlineStyle = directive(InlineStyle);
