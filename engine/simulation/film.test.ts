import { expect, test } from 'vitest';
import { BUILT_IN } from '../citizens/scenarios';
import { replay } from '../games/games';
import { lifeIn } from '../games/lives';
import { DEFAULT_LEVELS } from '../players/levels';
import { CAST, filmEvents, filmLife, wind } from './film';
import { liveLife } from './life';

const spread = (fen) =>
  fen
    .split(' ')[0]
    .replaceAll('/', '')
    .replace(/\d/g, (gap) => ' '.repeat(Number(gap)));

test.each(['american-economic-life', 'born-wealthy'])(
  'a film of %s shows every position of the simulated life, in order, and no other',
  (id) => {
    const scenario = BUILT_IN[id];
    const events = [];
    const { status } = liveLife(scenario, DEFAULT_LEVELS, 7, events);
    const lived = [];
    replay(lifeIn(scenario), events, ({ fen }) => lived.push(spread(fen)));

    const film = filmLife({ scenario, levels: DEFAULT_LEVELS, seed: 7 });
    expect(film).toEqual(filmEvents({ scenario, events }));
    const first = (kind) => events.find(({ type }) => type === kind);
    expect([film.coin?.face, film.dice?.values]).toEqual([
      first('coin')?.face,
      first('dice')?.values,
    ]);
    expect(film.won).toBe(status === 'xin-won');
    const squares = new Uint8Array(64);
    const shown = [];
    for (let step = 0, at = 0; at < film.changes.length; step++) {
      at = wind(film, squares, at, step / film.changes.length);
      shown.push(Array.from(squares, (code) => CAST[code]).join(''));
    }
    const distinct = (all) => all.filter((each, index) => each !== all[index - 1]);
    expect(distinct(shown)).toEqual(distinct(lived));
  },
);
