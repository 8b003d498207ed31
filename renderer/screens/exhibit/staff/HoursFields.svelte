<script lang="ts">
  import type { Hours } from '../../../../engine/exhibit/hours';
  import { t } from '../../../base/messages';
  import { saveSettings, settings } from '../../../base/settings.svelte';
  import Toggle from '../../../ui/widgets/Toggle.svelte';

  const USUAL = { opens: '09:00', closes: '18:00' };
  /** Minutes. A list needs no keyboard, which a kiosk may lack. */
  const STEP = 15;
  const TIMES = Array.from({ length: (24 * 60) / STEP }, (_, index) =>
    new Date(index * STEP * 60_000).toISOString().slice(11, 16),
  );

  const { hours, language } = $derived(settings);
  const clock = $derived(
    new Intl.DateTimeFormat(language, { timeStyle: 'short', timeZone: 'UTC' }),
  );
  const timeName = (time: string): string => clock.format(new Date(`1970-01-01T${time}Z`));
  /** 2024 began on a Monday. */
  const dayName = (day: number): string =>
    new Date(2024, 0, 1 + day).toLocaleDateString(language, { weekday: 'long' });

  function change(day: number, times: Hours[number]): void {
    void saveSettings({ hours: hours?.with(day, times) });
  }

  function follow(on: boolean): void {
    void saveSettings({ hours: on ? Array.from({ length: 7 }, () => USUAL) : null });
  }
</script>

<section class="card stack">
  <h3>{t('hours.title')}</h3>
  <Toggle label={t('hours.follow')} bind:checked={() => hours !== null, follow} />
  <p class="quiet">{t('hours.hint')}</p>
  {#if hours}
    <div>
      {#each hours as times, day (day)}
        <div class="day">
          <Toggle
            label={dayName(day)}
            bind:checked={
              () => times !== null,
              (open) => change(day, open ? (hours.find(Boolean) ?? USUAL) : null)
            }
          />
          {#if times}
            {#each ['opens', 'closes'] as const as end (end)}
              <select
                aria-label={t(`hours.${end}`, { day: dayName(day) })}
                bind:value={() => times[end], (time) => change(day, { ...times, [end]: time })}
              >
                {#each TIMES.includes(times[end]) ? TIMES : [times[end], ...TIMES] as time (time)}
                  <option value={time}>{timeName(time)}</option>
                {/each}
              </select>
              {#if end === 'opens'}<span aria-hidden="true">–</span>{/if}
            {/each}
            {#if times.closes <= times.opens}<span class="quiet">{t('hours.nextDay')}</span>{/if}
          {:else}
            <span class="quiet">{t('hours.closed')}</span>
          {/if}
        </div>
      {/each}
    </div>
  {/if}
</section>

<style>
  .day {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 0.7rem;
    padding-block: 0.15rem;
  }

  .day > :global(label) {
    width: 13rem;
  }

  select {
    min-height: var(--target);
    padding-inline: 0.8rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: #fff;
  }
</style>
