import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { BUILT_IN } from '../../engine/citizens/scenarios';
import { DEFAULT_SETTINGS, EXHIBIT_LIMITS } from '../../engine/exhibit/settings';
import { newSession } from '../../engine/games/session';
import { ENGLISH } from '../../engine/languages/english';
import { formatOf } from '../../engine/languages/message';
import { makeSessionFile } from '../../engine/records/session-file';
import { launchApp, pullThePlug } from '../support/app';
import { arrived } from '../support/deliberate';
import { readCatalogue } from '../support/messages';
import { showOn } from './displays';
import { life, recorded, SEED, WORDS } from './records';
import { brandingOf } from './branding';

export const PIN = '2468';
/** Saved again on every arrival, so under ids that stay. */
const OWN = '00000000-0000-4000-8000-000000000001';
const EXTRA = '00000000-0000-4000-8000-000000000002';

/** One running app, which can be taken to any stop from wherever it is. */
class Tour {
  idleSeconds = EXHIBIT_LIMITS.mostIdle;
  /** The kinds of button that have been double-tapped in this app. */
  tapped = new Set();

  constructor(folder) {
    this.folder = folder;
  }

  async launch() {
    const window = await launchApp(join(this.folder, 'data'));
    const { page } = window;
    page.setDefaultTimeout(30_000);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.locator('main').waitFor();
    return Object.assign(this, {
      window,
      page,
      devtools: await page.context().newCDPSession(page),
    });
  }

  /** It has a new `window` and `page` afterwards. */
  async cutThePower() {
    expect(this.window.errors).toEqual([]);
    await pullThePlug(this.window);
    await this.launch();
  }

  t(key, values) {
    const message = readCatalogue(this.language)[key] ?? ENGLISH[key];
    if (message === undefined) throw new Error(`There is no message “${key}”.`);
    return values ? formatOf(message, this.language).format(values) : message;
  }

  /** The button or choice that says this message, in the dialog if one is open. */
  control(key, values) {
    const name = { name: this.t(key, values), exact: true };
    const scope = this.page.locator('dialog[open], body:not(:has(dialog[open]))');
    return scope.getByRole('button', name).or(scope.getByRole('radio', name)).first();
  }

  press(key, values) {
    return this.control(key, values).click();
  }

  async call(name, payload) {
    const { value, failure } = await this.window.call(name, payload);
    if (failure) throw new Error(`${name} failed: ${failure.detail}`);
    return value;
  }

  saveScenario(scenario) {
    return this.call('scenarios.save', { id: scenario === this.words.own ? OWN : EXTRA, scenario });
  }

  /** Stores a new session of this record, and gives its id. */
  async session(record) {
    const { white, black, group, notes, reflection } = this.words;
    const { setup, events, level, real } = record(this.words);
    if (this.inExhibit) return this.visitorSession(setup, events);
    const id = randomUUID();
    const players = {
      white: { name: white },
      black: level ? { name: '', level } : { name: black },
    };
    const head = { id, setup, events, players, seed: SEED, group, notes, real };
    if (setup.scenario === this.words.scenario) head.lesson = { prediction: 60, reflection };
    else head.group = '';
    const path = join(this.folder, 'session.json');
    writeFileSync(path, makeSessionFile(newSession(head, Date.now())));
    await this.window.choosePaths(path);
    expect((await this.call('transfer.import')).failures).toEqual([]);
    await this.stopWork();
    return id;
  }

  /** A visitor may open only what was played in the visit. */
  async visitorSession(setup, events) {
    const players = { white: {}, black: {} };
    const id = await this.call('play.start', { setup, players, seed: SEED });
    for (const [at, event] of events.entries()) {
      const intent = ['move', 'draw'].includes(event.type) ? event : { type: 'chance' };
      await this.call('play.act', { id, at, intent });
    }
    return id;
  }

  /**
   * A reload stops none of the work that a screen began, which would slow every later stop. A stopped
   * job leaves a report, which would come and go by itself, so that is dismissed too.
   */
  async stopWork() {
    const clear = async () => {
      const jobs = await this.call('jobs.list');
      for (const { id, end } of jobs) await this.call(end ? 'jobs.dismiss' : 'jobs.stop', id);
      return jobs;
    };
    await expect.poll(clear, { intervals: [0, 20, 100], timeout: 60_000 }).toEqual([]);
  }

  /** Puts back whatever an earlier stop may have changed. */
  async furnish() {
    const { words, language } = this;
    if ((await this.call('exhibit.state')).open) {
      await this.call('exhibit.unlock', PIN);
      await this.call('staff.leave');
    }
    this.inExhibit = false;
    await this.call('room.close');
    await this.call('folder.forget');
    await this.call('scenarios.delete', EXTRA);
    await this.saveScenario(words.own);
    await this.call('lessons.save', {
      group: words.group,
      scenarios: [words.scenario, BUILT_IN['born-wealthy']],
      opponent: null,
      seed: null,
      byLot: false,
      question: words.question,
    });
    const { exhibit } = DEFAULT_SETTINGS;
    await this.call('settings.change', {
      ...DEFAULT_SETTINGS,
      language,
      exhibit: {
        ...exhibit,
        scenarios: [...exhibit.scenarios, OWN],
        idleSeconds: this.idleSeconds,
        languages: [...new Set([language, ...exhibit.languages])],
      },
    });
    await this.call('branding.save', brandingOf(words, language));
    if (this.furnishedFor === words) return;
    this.furnishedFor = words;
    await this.call('exhibit.choosePin', PIN);
    for (const record of [
      recorded('citizens-american-life-in-full'),
      recorded('bartleby-strike'),
      life(6),
    ])
      await this.session(record);
  }

  /** Opens a stop afresh. Any file dialog opened after that is cancelled. */
  async goTo({ screen, fields, steps, exhibit, settings }, { language, words, display }) {
    Object.assign(this, { language, words: WORDS[words] });
    await this.furnish();
    await this.stopWork();
    if (settings) await this.call('settings.change', settings);
    if (exhibit) await this.call('staff.enter');
    this.inExhibit = exhibit;
    const route = { screen };
    for (const [name, value] of Object.entries(fields))
      route[name] = typeof value === 'function' ? await value(this) : value;
    const { page, window } = this;
    await page.evaluate((route) => {
      sessionStorage.clear();
      history.replaceState(null, '', `#${encodeURIComponent(JSON.stringify(route))}`);
    }, route);
    await page.reload();
    await page.locator('main').waitFor();
    await showOn(this, display);
    for (const step of steps) await (typeof step === 'string' ? this.press(step) : step(this));
    await window.app.evaluate(({ dialog }) => {
      dialog.showSaveDialog = dialog.showOpenDialog = async () => ({
        canceled: true,
        filePaths: [],
      });
    });
    await this.settle();
  }

  /** Waits until the screen has stopped changing, but not for one that never does. */
  async settle() {
    await arrived(this.page);
    await this.page.evaluate(async () => {
      await document.fonts.ready;
      for (let turn = 0, before; turn < 10 && before !== document.body.innerHTML; turn++) {
        before = document.body.innerHTML;
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 40)));
      }
    });
  }

  async close() {
    // An exhibit refuses to close.
    await this.window.call('exhibit.unlock', PIN);
    await this.window.app.close();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

const openTour = () => new Tour(mkdtempSync(join(tmpdir(), 'citizens-tour-'))).launch();

/** Gives the tests of the enclosing file or group one app, which they use in order. */
export function sharedTour() {
  let tour;
  test.describe.configure({ mode: 'default' });
  test.beforeAll(async () => void (tour = await openTour()));
  test.afterEach(() => expect(tour?.window.errors.splice(0)).toEqual([]));
  test.afterAll(() => tour?.close());
  return () => tour;
}
