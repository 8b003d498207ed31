<!-- A team's board, drawn as one of the hundred boards is. A canvas, since hundreds may be shown. -->
<script lang="ts" module>
  import { CAST } from '../../../../engine/simulation/film';
  import { loadPieces, penFor, ROLES, spriteSheet, veil } from '../../../ui/hundred/sprites';

  let pieces: Promise<HTMLImageElement[]> | undefined;
  const sheets: Record<number, HTMLCanvasElement> = {};

  function loadOnce(): Promise<HTMLImageElement[]> {
    if (pieces) return pieces;
    const holder = Object.assign(document.createElement('div'), { className: 'cg-wrap' });
    for (const role of ROLES)
      holder.append(Object.assign(document.createElement('piece'), { className: `black ${role}` }));
    pieces = loadPieces(document.body.appendChild(holder));
    holder.remove();
    return pieces;
  }

  /** The index in `CAST` of what is on each square, from a8. */
  function squaresOf(fen: string): number[] {
    const letters = fen.split(' ')[0].replace(/\d/g, (gap) => ' '.repeat(Number(gap)));
    return [...letters.replaceAll('/', '')].map((letter) => CAST.indexOf(letter));
  }
</script>

<script lang="ts">
  import type { TeamView } from '../../../../engine/classroom/room';

  /** `among` is how many are shown together, which says how fine each must be. */
  let { life, among }: { life: TeamView['life']; among: number } = $props();

  /** The last position still shows through the veil, even on a washed-out projector. */
  const COVER = { won: 0.7, lost: 0.35 };

  const size = $derived(among > 60 ? 12 : among > 8 ? 32 : 96);
  const fen = $derived(life?.fen || '8/8/8/8/8/8/8/8');
  const ending = $derived(life?.round && life.status !== 'playing' ? life.status : null);

  let images = $state.raw<HTMLImageElement[]>();
  void loadOnce().then((loaded) => (images = loaded));

  function paint(canvas: HTMLCanvasElement): void {
    if (!images) return;
    canvas.width = canvas.height = 8 * size;
    const pen = penFor(canvas);
    const sheet = (sheets[size] ??= spriteSheet(images, size));
    for (const [square, code] of squaresOf(fen).entries()) {
      const [file, row] = [square & 7, square >> 3];
      const shade = (file + row) & 1;
      pen.drawImage(
        sheet,
        code * size,
        shade * size,
        size,
        size,
        file * size,
        row * size,
        size,
        size,
      );
    }
    const won = ending === 'xin-won';
    pen.globalAlpha = won ? COVER.won : COVER.lost;
    if (ending) pen.drawImage(veil(won, size), 0, 0);
  }
</script>

<canvas width="8" height="8" aria-hidden="true" class={{ unborn: !life }} {@attach paint}></canvas>

<style>
  canvas {
    display: block;
    width: 100%;
    outline: 1px solid var(--edge);
  }

  .unborn {
    opacity: 0.3;
  }
</style>
