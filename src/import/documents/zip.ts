import { inflateRawSync } from 'node:zlib';
import { InputError } from '../../domain/input-error.ts';
import { limitOf, refuseBeyond } from './limits.ts';

const END_OF_DIRECTORY = Buffer.from('PK\x05\x06', 'latin1');
const DEFLATED = 8;

/** Unpacks a ZIP file's members one by one, counting what comes out: the sizes that it declares may be false. */
export function* unpack(bytes: Uint8Array, file: string): Generator<Buffer> {
  const zip = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  let total = 0;
  try {
    const end = zip.lastIndexOf(END_OF_DIRECTORY);
    let at = zip.readUInt32LE(end < 0 ? end : end + 16);
    for (let members = zip.readUInt16LE(end + 10); members > 0; members--) {
      const [declared, header] = [zip.readUInt32LE(at + 24), zip.readUInt32LE(at + 42)];
      if (declared !== 0xffffffff) refuseBeyond('unpacked', total + declared, { file });
      const packed = zip.subarray(header + 30 + zip.readUInt16LE(header + 26) + zip.readUInt16LE(header + 28));
      const member =
        zip.readUInt16LE(at + 10) === DEFLATED
          ? inflateRawSync(packed, { maxOutputLength: limitOf('unpacked') - total + 1 })
          : packed.subarray(0, declared);
      refuseBeyond('unpacked', (total += member.length), { file });
      yield member;
      at += 46 + zip.readUInt16LE(at + 28) + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    if ((error as NodeJS.ErrnoException).code === 'ERR_BUFFER_TOO_LARGE') refuseBeyond('unpacked', Infinity, { file });
    throw new InputError('the workbook is damaged or cut off; save or download it again', { file });
  }
}
