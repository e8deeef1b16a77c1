export const RELAY_LIMITS = {
  /** A larger message closes its connection. */
  messageBytes: 64_000,
  messagesPerSecond: 100,
  messageBurst: 300,
  seats: 4000,
  /** Enough for a full party, the table view and some revoked links. */
  seatsPerConnection: 250,
  connections: 5000,
  /** How long a seat is kept once its GM has gone. */
  idleMs: 12 * 60 * 60 * 1000,
};

export type RelayLimits = typeof RELAY_LIMITS;

/** A token bucket: returns whether one more message is allowed now. */
export function rateLimiter({ messagesPerSecond, messageBurst }: RelayLimits): () => boolean {
  let [tokens, filledAt] = [messageBurst, Date.now()];
  return () => {
    const now = Date.now();
    tokens = Math.min(messageBurst, tokens + (Math.max(0, now - filledAt) * messagesPerSecond) / 1000);
    filledAt = now;
    if (tokens < 1) return false;
    tokens--;
    return true;
  };
}
