/** The accounts of a class's lives, told as one. */
import type { Army } from '../../../../engine/chess/army';
import type { Hundred, LifeAccount, TwoStarts } from '../../../../engine/simulation/life-account';
import { sum } from '../../../../engine/simulation/statistics';
import { t } from '../../../base/messages';
import { delaySentence, matchedOf } from '../../../games/citizens/account-wording';
import { poorAndRich, startsSentence } from '../../../ui/odds/two-starts';

function meanHundred(hundreds: Hundred[]): Hundred {
  const won = sum(hundreds.map(({ wins }) => wins));
  const rounds = sum(hundreds.map(({ wins, round }) => wins * (round ?? 0)));
  return { wins: won / hundreds.length, round: won > 0 ? Math.round(rounds / won) : null };
}

/**
 * Of one life or more, which share their two starts. Each counts from both, so it does not matter
 * which teams the lot made rich. `army` is what the first began with.
 */
export function tellClass(
  accounts: LifeAccount[],
  army: Army,
): { starts: TwoStarts; sentence: string; note: string } {
  // An average of people and the computer would describe neither.
  const judged = accounts.filter(({ playedBy }) => playedBy === 'person');
  const byHand = 2 * judged.length >= accounts.length;
  const lives = byHand ? judged : accounts.filter((life) => !judged.includes(life));
  const outmatched = lives.filter(matchedOf).length;
  const each = lives.map((life) => matchedOf(life) ?? life.starts);
  const [poor, rich] = [0, 1].map((side) => meanHundred(each.map((s) => poorAndRich(s)[side])));
  const { bornRich } = accounts[0].starts;
  const [born, other] = bornRich ? [rich, poor] : [poor, rich];
  const rough = each.some((one) => one.rough);
  const starts = { ...each[0], born, other, bornRich, rough, easier: outmatched > 0 };

  const manners = byHand ? (['we', 'ourMatch'] as const) : (['computer', 'equals'] as const);
  const opponent = lives.some((life) => life.opponent);
  const sentence = [
    outmatched > 0 && !opponent && t('debrief.tooStrong', { outmatched, lives: lives.length }),
    startsSentence(starts, manners[Number(outmatched > 0)], army),
    delaySentence(starts),
  ];
  const note = [
    accounts.every(({ roundsEntered }) => roundsEntered)
      ? t('referee.account', { level: t(`level.${starts.levels.xin}`) })
      : t('debrief.judged', { judged: judged.length, lives: accounts.length }),
    opponent && t('account.opponent'),
    starts.rough && t('account.rough'),
    t('model'),
  ];
  return {
    starts,
    sentence: sentence.filter(Boolean).join(' '),
    note: note.filter(Boolean).join(' '),
  };
}
