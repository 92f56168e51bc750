import * as v from 'valibot';

// What the JSON outputs are made of.

export const text = v.string();
export const count = v.pipe(v.number(), v.integer(), v.minValue(0));
export const score = v.pipe(v.number(), v.minValue(0));
export const percent = v.pipe(score, v.maxValue(100));
export const coverageStatus = v.picklist(['measured', 'empty', 'missing', 'unmeasured']);
