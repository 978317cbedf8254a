/** The build puts this before `service-worker.js`. */
declare const RELEASE: { version: string; files: string[] };
