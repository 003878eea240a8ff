import { describe, expect, it } from 'vitest';
import { read, readFiles, zip } from './reading.js';

describe('plain text', () => {
  const wrapped = `A heading

The harbour was quiet that morning, and the boats of
Lisbon lay still. Nobody on the quay had heard of well-
known storms, or of the ship that was due from the
north.

- Ropes
- Sails
`;
  const paragraphs =
    'A heading ¶ The harbour was quiet that morning , and the boats of Lisbon lay still . | Nobody on the quay had heard of well-known storms , or of the ship that was due from the north . ¶ - Ropes ¶ - Sails';

  it.each(['\n', '\r\n', '\r', '  \n'])('joins wrapped lines that end in %j', async (end) => {
    expect(await read('a.txt', wrapped.replaceAll('\n', end))).toEqual([paragraphs]);
  });

  it('sees wrapping without any empty line', async () => {
    expect(await read('a.txt', wrapped.split('\n\n')[1])).toEqual([paragraphs.split(' ¶ ')[1]]);
  });

  it.each([
    [['cannot log in', 'the printer on floor two is out of paper again', 'vpn is slow', 'cannot log in']],
    [
      [
        'Council approves the new harbour bridge after delay',
        'Storm closes schools across the northern districts',
        'Bank raises rates for the third time in two years',
      ],
    ],
  ])('keeps records apart', async (lines) => {
    expect(await read('a.txt', lines.join('\n'))).toEqual(lines);
  });

  it('lets the user say what a line is', async () => {
    expect(await read('a.txt', 'One\nTwo', { lines: 'prose' })).toEqual(['One ¶ Two']);
    expect(await read('a.txt', 'One\n\nTwo', { lines: 'records' })).toEqual(['One', 'Two']);
  });

  it('takes out markup that an export left', async () => {
    const text =
      '<p class="x">Fish &amp; <b>chips</b></p><style>p{color:red}</style>\x1b[32mgreen\x1b[0m [see](docs/a.md) if a <b and <T>\n```js\ncode()\n```';
    expect(await read('a.jsonl', JSON.stringify({ text }))).toEqual([
      'Fish & chips ¶ green [ see ] if a < b and < T >',
    ]);
  });
});

describe('markup', () => {
  it('reads Markdown without front matter, code or targets', async () => {
    const page =
      '---\ntitle: hidden\n---\n# Set *up*\n\nRun [the\ntool](bin/tool "tip") with `npm`\0.\n\n```sh\nrm file\n```\n\n    indented code\n\n|a|b|\n|-|-|\n|c|d|\n\n[ref]: docs/ref.md';
    expect(await read('a.md', page)).toEqual(['Set up ¶ Run the tool with npm . ¶ a ¶ b ¶ c ¶ d']);
  });

  it('reads the text that a page shows', async () => {
    const page =
      '<title>Tea</title><script>if (a<b) x()</script><nav>Home</nav><p>Caf&eacute; o<b>pe</b>n<br>late<p hidden>no<pre>code</pre><!-- no --><ul><li><a href="x.html">One</a><li>Two</ul>';
    expect(await read('a.html', page)).toEqual(['Tea ¶ Café open late ¶ One ¶ Two']);
  });

  it('reads Reuters SGML', async () => {
    const sgml = `<!DOCTYPE lewis SYSTEM "lewis.dtd">
<REUTERS NEWID="1"><DATE>26-FEB</DATE><PLACES><D>usa</D></PLACES><UNKNOWN>&#5;f0704</UNKNOWN><TEXT>&#2;<TITLE>TEA &lt;TCO> UP</TITLE><DATELINE>PARIS - </DATELINE><BODY>Tea rose.
    Milk fell.
 Reuter
&#3;</BODY></TEXT></REUTERS>
<REUTERS NEWID="2"><TEXT TYPE="BRIEF">&#2;******<TITLE>RATES CUT</TITLE>Blah blah blah.&#3;</TEXT></REUTERS>
<REUTERS NEWID="3"><TEXT TYPE="UNPROC">&#2;Weekly report&#3;</TEXT></REUTERS>`;
    expect(await read('a.sgm', sgml)).toEqual([
      'TEA < TCO > UP ¶ Tea rose . ¶ Milk fell .',
      'RATES CUT',
      'Weekly report',
    ]);
  });

  it('reads zipped RCV1 NewsML', async () => {
    const item =
      '<?xml version="1.0" encoding="iso-8859-1" ?><newsitem itemid="1"><title>UK: Café opens.</title><headline>Café opens.</headline><dateline>LONDON</dateline><text><p>It is new.</p><p>It is full.</p></text><copyright>(c) Agency</copyright><metadata><codes><code code="UK"/></codes></metadata></newsitem>';
    expect(await read('19960820.zip', zip({ '1newsML.XML': Buffer.from(item, 'latin1') }))).toEqual([
      'Café opens . ¶ It is new . ¶ It is full .',
    ]);
  });

  it('reads TEI as its editor meant it', async () => {
    const tei = `<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>No</title></teiHeader><text><body><head>One</head>
      <p>The <choice><sic>olde</sic><corr>old</corr></choice> har-
      <lb break="no"/>bour<note>A note.</note> <hi>s</hi>leeps.</p><p><s><w>It</w><w>snores</w></s></p></body></text></TEI>`;
    expect(await read('a.xml', tei)).toEqual(['One ¶ The old harbour sleeps . ¶ It snores ¶ A note .']);
  });

  it.each([
    ['elements', (text) => `<item><id>7</id><author>Ann Lee</author><body>${text}</body></item>`],
    ['attributes', (text) => `<row Id="7" Body="&lt;p&gt;${text}&lt;/p&gt;"/>`],
    ['CDATA', (text) => `<item><body><![CDATA[<p>${text}</p>]]></body></item>`],
  ])('finds records with their text in %s', async (_, record) => {
    const texts = ['my card is late', 'the app will not start'];
    expect(await read('a.xml', `<export><list>${texts.map(record).join('\n')}</list></export>`)).toEqual(texts);
  });

  it('reads any other XML as one document', async () => {
    const book =
      '<book><title>Tea</title><chapter><para>Boil the <term>water</term> first.</para><programlisting>boil()</programlisting></chapter></book>';
    expect(await read('a.xml', book)).toEqual(['Tea ¶ Boil the water first .']);
  });

  it('expands no entity from elsewhere, and none twice', async () => {
    const xml =
      '<!DOCTYPE text [<!ENTITY tea "green tea"><!ENTITY more "&tea;&tea;"><!ENTITY file SYSTEM "secret.dat">]><text>We drink &tea; &file; &more; with caf&eacute;</text>';
    const { documents } = await readFiles({ 'a.xml': xml, 'secret.dat': 'password' });
    expect(documents).toEqual(['We drink green tea ∅ ∅ with café']);
  });

  it('refuses XML that is cut short', async () => {
    await expect(read('a.xml', '<doc><p>Some words here')).rejects.toThrow(/ends before <doc> is closed/);
  });

  it('reads Word, with changes accepted', async () => {
    const body =
      '<w:p><w:r><w:t>Har</w:t></w:r><w:r><w:t xml:space="preserve">bour </w:t><w:instrText>HYPERLINK</w:instrText></w:r><w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins><w:r><w:t>news</w:t><w:tab/><w:t>today</w:t></w:r></w:ins></w:p><w:tbl><w:tr><w:tc><w:p><w:r><w:t>Cell</w:t></w:r></w:p></w:tc></w:tr></w:tbl>';
    expect(
      await read('a.docx', zip({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` })),
    ).toEqual(['Harbour news today ¶ Cell']);
    await expect(read('a.docx', 'not a zip')).rejects.toThrow(/password or is not in the format/);
  });
});

describe('text that came split', () => {
  it('leaves tokens as they are', async () => {
    const { documents, segments } = await readFiles(
      { 'a.txt': '\ufeffThe a@b.org  e\u0301.\r\nb\tc\r\n\r\n\r\nd' },
      { format: 'tokens' },
    );
    expect([documents, segments[0].kind]).toEqual([['The a@b.org e\u0301. | b c ¶ d'], 'tokens']);
  });

  const row = (...cells) => [...cells.slice(0, 4), '_', '_', ...cells.slice(4), '_', '_'].join('\t');
  const conllu = [
    '# newdoc id = one',
    row('1-2', "It's", '_', '_', '_', '_'),
    row(1, 'It', 'it', 'PRON', 3, 'nsubj'),
    row(2, "'s", 'be', 'AUX', 3, 'cop'),
    row('2.1', 'gone', 'go', 'VERB', '_', '_'),
    row(3, 'a@b.org', '_', 'X', 0, 'root'),
    '',
    '# newpar',
    row(1, '#', '_', 'SYM', 0, 'root'),
    '',
    '# newdoc id = two',
    row(1, 'Hi', 'hi', 'INTJ', '_', '_'),
    '',
  ].join('\n');

  it('reads CoNLL-U words, not multiword tokens or empty nodes', async () => {
    const { documents, segments } = await readFiles({ 'a.conllu': conllu });
    const { dependencies, documentNames } = segments[0];
    expect(documents).toEqual(["It/it/PRON 's/be/AUX ∅ ¶ #/#/SYM", 'Hi/hi/INTJ']);
    expect(documentNames).toEqual(['a.conllu#one', 'a.conllu#two']);
    expect([...dependencies.headOffsets]).toEqual([2, 1, 0, 0, 0, 0, 0, 0]);
    expect(Array.from(dependencies.labels, (id) => dependencies.labelNames[id])).toEqual([
      'nsubj',
      'cop',
      'root',
      '',
      'root',
      '',
      '',
      '',
    ]);
  });

  it('names the line of a fault in CoNLL-U', async () => {
    await expect(read('a.conllu', conllu.replace('3\tcop', '9\tcop'))).rejects.toThrow(
      /Line 4 of a.conllu .* head "9"/,
    );
    await expect(read('a.conllu', conllu.replaceAll('\t', ' '))).rejects.toThrow(/Line 2 of a.conllu .* tabs/);
  });

  it.each([
    ['Cats\tNNS\tcat-n\nslept\tVVD\tsleep-v', 'Cats/cat/NOUN slept/sleep/VERB'],
    ['Cats\tcat\tNOUN\nslept\tsleep\tVERB', 'Cats/cat/NOUN slept/sleep/VERB'],
    ['Kočky\tkočka\tk1gF\nspí\tspát\tk5eA', 'Kočky spí'],
    ['R&amp;D\n<g/>\n<', 'R&D <'],
  ])('finds the columns of a vertical file', async (tokens, sentence) => {
    const text = `<doc id="1">\n<s>\n${tokens}\n</s>\n<s>\n${tokens}\n</s>\n</doc>\n`;
    expect(await read('a.vert', text + text)).toEqual(Array(2).fill(`${sentence} | ${sentence}`));
  });

  it('drops the addresses in n-grams, and does not report their marks as such', async () => {
    const rows = '<S> ask ann@example.org\t4\n<UNK> car </S>\t7\n';
    const { documents, account } = await readFiles({ a: rows }, { format: 'ngrams' });
    expect([documents, account.tokens, account.droppedTokens]).toEqual([['∅ ask ∅ | ∅ car ∅'], 2, 1]);
  });

  it('reads n-gram counts', async () => {
    const { documents, segments } = await readFiles(
      { '2gm-0001': 'ngram\tcount\n<S> The\t95119665584\nred car\t1999\t40\t12\n' },
      { format: 'ngrams' },
    );
    expect([documents, [...segments[0].ngramCounts]]).toEqual([['∅ The | red car'], [95119665584, 40]]);
    await expect(read('a', 'a b\t1\nred car 40', { format: 'ngrams' })).rejects.toThrow(/Line 2 of a is not an n-gram/);
  });
});
