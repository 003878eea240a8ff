import { plainProse } from '../prose/plainProse.js';
import { wordSet } from '../../support/wordSet.js';
import { INLINE_ELEMENTS } from './htmlElements.js';
import { childElements, ownText, type XmlElement } from './xmlElements.js';

/** The names that TEI, DocBook, JATS and XHTML give to paragraphs and their containers. */
export const PROSE_BLOCKS = wordSet('p para div div1 div2 section sec sect1 chapter head l lg sp u li listitem note');
const INLINE = new Set([
  ...INLINE_ELEMENTS,
  ...wordSet('hi seg w pc c choice name persname placename foreign emph emphasis ref'),
]);
const SPACED = wordSet('w s lb br pb cb gap');
const NOT_TEXT = wordSet('script style pre programlisting screen codeblock math formula teiheader fw del rdg');
/** In a TEI `choice`, the reading that an editor has replaced. */
const REPLACED = wordSet('sic orig abbr');
const JOINED_LINE = '\u0001';

/** Whether an element holds running text with markup in it, and not fields. */
export function isProse(element: XmlElement): boolean {
  const children = childElements(element);
  return (
    children.length === 0 || ownText(element).trim() !== '' || children.every(({ name }) => PROSE_BLOCKS.has(name))
  );
}

/** The text of an element, with one paragraph a line. */
export function xmlProse(element: XmlElement): string {
  if (childElements(element).length === 0 && !PROSE_BLOCKS.has(element.name)) return plainProse(ownText(element));
  const pieces: string[] = [];
  const notes: XmlElement[] = [];

  function visit(parent: XmlElement): void {
    const isMixed = ownText(parent).trim() !== '';
    for (const child of parent.children) {
      if (typeof child === 'string') pieces.push(child.replace(/\s+/g, ' '));
      else if (NOT_TEXT.has(child.name) || (parent.name === 'choice' && REPLACED.has(child.name))) continue;
      else if (child.attributes.break === 'no') pieces.push(JOINED_LINE);
      else if (child.name === 'note' && isMixed) notes.push(child);
      else {
        const isInline =
          INLINE.has(child.name) || parent.name === 'choice' || (isMixed && !PROSE_BLOCKS.has(child.name));
        const edge = SPACED.has(child.name) ? ' ' : isInline ? '' : '\n';
        pieces.push(edge);
        visit(child);
        pieces.push(edge);
      }
    }
  }

  visit(element);
  // Footnotes follow the text, so that they do not interrupt its sentences.
  for (const note of notes) {
    pieces.push('\n');
    visit(note);
  }
  return pieces.join('').replace(new RegExp(`-? ?${JOINED_LINE} ?`, 'g'), '');
}
