import MarkdownIt from 'markdown-it';
import { readWhole } from '../files/chunks.js';
import { htmlText } from '../markup/htmlText.js';
import type { DocumentFormat } from './Format.js';

const FRONT_MATTER = /^\s*(---|\+\+\+)[ \t]*\n(?=[\w-]+ *[:=])[^]{0,20000}?\n(\1|\.\.\.)[ \t]*(\n|$)/;

const markdown = new MarkdownIt({ html: true });

export const format: DocumentFormat = {
  async *documents(chunks, _settings, { name }) {
    const source = String(await readWhole(chunks, name, 'split it into smaller files'));
    // The parser would turn a zero byte into a bad one, which drops the word beside it.
    yield { name, text: htmlText(markdown.render(source.replace(FRONT_MATTER, '').replaceAll('\0', ' ')), name) };
  },
};
