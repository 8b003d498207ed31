import { countGame, tellingRefusals } from '../engine/classroom/refusals';
import { gameWith } from '../engine/games/bartleby';
import { playOut } from '../engine/games/computer';
import { moduleOf } from '../engine/games/games';
import { newSession } from '../engine/games/session';
import { sum } from '../engine/simulation/statistics';
import { report, type Suite } from './base/suite';

function spread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b);
  const [low, middle, high] = [0.1, 0.5, 0.9].map((at) =>
    Math.round(sorted[Math.floor(at * sorted.length)]),
  );
  return `median ${middle}, eight in ten from ${low} to ${high}`;
}

export const refusals: Suite = {
  about: 'what the Bartleby lesson tells teachers to expect, from --games=100 of each reading',
  long: true,
  run({ games = '100' }) {
    for (const strikeInPlace of [false, true]) {
      const setup = gameWith({ chance: 'die', strikeInPlace });
      const levels = moduleOf(setup).standIns;
      const players = { white: { name: '' }, black: { name: '' } };
      const played = Array.from({ length: Number(games) }, (_, index) => {
        const seed = index + 1;
        const events = playOut({ setup, levels, seed });
        const session = newSession({ id: `${seed}`, setup, events, players, seed }, 0);
        const counted = countGame(session);
        return counted ? [{ ...counted, shown: tellingRefusals(session).length }] : [];
      }).flat();
      const turns = played.map((game) => game.turns);
      const refused = sum(played.map((game) => game.refused));
      const reading = strikeInPlace ? 'striking' : 'threatening';
      report(`${reading}, turns`, spread(turns));
      report(`${reading}, turns in 100 with a refusal`, ((100 * refused) / sum(turns)).toFixed(1));
      report(
        `${reading}, the same game by game`,
        spread(played.map((game) => (100 * game.refused) / game.turns)),
      );
      report(
        `${reading}, games with a refusal for the debrief`,
        `${played.filter(({ shown }) => shown > 0).length} of ${played.length}`,
      );
    }
  },
};
