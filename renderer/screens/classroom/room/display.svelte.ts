/** What the teacher has chosen to show of the room. It outlasts a restart. */
import { createSubscriber } from 'svelte/reactivity';
import type { RoomView } from '../../../../engine/classroom/room';
import { room } from '../../../base/room.svelte';

interface Display {
  /** The address that the class was given. */
  given?: { url: string; adapter?: string; openedAt: number };
  /** Nicknames and codes are hidden once the screen has been on the wall. */
  discreet?: boolean;
  /** The slide that the projector was left on. */
  left?: { step: number; openedAt: number };
}

export const display = $state<Display>(JSON.parse(localStorage.getItem('room') ?? '{}'));

$effect.root(() => {
  $effect(() => localStorage.setItem('room', JSON.stringify(display)));
});

/** None, if the computer is on no network. */
export function addressOf({
  addresses,
  openedAt,
}: RoomView): RoomView['addresses'][number] | undefined {
  const { given } = display;
  if (given?.openedAt !== openedAt) return addresses.at(0);
  return (
    addresses.find(({ url }) => url === given.url) ??
    addresses.find(({ adapter }) => adapter === given.adapter) ??
    addresses.at(0)
  );
}

/** From now on, any other address is a change. */
export function giveAddress(view: RoomView, address = addressOf(view)): void {
  if (!address) return;
  display.given = { url: address.url, adapter: address.adapter, openedAt: view.openedAt };
}

/** Notes the address of a room that this window has not seen before. */
export function meet(view: RoomView): void {
  if (display.given?.openedAt === view.openedAt) return;
  if (view.addressChanged && view.teams.length > 0)
    display.given = { url: '', openedAt: view.openedAt };
  else giveAddress(view);
}

export function hasMoved(view: RoomView): boolean {
  const { given } = display;
  const url = addressOf(view)?.url;
  return given?.openedAt === view.openedAt && url !== undefined && url !== given.url;
}

export function shortAddress(url: string): string {
  return url.replace('http://', '');
}

const tick = createSubscriber((update) => {
  const timer = setInterval(update, 250);
  return () => clearInterval(timer);
});

/** The time, for whatever must follow it. */
export function now(): number {
  tick();
  return Date.now();
}

export function secondsLeft(): number {
  const left = (room.view?.controls.timer?.left ?? 0) - (now() - room.heardAt);
  return Math.max(0, Math.ceil(left / 1000));
}
