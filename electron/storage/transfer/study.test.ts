import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseComment, parsePgn } from 'chessops/pgn';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openDatabase } from '../../../db/database';
import { replaySummary } from '../../../db/history/summaries';
import { salvage } from '../../../db/salvage';
import { storeOn } from '../../../db/store';
import { temporaryFolder, temporaryStore } from '../../../db/testing';
import { replay } from '../../../engine/games/games';
import { takenBack } from '../../../engine/records/lines';
import { makePgn } from '../../../engine/records/pgn';
import { makeSessionFile, parseWholeSessionFile } from '../../../engine/records/session-file';
import {
  dropping,
  keeping,
  momentsOf,
  remarksOf,
  studied,
  variationsOf,
} from '../../../engine/records/study';
import { untilNextMove } from '../../history/trial';
import { backUp } from '../backups/backup';
import { merge } from './merge';
import { caseSession, putSession, validCases } from './testing';

const PGN_EXTRACT = '/usr/games/pgn-extract';
const TYPED = '} 1. e4 ( [%cal Ra1a8] {\n% [Event "x"]';
const life = caseSession('citizens-designers-round-2');
const { id } = life;

/** From event `at`, the `choice`th move each time, with the throws between. */
function trial(session, at, choice, depth) {
  let events = untilNextMove(session, session.events.slice(0, at));
  for (let ply = 0; ply < depth; ply++) {
    const legal = replay(session.setup, events).legal();
    if (legal.length === 0) break;
    const move = legal[(choice + ply * 7) % legal.length];
    events = untilNextMove(session, [...events, { type: 'move', move }]);
  }
  return events;
}

const on = (events, kind, value) => ({ kind, moment: momentsOf(events).at(-1), value });

function machine(store = storeOn(openDatabase(':memory:'))) {
  putSession(store, life);
  const session = () => store.sessions.find(id);
  return {
    store,
    session,
    say: (...remark) => store.sessions.study(id, [on(...remark)]),
    keep: (events) => store.sessions.study(id, keeping(session(), events)),
    drop: (events) => store.sessions.study(id, dropping(session(), events)),
    save: () => makeSessionFile(session()),
    read(file) {
      const { head, ...history } = parseWholeSessionFile(file);
      return merge(store, { ...head, ...history }, replaySummary(history));
    },
    found: (search) => store.history.count({ search }),
  };
}

test('whatever is said, kept, removed and exchanged, in any order, machines agree and play is untouched', () => {
  const lines = [trial(life, 0, 1, 2), trial(life, 0, 1, 4), trial(life, 2, 0, 3)];
  const step = fc.record({
    who: fc.nat(2),
    act: fc.constantFrom(...'comment comment arrows keep keep drop save read read'.split(' ')),
    which: fc.nat(20),
    text: fc.nat(2),
  });
  const property = fc.property(fc.array(step, { minLength: 8, maxLength: 24 }), (steps) => {
    const machines = [machine(), machine(), machine()];
    const files = [machines[0].save()];
    for (const { who, act, which, text } of steps) {
      const [it, line] = [machines[who], lines[which % 3]];
      if (act === 'comment') it.say(line, act, ['', 'Luck', 'The coin'][text]);
      else if (act === 'arrows') it.say(line, act, ['', 'Be1e2', 'Rd4,Ga1h8'][text]);
      else if (act === 'save') files.push(it.save());
      else if (act === 'read') it.read(files[which % files.length]);
      else it[act](line);
    }
    files.push(...machines.map((it) => it.save()));
    const [forwards, backwards] = [machine(), machine()];
    for (const file of files) for (const it of [forwards, ...machines]) it.read(file);
    for (const file of files.toReversed()) backwards.read(file);
    for (const it of [backwards, ...machines]) expect(it.session()).toEqual(forwards.session());
    expect({ ...forwards.session(), study: undefined }).toEqual(life);

    // No older file brings back what is then removed.
    for (const line of lines) {
      forwards.drop(line);
      for (const kind of ['comment', 'arrows']) forwards.say(line, kind, '');
    }
    for (const file of files) expect(forwards.read(file)).toBe('skipped');
    expect([...remarksOf(forwards.session()), ...variationsOf(forwards.session())]).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 10 });
});

test('what was said apart is all kept, and found by a search until its variation is deleted', () => {
  const [a, b, line] = [machine(), machine(), trial(life, 2, 0, 3)];
  for (const [it, text, arrows] of [
    [a, 'Zoë’s idea', 'Be1e2'],
    [b, 'Risky', 'Rd4'],
  ]) {
    it.keep(line);
    it.say(line, 'comment', text);
    it.say(line, 'arrows', arrows);
  }
  a.say(life.events.slice(0, 2), 'comment', 'Parting');
  expect(a.read(b.save())).toBe('annotated');
  expect(remarksOf(a.session())).toContainEqual(on(line, 'arrows', 'Be1e2,Rd4'));
  expect(a.found('zoe risky parting')).toBe(1);
  a.drop(line);
  expect(['zoe', 'risky', 'parting'].map(a.found)).toEqual([0, 0, 1]);
});

test('a variation and its comment outlast a take-back, a backup and a salvage', () => {
  const folder = temporaryFolder();
  const [it, line] = [machine(temporaryStore(folder)), trial(life, 6, 0, 3)];
  it.keep(line);
  it.say(line, 'comment', 'Better');
  putSession(it.store, takenBack(it.session(), 2));
  const saved = machine();
  saved.store.sessions.remove(id);
  salvage([backUp(folder).path], saved.store);
  expect(variationsOf(saved.session()).map(({ events }) => events)).toEqual([line]);
  expect(saved.found('better')).toBe(1);
});

test.each([
  [{ kind: 'arrows', moment: '0-0', value: 'Be2e4] }' }, 'expected arrows'],
  [{ kind: 'comment', moment: '0-0', value: 'x'.repeat(1001) }, '1000'],
  [{ kind: 'variation', moment: '0-0', value: true, events: [{}] }, 'malformed event'],
  [
    { kind: 'variation', moment: '0-0', value: true, events: [{ type: 'move', move: 'e1e8' }] },
    'e1e8',
  ],
])('a file with a bad study is refused with the cause: %#', (entry, cause) => {
  const file = JSON.stringify({ ...JSON.parse(makeSessionFile(life)), study: [entry] });
  expect(() => parseWholeSessionFile(file)).toThrow(cause);
});

/** With variations from its start, middle and end, and words and arrows on them and on its own moves. */
function annotatedCase(name) {
  let session = caseSession(name);
  const { length } = session.events;
  for (const at of [0, length >> 1, Math.max(0, length - 2), length]) {
    const line = trial(session, at, at, 5);
    const remarks = [line, session.events.slice(0, at)].flatMap((events) => [
      on(events, 'comment', TYPED),
      on(events, 'arrows', 'Be2e4,Rd5'),
    ]);
    session = studied(session, [...keeping(session, line), ...remarks], 'a');
  }
  return session;
}

const sans = (node) => node.children.map((child) => [child.data.san, sans(child)]);
// pgn-extract leaves a blank line after an opening comment, where chessops would end the game.
const trees = (text) => parsePgn(text.replaceAll('}\n\n', '}\n')).map(({ moves }) => sans(moves));

test('PGN has a variation in place of its move, arrows as commands, and typed text as text', () => {
  const line = trial(life, 2, 3, 3);
  const changes = [on(line, 'comment', TYPED), on(line, 'arrows', 'Be2e4,Rd5')];
  const games = parsePgn(makePgn(studied(life, [...keeping(life, line), ...changes], 'a')));
  const [, rival] = games[0].moves.children[0].children[0].children;
  const nodes = [rival.data, ...rival.mainline()];
  expect(nodes).toHaveLength(3);
  const { text, shapes } = parseComment(nodes[2].comments.join(' '));
  expect(text.replace(/\s+/g, ' ')).toBe(') 1. e4 ( (%cal Ra1a8) ( % (Event "x")');
  expect(shapes.map(({ color }) => color)).toEqual(['red', 'blue']);
  const played = (all) => all.map(({ moves }) => [...moves.mainline()].map(({ san }) => san));
  expect(played(games)).toEqual(played(parsePgn(makePgn(life))));
});

// Wine sees Linux's files, but cannot wait for its programs.
test.runIf(process.platform === 'linux' && existsSync(PGN_EXTRACT))(
  'pgn-extract reads every variation of both games',
  () => {
    const text = validCases()
      .filter((name) => !/economy|fifty|dead|forced|in-full/.test(name))
      .map((name) => makePgn(annotatedCase(name)))
      .join('');
    const [from, to] = ['from.pgn', 'to.pgn'].map((name) => join(temporaryFolder(), name));
    writeFileSync(from, text);
    const { stderr } = spawnSync(PGN_EXTRACT, ['-s', '--allownullmoves', '-o', to, from]);
    expect(String(stderr)).not.toMatch(/Failed|Unknown|Missing|illegal/i);
    expect(text).toMatch(/ \( [^]*\[Variation "/);
    expect(trees(readFileSync(to, 'utf8'))).toEqual(trees(text));
  },
);
