// @vitest-environment jsdom
import { describe, expect, it } from 'vitest';
import { fixture, read } from '../testing/character-files';

describe('a Chummer5a file', () => {
  it('is read without its portraits, whatever is in them', async () => {
    const plain = fixture('runner.chum5').toString();
    const pictured = plain.replace('<alias>', '<mugshots><mugshot>AA&&</mugshot></mugshots><alias>');
    expect(await read('sr5', pictured)).toEqual(await read('sr5', plain));
  });

  it('gives the alias, total values, and addictions but not dry ones', async () => {
    const [{ values, drafts }] = await read('sr5', fixture('runner.chum5'));
    expect(values).toMatchObject({
      name: 'Static',
      body: 4,
      maxBody: 7,
      willpower: 3,
      logic: 6,
      intuition: 5,
      karma: 7,
    });
    expect(drafts.addictions).toEqual([
      { substance: 'long-haul', level: 'moderate' },
      { substance: '', level: 'mild' },
    ]);
  });

  it('asks about a substance that it does not know', async () => {
    const [{ notes, problems }] = await read('sr5', fixture('runner.chum5'));
    expect([notes, Object.keys(problems)]).toEqual([
      ['Substance: “Bright lights” is not one that these rules know.'],
      ['addictions'],
    ]);
  });

  it('reads the same in UTF-16, as old ones were saved', async () => {
    expect(await read('sr5', Buffer.from(fixture('runner.chum5').toString(), 'utf16le'))).toEqual(
      await read('sr5', fixture('runner.chum5')),
    );
  });
});

describe('a Foundry actor', () => {
  it('of the new kind has its race among its items, and a weight with no unit is asked about', async () => {
    const [{ values, notes, questions }] = await read('tao', fixture('dnd5e-new.json'));
    expect(values).toMatchObject({ name: 'Tove', race: 'dwarf', con: 16, cha: 15, bard: true });
    expect([notes.at(-1), questions.map(({ heading }) => heading)]).toEqual([
      'Race: read “Mountain Dwarf” as Dwarf.',
      ['Weight'],
    ]);
  });

  it('of the old kind has its race as text, and a missing weight is asked for', async () => {
    const [{ values, problems }] = await read('tao', fixture('dnd5e-old.json'));
    expect([values.race, values.con, Object.keys(problems)]).toEqual(['half-orc', 15, ['weight']]);
  });

  it('for OSE gives its save, even as text', async () => {
    const [{ values }] = await read('bx', fixture('ose.json'));
    expect(values).toMatchObject({ name: 'Brother Fen', con: 13, poisonSave: 11, class: 'Cleric', level: 2 });
  });

  it('is never given average scores that it lacks', async () => {
    const [{ problems, notes }] = await read('drones', fixture('ose.json'));
    expect([Object.keys(problems), notes]).toEqual([
      ['greyMatter', 'vim', 'tolerance'],
      ['It has none of the scores that these rules need.'],
    ]);
  });
});

describe('pasted rows', () => {
  const party = [
    { name: 'Borin', race: 'dwarf', weight: 155.5, con: 14, saveTarget: -1 },
    { name: 'Mira, the Bold', race: 'half-elf', weight: 120, con: 10, saveTarget: null },
  ];

  it.each([
    [
      'tabs',
      'Name\tRace\tWeight (lb)\tCon\tSave target\nBorin\tDwarf\t155.5\t14\t-1\nMira, the Bold\tHalf-elf\t120\t10\t',
    ],
    [
      'commas',
      'Name,Race,Weight (lb),Con,Save target\r\nBorin,Dwarf,155.5,14,-1\r\n"Mira, the Bold",Half-elf,120,10,',
    ],
    [
      'semicolons, decimal commas and a typographic minus',
      'Name;Race;Weight (lb);Con;Save target\nBorin;Dwarf;155,5;14;−1\nMira, the Bold;Half-elf;120;10;',
    ],
    [
      'another order and case',
      'CON\tsave_target\tLBS\tRACE\tname\n14\t-1\t155.5\tDWARF\tBorin\n10\t\t120\thalf elf\tMira, the Bold',
    ],
    [
      'a code fence, table bars and a total',
      '```\n| Name | Race | lb | Con | Save target |\n|---|---|---|---|---|\n| Borin | Dwarf | 155.5 | 14 | -1 |\n| Mira,\u00a0the Bold | Half-elf | 120 | 10 | |\n| Total | | 275.5 | 24 | |\n```',
    ],
    [
      'a title and empty rows',
      'Our party, by name\n\n;;;;\nName;Race;Weight;Con;Save target\n\nBorin;Dwarf;155.5 lb;14;-1\n;;;;\nMira, the Bold;Half-elf;120lbs;10\n\n',
    ],
  ])('with %s give the same party', async (_title, text) => {
    const candidates = await read('tao', text);
    expect(candidates.map(({ values }) => values)).toMatchObject(party);
    expect(candidates.flatMap(({ notes, questions }) => [...notes, ...questions])).toEqual([]);
  });

  it('a cell can list addictions in any common way', async () => {
    const [{ values }] = await read(
      'sr5',
      'Name\tBOD\tWIL\tLOG\tAddictions\nVee\t4\t4\t4\tjazz: Mild; Severe long haul, foci (Mild) 4',
    );
    expect(values.addictions).toEqual([
      { substance: 'jazz', level: 'mild', rating: null },
      { substance: 'long-haul', level: 'severe', rating: null },
      { substance: 'foci', level: 'mild', rating: 4 },
    ]);
  });
});

it.each([
  ['XML that is cut short', fixture('runner.chum5').subarray(0, 300), /cut short/],
  ['other XML', '<?xml version="1.0"?><settings/>', /not a Chummer5a character/],
  ['JSON that is cut short', '{"name": "Tove", "sys', /cut short/],
  ['other JSON', '{"name":"Longsword","system":{}}', /not a Foundry actor/],
  ['a Nightcap backup', '{"format":"nightcap-backup"}', /Nightcap backup/],
  ['a picture', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), /not a text file/],
  ['rows with no header', 'Borin,Dwarf,155,14', /should have Name, Race, Weight and Constitution/],
  ['too many rows', `Name,Con\n${'Borin,14\n'.repeat(101)}`, /at most 100/],
  ['an oversized file', 'x'.repeat(25_000_001), /the limit is 25 MB/],
])('%s is refused with the cause', async (_title, contents, message) => {
  await expect(read('tao', contents)).rejects.toThrow(message);
});

it('dice given for a rating are asked about, and not read as their first figure', async () => {
  const [{ problems }] = await read(
    'sr5',
    'Name;Body;Willpower;Logic;Addictions\nMoth;3;3;3;foci (Mild) 2d6',
  );
  expect(problems.addictions).toMatch(/Rating: Enter a whole number/);
});
