import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cli, ELECTRON, expect, ROOT, test } from './support/app';

const CASES = join(ROOT, 'engine/records/cases');

test('replay gives a line a file, and carries on past a bad one', () => {
  const files = ['invalid-xin-passes.json', 'missing.json', 'citizens-xin-wins-by-no-move.json'];
  const { status, json, stderr } = cli(
    'replay',
    '--json',
    ...files.map((file) => join(CASES, file)),
  );
  expect(status).toBe(1);
  expect(json).toMatchObject([{ event: 0 }, { event: null }, { status: 'xin-won' }]);
  expect(stderr).toContain('missing.json');
});

test('uci is heard while it searches, and finishes its search when the input ends', async () => {
  const engine = spawn(ELECTRON, [join(ROOT, 'out/main/cli.js'), 'uci'], {
    env: { ...process.env, ELECTRON_RUN_AS_NODE: '1', DISPLAY: '' },
  });
  let said = '';
  engine.stdout.on('data', (text) => (said += text));
  const answers = async (commands: string, answer: RegExp) => {
    said = '';
    engine.stdin.write(`${commands}\n`);
    await expect.poll(() => said).toMatch(answer);
  };
  await answers('uci', /uciok/);
  await answers('position startpos moves e2e4\ngo infinite', /info depth 3/);
  await answers('isready', /readyok/);
  expect(said).not.toContain('bestmove');
  await answers('stop', /bestmove [a-h][78]/);
  engine.stdin.end('position startpos\ngo nodes 3000\n');
  expect(await once(engine, 'close')).toEqual([0, null]);
  expect(said).toMatch(/ nodes 3000 .*\nbestmove [a-h][12]/);
});

test('perft counts, and names what is wrong with bad input', () => {
  const start = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  expect(cli('perft', start, '3', '--json').json).toMatchObject([{ nodes: 8902 }]);
  expect(cli('perft', start, 'deep')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('whole number'),
  });
  expect(cli('perft', '8/8', '1')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('FEN'),
  });
});

test('simulate gives the same result on any number of workers', () => {
  const run = (seed, workers) => {
    const args = [
      '--scenario',
      'born-wealthy',
      '--lives',
      '12',
      '--seed',
      seed,
      '--workers',
      workers,
    ];
    const [{ lives, xinWins, plies, rounds }] = cli('simulate', '--json', ...args).json;
    return { lives, xinWins, plies, rounds };
  };
  const alone = run('5', '1');
  expect(alone.lives).toBe(12);
  expect(run('5', '3')).toEqual(alone);
  expect(run('6', '1')).not.toEqual(alone);
  expect(cli('simulate', '--scenario', 'nowhere').stderr).toContain('american-economic-life');
});

test('choices gives every way, which simulate follows at the same levels', () => {
  const life = ['--json', '--scenario', 'choices-middle'];
  const ways = cli('choices', ...life).json;
  expect(ways).toHaveLength(36);
  const [none, last] = [ways[0], ways.at(-1)].map(
    ({ choices }) => cli('simulate', ...life, '--lives', '3', '--choices', choices).json[0],
  );
  expect(last.levels).toEqual(ways[0].levels);
  expect(last.plies).not.toBe(none.plies);
  expect(cli('simulate', ...life, '--choices', '-,Yacht').stderr).toContain('Yacht');
});

test('simulate writes commas unless asked, and finds a missing folder before it runs', ({
  folder,
}) => {
  const path = join(folder(), 'odds.csv');
  const run = (...args) => cli('simulate', '--scenario', 'short-life', '--workers', '1', ...args);
  run('--lives', '3', '--csv', path);
  expect(readFileSync(path, 'utf8')).toMatch(/^\uFEFFscenario,.*,0\.\d/s);
  run('--lives', '3', '--csv', path, '--separator', 'semicolon');
  expect(readFileSync(path, 'utf8')).toMatch(/^\uFEFFscenario;.*;0,\d/s);
  expect(run('--csv', join(folder(), 'stick', 'odds.csv'))).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('stick is not there'),
  });
});

test('skill needs a lone king, and ends when there is nothing to catch up with', ({ folder }) => {
  expect(cli('skill', '--scenario', 'born-wealthy')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not born a lone king'),
  });
  const file = join(folder(), 'doomed.json');
  const off = { capturesFromRound: null, survivorsFromRound: null, queenCoin: null };
  const dice = { fromRound: 1, count: 1 };
  writeFileSync(file, JSON.stringify({ name: 'Doomed', rounds: 1, grants: [], ...off, dice }));
  expect(cli('skill', '--scenario', file, '--json')).toMatchObject({
    json: [{ born: 'even', level: 'casual', lives: 1000 }],
    stderr: expect.stringContaining('too few to catch up with'),
  });
});
