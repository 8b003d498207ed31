import type { Failure } from '../../electron/base/failure';
import type { Api } from '../../electron/api';
import type { Handler } from '../../electron/gateway/handler';
import type { Bridge } from '../../electron/preload';
import type { Broadcasts } from '../../electron/gateway/broadcasts';

declare global {
  interface Window {
    bridge: Bridge;
  }
}

export type Input<Name extends keyof Api> = Api[Name] extends Handler<infer In> ? In : never;
export type Output<Name extends keyof Api> = Awaited<ReturnType<Api[Name]['run']>>;

export class CallError extends Error {
  constructor(readonly failure: Failure) {
    super(failure.detail);
  }
}

/** Asks the main process. Left uncaught, a failure is shown as a notice. */
export async function call<Name extends keyof Api>(
  name: Name,
  ...[payload]: undefined extends Input<Name> ? [payload?: Input<Name>] : [payload: Input<Name>]
): Promise<Output<Name>> {
  // Through JSON, because `$state` proxies cannot cross to the main process.
  const plain: unknown = payload === undefined ? undefined : JSON.parse(JSON.stringify(payload));
  const answer = await window.bridge.call(name, plain);
  if ('failure' in answer) throw new CallError(answer.failure);
  return answer.value as Output<Name>;
}

/** `stale`: a device has been away, or the teacher has changed its team. */
type Topics = Broadcasts & { stale: undefined };

/** Hears what the main process says on a topic. Returns the way to stop, which suits `$effect`. */
export function listen<Topic extends keyof Topics>(
  topic: Topic,
  hear: (news: Topics[Topic]) => void,
): () => void {
  // A promise must not go back across the bridge, where nobody would hear it fail.
  return window.bridge.listen((said, news) => {
    if (said === topic) hear(news as Topics[Topic]);
  });
}
