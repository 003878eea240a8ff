import { DOCUMENT_END, FIRST_TYPE, type Segment } from '../../model/corpus.js';
import { UNIVERSAL_TAGS } from '../../model/vocabulary.js';
import type { Work } from '../../support/work.js';
import { Forms } from '../words/forms/Forms.js';
import { lemmaOf } from './lemmas.js';
import { splitClitics } from './splitClitics.js';
import type tag from './tag.worker.js';
import type { TagTask } from './tag.worker.js';

type Tokens = Pick<Segment, 'forms' | 'tokens'>;

/** Each task pays again for its distinct words, so tasks are as large as keeps every thread busy. */
const TASK_TOKENS = { least: 20_000, most: 400_000 };
const TASKS_PER_THREAD = 6;

/**
 * Gives raw English segments lemmas and tags, on all threads, and passes the others on. Documents and sentences keep
 * their numbers. The result depends only on the text, never on how it is divided.
 */
export async function tagSegments(segments: Segment[], work: Work): Promise<Segment[]> {
  const split = segments.map((segment) => (segment.kind === 'raw' ? splitClitics(segment) : undefined));
  // The table is made on first use, by when the threads have work.
  let known: Forms | undefined;
  const occurs = (form: string): boolean => (known ??= lowerCaseForms(split)).idOf(form) >= 0;
  const total = split.reduce((sum, text) => sum + (text?.tokens.length ?? 0), 0);
  const evenShare = Math.ceil(total / (TASKS_PER_THREAD * work.pool.threads));
  const taskTokens = Math.min(TASK_TOKENS.most, Math.max(TASK_TOKENS.least, evenShare));

  const tagged = [...segments];
  let done = 0;
  work.progress('Tagging', 0);
  for (const [index, text] of split.entries()) {
    if (!text) continue;
    const types = new TaggedTypes(text.forms, occurs);
    let at = 0;
    for await (const tags of work.pool.map<typeof tag>('tag', cutIntoTasks(text, taskTokens))) {
      types.renumber(text.tokens.subarray(at, (at += tags.length)), tags);
      work.progress('Tagging', (done += tags.length) / total);
    }
    tagged[index] = { ...segments[index], kind: 'tagged', tokens: text.tokens, ...types.columns };
  }
  return tagged;
}

function lowerCaseForms(texts: (Tokens | undefined)[]): Forms {
  const forms = new Forms();
  for (const text of texts) text?.forms.forEach((form) => forms.add(form.toLowerCase()));
  return forms;
}

function* cutIntoTasks({ forms, tokens }: Tokens, taskTokens: number): Generator<TagTask> {
  const localIds = new Uint32Array(forms.length);
  for (let start = 0, end: number; start < tokens.length; start = end) {
    end = Math.min(start + taskTokens, tokens.length);
    while (tokens[end - 1] > DOCUMENT_END) end++;
    const task = { forms: forms.slice(0, FIRST_TYPE), tokens: tokens.slice(start, end) };
    for (let i = start; i < end; i++) {
      const type = tokens[i];
      if (type >= FIRST_TYPE) task.tokens[i - start] = localIds[type] ||= task.forms.push(forms[type]) - 1;
    }
    for (let i = start; i < end; i++) localIds[tokens[i]] = 0;
    yield task;
  }
}

/** Numbers each pair of a form and a tag as it first occurs. */
class TaggedTypes {
  readonly columns = { forms: marks(), lemmas: marks(), tags: marks() };
  private readonly ids: Uint32Array;

  constructor(
    private readonly untagged: string[],
    private readonly occurs: (form: string) => boolean,
  ) {
    this.ids = new Uint32Array(untagged.length * UNIVERSAL_TAGS.length);
  }

  renumber(tokens: Uint32Array, tags: Uint8Array): void {
    for (let i = 0; i < tokens.length; i++) {
      const type = tokens[i];
      if (type >= FIRST_TYPE)
        tokens[i] = this.ids[type * UNIVERSAL_TAGS.length + tags[i]] ||= this.add(type, UNIVERSAL_TAGS[tags[i]]);
    }
  }

  private add(type: number, tag: string): number {
    const { forms, lemmas, tags } = this.columns;
    const form = this.untagged[type];
    lemmas.push(lemmaOf(form.toLowerCase(), tag, this.occurs));
    tags.push(tag);
    return forms.push(form) - 1;
  }
}

const marks = (): string[] => new Array<string>(FIRST_TYPE).fill('');
