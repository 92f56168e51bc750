import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GauntletError, toYaml } from '@gauntlet/core';
import { CONFIG_FILE, configuredProjects, shownPath } from '@gauntlet/engine';
import { json, printable } from '@gauntlet/reporters';
import { defineCommand } from '../command.ts';
import { noteLostProjects } from '../notices.ts';
import { tableOrJsonOption } from '../options.ts';
import { settingsFor, withAllAdapters } from '../workspace.ts';

export const config = defineCommand({
  usage: 'config <action>',
  summary: 'Check the config (`validate`), or print it with its defaults (`show`)',
  options: {
    action: { type: 'string', demandOption: true, describe: '`validate` or `show`' },
    format: tableOrJsonOption,
  },
  async run({ action, format }, context) {
    if (action !== 'validate' && action !== 'show') {
      throw new GauntletError(
        `config has no action ${action}.`,
        'Use `config validate` or `config show`.',
      );
    }
    const settings = await withAllAdapters(settingsFor());
    configuredProjects(settings, '');
    noteLostProjects(settings, context);
    if (action === 'show')
      return { output: format === 'json' ? json(settings.config) : toYaml(settings.config) };

    const path = join(settings.root, CONFIG_FILE);
    const exists = existsSync(path);
    if (format === 'json') return { output: json({ file: CONFIG_FILE, exists, valid: true }) };
    return {
      output: `${printable(shownPath(path))} ${exists ? 'is valid' : 'does not exist, so the defaults apply'}.\n`,
    };
  },
});
