/** What has changed in a story, so that a long one need not be sent whole after each move. */
export interface StoryPatch {
  /** The fields that differ. Of a list, only the entries after those kept. */
  changed: Record<string, unknown>;
  kept: Record<string, number>;
}

/** Goes by identity, since a game never touches again what is over. With no `before`, all is new. */
export function makePatch<Story extends object>(before: Story | null, after: Story): StoryPatch {
  const patch: StoryPatch = { changed: {}, kept: {} };
  for (const [field, value] of Object.entries(after)) {
    const old: unknown = before?.[field as keyof Story];
    if (value === old) continue;
    if (Array.isArray(value) && Array.isArray(old)) {
      let kept = 0;
      while (kept < value.length && value[kept] === old[kept]) kept++;
      patch.kept[field] = kept;
      patch.changed[field] = value.slice(kept);
    } else patch.changed[field] = value;
  }
  return patch;
}

export function applyPatch<Story extends object>(before: Story, patch: StoryPatch): Story {
  const changed = { ...patch.changed };
  for (const [field, kept] of Object.entries(patch.kept)) {
    changed[field] = (before[field as keyof Story] as unknown[])
      .slice(0, kept)
      .concat(changed[field]);
  }
  return { ...before, ...changed };
}
