import type { HtmlElement } from '../html/tree';
import { allNamed, attributeOf, childOf } from './parts';

const DEEPEST_BASE = 20;

/** A document's styles, which give a paragraph or a run what it does not set itself. */
export class Styles {
  private readonly byId: Map<string | undefined, HtmlElement>;

  constructor(root: HtmlElement) {
    this.byId = new Map(allNamed(root, 'style').map((style) => [attributeOf(style, 'styleId') ?? '', style]));
  }

  /** The style that `properties` name, and then those that it is based on. */
  chain(properties: HtmlElement | undefined): HtmlElement[] {
    const styles: HtmlElement[] = [];
    let style = this.byId.get(attributeOf(childOf(properties, 'rStyle') ?? childOf(properties, 'pStyle')));
    for (
      ;
      style && styles.length < DEEPEST_BASE;
      style = this.byId.get(attributeOf(childOf(style, 'basedOn')))
    )
      styles.push(style);
    return styles;
  }

  ofParagraph(paragraph: HtmlElement | undefined, name: string): HtmlElement | undefined {
    const own = childOf(paragraph, 'pPr');
    return [own, ...this.chain(own).map((style) => childOf(style, 'pPr'))]
      .map((one) => childOf(one, name))
      .find(Boolean);
  }

  /** The values of a run's properties, by name. One that is only switched on has `on`. */
  ofRun(run: HtmlElement, paragraph: HtmlElement | undefined): (name: string) => string | undefined {
    const own = childOf(run, 'rPr');
    const styles = [...this.chain(own), ...this.chain(childOf(paragraph, 'pPr'))];
    const layers = [own, ...styles.map((style) => childOf(style, 'rPr'))];
    return (name) => {
      const property = layers.map((layer) => childOf(layer, name)).find(Boolean);
      return property && (attributeOf(property) ?? 'on');
    };
  }
}
