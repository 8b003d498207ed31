<script lang="ts">
  import Columns2 from '@lucide/svelte/icons/columns-2';
  import Play from '@lucide/svelte/icons/play';
  import Star from '@lucide/svelte/icons/star';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Users from '@lucide/svelte/icons/users';
  import { commentsOf } from '../../../../engine/records/study';
  import { call } from '../../../base/api';
  import { dateTime, t } from '../../../base/messages';
  import { go } from '../../../base/router.svelte';
  import { pairing, playedHow, resultText, sessionTitle } from '../../../table/names';
  import { presenterOf } from '../../../table/presenter';
  import { resume } from '../../../table/start';
  import Button from '../../../ui/widgets/Button.svelte';
  import type { ListedSession } from './types';

  interface Props {
    session: ListedSession;
    /** Whether it has been picked to compare. */
    picked: boolean;
    onpick: () => void;
    ondelete: () => void;
  }

  let { session, picked, onpick, ondelete }: Props = $props();

  const { id, twin } = $derived(session);
  const { Emblem } = $derived(presenterOf(session.setup));
  let starred = $derived(session.starred);
  const details = $derived([
    pairing(session),
    session.group,
    twin?.role === 'computer' && t('twin.show'),
    twin?.role.endsWith('racer') && t('race.title'),
    session.branchedFrom && t('review.branch'),
    ...playedHow(session),
    session.notes,
    ...commentsOf(session),
  ]);

  async function toggleStar(): Promise<void> {
    await call('history.annotate', { id, changes: { starred: !starred } });
    starred = !starred;
  }
</script>

<li class={['card', { picked }]}>
  <button class="open" onclick={() => go({ screen: 'review', source: { id } })}>
    <span class="emblem">
      <Emblem />
    </span>
    <span>
      <strong>{sessionTitle(session)}</strong><span class="quiet">
        {details.filter(Boolean).join(' · ')}
      </span>
    </span>
    <span>
      <strong class={{ won: session.status === 'xin-won' }}>{resultText(session)}</strong>
      <span class="quiet">{dateTime(session.startedAt)}</span>
    </span>
  </button>
  <span class="slot">
    {#if twin}
      {const second = $derived(twin.role === 'computer' || twin.role === 'second-racer')}
      <Button
        kind="quiet"
        iconOnly
        icon={Users}
        label={t('twin.compare')}
        onclick={() => go({ screen: 'compare', ids: second ? [twin.id, id] : [id, twin.id] })}
      />
    {/if}
  </span>
  <span class="slot">
    {#if session.status === 'playing'}
      <Button
        kind="quiet"
        iconOnly
        icon={Play}
        label={t('home.continue')}
        onclick={() => resume(session)}
      />
    {/if}
  </span>
  <Button
    kind="quiet"
    iconOnly
    icon={Star}
    label={t('history.star')}
    aria-pressed={starred}
    onclick={toggleStar}
  />
  <Button
    kind="quiet"
    iconOnly
    icon={Columns2}
    label={t('history.pick')}
    aria-pressed={picked}
    onclick={onpick}
  />
  <Button kind="quiet" iconOnly icon={Trash} label={t('delete')} onclick={ondelete} />
</li>

<style>
  li {
    display: flex;
    align-items: center;
    padding-block: 0;
    padding-inline: 0 0.4rem;
  }

  li:hover,
  .picked {
    border-color: var(--ink);
  }

  .open {
    display: grid;
    flex: 1;
    grid-template-columns: auto minmax(0, 3fr) minmax(0, 2fr);
    align-items: center;
    gap: 0.9rem;
    padding: 0.45rem 0.8rem;
    text-align: start;
  }

  .emblem {
    font-size: 2.2rem;
  }

  strong,
  .quiet {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .won {
    width: fit-content;
    padding-inline: 0.4em;
    border-radius: 0.3em;
    background: var(--gold);
    color: var(--on-gold);
  }

  .slot {
    width: var(--target);
  }
</style>
