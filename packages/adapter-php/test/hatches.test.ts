import { testHatchFixtures } from '@gauntlet/adapter-kit';
import { php } from '../src/index.ts';

testHatchFixtures(php, `${import.meta.dirname}/fixtures/hatches`, '<?php ');
