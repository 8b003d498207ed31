<script lang="ts">
  import type { Setup } from '../../engine/games';
  import { t } from '../messages';
  import { printOnPaper, savePdf } from '../print/print';
  import Button from '../widgets/Button.svelte';
  import Choice from '../widgets/Choice.svelte';
  import Dialog from '../widgets/Dialog.svelte';
  import Worksheet from './Worksheet.svelte';

  let {
    question = t('lesson.defaultQuestion'),
    onclose,
  }: { question?: string; onclose: () => void } = $props();
  let game = $state<Setup['game']>('citizens');
</script>

<Dialog title={t('worksheet.title')} {onclose}>
  <Choice
    label={t('history.game')}
    bind:value={game}
    options={(['citizens', 'bartleby'] as const).map((value) => ({
      value,
      label: t(`game.${value}`),
    }))}
  />
  <div class="row">
    <Button
      label={t('worksheet.print')}
      onclick={() => printOnPaper(Worksheet, { game, question }).finally(onclose)}
    />
    <Button
      label={t('exportPdf')}
      onclick={() => savePdf('worksheet', Worksheet, { game, question }).finally(onclose)}
    />
  </div>
</Dialog>
