import { expect, onTestFinished, test, vi } from 'vitest';
import { addressesOf, EVERY_ADDRESS } from './addresses';
import { FairQueue } from './fair-queue';
import { GuessPace } from './guess-pace';

test('whoever uses much waits behind those who use little, but not for ever', async () => {
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const queue = new FairQueue(1);
  const order = [];
  async function work(name, time, turns) {
    const who = {};
    for (let turn = 0; turn < turns; turn++)
      await queue.run(who, async () => {
        order.push(name);
        now += time;
      });
  }
  await Promise.all([work('greedy', 100, 2), ...[...'abc'].map((name) => work(name, 1, 300))]);
  expect(order.lastIndexOf('greedy')).toBeGreaterThan(50);
  expect(order.lastIndexOf('greedy')).toBeLessThan(500);
});

test('wrong guesses hold back their own address, and no other', async () => {
  const pace = new GuessPace({ free: 1, wait: 60_000 });
  const late = vi.fn(() => false);
  for (let guess = 0; guess < 2; guess++) await pace.take('here', () => true);
  void pace.take('here', late);
  await pace.take('there', () => false);
  await new Promise(setImmediate);
  expect(late).not.toHaveBeenCalled();
});

test('the address that students can reach comes first, and tunnels last', () => {
  const adapter = (address, more) => [
    { address, family: 'IPv4', mac: 'a4:83:e7:00:00:01', ...more },
  ];
  const found = addressesOf(EVERY_ADDRESS, 8420, {
    lo: adapter('127.0.0.1', { internal: true }),
    utun3: adapter('10.8.0.2'),
    'Ethernet 2': adapter('192.168.56.1', { mac: '0a:00:27:00:00:05' }),
    Ethernet: adapter('169.254.3.4'),
    'Wi-Fi': [...adapter('fe80::1', { family: 'IPv6' }), ...adapter('10.1.2.3')],
  });
  expect(found.map(({ adapter }) => adapter)).toEqual(['Wi-Fi', 'Ethernet', 'utun3', 'Ethernet 2']);
  expect(found[0].url).toBe('http://10.1.2.3:8420');
});
