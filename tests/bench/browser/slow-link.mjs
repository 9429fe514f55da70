import { setTimeout as sleep } from 'node:timers/promises';

export const LATENCY_MS = 562.5;
export const BITS_PER_SECOND = 1_470_000;
const PACKET_BYTES = 1460;

/** One connection's worth of bandwidth, which responses share by taking turns, a packet each. */
export function slowLink() {
  let freeAt = 0;
  return async function* carry(body, askedAt) {
    for (let sent = 0; sent < body.length; sent += PACKET_BYTES) {
      const packet = body.subarray(sent, sent + PACKET_BYTES);
      // Kept by the timetable and not the clock, so that late timers do not add up to lost bandwidth.
      freeAt = Math.max(freeAt, askedAt + LATENCY_MS) + (packet.length * 8 * 1000) / BITS_PER_SECOND;
      const wait = freeAt - performance.now();
      if (wait > 0) await sleep(wait);
      yield packet;
    }
  };
}
