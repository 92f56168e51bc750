import { createHash } from 'node:crypto';
import { DATA_ID, type Page } from './page.ts';

/** One file that needs nothing else. Its policy lets it run its own script, and fetch nothing. */
export async function htmlDocument(page: Page): Promise<string> {
  const { script, style, licences } = await import('./page-assets.ts');
  const hash = createHash('sha256').update(script).digest('base64');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src 'sha256-${hash}'; style-src 'unsafe-inline'">
<title>gauntlet</title>
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. Where scripts are blocked, download it and open the file.</noscript>
<script type="application/json" id="${DATA_ID}">${JSON.stringify(page).replaceAll('<', '\\u003c')}</script>
<script>${script}</script>
<script type="text/plain" id="licences">
${licences}
</script>
</body>
</html>
`;
}
