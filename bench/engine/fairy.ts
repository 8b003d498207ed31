import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROUND } from '../../engine/citizens/knowledge';
import { SKILLS } from '../../engine/players/skills';
import { countFlag } from '../base/measure';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
import { citizensRound, contestant } from './matches/game';
import { after, playMatch } from './matches/match';
import { lopsided } from './matches/openings';
import { notInstalled, overUci, Peer } from './matches/peer';

const VARIANT = '[citizens:chess]\nstalemateValue = loss\n';
/** In pawns: Xin's army against Entropy's. */
const LEADS = [-6, -3, 3, 6];

export const fairySuite: Suite = {
  about:
    "champion against Fairy-Stockfish in rounds of Citizen's Chess from lopsided starts (--rounds=12 for each lead; --movetime=100)",
  long: true,
  run: (flags) =>
    inScratchFolder(async (folder) => {
      const limit = `movetime ${countFlag(flags, 'movetime', 100)}`;
      const isOver = after(countFlag(flags, 'rounds', 12));
      const fairy = await Peer.start('fairy-stockfish');
      if (!fairy) return report('champion', notInstalled('fairy-stockfish'));
      try {
        writeFileSync(join(folder, 'variants.ini'), VARIANT);
        fairy.set({ VariantPath: join(folder, 'variants.ini'), UCI_Variant: 'citizens' });
        await expectVariant(fairy);
        for (const lead of LEADS) {
          const title = `champion against ${fairy.name}, Xin ${Math.abs(lead)} pawns ${lead < 0 ? 'poorer' : 'richer'}`;
          const { tally, pace } = await playMatch({
            title,
            terms: [SKILLS.champion, limit],
            first: contestant(SKILLS.champion, ROUND),
            second: overUci(fairy.ask, limit),
            opening: (pair) => ({ fen: lopsided(100 * pair + lead, lead), moves: [] }),
            referee: citizensRound,
            isOver,
          });
          const richer = tally.points.filter((_, round) => round % 2 === (lead < 0 ? 1 : 0));
          const points = richer.reduce((sum, each) => sum + each);
          report(
            title,
            `${tally}, of which ${points} of ${richer.length} with the richer army; ${pace}`,
          );
        }
      } finally {
        fairy.quit();
      }
    }),
};

/** It passes over a variant that it cannot read, and would then play ordinary chess. */
async function expectVariant(fairy: Peer): Promise<void> {
  const answer = await fairy.ask(
    'position fen k7/P7/2K5/8/8/8/8/8 w - - 0 1\ngo depth 4',
    'bestmove',
  );
  if (!answer.includes('score mate 1'))
    throw new Error(`${fairy.name} does not take stalemate for a win.`);
}
