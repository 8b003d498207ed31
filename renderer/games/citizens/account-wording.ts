/** What is said of a life. Every sentence is chosen from the figures that are shown beside it. */
import type { Army } from '../../../engine/chess/army';
import type { Players } from '../../../engine/games/session';
import { isWeaker, JUDGED_LEVELS, type Level } from '../../../engine/players/levels';
import {
  isMostlyComputers,
  type LifeAccount,
  type TwoStarts,
} from '../../../engine/simulation/life-account';
import { t } from '../../base/messages';
import { delayOf, poorAndRich, startsSentence, type Manner } from '../../ui/odds/two-starts';
import { inHundred } from '../../ui/odds/wording';

/** Whom an account speaks to or of. */
export type Who = 'you' | 'xin';

/** At the end of a life: with two people at the screen, or none playing, "you" is nobody. */
export function whoLived({ white, black }: Players): Who {
  return !white.level && black.level ? 'you' : 'xin';
}

export interface Telling {
  /** The hundreds to picture. */
  starts: TwoStarts;
  /** How this life ended, if it is one of those hundreds. */
  ending?: 'won' | 'lost';
  /** The picture in words. */
  sentence: string;
  /** What that makes of this life. */
  verdict: string;
  /** Whose play the figures are of. */
  level: string;
}

/** In 100. Starts that are closer than this are not said to have decided anything. */
const CLEAR_GAP = 10;

/** The hundreds against a match, if they are what shows the start. Some rules defeat a match too. */
export function matchedOf({ starts, matched }: LifeAccount): TwoStarts | null {
  return matched && poorAndRich(matched)[1].wins >= poorAndRich(starts)[1].wins + CLEAR_GAP
    ? matched
    : null;
}

/** What has just happened is not impossible, even if no simulated life went that way. */
function allowingFor({ starts, over, won }: LifeAccount): TwoStarts {
  if (!over) return starts;
  const wins = won ? Math.max(0.1, starts.born.wins) : Math.min(99.9, starts.born.wins);
  return { ...starts, born: { ...starts.born, wins } };
}

/** Luck is only which of the hundred a life was, so it is named only when the rarer thing happened. */
function endingSentence(starts: TwoStarts, won: boolean): string {
  const { born, other, bornRich, levels } = starts;
  const likely = Math.round(born.wins) >= 50;
  const gap = Math.abs(born.wins - other.wins) >= CLEAR_GAP && born.wins > other.wins === bornRich;
  if (!won && likely) return t('account.unlucky');
  if (!won) return t(gap && !bornRich ? 'account.bornToLose' : 'account.mostLose');
  if (!likely) return t('account.lucky');
  if (bornRich) return t(gap ? 'account.bornToWin' : 'account.mostWin');
  return t(isWeaker(levels.entropy, levels.xin) ? 'account.outplayed' : 'account.mostWin');
}

export function delaySentence(starts: TwoStarts): string {
  const delay = delayOf(starts);
  return delay ? t('account.longer', { rounds: delay.poor - delay.rich }) : '';
}

function levelSentence(account: LifeAccount, who: Who): string {
  const { plays, playedBy, movesByHand, starts } = account;
  const name = (level: Level): string => t(`level.${level}`);
  if (!plays || playedBy === 'stand-in') {
    const level = name(starts.levels.xin);
    if (account.roundsEntered > 0) return t('referee.account', { level });
    return isMostlyComputers(account)
      ? t('account.byComputer', { level, all: movesByHand === 0 })
      : t('account.tooFew', { level });
  }
  // "You play like Random" is no thing to tell a child.
  if (plays.level === 'random') return t('account.startingOut', { who });
  const low = plays.low === 'random' ? JUDGED_LEVELS[1] : plays.low;
  return t('account.level', {
    who,
    level: name(plays.level),
    low: name(low),
    high: name(plays.high),
    range: isWeaker('club', plays.high) ? 'open' : low === plays.high ? 'none' : 'closed',
  });
}

/** `army` is what the life began with. */
export function tell(account: LifeAccount, who: Who, army?: Army): Telling {
  const { over, won, opponent, playedBy } = account;
  const person = playedBy === 'person';
  const matched = matchedOf(account);
  // Nothing is known of a person who played Entropy, or of one who made too few moves.
  const known = !opponent && (person || isMostlyComputers(account));
  const lived = known ? allowingFor(account) : account.starts;
  const starts = matched ?? lived;
  const ending = over && known && !matched ? (won ? 'won' : 'lost') : undefined;

  const equals: Manner = person && who === 'you' ? 'yourMatch' : 'equals';
  const manner = matched ? equals : person ? who : 'computer';
  const tooStrong = matched && !opponent;
  const verdict = [
    tooStrong && t('account.tooStrong', { figure: inHundred(poorAndRich(lived)[1].wins / 100) }),
    tooStrong && known && won && t('account.wonAnyway'),
    ending && endingSentence(starts, won),
    !matched && delaySentence(starts),
    opponent && t('account.opponent'),
    !over && t('account.unfinished'),
  ];
  const level = [
    levelSentence(account, who),
    !matched && t('account.entropy', { level: t(`level.${starts.levels.entropy}`) }),
    starts.rough && t('account.rough'),
  ];
  return {
    starts,
    ending,
    sentence: startsSentence(starts, manner, army),
    verdict: verdict.filter(Boolean).join(' '),
    level: level.filter(Boolean).join(' '),
  };
}

/** The level of Entropy to offer for another life, if this one was not the person's match. */
export function matchFor({ playedBy, starts }: LifeAccount, players: Players): Level | null {
  const { xin } = starts.levels;
  const judged = playedBy === 'person' && whoLived(players) === 'you';
  return judged && xin !== players.black.level ? xin : null;
}
