import { realTools, recordings } from '../pull-requests/coverage.ts';
import { describePullRequests } from '../pull-requests/rows/index.ts';

describePullRequests((language) =>
  process.env.GAUNTLET_RECORD ? recordings(language, realTools(language)) : realTools(language),
);
