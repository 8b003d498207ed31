<script lang="ts">
  import ChartLine from '@lucide/svelte/icons/chart-line';
  import FlaskConical from '@lucide/svelte/icons/flask-conical';
  import Sliders from '@lucide/svelte/icons/sliders-horizontal';
  import Users from '@lucide/svelte/icons/users';
  import { t } from '../../base/messages';
  import { go } from '../../base/router.svelte';
  import Button from '../../ui/widgets/Button.svelte';
  import Dialog from '../../ui/widgets/Dialog.svelte';
  import Door from './Door.svelte';

  const TOOLS = [
    { screen: 'simulator', icon: ChartLine },
    { screen: 'society', icon: Users },
    { screen: 'scenarios', icon: Sliders },
  ] as const;

  let open = $state(false);
</script>

<Button
  kind="quiet"
  icon={FlaskConical}
  label={t('home.laboratory')}
  onclick={() => (open = true)}
/>

{#if open}
  <Dialog title={t('home.laboratory')} onclose={() => (open = false)}>
    {#each TOOLS as { screen, icon } (screen)}
      <Door
        {icon}
        title={t(`${screen}.title`)}
        about={t(`${screen}.lead`)}
        onclick={() => go({ screen })}
      />
    {/each}
  </Dialog>
{/if}
