import { go } from '@gauntlet/adapter-go';
import { php } from '@gauntlet/adapter-php';
import { python } from '@gauntlet/adapter-python';
import { rust } from '@gauntlet/adapter-rust';
import { typescript } from '@gauntlet/adapter-typescript';
import type { Adapter } from '@gauntlet/core';

/** The one place that names the languages. */
export const adapters: readonly Adapter[] = [go, python, rust, typescript, php];
