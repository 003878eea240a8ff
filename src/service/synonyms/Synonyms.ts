import { LRUCache } from 'lru-cache';
import type { ExpandedTerm } from '../../export/Expander.js';
import type { RuleFile } from '../../export/formats/RuleFile.js';
import { RuleBook } from '../../export/RuleBook.js';
import type { Rule } from '../../model/rules.js';
import { parseSettings } from '../../settings/parseSettings.js';
import {
  expandSettings,
  ruleListSettings,
  type ExpandSettings,
  type RuleFilter,
  type RuleFormat,
  type RuleListSettings,
} from '../../settings/synonyms.js';
import { LexigraphError } from '../../support/errors.js';
import { loadOnce } from '../../support/loadOnce.js';
import type { Network } from '../catalog/Network.js';
import type { Catalog } from '../catalog/records.js';
import { RunCache } from '../readers/RunCache.js';
import type { RunReader } from '../readers/RunReader.js';
import { decisionsId, loadDecisions } from './decisions.js';
import { proposalsOf } from './proposals.js';

export interface Expansion {
  text: string;
  terms: ExpandedTerm[];
}

const MAX_QUERY_LENGTH = 1000;

/** For each run, the book under the latest decisions. */
const books = new WeakMap<RunReader, LRUCache<string, Promise<RuleBook>>>();

/** One run's rules under the decisions of one moment. Lists, files and expansions all come from here. */
export class Synonyms {
  private constructor(
    readonly reader: RunReader,
    readonly catalog: Catalog,
    readonly book: RuleBook,
  ) {}

  /** Of the run with this id, or else the current one. */
  static async open(network: Network, run?: string, readers = new RunCache()): Promise<Synonyms> {
    const catalog = await network.catalog();
    return Synonyms.of(await readers.openIn(network, catalog, run), catalog);
  }

  /** A reader may be kept for long, so the decisions are those of `catalog`. */
  static async of(reader: RunReader, catalog: Catalog): Promise<Synonyms> {
    if (!books.has(reader)) books.set(reader, new LRUCache({ max: 1 }));
    const book = await loadOnce(books.get(reader)!, decisionsId(catalog) ?? '', () => openBook(reader, catalog));
    return new Synonyms(reader, catalog, book);
  }

  list(settings: RuleListSettings): Rule[] {
    const { search, ...filter } = parseSettings(ruleListSettings, settings);
    const rules = this.book.select(filter);
    if (!search) return rules;
    const part = this.book.terms.fold(search.trim());
    return rules.filter(({ fromForms, toForms }) => [...fromForms, ...toForms].some((form) => form.includes(part)));
  }

  expand(text: string, settings: ExpandSettings): Expansion {
    const filter = inForce(parseSettings(expandSettings, settings), 'expand a query');
    if (text.length > MAX_QUERY_LENGTH) {
      const cause = `The query has ${text.length} characters, and at most ${MAX_QUERY_LENGTH} are expanded`;
      throw new LexigraphError('TOO_LARGE', `${cause}; shorten it.`);
    }
    return { text, terms: this.book.expander(filter).expand(text) };
  }

  async file(format: RuleFormat, filter: RuleFilter): Promise<RuleFile & { rules: number }> {
    const rules = this.list(format === 'csv' || format === 'jsonl' ? filter : inForce(filter, 'go to a search engine'));
    const { writeRules } = await import('../../export/formats/writeRules.js');
    const file = writeRules(rules, format);
    if (rules.length === 0) file.notes.push('No rule passes; lower --min-confidence, or build from more text.');
    return { ...file, rules: rules.length };
  }
}

async function openBook(reader: RunReader, catalog: Catalog): Promise<RuleBook> {
  const { terms, proposals } = await proposalsOf(reader);
  return new RuleBook(terms, proposals, await loadDecisions(reader.network, catalog));
}

function inForce(filter: RuleFilter, use: string): RuleFilter {
  if (filter.status !== 'rejected' && filter.status !== 'all') return filter;
  const cause = `The status ${filter.status} includes rejected rules, which never ${use}`;
  throw new LexigraphError('BAD_SETTING', `${cause}; choose active, accepted or proposed.`);
}
