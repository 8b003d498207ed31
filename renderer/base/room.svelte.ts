/** The room as the teacher's window last heard of it. */
import { untrack } from 'svelte';
import type { RoomView } from '../../engine/classroom/room';
import { call, listen, type Output } from './api';

class Room {
  view = $state.raw<RoomView | null>(null);
  /** Until then, no `view` does not mean that the room is closed. */
  known = $state(false);
  /** The room that was open when the app last ended. */
  interrupted = $state.raw<Output<'room.state'>['interrupted']>(null);
  /** When `view` came, which is what its timer counts from. */
  heardAt = 0;

  hear(view: RoomView | null): void {
    // A team that has not changed stays the same object, so hundreds are not drawn again for one.
    const before = new Map(this.view?.teams.map((team) => [JSON.stringify(team), team]));
    const teams = view?.teams.map((team) => before.get(JSON.stringify(team)) ?? team) ?? [];
    this.heardAt = Date.now();
    this.view = view && { ...view, teams };
    this.known = true;
    if (view) this.interrupted = null;
  }

  /** Returns the way to stop. */
  watch(): () => void {
    void call('room.state').then(({ view, interrupted }) => {
      this.interrupted = interrupted;
      this.hear(view);
    });
    return listen('room', (view) => this.hear(view));
  }
}

export const room = new Room();

/** How many times longer than a reading took to rest after it, since the devices share its thread. */
const REST = 5;

/** For a component: has it `read` a lesson's work again whenever the room has added to it. */
export function followWork(lesson: () => string | undefined, read: () => Promise<void>): void {
  const news = $derived.by(() => {
    const { view } = room;
    if (!view?.lesson || view.lesson.id !== lesson()) return '';
    return JSON.stringify([view.said, view.teams.map(({ step, nicknames }) => [step, nicknames])]);
  });
  let seen = untrack(() => news);
  let resting = $state(false);

  $effect(() => {
    if (resting || news === seen) return;
    seen = news;
    resting = true;
    const began = performance.now();
    void untrack(read).finally(() =>
      setTimeout(() => (resting = false), REST * (performance.now() - began)),
    );
  });
}
