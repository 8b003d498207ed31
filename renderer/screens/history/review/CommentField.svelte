<script lang="ts">
  import { COMMENT_LENGTH } from '../../../../engine/games/study';
  import { t } from '../../../base/messages';
  import Field from '../../../ui/widgets/Field.svelte';
  import type { Replay } from './replay.svelte';

  let { replay }: { replay: Replay } = $props();
</script>

<Field label={t('study.comment')} hint={t(replay.trial ? 'study.keepsHint' : 'review.notesHint')}>
  <textarea
    rows="2"
    dir="auto"
    maxlength={COMMENT_LENGTH}
    value={replay.remark('comment')}
    oninput={(event) => replay.say('comment', event.currentTarget.value)}></textarea>
</Field>
