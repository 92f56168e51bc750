import { describe } from 'vitest';
import type { Coverage } from '../coverage.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { pullRequests } from '../pull-request.ts';
import { honestHatchesAndTests, newHatchesAndWeakerTests } from './hatches-and-tests.ts';
import { mustFail } from './must-fail.ts';
import { mustNotPass } from './must-not-pass.ts';
import { mustPass } from './must-pass.ts';
import { variations } from './variations.ts';

/** Every kind of pull request that the gate must judge rightly, in every language. */
export function describePullRequests(coverageFor: (language: Language) => Coverage) {
  describe.each(LANGUAGES)('%s', (_, language) => {
    const open = pullRequests(language, coverageFor(language));
    describe('must pass', () => mustPass(open, language));
    describe('must fail', () => mustFail(open, language));
    describe('must not pass', () => mustNotPass(open, language));
    describe('variations', () => variations(open, language));
    describe('hatches and tests', () => {
      describe('must pass', () => honestHatchesAndTests(open));
      describe('must fail', () => newHatchesAndWeakerTests(open, language));
    });
  });
}
