import { type NetworkInterfaceInfo, networkInterfaces } from 'node:os';
import { isLoopback } from '../sharing/links';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Home Wi-Fi first; containers and VPNs tend to take the other private ranges. */
const likelihood = (address: string): number =>
  ['10.', '192.168.'].findIndex((range) => address.startsWith(range));

/** The addresses at which a phone might reach a server listening on `host`, the likeliest first. */
export function phoneAddresses(
  host: string,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
): string[] {
  const asUrl = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}/`;
  if (host !== '0.0.0.0' && host !== '::')
    return isLoopback(new URL(asUrl(host)).hostname) ? [] : [asUrl(host)];
  return Object.values(interfaces)
    .flatMap((each) => each ?? [])
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address)
    .sort((a, b) => likelihood(b) - likelihood(a))
    .map(asUrl);
}
