import { USUAL_CHOICES, type Asked } from '../../../../engine/exhibit/questions';
import { t } from '../../../base/messages';
import { settings } from '../../../base/settings.svelte';

const CHOICE_KEYS = USUAL_CHOICES.map((choice) => `question.${choice}` as const);

/** Ours, and then the museum's if it is written in the visitor's language. */
export function questionsToAsk(): Asked[] {
  const { language, voice, ownQuestion } = settings;
  const reworded = ['question.title', ...CHOICE_KEYS].some((key) => voice.wording[language]?.[key]);
  const wording = { text: t('question.title'), choices: CHOICE_KEYS.map((key) => t(key)) };
  const usual: Asked = { kind: reworded ? 'reworded' : 'usual', wordings: { [language]: wording } };
  return ownQuestion?.[language] ? [usual, { kind: 'own', wordings: ownQuestion }] : [usual];
}

/** The numbers from 0 to `count` − 1, with every order as likely as any other. */
export function randomOrder(count: number): number[] {
  const lots = Array.from({ length: count }, Math.random);
  return [...lots.keys()].sort((a, b) => lots[a] - lots[b]);
}
