import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** The network between one device and the room: a relay that counts bytes, and can fail. */
export class Wifi {
  /** Both ways, headers and sockets included. */
  bytes = 0;
  #state = 'up';
  #sockets = new Set();
  #server;

  static async to(roomPort) {
    const wifi = new Wifi();
    wifi.#server = createServer((device) => wifi.#relay(device, roomPort)).listen(0, '127.0.0.1');
    await once(wifi.#server, 'listening');
    return wifi;
  }

  get port() {
    return this.#server.address().port;
  }

  /** What the device sends still arrives, but it hears no answer. Follow it with `cut`. */
  loseAnswers() {
    this.#state = 'deaf';
  }

  cut() {
    this.#state = 'down';
    for (const socket of this.#sockets) socket.destroy();
  }

  restore() {
    this.#state = 'up';
  }

  close() {
    this.cut();
    this.#server.close();
  }

  #relay(device, roomPort) {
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
