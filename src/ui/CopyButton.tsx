import { Check, Copy } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import { Button, type ButtonProps } from './Button';

const CONFIRMED_MS = 2500;

/** Where the page may not use the clipboard, as on plain http, it shows the text selected for the user to copy. */
export function CopyButton({ text, children, ...button }: ButtonProps & { text(): string }): ReactElement {
  const [result, setResult] = useState<'copied' | { byHand: string } | null>(null);
  useEffect(() => {
    if (result !== 'copied') return;
    const timer = setTimeout(() => setResult(null), CONFIRMED_MS);
    return () => clearTimeout(timer);
  }, [result]);

  async function copy(): Promise<void> {
    const contents = text();
    try {
      await navigator.clipboard.writeText(contents);
      setResult('copied');
    } catch {
      setResult({ byHand: contents });
    }
  }

  return (
    <>
      <Button icon={result === 'copied' ? Check : Copy} onClick={copy} {...button}>
        {children}
      </Button>
      <span aria-live="polite" className="sr-only">
        {result === 'copied' && 'Copied'}
      </span>
      {result && result !== 'copied' && (
        <label className="w-full text-sm">
          This browser will not copy for us. Copy it from here:
          <textarea
            readOnly
            ref={(area) => area?.select()}
            value={result.byHand}
            rows={4}
            className="control py-2"
          />
        </label>
      )}
    </>
  );
}
