// zod imports itself by name, and must get its own sources.
const conditions = ['@zod/source'];

export default {
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: { globals: true, include: ['src/v4/mini/tests/*.test.ts'] },
};
