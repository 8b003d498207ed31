/** For the bundler: a language's many files are loaded together, and only when it is chosen. */
export const BY_LANGUAGE = {
  name: (id: string): string | null => /locales[\\/](\w+)[\\/][\w-]+\.json$/.exec(id)?.[1] ?? null,
  debugName: 'languages',
};
