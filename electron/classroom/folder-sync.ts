import type { Store } from '../../db/store';
import type { Team } from '../../engine/classroom/team';
import { canonical } from '../../engine/formats/canonical';
import { describeFailure, settleAsync, unsettle, type Settled } from '../base/failure';
import type { FolderState } from '../gateway/broadcasts';
import { gatheredOf } from '../storage/transfer/admit';
import { ownKey, owns } from '../storage/transfer/keys';
import { locate } from './find-folder';
import { knowsLesson } from './folder';
import type { FolderErasure } from './folder-erasure';
import { Inbox, type Gather } from './folder-inbox';
import {
  followTeacher,
  handOut,
  isForeign,
  offerIn,
  takeLesson,
  type OfferedLesson,
} from './folder-lesson';
import { sendNicknames, takeNicknames } from './folder-nicknames';
import { Outbox } from './folder-outbox';

interface Parts {
  store(): Store;
  /** Tells this machine from every other. */
  machine: string;
  gather: Gather;
  erasure: FolderErasure;
  /** The folder's state has changed, or a lesson or work has come from it. */
  tell(state: FolderState): void;
}

const NO_FOLDER: FolderState = {
  path: null,
  present: false,
  lesson: null,
  foreign: false,
  waiting: false,
  failed: 0,
  refused: [],
  trouble: null,
};

/** Keeps the lesson and the work in step between this machine and the class folder, a round at a time. */
export class FolderSync {
  state = NO_FOLDER;
  private latest: Promise<unknown> = Promise.resolve();
  private readonly inbox: Inbox;
  private readonly outbox: Outbox;
  /** A thorough round is due, and stays so until one has carried all the work. */
  private thorough = true;
  private brought = false;

  constructor(private readonly parts: Parts) {
    this.inbox = new Inbox(parts.gather);
    this.outbox = new Outbox(parts.machine);
  }

  /** A `thorough` round reads back what was left and retries bad files. Trouble is in the state, not thrown. */
  round(thorough = false): Promise<FolderState> {
    return this.betweenRounds(async () => {
      const state = { ...NO_FOLDER };
      if (thorough || !this.state.present) {
        this.thorough = true;
        this.inbox.retry();
        this.outbox.distrust();
      }
      try {
        await this.visit(state);
      } catch (error) {
        state.trouble = describeFailure(error);
      }
      const isNews = this.brought || canonical(state) !== canonical(this.state);
      [this.state, this.brought] = [state, false];
      if (isNews) this.parts.tell(state);
      return state;
    });
  }

  /** For whatever else writes the lesson's file, which a round under way would put back as it was. */
  betweenRounds<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.latest.then(work);
    this.latest = done.catch(() => {});
    return done;
  }

  private async visit(state: FolderState): Promise<void> {
    const store = this.parts.store();
    const { erasure } = this.parts;
    const { folder, gathers, lesson } = store.settings.station;
    if (!folder) return;
    const path = await locate(folder);
    [state.path, state.present] = [path ?? folder.path, path !== null];
    if (lesson && !gathers)
      state.waiting = this.outbox.isWaiting(store, this.teamsToLeave(store, lesson));
    if (!path) return;

    // Work goes on travelling while the lesson's file cannot be read.
    const reading = await settleAsync(() => offerIn(path));
    let offer = 'value' in reading ? reading.value : null;
    if (offer && !gathers) followTeacher(store, offer);
    // Before any work is left or gathered, so that no erased name travels.
    await erasure.learn(store, path);
    const carried = gathers
      ? await this.gather(store, path, offer, state)
      : await this.leave(store, path, state);
    // After gathering, since it removes files.
    if (await erasure.sweep(store, path, this.thorough || this.brought)) this.brought = true;
    if (carried) this.thorough = false;

    offer = gathers ? await this.keepHandedOut(store, path, reading) : unsettle(reading);
    if (!offer) return;
    const { id, title, group } = offer.lesson;
    state.lesson = { id, title, group };
    if (gathers) {
      state.foreign = isForeign(store, offer);
      if (id === store.settings.station.handedOut && !state.foreign)
        await sendNicknames(store, path, offer.lesson);
    } else {
      if (takeLesson(store, offer)) this.brought = true;
      if (await takeNicknames(store, path, offer.lesson)) this.brought = true;
    }
  }

  /** A machine that has gathered the lesson leaves only the teams that began on it. */
  private teamsToLeave(store: Store, lesson: string): Team[] {
    const teams = this.parts.erasure.teamsToLeave(store, lesson);
    if (Object.keys(gatheredOf(store, lesson).files).length === 0) return teams;
    const key = ownKey(store);
    return teams.filter(({ id }) => owns(key.id, id));
  }

  /** False if some work still waits for a teacher's key. */
  private async leave(store: Store, path: string, state: FolderState): Promise<boolean> {
    const { lesson } = store.settings.station;
    const leave = (id: string): Promise<boolean> =>
      this.outbox.leave(store, path, id, this.teamsToLeave(store, id));
    if (lesson) state.waiting = !(await leave(lesson));
    // The folder may have been away when an earlier lesson ended.
    for (const { id } of this.thorough ? store.lessons.all() : []) {
      if (id !== lesson && (await knowsLesson(path, id)) && !(await leave(id)))
        state.waiting = true;
    }
    return !state.waiting;
  }

  /** Only for lessons that are here, so a deleted one stays deleted. */
  private async gather(
    store: Store,
    path: string,
    offer: OfferedLesson | null,
    state: FolderState,
  ): Promise<boolean> {
    const { lesson, handedOut } = store.settings.station;
    const ids = new Set(store.lessons.all().map(({ id }) => id));
    // A machine that did not hand the lesson out learns of it from the work.
    if (offer && offer.lesson.id !== handedOut) ids.add(offer.lesson.id);
    const { brought, ...faults } = await this.inbox.gather(store, path, ids);
    Object.assign(state, faults);
    this.brought ||= brought;
    // Students may work at a second machine that gathers.
    if (lesson && lesson !== handedOut && (await knowsLesson(path, lesson)))
      await this.outbox.leave(store, path, lesson, this.teamsToLeave(store, lesson));
    return true;
  }

  /** Writes this machine's lesson again if it was edited here, or spoiled or changed in the folder. */
  private async keepHandedOut(
    store: Store,
    path: string,
    reading: Settled<OfferedLesson | null>,
  ): Promise<OfferedLesson | null> {
    const own = store.lessons.find(store.settings.station.handedOut ?? '');
    if (!own) return unsettle(reading);
    const spoiled =
      'failure' in reading &&
      reading.failure.code === 'invalid' &&
      reading.failure.reason?.code !== 'newer';
    const offer = spoiled ? null : unsettle(reading);
    if (offer && (offer.lesson.id !== own.id || isForeign(store, offer))) return offer;
    await handOut(store, path, own);
    return offerIn(path);
  }
}
