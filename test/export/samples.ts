export const rule = (from, to, changes) => ({
  from,
  to,
  twoWay: true,
  kind: 'manual',
  status: 'proposed',
  confidence: 0.8,
  reason: 'A reason.',
  fromForms: [from],
  toForms: [to],
  ...changes,
});

const BEFORE = 'the a my this that your our their no any'.split(' ');
const AFTER = 'in on at for with from by near'.split(' ');

/** Each set of words is used alike, with cue words of its own. */
const USED_ALIKE = [
  [['sofa', 'sofas', 'couch'], 'cushion velvet lounge fabric'],
  [['buy', 'sell'], 'shares market broker stock'],
  [['north', 'west'], 'meeting diary office agenda'],
  [['saturday', 'sunday'], 'weekend picnic outing brunch'],
  [['locked', 'unlocked'], 'door padlock gate latch'],
  [['hot', 'cold'], 'kettle soup weather bath'],
  [['make', 'forge'], 'anvil hammer smith furnace'],
  [['Acme', 'Globex'], 'brand logo factory rival'],
  [['receive'], 'parcel letter courier post'],
  [['beneficiary'], 'payee iban mandate remit'],
  [['top up', 'top up', 'top-up', 'topup'], 'balance wallet prepaid credit'],
];

/** Support tickets with synonyms, opposites, siblings, names, slips, spacing variants and acronyms. */
export function tickets(more = []) {
  const lines = USED_ALIKE.flatMap(([words, cues]) => {
    const cue = (n) => cues.split(' ')[n % 4];
    return words.flatMap((word, w) =>
      BEFORE.flatMap((before, b) =>
        AFTER.map((after, a) => `So ${cue(a + w)} is ${before} ${word} ${after} ${cue(b)} ${'so '.repeat(w)}.`),
      ),
    );
  });
  const contrasts = AFTER.flatMap((after) => [`We buy and sell ${after} it.`, `Come north, west ${after} it.`]);
  const others = [
    'Did my recieve for parcel go?',
    'Is the beneficiery in order?',
    'Ask my Receiva for it.',
    'Can the deceive for it go?',
    'I used an automated teller machine (ATM) there.',
    'It is acute lymphoblastic leukemia (ALL), and all of us know it all.',
    'An atrial septal defect (ASD) is no autism spectrum disorder (ASD).',
    'The IBAN (international bank account number) is long.',
    'Use a personal identification number, or PIN.',
    'It may be late, or maybe not; maybe it may be so, maybe.',
  ];
  return [...lines, ...contrasts, ...others, ...more].map((text, i) => ({ name: `${i}.txt`, text }));
}
