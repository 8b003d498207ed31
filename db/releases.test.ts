import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseLessonFile, parseScenarioFile } from '../engine/classroom/files';
import { workIn } from '../engine/classroom/work-file';
import { parseExhibitFile } from '../engine/exhibit/settings-file';
import { replay } from '../engine/games/games';
import { parseCatalogueFile } from '../engine/languages/catalogue';
import { wholeLines } from '../engine/records/lines';
import { parseWholeSessionFile } from '../engine/records/session-file';
import { databaseFile } from './store';
import { temporaryFolder, temporaryStore } from './testing';

const RELEASES = join(import.meta.dirname, 'releases');
const DOCUMENTS = ['questions', 'marks', 'nicknames', 'erasures', 'keys', 'gathered', 'devices'];
const TRAVELLING = 'voice flatTable notation keys hours cardLink realLives ownQuestion'.split(' ');

// The app wrote these files, and `stored.json` is what was in them. None may ever be edited.
describe.each(readdirSync(RELEASES))('what version %s stored', (version) => {
  const read = (name) => readFileSync(join(RELEASES, version, name));
  const stored = JSON.parse(read('stored.json'));
  const isErased = (id) => stored.erasures?.some(({ content }) => content.lessons.includes(id));

  test('its database opens whole', () => {
    const folder = temporaryFolder();
    cpSync(join(RELEASES, version, 'database.sqlite'), databaseFile(folder));
    const store = temporaryStore(folder);
    const listed = [...store.history.all()];
    const sessions = listed.map(({ id }) => store.sessions.find(id));
    // Release 0.2.0 stored a line that was taken back as a session, after the one that now holds it.
    const lines = sessions.flatMap((session) => [
      session,
      ...(session.tookBack?.id ? wholeLines(session) : []).map(({ events }) => ({
        ...session,
        id: session.tookBack.id,
        events,
      })),
    ]);
    const isLine = ({ id }) => stored.sessions.some(({ tookBack }) => tookBack?.id === id);
    expect({
      sessions: lines,
      results: lines.map(({ setup, events }) => replay(setup, events).report()),
      scenarios: store.scenarios.all(),
      lessons: store.lessons.all(),
      visits: store.visits.byDay(),
      settings: store.settings.read(),
      teams: store.lessons.all().flatMap(({ id }) => store.teams.of(id)),
      binned: store.bin.list().map(({ id }) => store.bin.find(id)),
      evidence: store.visits.all(),
      catalogues: store.catalogues.all().map(({ content }) => content),
      logos: Object.fromEntries(store.logos.all().map(({ id, content }) => [id, content])),
      ...Object.fromEntries(DOCUMENTS.map((name) => [name, store[name].all()])),
      station: store.settings.station,
      room: store.settings.room,
    }).toMatchObject({
      ...stored,
      sessions: stored.sessions.map((each) =>
        isLine(each) ? { id: each.id, events: each.events } : each,
      ),
    });
    expect(listed.map(({ status }) => status)).toEqual(
      stored.results.filter((_, at) => !isLine(stored.sessions[at])).map(({ status }) => status),
    );
    expect(store.pin.attempt('2468', 0).right).toBe(true);
  });

  test('its files open whole', () => {
    for (const [index, { setup, events, ...head }] of stored.sessions.entries()) {
      expect(parseWholeSessionFile(read(`session-${index}.json`))).toMatchObject({
        setup,
        events,
        head,
      });
    }
    expect(parseScenarioFile(read('scenario.json'))).toMatchObject(stored.scenarios[0].content);
    expect(parseLessonFile(read('lesson.json'))).toMatchObject(stored.lessons[0].content);
    expect(parseExhibitFile(read('exhibit.json'))).toMatchObject({
      exhibit: stored.settings.exhibit,
      ownScenarios: stored.scenarios,
    });
  });

  test.runIf(stored.teams)('its teams, its language and its museum’s voice open whole', () => {
    const teams = readdirSync(join(RELEASES, version))
      .filter((name) => /^(session-\d+|team)\.json$/.test(name))
      .map((name) => workIn(JSON.parse(read(name)))?.work?.team);
    const kept = stored.teams.filter(({ lesson }) => !isErased(lesson));
    expect(kept.map(({ id }) => teams.find((team) => team?.id === id))).toMatchObject(kept);
    expect(parseCatalogueFile(read('language.json'))).toMatchObject(stored.catalogues[0]);
    const exhibit = parseExhibitFile(read('exhibit.json'));
    expect(exhibit.catalogues).toContainEqual(stored.catalogues[0]);
    expect(exhibit.logos).toEqual(stored.logos);
    for (const name of TRAVELLING.filter((each) => each in stored.settings))
      expect(exhibit[name], name).toEqual(stored.settings[name]);
  });
});
