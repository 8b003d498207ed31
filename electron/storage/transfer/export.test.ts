import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Chess } from 'chess.js';
import { parsePgn, startingPosition } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { temporaryFolder, temporaryStore } from '../../../db/testing';
import { replay } from '../../../engine/games/games';
import type { Session } from '../../../engine/games/session';
import { summarise } from '../../../engine/games/summary';
import { makePgn } from '../../../engine/records/pgn';
import { newStopFlag, raise } from '../../base/progress';
import { exportToFile, exportToFolder, exportUnlessStopped, FORMATS } from './export';
import { importSessions } from './import';
import { allSessions, caseSession, putSession, validCases } from './testing';

const AWKWARD: Partial<Session> = {
  id: '../../outside',
  players: { white: { name: '=1+1' }, black: { name: 'Zoë "Z" \\', level: 'club' } },
  seed: 0xffffffff,
  updatedAt: Date.UTC(2026, 2, 15, 1, 2, 3, 4),
  seconds: 12.5,
  group: 'Class 5; B',
  notes: `} 1. e4 {\n\n[Event "x"] ${'% '.repeat(60)}`,
  starred: true,
  branchedFrom: { id: 'parent', at: 3 },
  lesson: { prediction: 40, reflection: 'Unfair' },
};

function filledStore() {
  const store = temporaryStore();
  store.db.transaction(() => {
    for (const name of validCases()) putSession(store, caseSession(name));
    putSession(store, caseSession('citizens-coin-heads', AWKWARD));
  })();
  return store;
}

test('every field survives an archive and a folder', async () => {
  const store = filledStore();
  const [archive, folder] = [join(temporaryFolder(), 'all.zip'), temporaryFolder()];
  await exportToFile(store, { filter: {}, format: 'json', path: archive });
  exportToFolder(store, { filter: {}, format: 'json', path: folder });
  expect(Object.keys(unzipSync(readFileSync(archive))).sort()).toEqual(readdirSync(folder).sort());
  for (const path of [archive, folder]) {
    const copy = temporaryStore();
    await importSessions(copy, [path]);
    expect(allSessions(copy)).toEqual(allSessions(store));
  }
});

test('a failed export leaves nothing behind', async () => {
  const folder = temporaryFolder();
  const request = {
    filter: {},
    id: 'missing',
    format: 'pgn' as const,
    path: join(folder, 'x.pgn'),
  };
  await expect(exportToFile(temporaryStore(), request)).rejects.toThrow('no session');
  expect(readdirSync(folder)).toEqual([]);
});

test.each(FORMATS)(
  '%s passes over sessions that cannot be read, and names them',
  async (format) => {
    const store = temporaryStore();
    for (const id of ['garbled', 'good'])
      putSession(store, caseSession('citizens-coin-heads', { id }));
    store.db.exec(
      "UPDATE histories SET events = 'x' WHERE session = (SELECT key FROM sessions WHERE id = 'garbled')",
    );
    const illegal = caseSession('citizens-start', {
      id: 'illegal',
      events: [{ type: 'move', move: 'e1e8' }],
    });
    store.sessions.put(illegal, summarise(replay(illegal.setup, []).story(), []));
    const request = { filter: {}, format, path: join(temporaryFolder(), 'out') };
    const account = {
      count: 1,
      failed: 2,
      failures: [
        { file: 'illegal', why: { event: 0, reason: { code: 'illegalMove' } } },
        { file: 'garbled', why: { reason: { code: 'damaged' } } },
      ],
    };
    expect(await exportToFile(store, request)).toMatchObject(account);
    expect(exportToFolder(store, { ...request, path: temporaryFolder() })).toMatchObject(account);
  },
);

test.each(FORMATS)('%s of no sessions is refused, and replaces nothing', async (format) => {
  const folder = temporaryFolder();
  const path = join(folder, 'out');
  writeFileSync(path, 'earlier');
  await expect(exportToFile(temporaryStore(), { filter: {}, format, path })).rejects.toThrow(
    'no sessions',
  );
  expect(readdirSync(folder)).toEqual(['out']);
  expect(readFileSync(path, 'utf8')).toBe('earlier');
});

test('the table of rounds replaces no file', async () => {
  const folder = temporaryFolder();
  const [path, taken, free] = ['a.csv', 'a-rounds.csv', 'a-rounds-2.csv'].map((name) =>
    join(folder, name),
  );
  writeFileSync(taken, 'mine');
  const { paths } = await exportToFile(filledStore(), {
    filter: { starred: true },
    format: 'csv',
    path,
  });
  expect(paths).toEqual([path, free]);
  expect(readFileSync(taken, 'utf8')).toBe('mine');
});

test('CSV is two tables of the selection, in which names stay text', async () => {
  const folder = temporaryFolder();
  await exportToFile(filledStore(), {
    filter: { starred: true },
    format: 'csv',
    path: join(folder, 'class.csv'),
  });
  const [sessions, rounds] = ['class.csv', 'class-rounds.csv'].map((name) =>
    readFileSync(join(folder, name), 'utf8'),
  );
  expect(sessions).toMatch(/^\uFEFFsession,/);
  expect(sessions).toContain(`"Class 5; B",'=1+1,,"Zoë ""Z"" \\",club,`);
  expect(sessions.split('\r\n')).toHaveLength(3);
  expect(rounds).toMatch(/,heads,0,/);
});

test.each(validCases().filter((name) => name.startsWith('citizens')))(
  'chess.js replays the PGN of %s',
  (name) => {
    const session = caseSession(name);
    const placements = new Map<number, string>();
    replay(session.setup, session.events, ({ round, fen }) =>
      placements.set(round, fen.split(' ')[0]),
    );
    const reached = makePgn(session)
      .split(/(?=\[Event )/)
      .map((game) => {
        const chess = new Chess();
        chess.loadPgn(game, { strict: true });
        return chess.fen().split(' ')[0];
      });
    expect(reached).toEqual([...placements.values()]);
  },
);

test.each(validCases().filter((name) => name.startsWith('bartleby')))(
  'the PGN of %s is legal around its null moves',
  (name) => {
    const session = caseSession(name);
    const moves = session.events.flatMap((event) => (event.type === 'move' ? event.move : []));
    const strikes = moves.filter((move) => move.includes('*')).length;
    const games = parsePgn(makePgn(session));
    expect(games).toHaveLength(strikes + 1);
    const turns = games.flatMap((game) => {
      const position = startingPosition(game.headers).unwrap();
      return [...game.moves.mainline()].map(({ san }) => {
        const move = parseSan(position, san);
        if (move) position.play(move);
        else {
          expect(san).toBe('--');
          position.turn = position.turn === 'white' ? 'black' : 'white';
        }
      });
    });
    expect(turns).toHaveLength(moves.slice(2).length - strikes);
  },
);

test('what a user typed stays text in PGN', () => {
  const text = makePgn(caseSession('citizens-xin-castles', AWKWARD));
  const [game, ...others] = parsePgn(text);
  expect(others).toEqual([]);
  expect(game.headers.get('Black')).toBe('Zoë "Z" \\');
  expect([...game.moves.mainline()].map(({ san }) => san)).toContain('O-O-O');
  expect(text).toContain('{Notes: ) 1. e4 ( (Event "x")');
  expect(text).not.toMatch(/^%/m);
});

test.each(FORMATS)('a stopped export as %s leaves the folder as it was', async (format) => {
  const [folder, stop] = [temporaryFolder(), newStopFlag()];
  const path = join(folder, 'earlier');
  writeFileSync(path, 'kept');
  const onProgress = ({ done }) => done === 3 && raise(stop);
  const request = { filter: {}, format, path };
  expect(await exportUnlessStopped(filledStore(), request, stop, onProgress)).toBeNull();
  expect(readdirSync(folder)).toEqual(['earlier']);
  expect(readFileSync(path, 'utf8')).toBe('kept');
});
