import { expect, test } from 'vitest';
import { Itinerary, markSeen } from './itinerary';

const SCENES = [
  { name: 'you', once: true },
  { name: 'gifts' },
  { name: 'guess', once: true },
  { name: 'life' },
  { name: 'hundred' },
];

/** Opens a life's scenes, as a new life or a reload does within one visit. */
function visitor() {
  const kept = new Map();
  const storage = { getItem: (key) => kept.get(key) ?? null, setItem: kept.set.bind(kept) };
  return (life) => new Itinerary(SCENES, life, storage);
}

function walk(itinerary) {
  const names = [itinerary.scene.name];
  while (itinerary.upcoming) {
    itinerary.next();
    names.push(itinerary.scene.name);
  }
  return names;
}

test('a second life leaves out what is shown once a visit', () => {
  const open = visitor();
  expect(walk(open('first'))).toEqual(['you', 'gifts', 'guess', 'life', 'hundred']);
  expect(walk(open('second'))).toEqual(['gifts', 'life', 'hundred']);
});

test('a reload comes back to each scene, also after a step back', () => {
  const open = visitor();
  for (const { name } of SCENES) {
    expect(open('life').scene.name).toBe(name);
    open('life').next();
  }
  open('life').back();
  expect(open('life').scene.name).toBe('life');
});

test('a scene that the life has made needless is left out, going on and going back', () => {
  const storage = { getItem: (key) => storage[key] ?? null, setItem: (key) => (storage[key] = '') };
  const itinerary = new Itinerary(SCENES, 'life', storage);
  markSeen(storage, 'life');
  expect(walk(itinerary)).toEqual(['you', 'gifts', 'guess', 'hundred']);
  expect(itinerary.previous.name).toBe('gifts');
});

test('skipping never goes backwards', () => {
  const itinerary = visitor()('life');
  itinerary.skipTo(({ name }) => name === 'life');
  itinerary.skipTo(({ name }) => name === 'gifts');
  expect(itinerary.scene.name).toBe('life');
});
