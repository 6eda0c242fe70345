// What passes between a page and a Worker.

/** One try at a job. */
export interface Attempt {
  engine: WebAssembly.Module;
  /** The JSON that `job.rs` reads. */
  job: string;
  /** What the engine may read, by name: tables, compiled lists, and the job's `file`. */
  supplies: Map<string, Blob>;
  /** Whether to do without a table that is not among them, where the engine can. */
  mayBeRough: boolean;
}

/** How it ended. */
export type Outcome =
  | { kind: "reply"; json: string; image?: ArrayBuffer; doneWithout?: string }
  | { kind: "failure"; code: string; message: string }
  | { kind: "missing"; name: string };

export type Report = Outcome | { kind: "progress"; json: string };
