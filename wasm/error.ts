/** Where in the user's table a problem lies. Rows count from 1. */
export interface Place {
  row?: number;
  column?: string;
}

/** Input that we refuse, or (with the code "internal") a fault of ours. The message names the cause. */
export class SurvsvmError extends Error {
  override readonly name = "SurvsvmError";
  readonly code: string;
  readonly row?: number;
  readonly column?: string;

  constructor(code: string, message: string, place: Place = {}) {
    super(message);
    this.code = code;
    this.row = place.row;
    this.column = place.column;
  }
}

/** A doubt about a result, which travels with it. */
export interface Diagnostic {
  code: string;
  message: string;
}
