import type { Command } from 'commander';
import { closing, openStoreToRead, type Store } from '../../db/store';
import { describeFailure } from '../base/failure';
import { dataDirOf, withStore } from './store';

/** As `withStore`, for work that only reads, and so can be done in a full or read-only data folder. */
export async function withStoreToRead<Result>(
  command: Command,
  work: (store: Store) => Result,
): Promise<Result> {
  let opened = false;
  try {
    return await withStore(command, (store) => {
      opened = true;
      return work(store);
    });
  } catch (error) {
    if (opened || !['disk-full', 'read-only'].includes(describeFailure(error).code)) throw error;
    return closing(openStoreToRead(dataDirOf(command)), work);
  }
}
