/** The app's own windows as clients of the gateway. Nothing else in this folder knows Electron. */
import type { WebContents } from 'electron';
import { BROADCAST_CHANNEL } from '../base/channels';
import { AppError, describeFailure } from '../base/failure';
import type { Rank } from '../base/rank';
import { ORIGIN } from '../window/protocol';
import type { Answerer } from '../window/requests';
import type { Client, Clients } from './clients';
import type { Dispatch } from './dispatch';

const windows = new WeakMap<WebContents, Client>();

export function connectWindow(clients: Clients, contents: WebContents, rank: () => Rank): void {
  const client: Client = {
    rank,
    send(topic, payload) {
      if (!contents.isCrashed()) contents.send(BROADCAST_CHANNEL, topic, payload);
    },
  };
  windows.set(contents, client);
  clients.connected.add(client);
  contents.once('destroyed', () => clients.connected.delete(client));
}

export function answerWindows(dispatch: Dispatch): Answerer {
  return ({ sender, senderFrame }, name, payload) => {
    const client = windows.get(sender);
    if (client && senderFrame === sender.mainFrame && senderFrame.origin === ORIGIN)
      return dispatch(client, name, payload);
    const error = new AppError('invalid', 'The request did not come from the app’s window.');
    return { failure: describeFailure(error) };
  };
}
