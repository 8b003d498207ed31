import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';

/** The network between one device and the room: a relay that counts bytes, and can fail. */
export class Wifi {
  /** Both ways, headers and sockets included. */
  bytes = 0;
  #state: 'up' | 'deaf' | 'down' = 'up';
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer();

  static async to(room: { port: number }): Promise<Wifi> {
    const wifi = new Wifi();
    wifi.#server.on('connection', (device) => wifi.#relay(device, room.port));
    await once(wifi.#server.listen(0, '127.0.0.1'), 'listening');
    return wifi;
  }

  get port(): number {
    return (this.#server.address() as AddressInfo).port;
  }

  /** What the device sends still arrives, but it hears no answer. Follow it with `cut`. */
  loseAnswers(): void {
    this.#state = 'deaf';
  }

  cut(): void {
    this.#state = 'down';
    for (const socket of this.#sockets) socket.destroy();
  }

  restore(): void {
    this.#state = 'up';
  }

  close(): void {
    this.cut();
    this.#server.close();
  }

  #relay(device: Socket, roomPort: number): void {
    if (this.#state === 'down') return void device.destroy();
    const room = connect(roomPort, '127.0.0.1');
    for (const [from, to] of [
      [device, room],
      [room, device],
    ]) {
      this.#sockets.add(from.setNoDelay());
      from.on('data', (data) => {
        this.bytes += data.length;
        if (this.#state === 'up' || from === device) to.write(data);
      });
      from.on('error', () => {});
      from.on('close', () => {
        this.#sockets.delete(from);
        to.end();
      });
    }
  }
}
