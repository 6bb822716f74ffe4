// What the user has chosen on the Explore step. None of it affects a model, so none of it is in the recipe.
import { effect, signal, untracked } from "@preact/signals";
import type { CurveOptions } from "../../charts/index.ts";
import { subject, timeScale } from "../../state/settings.ts";

/** How one column divides the patients. */
export interface Split {
  /** A number is cut into this many groups of equal size, unless there are `cuts`. */
  groups: number;
  cuts: number[];
  /** The user's name for the column, if any. */
  title: string;
  /** The user's names for groups, by the label that each would have had. */
  names: Map<string, string>;
  inReport: boolean;
}

export interface View {
  /** The column that is compared; "" for none. */
  by: string;
  splits: Map<string, Split>;
  cause: number;
  bands: boolean;
  marks: boolean;
  counts: CurveOptions["counts"];
  dashes: boolean;
  /** The title of the vertical axis. */
  quantity: string;
  until?: number;
  tickEvery?: number;
  /** The times at which the curves are tabulated. */
  landmarks: number[];
  restrictedTo?: number;
}

const untouched: View = {
  by: "",
  splits: new Map(),
  cause: 0,
  bands: true,
  marks: true,
  counts: "all",
  dashes: true,
  quantity: "",
  landmarks: [],
};
const thirds: Split = { groups: 3, cuts: [], title: "", names: new Map(), inReport: false };

export const view = signal(untouched);

export function changeView(change: Partial<View>): void {
  view.value = { ...view.value, ...change };
}

export const splitOf = ({ splits }: View, column: string): Split => splits.get(column) ?? thirds;

export function changeSplit(change: Partial<Split>): void {
  const { by, splits } = view.value;
  changeView({ splits: new Map(splits).set(by, { ...splitOf(view.value, by), ...change }) });
}

effect(() => {
  subject.value;
  view.value = untouched;
});

effect(() => {
  timeScale.value;
  untracked(() =>
    changeView({ until: undefined, tickEvery: undefined, restrictedTo: undefined, landmarks: [] }),
  );
});
