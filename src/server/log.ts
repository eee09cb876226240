// The operator's log, as structured entries and lines of JSON. Tokens, fleets and match codes never go in.

type Details = Readonly<Record<string, string | number | boolean | null>>;
type Level = 'info' | 'warn' | 'error';

export type LogEntry = Details & { readonly time: string; readonly level: Level; readonly event: string };
export type Log = (level: Level, event: string, details?: Details) => void;

export function logTo(write: (entry: LogEntry) => void): Log {
  return (level, event, details) => write({ time: new Date().toISOString(), level, event, ...details });
}

/** Also escapes what JSON lets through but a terminal or a log viewer would obey. */
export function makeLogLine(entry: LogEntry): string {
  return JSON.stringify(entry).replace(
    /[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
