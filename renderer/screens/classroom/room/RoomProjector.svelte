<!-- The room on the wall. It has the teacher's controls too, since theirs may be the same screen. -->
<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Presentation from '@lucide/svelte/icons/presentation';
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import { untrack } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { RoomView } from '../../../../engine/classroom/room';
  import { call, type Output } from '../../../base/api';
  import { leftToRight, t } from '../../../base/messages';
  import { followWork, room } from '../../../base/room.svelte';
  import { go } from '../../../base/router.svelte';
  import Button from '../../../ui/widgets/Button.svelte';
  import Dialog from '../../../ui/widgets/Dialog.svelte';
  import { chosenIn } from '../debrief/answers';
  import { slide, type Slide } from '../debrief/slide';
  import Slides from '../debrief/Slides.svelte';
  import Arrivals from './Arrivals.svelte';
  import Controls from './Controls.svelte';
  import { addressOf, display, shortAddress } from './display.svelte';
  import JoinSlide from './JoinSlide.svelte';
  import Lives from './Lives.svelte';
  import PauseButton from './PauseButton.svelte';
  import { pollsOf, type Poll } from './polls';
  import Timer from './Timer.svelte';
  import { spacedCode } from './wording';

  const view = $derived(room.view);
  const lesson = $derived(view?.lesson?.id);
  let work = $state.raw<Output<'lessons.open'>>();
  let controlling = $state(false);
  /** The polls that the teacher has shown. Words that arrive or change afterwards stay hidden. */
  const shown = new SvelteMap<string, string[]>();
  let step = $state(
    untrack(() => (display.left?.openedAt === view?.openedAt ? (display.left?.step ?? 0) : 0)),
  );

  const polls = $derived.by(() => {
    if (!work) return [];
    const students = work.teams.flatMap((team) => team.students).length;
    return pollsOf(work.lesson, work.teams).flatMap((poll) => {
      const { id, title, answered } = poll;
      const keys = shown.get(id);
      const results = keys ? poll.results(keys) : [];
      const slides =
        results.length > 0 ? results : [slide({ title }, Arrivals, { answered, students })];
      return slides.map((each) => ({ ...each, poll }));
    });
  });
  const deck: (Slide & { poll?: Poll })[] = $derived(view ? [...openingOf(view), ...polls] : []);
  const poll = $derived(deck.at(Math.min(step, deck.length - 1))?.poll);
  const allDone = $derived(
    !!view?.teams.length && view.teams.every((team) => team.step === 'done'),
  );

  function openingOf(view: RoomView): Slide[] {
    const { teams, controls } = view;
    const count = t('room.teams', { count: teams.length });
    const lead = t(controls.doorClosed ? 'room.doorClosed' : 'room.joinHint');
    return [
      slide({ title: t('room.join'), lead }, JoinSlide, { view }),
      slide({ title: `${t('room.lives')} · ${count}` }, Lives, { teams }),
    ];
  }

  /** For latecomers, under every slide. */
  function wayIn(view: RoomView): string {
    const url = addressOf(view)?.url;
    if (!url || view.controls.doorClosed) return t('room.title');
    return leftToRight(`${shortAddress(url)} · ${spacedCode(view.code)}`);
  }

  const tickedOf = ({ keys = [] }: Poll): string[] =>
    chosenIn(lesson ?? '').filter((key) => keys.includes(key));

  function showLabel(poll: Poll): string {
    if (!poll.keys) return t('room.show');
    const count = tickedOf(poll).length;
    return count > 0 ? t('room.showTicked', { count }) : t('room.showAll');
  }

  function toggle(poll: Poll): void {
    const ticked = tickedOf(poll);
    step = deck.findIndex((each) => each.poll === poll);
    if (!shown.delete(poll.id)) shown.set(poll.id, ticked.length > 0 ? ticked : (poll.keys ?? []));
  }

  async function read(): Promise<void> {
    if (lesson) work = await call('lessons.open', lesson);
  }

  display.discreet = true;
  $effect(() => void read());
  followWork(() => lesson, read);
  $effect(() => {
    if (view) display.left = { step, openedAt: view.openedAt };
    else if (room.known) go({ screen: 'classroom' });
  });
</script>

{#if view}
  <Slides
    --title-size="3.4cqmin"
    {deck}
    bind:step
    title={wayIn(view)}
    leave={() => go({ screen: 'room' })}
  >
    <Timer --timer-size="7cqmin" />
    {#if poll}
      {const isShown = $derived(shown.has(poll.id))}
      <Button
        icon={isShown ? EyeOff : Eye}
        label={isShown ? t('room.hide') : showLabel(poll)}
        disabled={!isShown && poll.answered === 0}
        onclick={() => toggle(poll)}
      />
    {:else if allDone && lesson}
      <Button
        icon={Presentation}
        label={t('debrief.title')}
        onclick={() => go({ screen: 'projector', lesson })}
      />
    {/if}
    <PauseButton {view} />
    <Button
      iconOnly
      icon={SlidersHorizontal}
      label={t('room.controls')}
      onclick={() => (controlling = true)}
    />
  </Slides>
  {#if controlling}
    <Dialog title={t('room.controls')} onclose={() => (controlling = false)}>
      <Controls {view} />
    </Dialog>
  {/if}
{/if}
