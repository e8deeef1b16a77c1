export const HOME = '#/';

export const campaignLink = (id: string): string => `#/campaign/${id}`;
export const sampleLink = (rulesetId: string): string => `#/sample/${rulesetId}`;

export type Route = { page: 'home' } | { page: 'campaign' | 'sample'; id: string };

export function routeOf(hash: string): Route {
  const [, page, id] = /^#\/(campaign|sample)\/([\w-]+)\/?$/.exec(hash) ?? [];
  return id && (page === 'campaign' || page === 'sample') ? { page, id } : { page: 'home' };
}
