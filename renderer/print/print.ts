import './print.css';
import { mount, unmount, type Component } from 'svelte';
import { call, type Input } from '../app/api';
import { announceSaved } from '../app/notices.svelte';

type Props = Record<string, unknown>;

async function withSheet<P extends Props>(
  sheet: Component<P>,
  props: P,
  print: () => unknown,
): Promise<void> {
  if (document.querySelector('.sheet')) return;
  const target = document.body.appendChild(document.createElement('div'));
  target.className = 'sheet';
  const mounted = mount(sheet, { target, props });
  try {
    // Charts measure themselves in one frame and are drawn in the next.
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await print();
  } finally {
    await unmount(mounted);
    target.remove();
  }
}

export function savePdf<P extends Props>(
  name: Input<'print.pdf'>,
  sheet: Component<P>,
  props: P,
): Promise<void> {
  return withSheet(sheet, props, async () => announceSaved(await call('print.pdf', name)));
}

export function printOnPaper<P extends Props>(sheet: Component<P>, props: P): Promise<void> {
  return withSheet(sheet, props, () => window.print());
}
