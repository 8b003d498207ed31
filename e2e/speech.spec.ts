// Every key here is an arrow or Select, and is chosen from what was spoken. Nothing looks at the page.
import { writeFileSync } from 'node:fs';
import { Listener, openExhibit } from './speech/listener';
import { expect, test as base } from './support/app';

const test = base.extend({
  async listenTo({ launch, folder }, use, info) {
    let ear;
    await use(async (choices) => {
      const window = await openExhibit({ launch, folder }, choices, { args: ['--seed', '10'] });
      ear = await Listener.at(window);
      expect(await ear.press('Right', /button$/)).toMatch(/^The down and up arrows/);
      return ear;
    });
    const path = info.outputPath('transcript.txt');
    writeFileSync(path, ear?.transcript.join('\n') ?? '');
    await info.attach('transcript', { path });
  },
});

test.describe.configure({ mode: 'parallel' });

const OVER = /^The visit is over/m;
/** What says that it is the visitor's turn. The two buttons that only hurry things do not. */
const TURN = /^(?!Faster|Skip to the end).*(, button|chosen)$|^Press down|^The visit is over/gm;

/** Takes whatever is offered, in whatever order the scenes come, until `end` is said. */
async function goOnUntil(ear, end) {
  const from = ear.said.length;
  const heard = () => ear.said.slice(from).join('\n');
  let offered = ear.last;
  while (!end.test(heard())) {
    expect(offered, heard()).not.toMatch(OVER);
    const key = /^Press down|not available/.test(offered) ? 'Down' : 'Select';
    const answer = await ear.press(key, new RegExp(`${TURN.source}|not available$`, 'm'));
    offered = answer.match(TURN)?.at(-1) ?? ear.last;
  }
  return heard();
}

test('a visit and a life of choices, by ear', async ({ listenTo }) => {
  const ear = await listenTo({ choices: true });
  await ear.press('Select', /^Skip.*button$/m);
  await ear.choose(/^Luck, button/, /button$/);
  const visit = await goOnUntil(ear, /^The visit is over|^Now you decide, button/m);
  expect(visit).toMatch(/white king from E 1 to [D-F] [12]/);
  expect(visit).toMatch(/second board beside yours[^]*twin/);
  expect(visit, 'the dice').toMatch(/^\d, \d, \d/m);
  expect(visit, 'the coin').toMatch(/heads|tails/i);
  expect(visit, 'the real lives').toMatch(/of 100 born poorest/);

  if (OVER.test(ear.last)) {
    await ear.press('Up', /button$/);
    await ear.choose(/^Other games/, /^Press down/m);
    await ear.choose(/^Make your choices/, new RegExp(TURN.source, 'm'));
  }
  const life = await goOnUntil(ear, /of 100 born poorest/);
  expect(life).toMatch(/your choice\n[^]*, Pay, .*, Get, /);
  for (const speech of [visit, life]) expect(speech, 'said twice').not.toMatch(/^(.+)\n\1$/m);
});

test('Bartleby Chess by ear, with speed, volume and repeat, until the visit ends', async ({
  listenTo,
}) => {
  const ear = await listenTo({ games: ['bartleby'] });
  expect(await goOnUntil(ear, /I would prefer not to/)).toMatch(/The arrow goes from/);
  await ear.press('Select', /to move\./);

  const SQUARE = /^([A-H]) ([1-8]), /;
  const here = () => ear.said.findLast((text) => SQUARE.test(text));
  async function walkTo(file, rank) {
    for (;;) {
      const [, atFile, atRank] = SQUARE.exec(here());
      if (atFile !== file) await ear.press(atFile < file ? 'Right' : 'Left');
      else if (atRank !== rank) await ear.press(atRank < rank ? 'Up' : 'Down');
      else return here();
    }
  }
  if (!here()) await ear.find(SQUARE);
  const files = [...'DECFBGAH'];
  for (let turn = 0; turn < 3; turn++) {
    while (!/white pawn$/.test(await walkTo(files.shift(), '2')));
    const [, file, rank] = /It can go to (\w) (\d)/.exec(await ear.press('Select', /picked up/));
    expect(await walkTo(file, rank)).toMatch(/can be moved to/);
    const turns = await ear.press('Select', /(black \w+ from|Bartleby to|[Pp]ass)[^]* to move\./);
    expect(turns).toMatch(`white pawn from ${file} 2 to ${file} ${rank}`);
  }

  await ear.find(/^Say it again/);
  expect(await ear.press('Select', /Say it again/)).toMatch(/to move\./);
  const before = ear.latest;
  await ear.choose(/^Display/, /chosen$/, 'Up');
  await ear.choose(/^Faster/, /Speed 3 of 5/);
  await ear.choose(/^Quieter/, /Volume 3 of 5/);
  expect(ear.latest.rate).toBeGreaterThan(before.rate);
  expect(ear.latest.volume).toBeLessThan(before.volume);
  // The only French voice needs the network.
  await ear.choose(/^Français/, /has no voice for that language/, 'Up');
  await ear.press('Up', /^/);
  await ear.press('Up', /^English/);
  await ear.press('Select', /^Language and display/m);
  await ear.choose(/^Close/);
  await ear.choose(/^Leave/, OVER);
  await ear.press('Down', /button$/);
  expect(ear.latest).toMatchObject({ rate: before.rate, volume: before.volume });
});
