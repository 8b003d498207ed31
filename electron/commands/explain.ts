import { availableParallelism } from 'node:os';
import { Command } from 'commander';
import { countInWords } from '../../engine/languages/figures';
import { lifeChances, type LifeChances } from '../../engine/citizens/account/chances';
import { asChosen } from '../../engine/citizens/choosing';
import { RecordError } from '../../engine/core/errors';
import { replay } from '../../engine/games/games';
import { isLife } from '../../engine/games/lives';
import { parseWholeSessionFile } from '../../engine/records/session-file';
import type { LifeAccount, TwoStarts } from '../../engine/simulation/life-account';
import { questionOf } from '../../engine/simulation/odds';
import { messageOf } from '../base/failure';
import { Accountant } from '../simulation/accountant';
import { OddsService } from '../simulation/odds-service';
import { readyMade } from '../simulation/ready';
import { readLimited } from '../files/read-limited';
import { Runner } from '../simulation/runner';
import { filesArgument, print, printFailure } from './output';

type Explanation = LifeAccount & Omit<LifeChances, 'chances'>;

const PEOPLE = { white: { name: '' }, black: { name: '' } };

async function explainFile(file: string, odds: OddsService, runner: Runner): Promise<Explanation> {
  const { setup, events, head } = parseWholeSessionFile(readLimited(file));
  if (!isLife(setup)) throw new Error('Only a life of Citizen’s Chess has an account.');
  // A file that breaks the rules is refused before anything is simulated for it.
  replay(setup, events);
  const players = head.players ?? PEOPLE;
  const [account, { rounds, mistakes }] = await Promise.all([
    new Accountant(odds, runner).of({ setup, players, events }),
    odds
      .basis(questionOf(asChosen(setup.scenario, events), players))
      .then((basis) => lifeChances(setup.scenario, events, basis)),
  ]);
  return { ...account, rounds, mistakes };
}

function hundredsInWords({ born, other, bornRich, levels, rough }: TwoStarts): string {
  const [own, others] = [born, other].map(({ wins }) => countInWords(wins / 100));
  return (
    `Playing as ${levels.xin} against ${levels.entropy}, ${rough ? 'roughly ' : ''}${own} in 100 win ` +
    `from this start, and ${others} from ${bornRich ? 'a lone king' : 'a full army'}.`
  );
}

function playInWords({ plays, playedBy, movesByHand, moves, roundsEntered }: LifeAccount): string {
  if (roundsEntered > 0)
    return `Rounds at a real board: ${roundsEntered}. Without their moves, play cannot be told from luck.`;
  if (movesByHand === 0) return 'No move was by hand.';
  const byHand = `Moves by hand (${movesByHand} of ${moves})`;
  if (!plays) return `${byHand}: too few to judge.`;
  const range = plays.low === plays.high ? '' : ` (${plays.low} to ${plays.high})`;
  const rest = playedBy === 'person' ? '' : ' The computer played most of the life.';
  return `${byHand}: played like ${plays.level}${range}.${rest}`;
}

function inWords(told: Explanation): string {
  const { starts, matched, over, won, now, mistakes } = told;
  const end = won ? 'This life was won.' : 'This life ran out of rounds.';
  return [
    playInWords(told),
    hundredsInWords(starts),
    ...(matched
      ? [`That Entropy is too strong for either start. ${hundredsInWords(matched)}`]
      : []),
    over
      ? end
      : `The life is not over. If the computer played on, ${countInWords(now / 100)} in 100 would win.`,
    ...mistakes.map(
      ({ event, move, better, cost }) =>
        `Event ${event}: ${better} was a chance, worth ${Math.round(cost)} in 100 more than ${move}.`,
    ),
  ].join('\n  ');
}

export const explainCommand = new Command('explain')
  .description('account for lives: how they were played, and how such play fares from each start')
  .addArgument(filesArgument())
  .action(async (files: string[], _options: object, command: Command) => {
    const runner = new Runner(availableParallelism());
    const odds = new OddsService(runner, { find: readyMade });
    for (const file of files) {
      try {
        const found = await explainFile(file, odds, runner);
        print(command, found, `${file}:\n  ${inWords(found)}`);
      } catch (error) {
        const event = error instanceof RecordError ? error.event : null;
        printFailure(command, file, { error: messageOf(error), event });
      }
    }
    await runner.close();
  });
