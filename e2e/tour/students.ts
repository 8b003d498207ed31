/** Ways to the students' screens. Each begins a lesson afresh, since a team's steps cannot be undone. */
import { randomUUID } from 'node:crypto';
import { BUILT_IN } from '../../engine/citizens/scenarios';

let latest;

/** A route's `lesson`, with a team of four that has then taken these steps. */
export const lessonWith =
  (plan, ...steps) =>
  async (tour) => {
    const { group, question, scenario, white, black } = tour.words;
    if (latest) await tour.call('lessons.delete', latest);
    const id = (latest = randomUUID());
    await tour.call('lessons.save', {
      id,
      run: 0,
      group,
      scenarios: [scenario, BUILT_IN['born-wealthy']],
      opponent: null,
      seed: 1,
      byLot: false,
      questions: ['before', 'after'].map((when) => ({ id: when, when, text: question })),
      ...plan,
    });
    await tour.call('kiosk.seat', { lesson: id });
    if (steps.length === 0) return id;
    const { team } = await tour.call('team.form', [white, black, 'Chidi', 'Dara']);
    for (const step of steps) await step(tour, team);
    return id;
  };

export const formed = () => {};

export const chose = (choice) => (tour) => tour.call('team.choose', choice);

export async function predicted(tour, { students }) {
  for (const { id } of students) await tour.call('team.say', { student: id, prediction: 60 });
}

export async function voted(tour, { students }) {
  for (const { id } of students) await tour.call('team.vote', { student: id, voteBefore: 'floor' });
  await tour.call('team.drawLot');
}

export async function votedAgain(tour, { students }) {
  for (const { id } of students)
    await tour.call('team.vote', { student: id, fairness: 2, voteAfter: 'dividend' });
}

export const inRoom = (tour, { lesson }) => tour.call('room.open', { lesson });

export async function betweenFriends(tour) {
  const { white, black, scenario } = tour.words;
  const players = { white: { name: white }, black: { name: black } };
  await tour.call('room.openForFriends', { setup: { game: 'citizens', scenario }, players });
}

export const begun = (tour) => tour.call('team.begin');

export async function lived(tour) {
  const [{ id }] = (await tour.call('team.begin')).lives;
  let view = await tour.call('play.open', id);
  while (view.awaiting) {
    const intent = { type: view.awaiting === 'move' ? 'draw' : 'chance' };
    view = await tour.call('play.act', { id, at: view.at, intent });
  }
}

/** A class of 28 at the door, with its list. */
export async function nicknamesKept(tour, { lesson }) {
  const names = Array.from({ length: 28 }, (_, place) => `Robin ${place + 1}`);
  await tour.call('nicknames.keep', { lesson, names });
  await tour.call('team.leave', { finished: false });
}
