import { setTimeout as sleep } from 'node:timers/promises';
import { inScratchFolder } from '../base/scratch';
import { report, type Suite } from '../base/suite';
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

/** Seconds. A hang takes longer because it must be told from a slow machine. */
const TARGETS: Record<string, number> = { crashed: 5, hung: 30 };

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
        const target = { words: `within ${TARGETS[fate]} s`, met: seconds() <= TARGETS[fate] };
        report(fate, `${seconds().toFixed(1)} s`, target);
        await running.app.close();
      });
    }
  },
};
