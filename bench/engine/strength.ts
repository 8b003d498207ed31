import { resolve } from 'node:path';
import { countFlag } from '../base/measure';
import { report, type Suite } from '../base/suite';
import { after, playMatch } from './matches/match';
import { notInstalled, overUci, Peer } from './matches/peer';

export const strengthSuite: Suite = {
  about: 'the uci command against Stockfish (--elo=2400 --movetime=100 --games=100)',
  long: true,
  async run(flags) {
    const elo = countFlag(flags, 'elo', 2400);
    const limit = `movetime ${countFlag(flags, 'movetime', 100)}`;
    const isOver = after(countFlag(flags, 'games', 100));
    const stockfish = await Peer.start('stockfish');
    if (!stockfish) return report('uci', notInstalled('stockfish'));
    stockfish.set({ UCI_LimitStrength: true, UCI_Elo: elo });
    const ours = await Peer.launch(process.execPath, [resolve('out/main/cli.js'), 'uci']);
    const title = `uci against ${stockfish.name} at ${elo}`;
    const [first, second] = [ours, stockfish].map(({ ask }) => overUci(ask, limit));
    const { tally, pace } = await playMatch({ title, terms: limit, first, second, isOver }).finally(
      () => {
        ours.quit();
        stockfish.quit();
      },
    );
    report(title, `${tally}; ${pace}`, { words: 'at least 50%', met: tally.share >= 0.5 });
  },
};
