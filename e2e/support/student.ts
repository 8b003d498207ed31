import { expect } from '@playwright/test';
import { Window } from './window';

/** In a page: all that the browser holds of this site. */
export const traces = () => ({
  stored: [...Object.keys(localStorage), ...Object.keys(sessionStorage)],
  cookies: document.cookie,
  address: location.search + location.hash,
  state: history.state,
});
export const NO_TRACES = { stored: [], cookies: '', address: '', state: null };

/** A student's browser in the room, and the steps of a lesson in English. It takes any Playwright page. */
export class Student extends Window {
  constructor(page) {
    super(undefined, page);
  }

  async typeCode(code) {
    await this.page.getByLabel('Joining code').pressSequentially(code);
    await this.press('Join');
  }

  /** Gives the team's code. */
  async formTeam(...nicknames) {
    for (const [index, name] of nicknames.entries())
      await this.page.getByLabel(`Student ${index + 1}`).fill(name);
    await this.press('Next');
    const code = await this.page.getByRole('dialog').locator('.code').innerText();
    await this.press('We have written it down');
    return code;
  }

  async carryOn(teamCode) {
    await this.page.getByLabel('Team code').fill(teamCode);
    await this.press('Open our work');
  }

  /** One figure for each student. */
  async predict(figures, last = 'Start') {
    for (const [index, figure] of figures.entries()) {
      await this.sees('Touch the line to answer');
      await this.page.getByRole('slider').fill(`${figure}`);
      await this.press(index < figures.length - 1 ? 'Next student' : last);
    }
  }

  /** What the teacher's computer holds for the team's latest life. */
  async view() {
    const { lives } = (await this.call('team.desk')).value;
    return (await this.call('play.open', lives.at(-1).id)).value;
  }

  /** Makes any legal move by hand, and waits for the computer's reply. */
  async move() {
    await this.ready();
    await this.play((await this.view()).legal[0]);
    await this.ready();
  }

  async liveOn() {
    await this.press('Let the computer finish');
    await this.button('Answer the questions').click({ timeout: 60_000 });
  }

  /** One text for each student, which goes into each of their boxes. */
  async answer(texts) {
    for (const [index, text] of texts.entries()) {
      if (index > 0) await this.press('Next student');
      const boxes = this.page.getByRole('textbox');
      await expect(boxes.first()).toBeEmpty();
      for (const box of await boxes.all()) await box.fill(text);
    }
  }

  async handIn() {
    await this.press('Hand in');
    await this.sees('Your work is handed in');
  }

  traces() {
    return this.page.evaluate(traces);
  }
}
