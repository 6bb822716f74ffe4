"""Writes statistics-sksurv.json: scikit-survival's metrics on the data of statistics.json.

It uses the untied times. Where an event and a censoring tie, scikit-survival weighs the event by G(t), whereas
R and survsvm use G(t-).
"""
import json

import numpy as np
import sksurv
from sksurv import metrics
from sksurv.util import Surv

with open("statistics.json") as file:
    data = {name: np.array(values, dtype=float) for name, values in json.load(file)["data"].items()}
outcome = Surv.from_arrays(data["event"] == 1, data["untied"])
times = np.array([2.0, 3.0, 5.0, 8.0, 12.0])
survival = (1 - data["probability"][:, None]) ** (times / 8)

with open("statistics-sksurv.json", "w") as file:
    json.dump(
        {
            "versions": {"scikit-survival": sksurv.__version__},
            "times": times.tolist(),
            "uno": metrics.concordance_index_ipcw(outcome, outcome, data["risk"], tau=12)[0],
            "auc": metrics.cumulative_dynamic_auc(outcome, outcome, data["risk"], times)[0].tolist(),
            "brier": metrics.brier_score(outcome, outcome, survival, times)[1].tolist(),
            "integratedBrier": metrics.integrated_brier_score(outcome, outcome, survival, times),
        },
        file,
    )
