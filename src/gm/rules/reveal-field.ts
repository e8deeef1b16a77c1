/** Brings something new into view, with its first field ready to be typed over. */
export function revealField(box: Element | null | undefined): void {
  const field = box?.querySelector<HTMLElement>('input, textarea, select');
  field?.focus({ preventScroll: true });
  if (field instanceof HTMLInputElement) field.select();
  box?.scrollIntoView({ block: 'nearest' });
  field?.scrollIntoView({ block: 'nearest' });
}
