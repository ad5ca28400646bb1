import { networkInterfaces } from 'node:os';

/** What the adapters of virtual machines, containers and VPNs are called. */
const VIRTUAL_NAME =
  /^(br-|bridge\d|cni|docker|ham\d|lx[cd]br|podman|ppp|tap|u?tun|vboxnet|veth|virbr|vmnet|vnic|wg|zt)|virtual|vmware|vpn|tailscale|zerotier|hamachi|wireguard/i;
/**
 * Windows may call one of them "Ethernet 2", but its hardware address still tells: these are VirtualBox's, VMware's,
 * Hyper-V's and Docker's, and a tunnel's, which has none.
 */
const VIRTUAL_MAC = /^(0a:00:27|00:50:56:c0|00:15:5d|02:42|00:00:00:00:00:00)/i;

/** How unlikely it is that the players' phones are on an adapter's network. The first sign that differs decides. */
function doubtsAbout(name: string, address: string, mac: string): boolean[] {
  return [
    // An adapter gives itself such an address when no router answers.
    address.startsWith('169.254.'),
    VIRTUAL_NAME.test(name) || VIRTUAL_MAC.test(mac),
    // On a real network, the first address is the router's.
    address.endsWith('.1'),
    !/^(wl|wi-?fi|wireless)/i.test(name),
    !address.startsWith('192.168.'),
    !address.startsWith('10.'),
  ];
}

/** This machine's addresses on its networks, likeliest first. They are read afresh, as a laptop may join one in mid-game. */
export function networkAddresses(): string[] {
  return Object.entries(networkInterfaces())
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ family, internal }) => family === 'IPv4' && !internal)
        .map(({ address, mac }) => ({
          address,
          rank: doubtsAbout(name, address, mac).reduce((rank, isSo) => 2 * rank + Number(isSo), 0),
        })),
    )
    .sort((a, b) => a.rank - b.rank)
    .map(({ address }) => address);
}
