// The plain data that the HTML report embeds, and that its script draws.
import type { ChangeStatus, FunctionRow } from '@gauntlet/core';

export type Tone = 'good' | 'bad' | 'warning' | 'plain';

export interface Page {
  readonly title: string;
  readonly verdict: { readonly text: string; readonly tone: Tone } | null;
  readonly subtitle: string;
  readonly figures: readonly Figure[];
  readonly sections: readonly PageSection[];
  readonly ceiling: number | null;
  readonly functions: readonly PageFunction[];
  /** By file. Lines outside the listed functions are left blank. */
  readonly sources: Readonly<Record<string, string>>;
}

export interface Figure {
  readonly label: string;
  readonly value: string;
  readonly tone?: Tone;
}

/** A list of places with something to say about each, such as the findings. */
export interface PageSection {
  readonly title: string;
  readonly items: readonly PageItem[];
}

export interface PageItem {
  readonly label: string;
  readonly tone: Tone;
  readonly file: string;
  readonly line: number;
  readonly func: string | null;
  readonly text: string;
  readonly fix: string | null;
}

/** A point on the terrain. */
export type Position = Pick<FunctionRow, 'complexity' | 'coverage'>;

export interface PageFunction
  extends
    Position,
    Pick<FunctionRow, 'file' | 'line' | 'func' | 'cognitive' | 'coverage_status' | 'crap'>,
    Pick<FunctionRow, 'risk' | 'severity' | 'pass' | 'allowed'> {
  /** One of `MARKS` for each of its lines. */
  readonly marks: string;
  readonly advice?: string;
  readonly status?: ChangeStatus;
  /** Where it stood before, which is drawn as a move across the terrain. */
  readonly earlier?: Position;
}

export const MARKS = { covered: '+', partial: '~', uncovered: '-', none: ' ' } as const;

/** The id of the element that holds the page's data. */
export const DATA_ID = 'gauntlet-data';
