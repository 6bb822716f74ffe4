"""Adds scikit-survival's cohorts and a fold column to a folder of cohorts, and scores four tuned peers on those folds.

Usage: python peers.py FOLDER. Writes FOLDER/NAME.json for each FOLDER/NAME.csv that has none yet.
"""

import json
import sys
import warnings
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.model_selection import GridSearchCV, StratifiedKFold
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sksurv import datasets
from sksurv.ensemble import GradientBoostingSurvivalAnalysis, RandomSurvivalForest
from sksurv.linear_model import CoxPHSurvivalAnalysis
from sksurv.svm import FastSurvivalSVM
from sksurv.util import Surv

PEERS = {
    "cox": (CoxPHSurvivalAnalysis(ties="efron"), {"alpha": [1e-4, 1, 10, 100, 1000]}),
    "svm": (FastSurvivalSVM(random_state=0), {"alpha": [2.0**k for k in (-16, -12, -8, -4, 0)]}),
    "forest": (RandomSurvivalForest(100, low_memory=True, random_state=0), {"min_samples_leaf": [3, 15]}),
    "boosting": (GradientBoostingSurvivalAnalysis(random_state=0), {"max_depth": [1, 3]}),
}
LOADERS = {"whas500": datasets.load_whas500, "breast": datasets.load_breast_cancer, "aids": datasets.load_aids}
# Boosting takes time quadratic in the rows, so larger cohorts are sampled down.
MOST_ROWS = 1200


def stratified_folds(event: np.ndarray, count: int) -> list[tuple[np.ndarray, np.ndarray]]:
    return list(StratifiedKFold(count, shuffle=True, random_state=0).split(event, event))


def write_cohorts(folder: Path) -> None:
    for name, load in LOADERS.items():
        predictors, outcome = load()
        event, time = (outcome[field] for field in outcome.dtype.names)
        for column in predictors.select_dtypes("category"):
            predictors[column] = "c" + predictors[column].astype(str)
        predictors.assign(time=time, event=event.astype(int)).to_csv(folder / f"{name}.csv", index=False)


def add_folds(path: Path) -> pd.DataFrame:
    table = pd.read_csv(path)
    if len(table) > MOST_ROWS:
        table = table.sample(MOST_ROWS, random_state=0, ignore_index=True)
    table["fold"] = 0
    for fold, (_, test) in enumerate(stratified_folds(table.event.to_numpy(), 5)):
        table.loc[test, "fold"] = fold + 1
    table.to_csv(path, index=False)
    return table


def mean_concordance(table: pd.DataFrame, peer: str) -> float:
    model, grid = PEERS[peer]
    encoder = OneHotEncoder(drop="first", handle_unknown="ignore", sparse_output=False)
    columns = make_column_transformer(
        (SimpleImputer(strategy="median"), make_column_selector(dtype_include="number")),
        (make_pipeline(SimpleImputer(strategy="most_frequent"), encoder), make_column_selector(dtype_exclude="number")),
    )
    pipeline = Pipeline([("columns", columns), ("scale", StandardScaler()), ("model", model)])
    x = table.drop(columns=["time", "event", "fold"])
    y = Surv.from_arrays(table.event == 1, table.time)
    scores = []
    for fold in range(1, 6):
        test = (table.fold == fold).to_numpy()
        inner = stratified_folds(y["event"][~test], 3)
        search = GridSearchCV(pipeline, {f"model__{name}": values for name, values in grid.items()}, cv=inner)
        scores.append(search.fit(x[~test], y[~test]).score(x[test], y[test]))
    return float(np.mean(scores))


def main(folder: Path) -> None:
    warnings.simplefilter("ignore")
    write_cohorts(folder)
    tables = {path: add_folds(path) for path in folder.glob("*.csv")}
    for path, table in sorted(tables.items(), key=lambda item: len(item[1])):
        result = path.with_suffix(".json")
        if not result.exists():
            result.write_text(json.dumps({peer: mean_concordance(table, peer) for peer in PEERS}))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
