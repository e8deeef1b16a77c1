/** How a long job reports the share of it that is done, and is called off. */
export type JobControl = { onProgress?(done: number): void; signal?: AbortSignal };

/** How long work may run before the page gets a turn. */
export const SLICE_MS = 30;

/** A message, unlike a timer, is not slowed to one a second in a background tab. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });

/** For a job of `total` parts. Await the result before each, and between slices the page can paint and take taps. */
export function pacer(total: number, { onProgress, signal }: JobControl): () => Promise<void> {
  let [begun, sliceEnds] = [0, 0];
  return async () => {
    const done = begun++ / total;
    if (performance.now() < sliceEnds) return;
    onProgress?.(done);
    await nextTask();
    signal?.throwIfAborted();
    sliceEnds = performance.now() + SLICE_MS;
  };
}

/** Watches one stretch of a longer job. */
export const partOf = ({ onProgress, signal }: JobControl, from: number, to: number): JobControl => ({
  onProgress: (done) => onProgress?.(from + done * (to - from)),
  signal,
});
