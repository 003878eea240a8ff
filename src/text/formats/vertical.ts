import { decodeXML } from 'entities/decode';
import { PARAGRAPH_END, SENTENCE_END } from '../../model/corpus.js';
import { UNIVERSAL_TAGS } from '../../model/vocabulary.js';
import type { LineFormat } from './Format.js';
import { cachedTokens, givenWord } from './givenWord.js';
import { linesOf } from './linesOf.js';

interface Columns {
  /** Missing unless there are lemmas, and tags that we know. */
  tagged?: { lemma: number; tag: number };
  marksSentences: boolean;
}

const SAMPLE_BYTES = 2 ** 16;
const STRUCTURE = /^<\/?([a-z!?][\w:-]*)(?:\s.*)?\/?>$/i;
/** Penn Treebank tags, and TreeTagger's variant of them. */
const PENN_TAGS = Object.entries({
  PROPN: /^(NNPS?|NPS?Z?)$/,
  NOUN: /^NNS?Z?$/,
  VERB: /^V[BHV][DGNPZ]?$/,
  AUX: /^MD$/,
  ADJ: /^JJ[RS]?$/,
  ADV: /^(RB[RS]?|WRB)$/,
  ADP: /^(IN|RP)$/,
  DET: /^[PW]?DT$/,
  PRON: /^(PRP|PP|WP|EX)[$Z]?$/,
  CCONJ: /^CC$/,
  NUM: /^CD$/,
  PART: /^(TO|POS)$/,
  PUNCT: /^(SENT|HYPH|-[LR]RB-|\W+)$/,
});

/** Vertical text, as Sketch Engine and the Corpus Workbench take it: a token a line, and structure in tags. */
export const format: LineFormat<Columns> = {
  kind: ({ tagged }) => (tagged ? 'tagged' : 'raw'),
  endings: ['</s>\n', '\n'],
  plan(first, _settings, report) {
    const lines = first
      .toString('utf8', 0, SAMPLE_BYTES)
      .split('\n')
      .map((line) => line.trim());
    const rows = lines.filter((line) => line && !STRUCTURE.test(line)).map((line) => line.split('\t'));
    const columnWhere = (share: number, test: (cell: string, form: string) => boolean): number =>
      (rows[0] ?? []).findIndex(
        (_, column) => column > 0 && rows.filter((row) => test(row[column] ?? '', row[0])).length > share * rows.length,
      );
    const tag = columnWhere(0.8, (cell) => universalTag(cell) !== undefined);
    const lemma = columnWhere(
      0.5,
      (cell, form) => cell[0]?.toLowerCase() === form[0]?.toLowerCase() && cell.length <= form.length + 4,
    );
    const tagged = tag > 0 && lemma > 0 ? { lemma, tag } : undefined;
    if (!tagged && rows[0]?.length > 1)
      report.notes.push('read only the words, as there are no lemmas with Universal Dependencies or Penn tags');
    return { tagged, marksSentences: lines.some((line) => /^<s[ >]/.test(line)) };
  },
  read(block, writer, { tagged, marksSentences }) {
    const tokenOf = cachedTokens((line) => {
      const columns = line.split('\t').map((cell) => decodeXML(cell));
      if (!tagged) return givenWord(writer, columns[0]);
      // Sketch Engine adds the part of speech to a lemma, as in `bank-n`.
      const lemma = (columns[tagged.lemma] ?? '').replace(/^<unknown>$|^@card@$|(?<=.)-[nvjadicmx]$/, '');
      return givenWord(writer, columns[0], { lemma, tag: universalTag(columns[tagged.tag] ?? '') ?? 'X' });
    });
    for (const { text, number } of linesOf(block)) {
      const line = text.trim();
      const structure = STRUCTURE.exec(line)?.[1].toLowerCase();
      if (structure === 'doc' || structure === 'text') writer.endDocument(`${block.name}:${number}`);
      else if (structure === 'p' || structure === 'head') writer.end(PARAGRAPH_END);
      else if (structure === 's' || (!line && !marksSentences)) writer.end(SENTENCE_END);
      if (structure || !line) continue;
      writer.push(tokenOf(line));
      if (!marksSentences && /^[.!?。](\t|$)/.test(line)) writer.end(SENTENCE_END);
    }
    if (block.isLast) writer.endDocument(block.name);
  },
};

function universalTag(tag: string): string | undefined {
  return UNIVERSAL_TAGS.includes(tag) ? tag : PENN_TAGS.find(([, pattern]) => pattern.test(tag))?.[0];
}
