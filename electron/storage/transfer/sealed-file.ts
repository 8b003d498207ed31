/**
 * Work as it lies in the class folder: signed by its machine, then encrypted to the teacher's key
 * with X25519 and AES-256-GCM. Only the format, the version and the lesson's id can be read.
 */
import { createCipheriv, createDecipheriv, diffieHellman, type KeyObject } from 'node:crypto';
import { readJson } from '../../../engine/formats/json';
import { checkVersion, FILE_VERSION, makeVersioned } from '../../../engine/formats/versioned';
import { settle } from '../../base/failure';
import { digest } from '../../files/digest';
import {
  derive,
  privateKey,
  publicKey,
  publicText,
  withSignature,
  signerOf,
  type Key,
} from './keys';

export const SEALED_FORMAT = 'citizens-chess-sealed';
const CIPHER = 'aes-256-gcm';
const [KEY_BYTES, TAG_BYTES] = [32, 16];
/** Each text has a key of its own, so the nonce need not vary. */
const NONCE = Buffer.alloc(12);

interface Envelope {
  lesson: string;
  /** A public key for this file alone, the ciphertext and its tag, in base64. */
  sealed: string;
}

function cipherKey(ours: KeyObject, theirs: string, passing: string): Buffer {
  const shared = diffieHellman({ privateKey: ours, publicKey: publicKey(theirs, 'X25519') });
  return derive(shared, passing);
}

/** The same work seals to the same bytes, so a kiosk can tell that a file it cannot open is whole. */
export function seal(from: Key, to: string, lesson: string, text: string): string {
  const inner = JSON.stringify(
    withSignature(from, { format: SEALED_FORMAT, version: FILE_VERSION, lesson, text }),
  );
  const passing = privateKey(`${from.secret} ${to} ${digest(inner, 64)}`, 'X25519');
  const named = publicText(passing);
  const cipher = createCipheriv(CIPHER, cipherKey(passing, to.split('.')[1], named), NONCE);
  const body = [cipher.update(inner, 'utf8'), cipher.final(), cipher.getAuthTag()];
  const sealed = Buffer.concat([Buffer.from(named, 'base64url'), ...body]).toString('base64');
  return makeVersioned(SEALED_FORMAT, { lesson, sealed });
}

/** Of a file that has been read as JSON. Undefined if it is not sealed. */
export function envelopeIn(data: unknown): Envelope | undefined {
  const { format, version, lesson, sealed } = Object(data);
  if (format !== SEALED_FORMAT) return undefined;
  checkVersion(version);
  return { lesson: String(lesson), sealed: String(sealed) };
}

/** Undefined if none of the keys opens it, which is also how a changed file shows. */
export function unseal(
  keys: Key[],
  { lesson, sealed }: Envelope,
): { text: string; signer: string } | undefined {
  const bytes = Buffer.from(sealed, 'base64');
  const named = bytes.subarray(0, KEY_BYTES).toString('base64url');
  for (const { secret } of keys) {
    const opened = settle(() => {
      const key = cipherKey(privateKey(secret, 'X25519'), named, named);
      const cipher = createDecipheriv(CIPHER, key, NONCE, { authTagLength: TAG_BYTES });
      cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      const body = [cipher.update(bytes.subarray(KEY_BYTES, -TAG_BYTES)), cipher.final()];
      return Object(readJson(Buffer.concat(body)));
    });
    if ('failure' in opened) continue;
    const inner = opened.value;
    const signer = signerOf(inner);
    if (signer && inner.format === SEALED_FORMAT && inner.lesson === lesson)
      return { text: String(inner.text), signer };
  }
  return undefined;
}
