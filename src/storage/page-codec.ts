import { decode, encode } from 'base32768';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { MEGABYTE } from '../core/input/files';
import { refuse } from '../core/refusal';

/** No page that Nightcap writes comes near this. It stops a crafted one from filling the memory. */
const PAGE_BYTES = 16 * MEGABYTE;

const CHUNK = 8192;

/** localStorage counts UTF-16 characters, so base32768 fits 15 bits where base64 would fit 6. */
export const pack = (json: string): string => encode(deflateSync(strToU8(json), { level: 6, mem: 6 }));

export function unpack(text: string): string {
  const packed = decode(text);
  const chunks: Uint8Array[] = [];
  let size = 0;
  const inflate = new Inflate((chunk) => {
    size += chunk.length;
    if (size > PAGE_BYTES)
      refuse(`A page of its journal unpacks to more than the limit of ${PAGE_BYTES / MEGABYTE} MB.`);
    chunks.push(chunk);
  });
  for (let start = 0; start < packed.length; start += CHUNK) {
    inflate.push(packed.subarray(start, start + CHUNK), start + CHUNK >= packed.length);
  }
  const bytes = new Uint8Array(size);
  chunks.reduce((offset, chunk) => {
    bytes.set(chunk, offset);
    return offset + chunk.length;
  }, 0);
  return strFromU8(bytes);
}
