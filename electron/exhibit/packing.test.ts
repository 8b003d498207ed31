import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { temporaryStore } from '../../db/testing';
import { THEMES } from '../../engine/exhibit/colours';
import { makeExhibitFile, parseExhibitFile } from '../../engine/exhibit/settings-file';
import { NO_BRANDING } from '../../engine/exhibit/branding';
import { ENGLISH } from '../../engine/languages/english';
import { importCatalogue, messagesOf } from '../languages/messages';
import { packExhibit, unpackExhibit } from './packing';

const BRANDING = {
  ...NO_BRANDING,
  credit: { en: 'With thanks to <b>Ada</b>' },
  captions: { coin: { it: 'Una malattia' } },
  colours: THEMES.slate,
  wording: { en: { 'visit.move': 'Over to you' } },
};

const FAIR = { text: 'Fair?', choices: ['Yes', 'No'] };

function branded(voice = BRANDING) {
  const store = temporaryStore();
  store.settings.change({
    voice,
    flatTable: true,
    ownQuestion: { en: FAIR },
    keys: { up: 'F13' },
    largeText: true,
    notation: 'letters',
  });
  store.catalogues.put('it', { language: 'it', messages: ENGLISH });
  store.logos.put('museum', 'data:image/png;base64,AAAA');
  return store;
}

const fileOf = (store) => makeExhibitFile(packExhibit(store));

test('an exhibit arrives whole, and takes the place of another museum’s logos', () => {
  const [from, to] = [branded(), temporaryStore()];
  to.logos.put('funder', 'data:image/png;base64,BBBB');
  unpackExhibit(to, parseExhibitFile(fileOf(from)));
  expect(JSON.parse(fileOf(from)).version).toBe(3);
  expect(packExhibit(to)).toEqual(packExhibit(from));
  expect(to.settings.read()).toEqual(from.settings.read());
});

test('a correction that was undone is undone by the next file, if its language is on offer', () => {
  const [from, to] = [branded(), temporaryStore()];
  for (const language of ['fr', 'de'])
    from.catalogues.put(language, { language, messages: { back: 'Oops' } });
  unpackExhibit(to, parseExhibitFile(fileOf(from)));
  for (const language of ['fr', 'de']) from.catalogues.remove(language);
  unpackExhibit(to, parseExhibitFile(fileOf(from)));
  expect(
    to.catalogues
      .all()
      .map(({ id }) => id)
      .sort(),
  ).toEqual(['de', 'it']);
});

test('a kiosk’s own corrections outlast every file, while the rest follows the file', async () => {
  const [from, to] = [branded(), temporaryStore()];
  const clone = (messages) => {
    from.catalogues.put('fr', { language: 'fr', messages });
    return unpackExhibit(to, parseExhibitFile(fileOf(from)));
  };
  expect(clone({ cancel: 'First' })).toEqual([]);
  const exported = await messagesOf(to, 'fr');
  await importCatalogue(to, { language: 'fr', messages: { ...exported, back: 'Own' } });

  expect(clone({ cancel: 'Second', back: 'Theirs' })).toEqual(['fr']);
  expect(to.catalogues.find('fr').messages).toEqual({ cancel: 'Second', back: 'Own' });
  expect(clone({ back: 'Own' })).toEqual([]);
  expect(clone({})).toEqual(['fr']);
  expect(to.catalogues.find('fr').messages).toEqual({ back: 'Own' });
});

test('a file of release 0.1.0 changes only what it speaks of', () => {
  const store = branded();
  const file = readFileSync(join(import.meta.dirname, '../../db/releases/0.1.0/exhibit.json'));
  unpackExhibit(store, parseExhibitFile(file));
  expect(store.settings.read()).toMatchObject({
    exhibit: { title: { fr: 'Départs' } },
    voice: BRANDING,
    flatTable: true,
    keys: { up: 'F13' },
  });
  expect(store.logos.all()).toHaveLength(1);
});

test('wording that an upgrade has outdated does not spoil the file', () => {
  const wording = { en: { 'visit.move': '{gone}', 'visit.won': 'Bravo' } };
  const { voice } = parseExhibitFile(fileOf(branded({ ...BRANDING, wording })));
  expect(voice.wording).toEqual({ en: { 'visit.won': 'Bravo' } });
});

const rebranded = (changes) => ({ voice: { ...BRANDING, ...changes } });

test.each([
  [rebranded({ wording: { en: { 'visit.round': 'Round {round' } } }), '“visit.round” is broken'],
  [rebranded({ wording: { en: { 'voice.reading': 'The designer says' } } }), 'cannot be reworded'],
  [rebranded({ colours: { ...THEMES.slate, ink: '#cccccc' } }), 'colour for text is too faint'],
  [rebranded({ colours: { ...THEMES.slate, ink: 'red; display: none' } }), 'voice.colours.ink'],
  [rebranded({ credit: { en: 'a'.repeat(201) } }), 'voice.credit.en'],
  [{ catalogues: [{ language: 'it', messages: { back: '{who}' } }] }, '“back” is broken'],
  [{ logos: { museum: 'logo.png' } }, 'logos.museum'],
  [{ ownQuestion: { en: FAIR, fr: { ...FAIR, choices: ['a', 'b', 'c'] } } }, 'ownQuestion'],
])('a file that was edited badly is refused with the cause (%#)', (changes, cause) => {
  const file = { ...JSON.parse(fileOf(branded())), ...changes };
  expect(() => parseExhibitFile(JSON.stringify(file))).toThrow(cause);
});

test('a country’s figures travel, are withdrawn, and are refused if they do not add up', () => {
  const [from, to] = [branded(), temporaryStore()];
  const row = [30.5, 25, 19.5, 15, 10];
  const own = { place: 'Here', source: 'A census', poorest: row, richest: row.toReversed() };
  for (const realLives of [own, null]) {
    from.settings.change({ realLives });
    unpackExhibit(to, parseExhibitFile(fileOf(from)));
    expect(to.settings.read().realLives).toEqual(realLives);
  }
  const wrong = { ...JSON.parse(fileOf(from)), realLives: { ...own, richest: [1, 2, 3, 4, 5] } };
  expect(() => parseExhibitFile(JSON.stringify(wrong))).toThrow('richest children add up to 15');
});
