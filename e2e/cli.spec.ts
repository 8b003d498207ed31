import { join } from 'node:path';
import { cli, expect, ROOT, test } from './support/app';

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
      '30',
      '--seed',
      seed,
      '--workers',
      workers,
    ];
    const [{ lives, xinWins, plies, rounds }] = cli('simulate', '--json', ...args).json;
    return { lives, xinWins, plies, rounds };
  };
  const alone = run('5', '1');
  expect(alone.lives).toBe(30);
  expect(run('5', '3')).toEqual(alone);
  expect(run('6', '1')).not.toEqual(alone);
  expect(cli('simulate', '--scenario', 'nowhere').stderr).toContain('american-economic-life');
});
