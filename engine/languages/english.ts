import access from '../../locales/en/access.json' with { type: 'json' };
import account from '../../locales/en/account.json' with { type: 'json' };
import bartleby from '../../locales/en/bartleby.json' with { type: 'json' };
import builtIn from '../../locales/en/built-in.json' with { type: 'json' };
import choices from '../../locales/en/choices.json' with { type: 'json' };
import citizens from '../../locales/en/citizens.json' with { type: 'json' };
import classroom from '../../locales/en/classroom.json' with { type: 'json' };
import common from '../../locales/en/common.json' with { type: 'json' };
import device from '../../locales/en/device.json' with { type: 'json' };
import errors from '../../locales/en/errors.json' with { type: 'json' };
import evidence from '../../locales/en/evidence.json' with { type: 'json' };
import exhibit from '../../locales/en/exhibit.json' with { type: 'json' };
import history from '../../locales/en/history.json' with { type: 'json' };
import home from '../../locales/en/home.json' with { type: 'json' };
import jobs from '../../locales/en/jobs.json' with { type: 'json' };
import keypad from '../../locales/en/keypad.json' with { type: 'json' };
import languages from '../../locales/en/languages.json' with { type: 'json' };
import learn from '../../locales/en/learn.json' with { type: 'json' };
import lessons from '../../locales/en/lessons.json' with { type: 'json' };
import offers from '../../locales/en/offers.json' with { type: 'json' };
import pair from '../../locales/en/pair.json' with { type: 'json' };
import play from '../../locales/en/play.json' with { type: 'json' };
import realBoard from '../../locales/en/real-board.json' with { type: 'json' };
import realLives from '../../locales/en/real-lives.json' with { type: 'json' };
import room from '../../locales/en/room.json' with { type: 'json' };
import rules from '../../locales/en/rules.json' with { type: 'json' };
import scenarios from '../../locales/en/scenarios.json' with { type: 'json' };
import simulator from '../../locales/en/simulator.json' with { type: 'json' };
import society from '../../locales/en/society.json' with { type: 'json' };
import speech from '../../locales/en/speech.json' with { type: 'json' };
import student from '../../locales/en/student.json' with { type: 'json' };
import study from '../../locales/en/study.json' with { type: 'json' };
import upkeep from '../../locales/en/upkeep.json' with { type: 'json' };
import visit from '../../locales/en/visit.json' with { type: 'json' };
import branding from '../../locales/en/branding.json' with { type: 'json' };
import vote from '../../locales/en/vote.json' with { type: 'json' };
import wall from '../../locales/en/wall.json' with { type: 'json' };
import why from '../../locales/en/why.json' with { type: 'json' };

const FILES = [
  access,
  account,
  bartleby,
  builtIn,
  choices,
  citizens,
  classroom,
  common,
  device,
  errors,
  evidence,
  exhibit,
  history,
  home,
  jobs,
  keypad,
  languages,
  learn,
  lessons,
  offers,
  pair,
  play,
  realBoard,
  realLives,
  room,
  rules,
  scenarios,
  simulator,
  society,
  speech,
  student,
  study,
  upkeep,
  visit,
  branding,
  vote,
  wall,
  why,
];

type Joined<File> = Record<File extends unknown ? keyof File : never, string>;

/** The original of every message, and what is shown where a translation has none. */
export const ENGLISH = Object.assign(Object.create(null) as object, ...FILES) as Joined<
  (typeof FILES)[number]
>;

export type MessageKey = keyof typeof ENGLISH;
export type Messages = Partial<Record<MessageKey, string>>;

export function isMessageKey(key: string): key is MessageKey {
  return Object.hasOwn(ENGLISH, key);
}
