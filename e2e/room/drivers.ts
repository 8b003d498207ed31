/** Playwright drives only browsers of its own. These drive the system's, by the two forms of WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { WebSocket } from 'ws';

/** Every port is free in the run's own network. */
const PORT = 4444;
const SERVER = `127.0.0.1:${PORT}`;

function start(home, program, ...args) {
  const child = spawn(program, args, {
    env: { ...process.env, HOME: home, LANGUAGE: 'en' },
    stdio: 'ignore',
  });
  // Also if the browser never answers.
  process.once('exit', () => child.kill());
  return () => child.kill() && once(child, 'exit');
}

const onceUp = (work) => expect(work).toPass({ timeout: 60_000 });

async function firefox(home) {
  const flags = ['--headless', '--profile', home, `--remote-debugging-port=${PORT}`];
  const close = start(home, 'firefox-esr', ...flags);
  let socket;
  await onceUp(() => once((socket = new WebSocket(`ws://${SERVER}/session`)), 'open'));
  let id = 0;
  async function send(method, params) {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    const { result, error, message } = JSON.parse((await once(socket, 'message'))[0]);
    if (error || result.exceptionDetails) throw new Error(message ?? result.exceptionDetails.text);
    return result;
  }
  await send('session.new', { capabilities: {} });
  const { context } = await send('browsingContext.create', { type: 'tab' });
  const inTab = (method, params) => send(method, { context, ...params });
  return {
    open: (url) => inTab('browsingContext.navigate', { url, wait: 'complete' }),
    reload: () => inTab('browsingContext.reload', { wait: 'complete' }),
    run: async (expression) =>
      (await send('script.evaluate', { expression, target: { context }, awaitPromise: true }))
        .result.value,
    perform: (actions) => inTab('input.performActions', { actions }),
    photograph: async () => (await inTab('browsingContext.captureScreenshot')).data,
    close,
  };
}

async function webkit(home) {
  const stop = start(home, 'WebKitWebDriver', `--port=${PORT}`);
  async function request(path, body, method = body ? 'POST' : 'GET') {
    const answer = await fetch(`http://${SERVER}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await onceUp(() => request('/status'));
  const capabilities = { alwaysMatch: { proxy: { proxyType: 'direct' } } };
  const { sessionId } = await request('/session', { capabilities });
  const send = (path, ...rest) => request(`/session/${sessionId}${path}`, ...rest);
  return {
    open: (url) => send('/url', { url }),
    reload: () => send('/refresh', {}),
    run: (expression) => send('/execute/sync', { script: `return ${expression}`, args: [] }),
    perform: (actions) => send('/actions', { actions }),
    photograph: () => send('/screenshot'),
    close: () => send('', undefined, 'DELETE').finally(stop),
  };
}

export const DRIVERS = { firefox, webkit };
