// First, since it stands in for Electron.
import {
  SHORT,
  connect,
  drop,
  enter,
  limit,
  openRoom,
  startApp,
  step,
} from '../../e2e/support/windowless-room';
import { describe, expect, test } from 'vitest';
import { databaseFile } from '../../db/store';
import { temporaryFolder } from '../../db/testing';

describe('two devices', () => {
  const PEOPLE = { white: { name: '' }, black: { name: '' } };
  const DICEY = {
    ...SHORT,
    rounds: 3,
    dice: { count: 3, fromRound: 1 },
    queenCoin: { fromRound: 2 },
    survivorsFromRound: 2,
    grants: [{ label: 'Queen', round: 1, pieces: { queen: 1 } }],
  };
  const newsOf = ({ all }) => all.map((each) => JSON.parse(each)).findLast(({ news }) => news).news;
  const gameOf = (device) => newsOf(device).pair.game;
  /** What was sent before this answer has arrived. */
  const caughtUp = (...devices) => Promise.all(devices.map((each) => each.call('team.desk')));

  async function propose(device, kind) {
    await caughtUp(device);
    const { id, at } = gameOf(device);
    return device.refused('pair.propose', { kind, id, at });
  }

  async function friends(setup = { game: 'citizens', scenario: SHORT }) {
    const app = startApp();
    limit({ burst: 1e6, perSecond: 1e6, thread: { share: 1, grace: 1e6 } });
    const view = await app.staff('room.openForFriends', { setup, players: PEOPLE, seed: 1 });
    const room = { ...app, code: view.code, url: view.addresses[0].url };
    const [white, black] = [await enter(room), await enter(room)];
    await white.call('pair.sit', { side: 'white', name: 'Ana' });
    await black.call('pair.sit', { side: 'black', name: 'Bo' });
    const { id } = view.match;
    return { room, white, black, id, stored: () => room.context.store.sessions.find(id) };
  }

  async function pairUp(room) {
    const [wren, lark] = [await enter(room), await enter(room)];
    await wren.call('pair.seek', 'Wren');
    await lark.call('pair.seek', 'Lark');
    await caughtUp(wren, lark);
    expect(await lark.refused('pair.join', newsOf(lark).code)).toBe('wrongPartnerCode');
    await lark.call('pair.join', newsOf(wren).code);
    const { team } = await wren.call('team.desk');
    return { wren, lark, team, students: team.students.map(({ id }) => id) };
  }

  test.each([
    [{ game: 'citizens', scenario: DICEY }, ['move', 'dice', 'coin']],
    [{ game: 'bartleby', options: {} }, ['placement', 'refusals', 'move']],
  ])('each friend moves and throws only for their own side: %#', async (setup, kinds) => {
    const { white, black, id, stored } = await friends(setup);
    const seen = new Set();
    for (let now = await white.call('play.open', id); now.awaiting && now.at < 24;) {
      const { at, awaiting, legal } = now;
      await caughtUp(white, black);
      expect([gameOf(white).at, gameOf(black).at]).toEqual([at, at]);
      const side = awaiting === 'coin' ? 'white' : now.turn;
      const [own, other] = side === 'white' ? [white, black] : [black, white];
      const intent = legal.length > 0 ? { type: 'move', move: legal[0] } : { type: 'chance' };
      for (const [device, refused] of [
        [other, intent],
        [other, { type: 'resign', side }],
        [own, { type: 'draw' }],
        [own, { type: 'computer', steps: 1 }],
      ])
        expect(await device.refused('play.act', { id, at, intent: refused })).toBe('notYourSide');
      expect(await own.refused('play.hint', id)).toBe('notYourSide');
      expect(stored().events).toHaveLength(at);
      seen.add(awaiting);

      if (setup.scenario && awaiting === 'move' && at > 4 && !seen.has('coin')) {
        for (const device of [own, other]) await propose(device, 'draw');
      } else {
        await own.call('play.act', { id, at, intent });
        // As after a lost answer.
        await own.call('play.act', { id, at, intent });
      }
      now = await other.call('play.act', { id, at, intent: { type: 'look' } });
      expect(now.at).toBe(at + 1);
    }
    expect([...seen]).toEqual(expect.arrayContaining(kinds));
  });

  test('a take-back, a draw and another game each need both friends', async () => {
    const { room, white, black, id, stored } = await friends();
    const { legal } = await white.call('play.open', id);
    await propose(black, 'draw');
    await white.call('play.act', { id, at: 0, intent: { type: 'move', move: legal[0] } });
    // The offer has lapsed, and asking twice is not agreeing.
    for (const kind of ['draw', 'draw', 'takeBack', 'takeBack']) await propose(white, kind);
    await black.call('pair.withdraw');
    expect(await propose(black, 'takeBack')).toBe('notNow');
    expect(stored().events).toHaveLength(1);
    for (const device of [white, black]) await propose(device, 'takeBack');
    expect(stored()).toMatchObject({ events: [], tookBack: { count: 1 } });

    expect(await propose(white, 'again')).toBe('notNow');
    for (const kind of ['draw', 'again'])
      for (const device of [white, black]) await propose(device, kind);
    const { match } = (await room.staff('room.state')).view;
    expect(match.players).toEqual({ white: { name: 'Bo' }, black: { name: 'Ana' } });
    expect((await white.call('play.open', match.id)).side).toBe('black');
    expect(stored().players.white.name).toBe('Ana');
  });

  test('a side outlasts a restart, and is given to another device only once its own has gone', async () => {
    const { room, white, black, id } = await friends();
    const third = await enter(room);
    expect(await third.refused('pair.sit', { side: 'black', name: 'Cy' })).toBe('sideTaken');
    expect(await third.refused('play.open', id)).toBe('notForStudents');
    black.socket.terminate();
    await expect.poll(() => newsOf(white).pair.other.connection).toBe('dropped');
    await third.call('pair.sit', { side: 'black', name: 'Cy' });

    const dataDir = temporaryFolder();
    await room.context.store.db.backup(databaseFile(dataDir));
    await room.staff('room.close');
    const { addresses } = await startApp(dataDir).staff('room.reopen');
    const again = { url: addresses[0].url };
    const back = await enter(again, { type: 'hello', token: third.token });
    const { side, head } = await back.call('play.open', id);
    expect([side, head.players.black.name]).toEqual(['black', 'Bo']);
    const former = await connect(again);
    former.send({ type: 'hello', token: black.token });
    await former.next({ type: 'ended', why: 'unknown' });
  });

  test('two students are one team, speak each for themselves, and go on together', async () => {
    const room = await openRoom({ opponent: null, vote: true });
    const { wren, lark, team, students } = await pairUp(room);
    const stored = () => room.context.store.teams.find(team.id);
    for (const [name, said, step, field] of [
      ['team.vote', { voteBefore: 'none' }, 'team.drawLot', 'setup'],
      ['team.say', { prediction: 10 }, 'team.begin', 'begun'],
    ]) {
      expect(await wren.refused(name, { ...said, student: students[1] })).toBe('notYourSide');
      await wren.call(name, { ...said, student: students[0] });
      await lark.call(name, { ...said, student: students[1] });
      await wren.call(step);
      expect(stored()[field]).toBeFalsy();
      await lark.call(step);
      expect(stored()[field]).toBeTruthy();
    }

    for (const [life, side] of ['white', 'black'].entries()) {
      const id = `${team.id}.life${life + 1}`;
      for (const device of [lark, wren]) await device.call('team.begin');
      const view = await wren.call('play.open', id);
      expect([view.side, view.head.players[side].name]).toEqual([side, 'Wren']);
      expect(await wren.refused('play.act', step(id))).toBe('notYourSide');
      expect(await propose(wren, 'takeBack')).toBe('notNow');
      for (const device of [lark, wren]) await propose(device, 'draw');
    }

    await drop(room, lark);
    const spare = await enter(room);
    const { code } = team;
    expect(await spare.refused('team.reopen', code)).toBe('whichOfPair');
    expect(await spare.refused('team.reopen', { code, name: 'Wren' })).toBe('teamInUse');
    await spare.call('team.reopen', { code, name: 'lark' });
    await wren.call('team.leave', { finished: true });
    expect(stored().finished).toBe(false);
    await spare.call('team.say', { student: students[1], question: 'q', text: 'No.' });
    await spare.call('team.leave', { finished: true });
    expect(stored().finished).toBe(true);
  });

  test('nobody pairs up in a lesson against the computer', async () => {
    expect(await (await enter(await openRoom())).refused('pair.seek', 'Wren')).toBe('notNow');
  });

  test('no call lets a student alone change a partner’s part, or their game', async () => {
    const room = await openRoom({ opponent: null });
    limit({ burst: 1e6, perSecond: 1e6, thread: { share: 1, grace: 1e6 } });
    const { wren, lark, team, students } = await pairUp(room);
    for (const [place, device] of [wren, lark].entries())
      await device.call('team.say', { student: students[place], prediction: 10 });
    for (const device of [wren, lark]) await device.call('team.begin');
    const { store } = room.context;
    const id = `${team.id}.life1`;
    const [move] = (await lark.call('play.open', id)).legal;
    const theirs = () => [store.teams.find(team.id).students[0], store.sessions.find(id)];
    const before = theirs();
    const payloads = [
      ...[{ type: 'move', move }, { type: 'draw' }, step(id).intent].map((intent) => ({
        id,
        at: 0,
        intent,
      })),
      ...['draw', 'takeBack', 'again'].map((kind) => ({ id, at: 0, kind })),
      { student: students[0], question: 'q', text: 'Mine now', voteAfter: 'none' },
      { side: 'white', name: 'Wren', code: team.code },
      undefined,
    ];
    for (const name of Object.keys(room.api))
      for (const payload of payloads) await lark.ask(name, payload);
    expect(theirs()).toEqual(before);
    expect((await lark.call('play.open', id)).side).toBe('black');
  });
});
