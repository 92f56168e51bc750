import { recordings } from './coverage.ts';
import { describePullRequests } from './rows/index.ts';

describePullRequests((language) => recordings(language));
