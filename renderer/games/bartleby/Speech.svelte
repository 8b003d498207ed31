<script lang="ts">
  import type { Side } from '../../../engine/chess/pieces';
  import { t } from '../../base/messages';
  import { offset } from '../../ui/board/squares';

  let { square, orientation }: { square: string; orientation: Side } = $props();
  const place = $derived(offset(square, orientation));
  const [column, row] = $derived(place.split(' ').map((part) => parseInt(part) / 100));
</script>

<div style:translate={place}>
  <p role="alert" class={{ west: column > 3, below: row === 0 }}>{t('bartleby.preferNot')}</p>
</div>

<style>
  div {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 12;
    width: 12.5%;
    height: 12.5%;
    pointer-events: none;
  }

  p {
    position: absolute;
    bottom: 92%;
    left: 45%;
    padding: 1cqw 2.2cqw;
    border: 0.25cqw solid var(--ink);
    border-radius: 3cqw 3cqw 3cqw 0;
    background: var(--card);
    box-shadow: var(--shadow);
    font: italic 500 3.2cqw var(--serif);
    white-space: nowrap;
    animation: arrive 0.15s;
  }

  .west {
    right: 45%;
    left: auto;
    border-radius: 3cqw 3cqw 0;
  }

  .below {
    top: 92%;
    bottom: auto;
    border-radius: 0 3cqw 3cqw;
  }

  .west.below {
    border-radius: 3cqw 0 3cqw 3cqw;
  }
</style>
