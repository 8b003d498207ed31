import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { RoomView } from '../../engine/classroom/room';

/** Tunnels, and the adapters of virtual machines and containers, which no student can reach. */
const VIRTUAL =
  /^(u?tun|tap|wg|ppp|zt|br-|virbr|veth|vmnet|vbox|lx[cd]|docker|podman|cni|awdl|llw)|vpn|virtual|vmware|tailscale|zerotier|wireguard|hamachi/i;
/** Tunnels have no hardware address. Windows calls VirtualBox's and VMware's adapters "Ethernet 2". */
const VIRTUAL_MAC = /^(00:00:00|0a:00:27|00:50:56:c0)/;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;
/** What a machine gives itself when no router answers. */
const SELF_GIVEN = /^169\.254\./;

export const EVERY_ADDRESS = '0.0.0.0';

/** Where a server that listens on `host` can be found, the likeliest first. */
export function addressesOf(
  host: string,
  port: number,
  adapters = networkInterfaces(),
): RoomView['addresses'] {
  const url = (address: string): string =>
    `http://${isIPv6(address) ? `[${address}]` : address}:${port}`;
  if (host !== EVERY_ADDRESS && host !== '::')
    return [{ url: url(host), adapter: '', virtual: false }];
  return Object.entries(adapters)
    .flatMap(([adapter, all = []]) =>
      all
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => {
          const virtual = VIRTUAL.test(adapter) || VIRTUAL_MAC.test(mac);
          const doubt = virtual ? 3 : SELF_GIVEN.test(address) ? 2 : Number(!PRIVATE.test(address));
          return { doubt, found: { url: url(address), adapter, virtual } };
        }),
    )
    .sort((a, b) => a.doubt - b.doubt)
    .map(({ found }) => found);
}
