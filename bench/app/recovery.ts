import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder } from '../scratch';
import { report, type Suite } from '../suite';
import { launch, ourApp, type Running } from './launch';

/** Through the main process, since Playwright's page does not outlive its renderer. */
function inPage({ app }: Running, code: string): Promise<unknown> {
  return app.evaluate(
    ({ webContents }, code) =>
      Promise.race([
        webContents
          .getAllWebContents()[0]
          .executeJavaScript(code)
          .catch(() => null),
        new Promise((resolve) => setTimeout(resolve, 100, null)),
      ]),
    code,
  );
}

const FATES: Record<string, (running: Running) => Promise<unknown>> = {
  crashed: ({ app }) =>
    app.evaluate(({ webContents }) =>
      process.kill(webContents.getAllWebContents()[0].getOSProcessId(), 'SIGKILL'),
    ),
  hung: (running) => inPage(running, 'setTimeout(() => { for (;;); })'),
};

export const recovery: Suite = {
  about: 'from losing the renderer of an exhibit to the same position on screen',
  async run() {
    for (const [fate, strike] of Object.entries(FATES)) {
      await inScratchFolder(async (folder) => {
        const running = await launch(ourApp(folder, '--kiosk'));
        await running.page.locator('.begin button').click();
        await running.page.locator('.board').waitFor();
        await inPage(running, 'old = true');
        const began = performance.now();
        const seconds = (): number => (performance.now() - began) / 1000;
        await strike(running);
        while (
          seconds() < 60 &&
          !(await inPage(running, '!window.old && !!document.querySelector(".board")'))
        )
          await sleep(50);
        report(fate, `${seconds().toFixed(1)} s`, { words: 'within 5 s', met: seconds() <= 5 });
        await running.app.close();
      });
    }
  },
};
