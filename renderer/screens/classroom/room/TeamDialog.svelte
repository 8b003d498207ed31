<!-- One team: its code, new nicknames, or its removal. -->
<script lang="ts">
  import UserMinus from '@lucide/svelte/icons/user-minus';
  import { untrack } from 'svelte';
  import type { TeamView } from '../../../../engine/classroom/room';
  import { withoutBidiControls } from '../../../../engine/formats/typed-text';
  import { NAME_LENGTH } from '../../../../engine/games/session';
  import { call } from '../../../base/api';
  import { t } from '../../../base/messages';
  import { notify } from '../../../base/notices.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import Field from '../../../ui/widgets/Field.svelte';
  import { labelInWords } from './wording';

  let { team, onclose }: { team: TeamView; onclose: () => void } = $props();

  const names = $state(untrack(() => team.nicknames.map(withoutBidiControls)));

  async function remove(): Promise<void> {
    const { id, label } = team;
    await call('room.remove', id);
    onclose();
    notify({
      text: t('room.removed', { label }),
      action: { label: t('undo'), run: () => void call('room.bringBack', id) },
    });
  }
</script>

<Dialog
  title={labelInWords(team)}
  confirm={{
    label: t('room.rename'),
    run: () => void call('room.rename', { team: team.id, names }),
    disabled: names.some((name) => !name.trim()),
  }}
  {onclose}
>
  <p>{t('room.carryOn')} <strong dir="ltr">{team.code}</strong></p>
  {#each names, place (place)}
    <Field label={t('team.student', { number: place + 1 })}>
      <input dir="auto" maxlength={NAME_LENGTH} bind:value={names[place]} />
    </Field>
  {/each}
  <div class="row">
    <Button
      icon={UserMinus}
      label={t('room.remove', { team: labelInWords(team) })}
      onclick={remove}
    />
  </div>
</Dialog>

<style>
  strong {
    display: block;
    width: fit-content;
    font-size: 2rem;
    letter-spacing: 0.1em;
  }
</style>
