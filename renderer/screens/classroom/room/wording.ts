import type { TeamView } from '../../../../engine/classroom/room';
import { t } from '../../../base/messages';

export type Progress = Pick<TeamView, 'step' | 'life'>;

/** Such as “Playing · Round 4”. */
export function progressInWords({ step, life }: Progress): string {
  const words = t(`room.step.${step}`);
  return step === 'work' && life?.round
    ? `${words} · ${t('room.round', { round: life.round })}`
    : words;
}

/** How a life ended, or else its round and wealth. Nothing, for a game that has neither. */
export function lifeInWords({ life }: Progress): string {
  if (!life?.round) return '';
  if (life.status !== 'playing') return t(life.status === 'xin-won' ? 'vote.won' : 'vote.lost');
  return t('room.life', { round: life.round, wealth: life.wealth ?? 0 });
}

export function labelInWords({ label }: Pick<TeamView, 'label'>): string {
  return t('debrief.teams', { count: 1, numbers: label });
}

/** In two halves, which are easier to carry from the wall to a keyboard. */
export function spacedCode(code: string): string {
  return `${code.slice(0, code.length / 2)} ${code.slice(code.length / 2)}`;
}
