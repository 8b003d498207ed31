/** What may be a logo, judged from a file's first bytes, before anything decodes it. */
import { z } from 'zod';
import { RecordError } from '../core/refusal';

export const LOGO_LIMITS = { megabytes: 5, pixels: 6000 };
export const LOGO_OWNERS = ['museum', 'funder'] as const;

/** A `data:` address, which is how a logo is stored, shown and carried in an exhibit file. */
export const logoSchema = z.string().regex(/^data:image\/(png|jpeg);base64,/);
export const logosSchema = z.partialRecord(z.enum(LOGO_OWNERS), logoSchema);
export type Logos = z.infer<typeof logosSchema>;

interface Picture {
  type: 'png' | 'jpeg';
  width: number;
  height: number;
}

function png(view: DataView): Picture | undefined {
  if (view.byteLength < 24 || view.getBigUint64(0) !== 0x89504e470d0a1a0an) return undefined;
  return { type: 'png', width: view.getUint32(16), height: view.getUint32(20) };
}

/** The markers of baseline, extended and progressive frames, which state the size. */
const FRAMES = [0xffc0, 0xffc1, 0xffc2];

function jpeg(view: DataView): Picture | undefined {
  if (view.byteLength < 2 || view.getUint16(0) !== 0xffd8) return undefined;
  for (let at = 2; at + 9 <= view.byteLength; at += 2 + view.getUint16(at + 2)) {
    if (FRAMES.includes(view.getUint16(at)))
      return { type: 'jpeg', height: view.getUint16(at + 5), width: view.getUint16(at + 7) };
  }
  return undefined;
}

export function checkLogoSize(bytes: number): void {
  const limit = LOGO_LIMITS.megabytes;
  if (bytes > limit * 1024 * 1024) throw new RecordError({ code: 'tooLarge', limit });
}

/** Throws for what is not an image, or is oversized. A small file can hold an enormous picture. */
export function measureLogo(bytes: Uint8Array): Picture {
  checkLogoSize(bytes.length);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const picture = png(view) ?? jpeg(view);
  if (!picture) throw new RecordError({ code: 'notImage' });
  const { width, height } = picture;
  if (Math.max(width, height) > LOGO_LIMITS.pixels)
    throw new RecordError({ code: 'imageTooLarge', width, height, limit: LOGO_LIMITS.pixels });
  return picture;
}
