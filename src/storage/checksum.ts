/** FNV-1a over UTF-16 code units. It catches damage, and is no defence against tampering. */
export function checksum(text: string): string {
  // The join makes a copy, which Chrome reads several times faster than a string that localStorage holds.
  const own = ` ${text}`;
  let hash = 0x811c9dc5;
  for (let index = 1; index < own.length; index++) hash = Math.imul(hash ^ own.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36);
}
