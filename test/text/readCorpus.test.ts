import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { pack } from 'tar-stream';
import { describe, expect, it } from 'vitest';
import { parseSettings } from '../../src/settings/parseSettings.js';
import { FORMAT_NAMES, readingSettings } from '../../src/settings/reading.js';
import { withWork } from '../../src/support/work.js';
import { cutBlocks } from '../../src/text/files/blocks.js';
import { decode } from '../../src/text/files/decode.js';
import { MAX_NESTING, MIB } from '../../src/text/limits.js';
import { readCorpus } from '../../src/text/readCorpus.js';
import { documentsOf, folderOf, read, readFiles, work, zip } from './reading.js';

const TEXT = 'Packed words survive.\n';
const PACKED = {
  gz: gzipSync(TEXT),
  bz2: Buffer.from('QlpoOTFBWSZTWeOdy84AAAJTgAAQQAFAAC4om4AgADFMABNChoaabTKZD91x2BGJRUml5vi7kinChIcc7l5w', 'base64'),
  xz: Buffer.from(
    '/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQAVUGFja2VkIHdvcmRzIHN1cnZpdmUuCgAAAMXcfa8Ape9RAAEuFlYJVd8ftvN9AQAAAAAEWVo=',
    'base64',
  ),
  zst: Buffer.from('KLUv/QRYsQAAUGFja2VkIHdvcmRzIHN1cnZpdmUuCsJ1A1U=', 'base64'),
  zip: zip({ 'a.txt': TEXT }),
};

function tar(files) {
  const archive = pack();
  for (const [name, content] of Object.entries(files)) archive.entry({ name }, content);
  archive.finalize();
  return buffer(archive);
}

describe('files', () => {
  it('gives an account of a folder', async () => {
    const files = {
      'b/Notes.TXT': 'Write to ann@example.org',
      'a.md': 'Hello there',
      'c.pdf': '%PDF',
      'd.py': 'x = 1',
      'e.txt': '',
      photo: Buffer.alloc(9),
      '.git/x.txt': 'no',
      '~$a.docx': 'lock',
    };
    expect((await readFiles(files)).account).toEqual({
      filesRead: 2,
      filesSkipped: 4,
      read: [
        { name: 'a.md', format: 'markdown' },
        { name: join('b', 'Notes.TXT'), format: 'text' },
      ],
      skipped: [
        { name: 'c.pdf', reason: expect.stringContaining('pdftotext') },
        { name: 'd.py', reason: expect.stringContaining('--format text') },
        { name: 'e.txt', reason: 'it is empty' },
        { name: 'photo', reason: 'it is not text' },
      ],
      documents: 2,
      tokens: 4,
      droppedTokens: 1,
      notes: [],
    });
  });

  it('reads documents in memory', async () => {
    const inputs = [
      { name: 'speech 1.x', text: 'Café one' },
      { name: 'b.html', text: '<meta charset="latin1"><p>Café two' },
    ];
    expect(documentsOf((await readCorpus(inputs, {}, work)).segments)).toEqual(['Café one', 'Café two']);
  });

  it('says why there is nothing to read', async () => {
    await expect(readFiles({})).rejects.toThrow(/no files were found/);
    await expect(read('a.html', '<script>show()</script>')).rejects.toThrow(
      /a.html was skipped.*no text outside markup/,
    );
    await expect(read('a.pdf', '%PDF')).rejects.toThrow(/a.pdf was skipped.*pdftotext/);
    await expect(readCorpus([join(folderOf({}), 'gone.txt')], {}, work)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  });

  it.skipIf(process.platform === 'win32')('stays in the folder that it is confined to', async () => {
    const folder = folderOf({ 'secret.txt': 'secret', 'open/a.txt': 'public' });
    const confineTo = join(folder, 'open');
    symlinkSync(join(folder, 'secret.txt'), join(confineTo, 'link.txt'));
    symlinkSync(folder, join(confineTo, 'up'));
    symlinkSync(confineTo, join(confineTo, 'loop'));
    for (const path of [
      '../secret.txt',
      '../gone.txt',
      join(folder, 'secret.txt'),
      'link.txt',
      'up/secret.txt',
      'up/gone.txt',
    ]) {
      await expect(readCorpus([path], {}, work, { confineTo })).rejects.toThrow(/lies outside/);
    }
    await expect(readCorpus(['-'], {}, work, { confineTo })).rejects.toThrow(/Standard input/);
    expect(documentsOf((await readCorpus(['.'], {}, work, { confineTo })).segments)).toEqual(['public']);
  });

  it.each(Object.entries(PACKED))('unpacks %s, and notices when it is cut short', async (extension, bytes) => {
    expect(await read(`a.txt.${extension}`, bytes)).toEqual(['Packed words survive .']);
    await expect(read(`a.txt.${extension}`, bytes.subarray(0, -12))).rejects.toThrow(/damaged or cut short/);
  });

  it('unpacks archives within archives', async () => {
    const archive = await tar({
      'x/big.pdf': 'x'.repeat(100_000),
      'x/in.zip': Buffer.from(zip({ 'a.txt.gz': PACKED.gz, '__MACOSX/._a.txt': 'no' })),
      './b.txt': 'Last',
    });
    const { segments, documents } = await readFiles({ 'all.tgz': gzipSync(archive) });
    expect(documents).toEqual(['Packed words survive .', 'Last']);
    expect(segments[0].documentNames).toEqual(['all.tgz/x/in.zip/a.txt.gz', 'all.tgz/b.txt']);
    await expect(read('all.tar', archive.subarray(0, 50_000))).rejects.toThrow(/damaged or cut short/);
  });
});

describe('encodings', () => {
  const latin = Buffer.from('Zo\xeb\x92s caf\xe9 is na\xefve', 'latin1');

  it('reads the one that is named', async () => {
    expect(await read('a.txt', latin, { encoding: 'latin1' })).toEqual(["Zoë's café is naïve"]);
    expect(await read('a.html', Buffer.concat([Buffer.from('<meta charset="windows-1252">'), latin]))).toEqual([
      "Zoë's café is naïve",
    ]);
    expect(await read('a.txt', Buffer.from('\ufeffcafé', 'utf16le').swap16(), { encoding: 'latin1' })).toEqual([
      'café',
    ]);
  });

  it.each(['', '\xef\xbb\xbf'])('drops the token of an isolated bad byte, and says so', async (mark) => {
    const { documents, account } = await readFiles({ 'a.txt': Buffer.from(`${mark}one t\xfco three`, 'latin1') });
    expect([documents, account.notes]).toEqual([
      ['one ∅ three'],
      [expect.stringContaining('1 byte that is not UTF-8')],
    ]);
  });

  it('says which it took, and takes none from a page that a record quotes', async () => {
    const { account } = await readFiles({ 'a.txt': latin }, { encoding: 'latin1' });
    expect(account.notes).toEqual(['a.txt: read as windows-1252.']);
    expect(await read('a.jsonl', '{"text":"<meta charset=latin1>a café"}')).toEqual(['a café']);
  });

  it('stops at a UTF-8 file that the named encoding would garble', async () => {
    const settings = { encoding: 'latin1' };
    expect((await readFiles({ 'a.txt': latin, 'b.txt': 'plain' }, settings)).documents).toHaveLength(2);
    await expect(readFiles({ 'a.txt': latin, 'b.txt': 'café' }, settings)).rejects.toThrow(/b\.txt is UTF-8/);
    await expect(read('a.html', '<meta charset="iso-8859-1">café')).rejects.toThrow(/a\.html is UTF-8/);
    expect(await read('a.html', '<meta charset="iso-8859-1">café', { encoding: 'utf-8' })).toEqual(['café']);
    await expect(read('a.txt', 'plain text', { encoding: 'utf-16le' })).rejects.toThrow(/a\.txt is UTF-8/);
    expect(await read('a.txt', Buffer.from('café', 'latin1'), settings)).toEqual(['café']);
  });

  it('stops at a file in another encoding', async () => {
    await expect(read('a.txt', latin)).rejects.toThrow(/not UTF-8 text.*--encoding/);
    await expect(read('a.txt', Buffer.from('no mark here', 'utf16le'))).rejects.toThrow(/not UTF-8 text.*--encoding/);
    await expect(read('a.txt', latin, { encoding: 'euc-jp' })).rejects.toThrow(/is not EUC-JP text/);
    expect(() => parseSettings(readingSettings, { encoding: 'klingon' })).toThrow(/name of an encoding/);
  });
});

describe('limits', () => {
  const repeated = (text, mebibytes) => Buffer.concat(Array(mebibytes).fill(gzipSync(Buffer.alloc(MIB, text))));

  it.each([
    ['a.json', `${'['.repeat(MAX_NESTING + 2)}${']'.repeat(MAX_NESTING + 2)}`.replace('[]', '[["a"]]'), /nests deeper/],
    ['a.xml', '<a>'.repeat(MAX_NESTING + 1), /nests deeper/],
    [
      'a.xlsx',
      zip({
        'xl/sharedStrings.xml': `<si><t>${'a b '.repeat(MIB / 4)}</t></si>`,
        'xl/worksheets/sheet1.xml': '<row><c t="s"><v>0</v></c></row>'.repeat(300),
      }),
      /unpacks to more/,
    ],
    ['a.html', '<div>'.repeat(100_000), /nests deeper/],
    [
      'a.gz',
      Array(7)
        .fill(0)
        .reduce((bytes) => gzipSync(bytes), TEXT),
      /packed more than 6 levels/,
    ],
    ['a.jsonl.gz', repeated('x', 130), /line or record of a.jsonl.gz is larger than the limit of 128 MiB/],
    ['b.json.gz', repeated(' ', 260), /unpacks to more than 256 MiB/],
  ])('refuses %s', async (name, content, message) => {
    await expect(read(name, content)).rejects.toMatchObject({
      code: 'TOO_LARGE',
      message: expect.stringMatching(message),
    });
  });

  it('reads nesting up to the limit', async () => {
    expect(
      await read('a.xml', `${'<a>'.repeat(MAX_NESTING)}deep down in the file${'</a>'.repeat(MAX_NESTING)}`),
    ).toEqual(['deep down in the file']);
  });
});

describe('properties', () => {
  const words = fc
    .array(fc.constantFrom('red', 'Car', 'café', '音乐', 'goes.', 'a@b.org'), { minLength: 2, maxLength: 6 })
    .map((list) => `we say ${list.join(' ')}`);
  const WRITERS = {
    tokens: (lines) => lines.map((line) => (line.endsWith('red') ? `${line}\n` : line)).join('\n'),
    text: (lines) => lines.join('\n\n'),
    ngrams: (lines) => lines.map((line) => `${line}\t${line.length}`).join('\n'),
    jsonl: (lines) => lines.map((text) => JSON.stringify({ text })).join('\n'),
    csv: (lines) => `id,text\n${lines.map((line, at) => `${at},"${line}"`).join('\n')}`,
    xml: (lines) => `<all>${lines.map((line) => `<item><text>${line}</text></item>`).join('')}</all>`,
    vertical: (lines) => lines.map((line) => `<doc>\n<s>\n${line.replaceAll(' ', '\n')}\n</s>\n</doc>\n`).join(''),
    conllu: (lines) =>
      lines
        .map(
          (line, at) =>
            `${at % 3 ? '' : `# newdoc id = ${at}\n`}${line
              .split(' ')
              .map((word, id) => `${id + 1}\t${word}\t_\tX\t_\t_\t${id}\t${word}\t_\t_\n`)
              .join('')}\n`,
        )
        .join(''),
  };

  it.each(Object.keys(WRITERS))('where %s is cut into jobs changes nothing', async (format) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(words, { minLength: 1, maxLength: 30, size: 'max' }),
        fc.integer({ min: format === 'tokens' ? 1 : 150, max: 400 }),
        async (lines, jobBytes) => {
          const files = { a: WRITERS[format](lines), b: WRITERS[format](lines.slice(0, 2)) };
          expect(await readFiles(files, { format }, { jobBytes })).toEqual(await readFiles(files, { format }));
        },
      ),
      { numRuns: 20 },
    );
  });

  it('the number of threads changes nothing', async () => {
    const inputs = [{ name: 'a.jsonl', text: WRITERS.jsonl(fc.sample(words, 300)) }];
    const [one, three] = await Promise.all(
      [1, 3].map((threads) => withWork({ threads }, (work) => readCorpus(inputs, {}, work, { jobBytes: 500 }))),
    );
    expect(three).toEqual(one);
  });

  it('how bytes arrive changes nothing', async () => {
    async function blocks(chunks, encoding) {
      const found = [];
      for await (const block of cutBlocks(
        decode({ name: '', head: Buffer.alloc(0), chunks }, encoding),
        ['\n\n', '\n'],
        8,
        '',
      ))
        found.push(block.toString());
      return found;
    }
    await fc.assert(
      fc.asyncProperty(
        fc.string({ unit: fc.constantFrom('a', 'é', '😀', '\r', '\n'), minLength: 1, maxLength: 40, size: 'max' }),
        fc.integer({ min: 1, max: 9 }),
        fc.constantFrom('UTF-8', 'UTF-16LE'),
        async (text, size, encoding) => {
          const bytes = Buffer.from(text, encoding);
          const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
            bytes.subarray(at * size, (at + 1) * size),
          );
          const found = await blocks(chunks, encoding);
          expect(found).toEqual(await blocks([bytes], encoding));
          expect(found.join('')).toBe(text.replace(/\r\n?/g, '\n'));
        },
      ),
    );
  });

  it.each(FORMAT_NAMES)('any bytes as %s give documents or a clear error', async (format) => {
    const text = (WRITERS[format === 'tsv' ? 'csv' : format] ?? WRITERS[format === 'json' ? 'jsonl' : 'xml'])([
      'we say red',
      'we say Car',
    ]);
    const parts = { docx: 'word/document.xml', xlsx: 'xl/worksheets/sheet1.xml' };
    const sound = Buffer.from(
      parts[format]
        ? '<p><row r="1"><c r="A1" t="s"><v>0</v></c><c t="inlineStr"><t>we say red Car</t></c></row></p>'
        : format === 'json'
          ? `[${text.replace('\n', ',')}]`
          : text,
    );
    const noise = fc.oneof(
      fc.uint8Array({ maxLength: 6 }),
      fc
        .string({ unit: fc.constantFrom(...'\n\t ,;"\'<>/&#[]{}:0_'), maxLength: 4 })
        .map((marks) => Buffer.from(marks)),
    );
    const damaged = fc
      .array(fc.tuple(fc.nat(sound.length), fc.nat(sound.length), noise), { maxLength: 3 })
      .map((edits) =>
        edits.reduce(
          (bytes, [at, cut, added]) =>
            Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + (cut % 3 ? 0 : cut))]),
          sound,
        ),
      )
      .map((bytes) => (parts[format] ? zip({ [parts[format]]: bytes }) : bytes));
    await fc.assert(
      fc.asyncProperty(fc.oneof({ arbitrary: damaged, weight: 4 }, fc.uint8Array()), async (bytes) => {
        const result = await readFiles({ [`a.${parts[format] ? format : 'txt'}`]: bytes }, { format }).catch(
          (error) => error,
        );
        if (result instanceof Error) return void expect(result.name, result.stack).toBe('LexigraphError');
        expect(result.documents).toHaveLength(result.account.documents);
        expect(result.documents).not.toContain('');
      }),
    );
  });
});
