import { readdirSync, readFileSync } from 'node:fs';
import * as lucide from 'lucide-react';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import SVGPathCommander from 'svg-path-commander';
import type { Plugin } from 'vite';

const STAND_IN = '\0icons';

/** The icons that the source imports from lucide-react. */
function iconsUsed(): string[] {
  const names = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => [
      ...readFileSync(`src/${file}`, 'utf8').matchAll(/import \{([^}]*)\} from 'lucide-react'/g),
    ])
    .flatMap(([, list = '']) => list.split(',').map((item) => item.trim().split(' ')[0] ?? ''));
  return [...new Set(names)].filter((name) => name in lucide).sort();
}

/** All of an icon's shapes as one path, since each element adds to the cost of opening and of every repaint. */
function pathOf(name: string): string {
  const svg = renderToStaticMarkup(createElement(Reflect.get(lucide, name)));
  return [...svg.matchAll(/<(?!svg)(\w+) ([^>]*)>/g)]
    .map(([, type, attributes = '']) => {
      const pairs = [...attributes.matchAll(/(\w+)="([^"]*)"/g)].map(([, key, value = '']) => [
        key,
        Number.isNaN(Number(value)) ? value : Number(value),
      ]);
      const path = SVGPathCommander.shapeToPathArray({ type, ...Object.fromEntries(pairs) });
      if (!path) throw new Error(`The icon ${name} has a ${type} that cannot be made a path.`);
      return SVGPathCommander.pathToString(path, 'off');
    })
    .join('');
}

/** Puts Lucide's icons in the page as data, which saves the dashboard 5 kB of script. Imports stay as they are. */
export function iconsInPage(): Plugin {
  let names: string[] = [];
  return {
    name: 'icons-in-page',
    apply: 'build',
    enforce: 'pre',
    buildStart() {
      names = iconsUsed();
    },
    resolveId: { filter: { id: /^lucide-react$/ }, handler: () => STAND_IN },
    load: {
      filter: { id: /^.icons$/ },
      handler: () =>
        [
          `import { pageIcon } from '/src/ui/page-icon.tsx';`,
          ...names.map((name, index) => `export const ${name} = /* @__PURE__ */ pageIcon(${index});`),
        ].join('\n'),
    },
    transformIndexHtml: () => [
      {
        tag: 'script',
        attrs: { type: 'application/json', id: 'icons' },
        children: JSON.stringify(names.map(pathOf)),
        injectTo: 'body',
      },
    ],
  };
}
