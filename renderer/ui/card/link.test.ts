import { expect, test } from 'vitest';
import { readLink } from './link';

test.each([
  [' example.org/chess ', 'https://example.org/chess'],
  ['example.org:8080', 'https://example.org:8080/'],
  ['HTTP://Example.org/ü?a=1', 'http://example.org/%C3%BC?a=1'],
  ['our museum', undefined],
  ['museum', undefined],
  ['shop@example.org', undefined],
  ['mailto:shop@example.org', undefined],
  ['javascript:alert(1)', undefined],
  [`example.org/${'a'.repeat(200)}`, undefined],
])('the link %s', (typed, link) => expect(readLink(typed)).toBe(link));
