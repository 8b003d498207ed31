/**
 * The parts of ZIP that an archive of sessions needs. fflate would do, except that it cannot write
 * more than 65,535 entries and does not check what it reads against the checksums.
 */
export const LOCAL_HEADER = { signature: 0x04034b50, size: 30 };
export const DIRECTORY_ENTRY = { signature: 0x02014b50, size: 46 };
export const END_64 = { signature: 0x06064b50, size: 56 };
export const LOCATOR_64 = { signature: 0x07064b50, size: 20 };
export const END = { signature: 0x06054b50, size: 22 };

export const STORED = 0;
export const DEFLATED = 8;

export const ENCRYPTED_FLAG = 1;
export const UTF8_FLAG = 1 << 11;

/** A field that holds its largest value stands for one in a ZIP64 record. */
export const MAX_16 = 0xffff;
export const MAX_32 = 0xffffffff;
