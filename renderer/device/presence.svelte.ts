/** Whether this device is in the room, and what the teacher asks of it. */
import type { Failure } from '../../electron/base/failure';
import type { Bridge } from '../../electron/preload';
import { JOIN_DIGITS, SOCKET_PATH, type Controls, type Ending } from '../../engine/classroom/room';
import { plainNumber } from '../../engine/formats/typed-text';
import { shippedMessages } from '../../engine/languages/shipped';
import { explain } from '../base/errors';
import { notify } from '../base/notices.svelte';
import { hearPairNews, pairNews, UNPAIRED } from '../base/pair.svelte';
import { currentRoute, go, goHome } from '../base/router.svelte';
import { mode } from '../base/settings.svelte';
import { loadScreen } from '../shell/loaded.svelte';
import { catchBack, watchBack } from './back-button';
import { Link, type Greeting, type News } from './link';
import { followPair } from './pairing';
import { SCREENS } from './screens';
import { loadRoomLanguage } from './settings';

export const presence = $state({
  /** `returning`: it has a token or a code from its address, so it need not ask for one. */
  stage: 'out' as 'out' | 'returning' | 'joining' | 'in',
  dropped: false,
  /** Why it is out. */
  ending: null as Ending | 'handedIn' | null,
  refusal: null as Failure | null,
  /** Why its screen is covered. */
  waiting: null as 'paused' | 'held' | null,
  hold: null as Controls['hold'],
  /** When the teacher's timer runs out, by this device's clock. */
  timerEnd: null as number | null,
});

/** It outlives the tab, which a phone may discard at any time. */
const TOKEN = 'token';

let listeners: Parameters<Bridge['listen']>[0][] = [];
let link: Link | undefined;
let welcomed = false;
let handingIn = false;
/** Tried if the token turns out to be from another day. */
let scanned: string | undefined;
/** A browser never tries again for a script that failed to arrive. */
let mustReload = false;

/** What is shipped comes as a file, which is compressed and cached, and needs no joining code. */
async function messagesIn(language: string): Promise<object> {
  const [shipped, own] = await Promise.all([
    shippedMessages(language),
    welcomed ? link?.call('languages.own', language) : undefined,
  ]);
  return { ...shipped, ...(own && 'value' in own && (own.value as object)) };
}

export const bridge: Bridge = {
  async call(name, payload) {
    if (name === 'languages.messages') return { value: await messagesIn(payload as string) };
    // From a screen that is on its way out.
    if (!link || !welcomed) return new Promise(() => undefined);
    if (name === 'team.leave') handingIn = (payload as { finished: boolean }).finished;
    return link.call(name, payload);
  },
  listen(hear) {
    listeners = [...listeners, hear];
    return () => void (listeners = listeners.filter((each) => each !== hear));
  },
};

function connect(greeting: Greeting, stage: 'out' | 'returning' | 'joining'): void {
  link?.close();
  Object.assign(presence, { stage, refusal: null, dropped: false });
  link = new Link(`ws://${location.host}${SOCKET_PATH}`, greeting, hear);
}

export function join(typed: string, stage: 'returning' | 'joining' = 'joining'): void {
  connect({ type: 'join', code: plainNumber(typed).replace(/\D/g, '') }, stage);
}

/** With the token that is stored, or else the code that a QR code has put in the address. */
export function comeBack(): void {
  const code = location.hash.slice(1);
  if (code) history.replaceState(history.state, '', location.pathname);
  if (presence.stage === 'in') return;
  scanned = code.length === JOIN_DIGITS ? code : undefined;
  const token = localStorage.getItem(TOKEN);
  if (token) connect({ type: 'hello', token }, 'returning');
  else if (scanned) join(scanned, 'returning');
}

function tell(topic: string, news?: unknown): void {
  for (const hear of listeners) hear(topic, news);
}

/** A form keeps its place and its focus. A table is opened again. */
function refresh(): void {
  if (currentRoute().screen === 'student') tell('stale');
  else go({ ...currentRoute() });
}

async function welcome(token: string): Promise<void> {
  localStorage.setItem(TOKEN, token);
  if (mustReload) return location.reload();
  presence.dropped = false;
  if (welcomed) return refresh();
  welcomed = true;
  catchBack();
  await Promise.all([loadRoomLanguage(), loadScreen(SCREENS)]);
  scanned = undefined;
  if (welcomed) Object.assign(presence, { stage: 'in', ending: null });
}

function obey({ paused, hold, timer, doorClosed }: Controls, waiting: boolean): void {
  presence.hold = hold;
  presence.waiting = waiting ? (paused ? 'paused' : 'held') : null;
  presence.timerEnd = timer && Date.now() + timer.left;
  mode.doorClosed = doorClosed;
}

function stepOut(why: Partial<typeof presence>): void {
  link?.close();
  link = undefined;
  welcomed = handingIn = false;
  Object.assign(presence, { stage: 'out', dropped: false, waiting: null, timerEnd: null }, why);
  hearPairNews({ ...UNPAIRED, friends: pairNews().friends });
  notify(null);
}

/** The next student to pick the device up must find nothing. */
function forget(): void {
  goHome();
  history.replaceState(null, '', location.pathname);
  localStorage.clear();
  sessionStorage.clear();
}

function end(why: Ending): void {
  stepOut({ ending: why === 'left' && handingIn ? 'handedIn' : why });
  if (why === 'replaced') return;
  const token = localStorage.getItem(TOKEN);
  forget();
  if (why === 'removed' && token && !scanned) {
    localStorage.setItem(TOKEN, token);
    connect({ type: 'hello', token }, 'out');
  }
  if (!scanned) return;
  presence.ending = null;
  join(scanned, 'returning');
  scanned = undefined;
}

function hear(news: News): void {
  switch (news.type) {
    case 'welcome':
      return void welcome(news.token);
    case 'refused':
      if (welcomed) return notify({ text: explain(news.failure), failed: true });
      return stepOut({ refusal: news.failure });
    case 'broadcast':
      return tell(news.topic, news.news);
    case 'controls':
      return obey(news.controls, news.waiting);
    case 'pair':
      return followPair(news.news);
    case 'stale':
      return refresh();
    case 'removed':
      if (welcomed || scanned) return end('removed');
      return void Object.assign(presence, { stage: 'out', ending: 'removed', dropped: false });
    case 'ended':
      return end(news.why);
    case 'dropped':
      presence.dropped = true;
  }
}

export function startPresence(): void {
  addEventListener('hashchange', comeBack);
  watchBack(() => welcomed);
  addEventListener('online', () => link?.reconnect());
  addEventListener('offline', () => link?.reconnect());
  document.addEventListener('visibilitychange', () => link?.check());
  addEventListener('vite:preloadError', () => {
    mustReload = true;
    link?.reconnect();
  });
  comeBack();
}
