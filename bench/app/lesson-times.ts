/** How long a team of four needs for each ready lesson. `docs/lessons.md` states the method. */
import type { Locator, Page } from '@playwright/test';
import { COMPUTER_MINUTES, MINUTES } from '../../engine/classroom/timetable';
import { ENGLISH } from '../../engine/languages/english';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { launch, ourApp } from './launch';

type Ready = keyof typeof MINUTES;
type Part = 'begin' | 'work' | 'answer';

const SECONDS = {
  word: 60 / 150,
  entry: 10,
  answer: (15 * 60) / 20,
  decision: 30,
  policy: 180,
  move: 16,
};
const PLAY_ON = /^(Let the computer finish|Finish this game for me)$/;

/** From afar, or the app takes it for an echo of the last press. */
async function press(target: Locator): Promise<void> {
  await target.page().mouse.move(0, 0);
  await target.page().mouse.move(0, 400);
  await target.click();
}

class Team {
  readonly spent = { begin: 0, work: 0, answer: 0 };
  words = 0;
  film = 0;
  movesByHand = false;
  private part: Part = 'begin';
  private readonly seen = new Set<string>();

  constructor(private readonly page: Page) {}

  private button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  private spend(seconds: number): void {
    this.spent[this.part] += seconds;
  }

  /** Bare numbers and notation are no words, and a line whose figures alone differ is not read again. */
  private async read(): Promise<void> {
    for (const line of (await this.page.locator('body').innerText()).split('\n')) {
      const words = line.match(/(?<![\w’])(?:[A-Z]?[a-z’]{2,}|[aAI])(?!\w)/g) ?? [];
      if (this.seen.has(words.join())) continue;
      this.seen.add(words.join());
      this.words += words.length;
      this.spend(words.length * SECONDS.word);
    }
  }

  private async watchUntil(shown: Promise<unknown>): Promise<void> {
    const start = performance.now();
    await shown;
    const seconds = (performance.now() - start) / 1000;
    this.film += seconds;
    this.spend(seconds);
  }

  private async fillIn(): Promise<void> {
    const { page } = this;
    for (const field of await page.getByLabel(/^Student \d/).all()) {
      await field.fill(`Robin ${Math.round(this.spent.begin)}`);
      this.spend(SECONDS.entry);
    }
    for (const field of await page.locator('textarea').all()) {
      await field.fill('Luck');
      this.spend(SECONDS.answer);
    }
    const setsTax = await page.getByText('Set the estate tax').isVisible();
    for (const scale of await page.getByRole('slider').all()) {
      await press(scale);
      this.spend(setsTax ? SECONDS.decision : SECONDS.entry);
    }
    for (const group of await page.locator('fieldset:not(:has(:checked))').elementHandles()) {
      await (await group.$('input'))?.click();
      this.spend(SECONDS.entry);
    }
  }

  /** Deals with one screen. False once the work is handed in. */
  async step(): Promise<boolean> {
    const { page } = this;
    await page.waitForTimeout(400);
    if (await page.getByText('Your work is handed in').first().isVisible()) return false;
    const atTable = /"screen":"(play|choices)"/.test(decodeURIComponent(page.url()));
    const designs = await this.button('Live under it').isVisible();
    const watches = await page.getByText('You chose a tax').isVisible();
    if (atTable || designs || watches) this.part = 'work';
    else if (this.part === 'work') this.part = 'answer';
    const [done, playOn] = [this.button('Answer the questions'), this.button(PLAY_ON)];
    const primary = page.locator('button.primary:enabled:visible', { hasNotText: 'Faster' }).last();
    const offers = page.getByRole('group', { name: 'Your choice' });
    const decision = offers.getByRole('button', { disabled: false }).first();
    const timeout = 300_000;

    if (watches)
      await this.watchUntil(page.locator('.society[data-finished=true]').waitFor({ timeout }));
    if (atTable)
      await this.watchUntil(primary.or(decision).or(playOn).first().waitFor({ timeout }));
    await this.read();
    if (this.part !== 'work') await this.fillIn();
    if (designs) {
      this.spend(SECONDS.policy);
      await press(primary);
      await this.read();
      await press(this.button('Start'));
    } else if (await decision.isVisible()) {
      this.spend(SECONDS.decision);
      await press(decision);
    } else if (await this.button('Begin round 1').isVisible())
      await press(this.button('Begin round 1'));
    else if ((await playOn.isVisible()) && !(await done.isVisible())) {
      this.movesByHand = true;
      await press(playOn);
      await this.watchUntil(done.or(decision).first().waitFor({ timeout }));
    } else await press(atTable && (await done.isVisible()) ? done : primary);
    return true;
  }
}

async function measure(ready: Ready, folder: string): Promise<void> {
  const { app, page } = await launch(ourApp(folder));
  const button = (name: string | RegExp): Locator => page.getByRole('button', { name }).first();
  const team = new Team(page);
  try {
    await press(button('Classroom'));
    await press(button(new RegExp(`^${ENGLISH[`ready.${ready}.title`]}`)));
    await page.getByLabel('Name of the group').fill('7B');
    await press(button('Save'));
    await press(button('Start as a student'));
    await page.getByLabel('Student 1').waitFor();
    while (await team.step());
  } finally {
    await app.close();
  }
  const plan = MINUTES[ready];
  for (const [part, seconds] of Object.entries(team.spent) as [Part, number][]) {
    const target = { words: `${plan[part]} minutes`, met: seconds <= 60 * plan[part] };
    report(`${ready}, ${part}`, `${(seconds / 60).toFixed(1)} minutes`, target);
  }
  report(
    `${ready}, in all`,
    `${team.words} words, and ${Math.round(team.film)} s of computer play`,
  );
  if (!team.movesByHand) return;
  const moves = Math.floor((60 * plan.work - team.spent.work) / SECONDS.move);
  report(`${ready}, by hand`, `${moves} moves fit`, {
    words: `the computer needs at most ${COMPUTER_MINUTES} minutes`,
    met: team.film <= 60 * COMPUTER_MINUTES,
  });
}

export const lessonTimes: Suite = {
  about: 'whether a team of four fits each ready lesson’s plan; --lesson=NAME for one',
  long: true,
  async run({ lesson }) {
    for (const ready of Object.keys(MINUTES) as Ready[]) {
      if (!lesson || lesson.split(',').includes(ready))
        await inScratchFolder((folder) => measure(ready, folder));
    }
  },
};
