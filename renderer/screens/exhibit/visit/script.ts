/** What is said on the stage. */
import { wealth } from '../../../../engine/chess/army';
import { outcomeOf } from '../../../../engine/citizens/ending';
import { rulesKey } from '../../../../engine/citizens/identity';
import { nextLedger } from '../../../../engine/citizens/ledger';
import { allOnes } from '../../../../engine/citizens/rules/dice';
import {
  amountOf,
  dealings,
  giftsOf,
  piecesOf,
  type Ledger,
} from '../../../../engine/citizens/rules/entries';
import type { Scenario } from '../../../../engine/citizens/scenario';
import { BUILT_IN, DEFAULT_SCENARIO } from '../../../../engine/citizens/scenarios';
import type { CitizensFrame, CitizensStory, Round } from '../../../../engine/citizens/story';
import { authored, t } from '../../../base/messages';
import { speech } from '../../../base/settings.svelte';
import { meansInWords } from '../../../games/citizens/offer-cards';
import { offerTitle } from '../../../games/citizens/offer-wording';
import {
  armyInWords,
  coinSentence,
  endSentence,
  ledgerAfter,
} from '../../../games/citizens/wording';
import { firstOfItsKind, newsOf } from './news';

export interface Moment {
  story: CitizensStory;
  frame: CitizensFrame;
  /** Whether the shot waits for the visitor, and so may say more. */
  waits: boolean;
  movesByHand: number;
  /** Whether the visitor has made a few moves. */
  enough: boolean;
  /** How the twin stands, as far as that has been shown. */
  twin?: CitizensStory['status'];
  /** How the twin's life was ended, once that has been shown. */
  twinEnd?: Round['end'];
}

/** A title, and then its lines. */
export type Words = [string, ...string[]];

function billLine(ledger: Ledger): string {
  return t('visit.bill', dealings(ledger));
}

/** A round, as an age where the scenario reads it so. */
export function when({ ages }: Scenario, round: number): string {
  const age = ages?.[round - 1];
  return age === undefined ? t('roundNumber', { round }) : t('choices.age', { age });
}

export function you({ story: { scenario } }: Moment): Words {
  return [t('visit.you'), t('visit.you.against'), t('visit.you.aim', { rounds: scenario.rounds })];
}

export function guess({ story: { scenario } }: Moment): Words {
  return [t('visit.guess.says'), t('why.tries', { rounds: scenario.rounds })];
}

export function birth({ story }: Moment): Words {
  const {
    scenario,
    rounds: [{ ledger }],
  } = story;
  const designers = rulesKey(scenario) === rulesKey(BUILT_IN[DEFAULT_SCENARIO]);
  const billed = amountOf(ledger, 'paid', 'owed') > 0;
  return [
    t('visit.you'),
    t('visit.birth'),
    billed ? billLine(ledger) : t(designers ? 'visit.gifts.designer' : 'visit.gifts'),
  ];
}

export function move({ story, frame, movesByHand, enough, twin }: Moment): Words {
  if (frame.check && frame.turn === 'white')
    return enough ? [t('visit.check')] : [t('visit.check'), t('visit.check.says')];
  if (movesByHand === 1 && enough) return [t('visit.move')];
  // Dots and blue squares mean nothing to someone who is listening.
  if (speech.on) return [t('visit.move'), t('speech.move')];
  if (movesByHand === 0 && twin) return [t('visit.move')];
  if (movesByHand <= 1) return [t('visit.move'), t('visit.move.how')];
  const pays = frame.round + 1 >= (story.scenario.capturesFromRound ?? Infinity);
  const captures = movesByHand > 2 && pays && frame.round < story.scenario.rounds;
  return [t('visit.move'), t(captures ? 'visit.move.capture' : 'visit.move.dark')];
}

export function passing({ story: { scenario, rounds }, frame: { round } }: Moment): Words {
  const age = scenario.ages && when(scenario, round);
  if (round === 1)
    return [age ?? t('visit.passing'), t(age ? 'choices.lead' : 'visit.passing.says')];
  const title = age ?? t('visit.round', { round, rounds: scenario.rounds });
  const { offers, choice } = rounds[round - 1].ledger;
  const taken = offers.find(({ name }) => name === choice?.offer);
  if (taken) return [title, t('film.chose', { offer: offerTitle(taken, scenario) })];
  const news = newsOf(rounds.slice(0, round));
  if (news.kind === 'bill') return [title, billLine(rounds[round - 1].ledger)];
  if (news.kind !== 'gift') return [title, t(`visit.news.${news.kind}`)];
  const label = authored(news.label, scenario);
  return [title, t('visit.news.gift', { label, army: armyInWords(news.pieces) })];
}

function endedInFull({ story: { scenario, rounds }, frame: { round } }: Moment): Words {
  const outcome = outcomeOf(rounds[round - 1]);
  const left = t('visit.ended.left', { left: scenario.rounds - round });
  if (outcome === 'drawn') return [t('visit.drawn'), endSentence(rounds[round - 1]), left];
  if (outcome === 'dice') return [t('outcome.dice'), t('visit.dice.lost'), left];
  if (outcome === 'no-move') return [t('outcome.no-move'), t('visit.noMove'), left];
  return [t('visit.checkmate'), t('visit.trapped'), left];
}

/** In passing. “Checkmate” alone would not say whose. */
function verdict({ story: { rounds }, frame: { round } }: Moment): string {
  const outcome = outcomeOf(rounds[round - 1]);
  if (outcome === 'drawn') return t('visit.drawn');
  const mated = outcome !== 'dice' && outcome !== 'no-move';
  return t('visit.ended.lost', { ending: t(mated ? 'visit.checkmate' : `outcome.${outcome}`) });
}

export function ended(moment: Moment): Words {
  return moment.waits ? endedInFull(moment) : [...passing(moment), verdict(moment)];
}

/** A visit's rounds pass too fast for a line each, so only a new gift or bill has one. */
export function lapse(moment: Moment): Words {
  const {
    story: { scenario, rounds },
    frame: { round },
  } = moment;
  if (round === 1)
    return [
      scenario.ages ? when(scenario, 1) : t('visit.round', { round, rounds: scenario.rounds }),
    ];
  const words = passing(moment);
  const kind = firstOfItsKind(rounds.slice(0, round))?.kind;
  return kind === 'gift' || kind === 'bill' ? words : [words[0]];
}

export function lapseEnded(moment: Moment): Words {
  if (moment.waits) return endedInFull(moment);
  return moment.frame.round === 1 ? [...lapse(moment), verdict(moment)] : lapse(moment);
}

export function coin({ story: { scenario, rounds }, frame }: Moment): Words {
  const label = scenario.queenCoin?.label;
  const title = label ? authored(label, scenario) : t('visit.coin');
  if (rounds[frame.round - 1].ledger.lasting.covers?.coin !== undefined)
    return [title, `${t('card.covers.coin', { label: title })}.`];
  // Those that tails would take, which may include one just captured.
  const tails = nextLedger(scenario, rounds[frame.round - 1], { coin: 'tails', choice: null });
  const count = piecesOf(tails, 'lostToCoin').queen;
  return [label ? title : t('throw.own'), t('visit.coin.says', { count })];
}

export function flipped(moment: Moment): Words {
  const ledger = ledgerAfter(moment.story, moment.frame.round);
  const count = piecesOf(ledger, 'lostToCoin').queen;
  const [title] = coin(moment);
  if (amountOf(ledger, 'covered') > 0) return [title, coinSentence(ledger)];
  return [title, t(`visit.coin.${ledger.coin ?? 'heads'}`, { count })];
}

function diceCover({ story: { rounds }, frame }: Moment): string | undefined {
  return rounds[frame.round - 1].ledger.lasting.covers?.dice;
}

export function dice(moment: Moment): Words {
  const { scenario } = moment.story;
  const { label, count = 0 } = scenario.dice ?? {};
  const title = label ? authored(label, scenario) : t('visit.dice');
  if (diceCover(moment) !== undefined)
    return [title, `${t('card.covers.dice', { label: title })}.`];
  return [label ? title : t('throw.own'), t('visit.dice.says', { count })];
}

export function rolled(moment: Moment): Words {
  const { event } = moment.frame;
  if (event?.type !== 'dice') return dice(moment);
  const [title] = dice(moment);
  const values = event.values.join(', ');
  const fatal = allOnes(event.values) && diceCover(moment) === undefined;
  return [title, t(fatal ? 'dice.fatal' : 'visit.dice.safe', { values })];
}

export function choose({ story, frame: { round } }: Moment): Words {
  const title = t('card.when', { when: when(story.scenario, round + 1) });
  return [title, meansInWords(ledgerAfter(story, round))];
}

export function over({ story: { status, rounds }, twin, twinEnd }: Moment): Words {
  const round = rounds.length;
  const won = status === 'xin-won';
  const twinWon = twin === 'xin-won';
  const beside =
    twin && twin !== 'playing'
      ? [t(`visit.twin.${twinWon ? 'won' : 'lost'}`, { too: won === twinWon })]
      : [];
  // To a chess player, a stalemate that is left on a board looks like a draw.
  if ([rounds[round - 1].end, twinEnd].includes('no-move')) beside.push(t('visit.stalemate'));
  if (won && twin) return [t('visit.won'), ...beside];
  if (won) {
    const poor = wealth(rounds[0].ledger.army) === 0;
    return [t('visit.won'), t('visit.won.says', { round, poor }), ...beside];
  }
  // The board shows no trap to explain such an end.
  const dice = outcomeOf(rounds[round - 1]) === 'dice' ? [t('visit.dice.last')] : [];
  return [t('visit.lost.says', { round }), ...dice, ...beside];
}

export function stalled(): Words {
  return [t('visit.stalled'), t('visit.stalled.says')];
}

function giftsInWords({ scenario, rounds: [{ ledger }] }: CitizensStory): string[] {
  return giftsOf(ledger).map(({ label, pieces }) => {
    const held = wealth(pieces) > 0 ? armyInWords(pieces) : t('gifts.empty');
    return `${authored(label, scenario)}: ${held}`;
  });
}

// For a screen reader: more where a picture says it, and less where speech would fall behind.

export function giftsAloud({ story }: Moment, words: Words): string[] {
  return [...words, ...giftsInWords(story)];
}

export function endedAloud(moment: Moment, words: Words): string[] {
  return moment.waits ? words : [verdict(moment)];
}

export function linesAloud(_moment: Moment, words: Words): string[] {
  return words.slice(1);
}

export function passingAloud({ story, frame }: Moment, words: Words): string[] {
  const novel = frame.round === 1 || firstOfItsKind(story.rounds.slice(0, frame.round));
  return novel ? words : [words[0]];
}
