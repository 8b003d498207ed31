<script lang="ts">
  import { FULL_ARMY, muster } from '../../../../engine/chess/army';
  import { MAX_LINK, type Card } from '../../../../engine/exhibit/card';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { saveSettings, settings } from '../../../base/settings.svelte';
  import LifeCard from '../../../ui/card/LifeCard.svelte';
  import { readLink } from '../../../ui/card/link';
  import Button from '../../../ui/widgets/Button.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import Select from '../../../ui/widgets/Select.svelte';

  const SAMPLE: Card = {
    lives: [
      { army: muster(), won: false, round: 12 },
      { army: FULL_ARMY, won: true, round: 1 },
    ],
  };

  let refused = $state(false);
  let printers = $state.raw<{ name: string; label: string }[]>([]);
  let test = $state<'keep.sending' | 'keep.testSent' | 'keep.testFailed'>();

  const options = $derived.by(() => {
    const { printer } = settings;
    const absent = printer !== null && !printers.some(({ name }) => name === printer);
    return [
      { value: null, label: t('keep.noPrinter') },
      ...printers.map(({ name, label }) => ({ value: name, label })),
      ...(absent ? [{ value: printer, label: printer }] : []),
    ];
  });

  async function saveLink(typed: string): Promise<void> {
    const cardLink = typed.trim() === '' ? null : readLink(typed);
    refused = cardLink === undefined;
    if (cardLink !== undefined) await saveSettings({ cardLink });
  }

  async function printTest(): Promise<void> {
    if (test === 'keep.sending') return;
    test = 'keep.sending';
    const sent = await call('card.test', { card: SAMPLE, language: settings.language });
    test = sent ? 'keep.testSent' : 'keep.testFailed';
  }

  // It is refused once the staff screen has locked.
  call('card.printers').then(
    (found) => (printers = found),
    () => undefined,
  );
</script>

<section class="card columns">
  <div class="stack">
    <h3>{t('keep.staff')}</h3>
    <Field
      label={t('keep.link')}
      hint={t('keep.linkHint')}
      error={refused ? t('keep.notLink', { most: MAX_LINK }) : undefined}
    >
      <input
        dir="ltr"
        inputmode="url"
        value={settings.cardLink ?? ''}
        onchange={({ currentTarget }) => saveLink(currentTarget.value)}
      />
    </Field>
    <Select
      label={t('health.printer')}
      {options}
      bind:value={() => settings.printer, (printer) => void saveSettings({ printer })}
    />
    {#if settings.printer !== null}
      <div class="row"><Button label={t('keep.test')} onclick={printTest} /></div>
      <p class="quiet" role="status">{test && t(test)}</p>
    {/if}
  </div>
  <div class="sample" aria-hidden="true"><LifeCard card={SAMPLE} /></div>
</section>

<style>
  .columns {
    --column: 20rem;
    align-items: start;
  }

  .sample {
    justify-self: center;
    width: min(100%, 26rem);
  }
</style>
