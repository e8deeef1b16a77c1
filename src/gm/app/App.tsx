import { lazy, type ReactElement, Suspense } from 'react';
import type { Places } from '../../storage/places';
import { useHash } from '../../ui/use-hash';
import { CampaignPage } from './CampaignPage';
import { PlacesContext } from './contexts';
import { routeOf } from './routes';
import { SamplePage } from './SamplePage';

const Home = lazy(async () => ({ default: (await import('../home/Home')).Home }));

export function App({ places }: { places: Places }): ReactElement {
  const route = routeOf(useHash());
  return (
    <PlacesContext value={places}>
      {route.page === 'campaign' && <CampaignPage key={route.id} id={route.id} />}
      {route.page === 'sample' && <SamplePage key={route.id} rulesetId={route.id} />}
      {route.page === 'home' && (
        <Suspense>
          <Home />
        </Suspense>
      )}
    </PlacesContext>
  );
}
