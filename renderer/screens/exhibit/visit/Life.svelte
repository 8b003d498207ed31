<script lang="ts">
  import { untrack } from 'svelte';
  import { isBornRich } from '../../../../engine/citizens/account/starts';
  import { canHaveTwin } from '../../../../engine/citizens/account/twin';
  import type { CitizensFrame, CitizensStory } from '../../../../engine/citizens/story';
  import type { VisitNotes } from '../../../../engine/exhibit/visits';
  import { questionOf } from '../../../../engine/simulation/odds';
  import { scenarioName, t } from '../../../base/messages';
  import { goHome } from '../../../base/router.svelte';
  import { speech } from '../../../base/settings.svelte';
  import { noteActivity, noteVisit, reach, visitNotes } from '../../../base/visit';
  import LifeLine from '../../../games/citizens/LifeLine.svelte';
  import { playAlong } from '../../../games/citizens/twin.svelte';
  import TwinBoard from '../../../games/citizens/TwinBoard.svelte';
  import Announcer from '../../../table/Announcer.svelte';
  import { reasonInWords } from '../../../table/prompt';
  import Stage, { type StageButton } from '../../../table/Stage.svelte';
  import type { Table } from '../../../table/table.svelte';
  import { holdWall } from '../../../table/wall.svelte';
  import Spoken from '../../../ui/widgets/Spoken.svelte';
  import { fetchFilms } from '../../../ui/hundred/films';
  import Decision from './Decision.svelte';
  import { directorOf } from './director.svelte';
  import { keepGuess } from '../closing/guessed';
  import Held from './Held.svelte';
  import type { Itinerary } from './itinerary';
  import LifeBoard from './LifeBoard.svelte';
  import type { Entry, LifeScene, StageScene } from './scene';

  interface Props {
    table: Table;
    story: CitizensStory;
    scene: StageScene;
    itinerary: Itinerary<Entry>;
    onward?: StageButton;
  }

  let { table, story, scene, itinerary, onward }: Props = $props();

  const life = untrack(() => itinerary.find((each): each is LifeScene => 'shots' in each));
  const director = untrack(() => directorOf(table, life?.pacing));
  const twinned = untrack(() => Boolean(life?.shots.over.twinned) && canHaveTwin(story.scenario));
  let notes = $state.raw(visitNotes());

  const living = $derived('shots' in scene);
  const along = playAlong(
    () => table,
    () => twinned && living,
  );
  const cue = $derived(living ? director.cue : undefined);
  const shot = $derived('shots' in scene ? scene.shots[director.cue] : scene);
  const { scenario } = $derived(story);
  const frame = $derived(table.frame as CitizensFrame);
  const { round } = $derived(frame);
  const waits = $derived(director.time === null);
  const enough = $derived(table.movesByHand >= director.enough);
  const { twin } = $derived(along);
  const twinStatus = $derived(twin && (twin.over ? twin.story?.status : 'playing'));
  const { movesByHand } = $derived(table);
  /** What a listener cannot see beside the board. */
  const twinAloud = $derived.by(() => {
    if (!speech.on || !living || !twin?.story) return [];
    const { status, scenario, rounds } = twin.story;
    const name = t('twin.title', { rich: isBornRich(scenario) });
    if (!twin.over || status === 'playing') return [t('speech.twin', { name })];
    return [
      t('speech.twin', { name }),
      `${name}: ${t(`twin.${status}`, { round: rounds.length })}`,
    ];
  });
  const twinEnd = $derived(twin?.over ? twin.story?.rounds.at(-1)?.end : undefined);
  const moment = $derived({ story, frame, waits, enough, movesByHand, twin: twinStatus, twinEnd });
  const words = $derived(shot.words(moment));
  const [title, ...lines] = $derived(words);
  const arrow = $derived(cue === 'move' && waits ? table.hint : null);
  // The arrow's reasons are for someone who has chosen to go on playing.
  const why = $derived(
    arrow && table.movesByHand > 1
      ? [t('hint.arrow', { reason: reasonInWords(table, arrow) })]
      : [],
  );

  // The life line changes once a round, and must not be drawn again at each move.
  const endedCount = $derived(round - Number(!shot.roundOver));
  const ended = $derived(untrack(() => story.rounds).slice(0, endedCount));
  const chapter = $derived('chapter' in scene ? scene.chapter : round > 1 ? 'passes' : 'struggle');

  const [next, other] = $derived.by((): StageButton[] => {
    const pass = { label: t('visit.go.pass'), run: () => director.playByHand(false) };
    if (cue === 'move') {
      const arrow = { label: t('visit.go.arrow'), run: () => director.move(), busy: !waits };
      return enough ? [pass, arrow] : [arrow, pass];
    }
    if (waits || shot.wayOn) {
      const leaves = !cue || cue === 'over';
      const key = shot.wayOn?.(notes) ?? (leaves ? itinerary.upcoming?.wayIn : undefined);
      const run = cue ? () => director.next() : leave;
      const last = leaves && !itinerary.upcoming ? onward?.label : undefined;
      const busy = !waits || director.held;
      return [{ label: last ?? t(key ?? 'visit.go.on'), run, busy, minor: shot.skips?.(notes) }];
    }
    const hurry = { label: t('visit.go.faster'), run: () => director.hurry() };
    if (director.byHand) return [hurry, pass];
    return [hurry, { label: t('visit.go.byHand'), run: () => director.playByHand(true) }];
  });

  function leave(): void {
    if (itinerary.upcoming) itinerary.next();
    else (onward?.run ?? goHome)();
  }

  /** Stored at once, since the visitor may walk away without going on. */
  function note(said: VisitNotes): void {
    noteVisit(said);
    if (said.guess !== undefined) keepGuess(table.view.head.id, said.guess);
    notes = visitNotes();
  }

  // A life that is under way is not introduced again.
  untrack(() => {
    if (!table.unborn) itinerary.skipTo((each) => 'shots' in each);
  });

  $effect.pre(() => {
    if (living) untrack(() => void director.run().then(leave));
  });

  $effect(() => {
    const reached = chapter;
    untrack(() => reach(reached));
  });

  // The hundred that follow a visit's life are on their way while its end is read.
  $effect(() => {
    if (cue !== 'over' || !twinned) return;
    const stop = new AbortController();
    untrack(() => void fetchFilms(questionOf(scenario, table.view.head.players), stop.signal));
    return () => stop.abort();
  });

  holdWall(() => shot.inAir ?? false);

  // Someone who is watching their life pass has not walked away.
  $effect(() => {
    if (frame) noteActivity();
  });
</script>

{#if cue === 'choose'}
  {#if story.pending}
    <Decision {story} ledger={story.pending} {words} onchoose={(offer) => director.choose(offer)} />
  {/if}
{:else}
  <Stage
    scene={cue ?? scene.name}
    eyebrow={twinned ? undefined : scenarioName(scenario)}
    {title}
    lines={[...lines, ...why]}
    spoken={shot.spoken?.(moment, words) ?? (waits ? [...words, ...why] : [])}
    {arrow}
    {next}
    {other}
    caption={shot.caption ?? (waits ? undefined : 'passes')}
    triumph={cue === 'over' && story.status === 'xin-won'}
  >
    {#snippet top()}
      {#if !table.unborn}<LifeLine
          {scenario}
          ages={scenario.ages}
          {ended}
          current={round}
          bare={twinned}
        />{/if}
    {/snippet}
    {#snippet board()}
      <LifeBoard {table} {story} {director} {cue} {shot} />
      {#if cue === 'move'}<Announcer {table} />{/if}
    {/snippet}
    {#if shot.twinned && twin}
      <div class="beside"><TwinBoard {twin} brief /></div>
    {:else if shot.Beside}
      <shot.Beside {story} {round} {notes} {note} />
    {:else}
      <Held {table} {story} {director} {cue} />
    {/if}
  </Stage>
  {#if speech.on}<Spoken sentences={twinAloud} afterwards />{/if}
{/if}

<style>
  .beside {
    display: flex;
    height: 100%;
  }

  /* The twin has what room the words leave, and never lies over the buttons. */
  .beside > :global(section.twin) {
    min-height: 0;
  }

  @container (height < 5rem) {
    .beside {
      display: none;
    }
  }
</style>
