"""Times a Python peer on one job: python peers.py PEER DATA ROWS SPEC. Prints one line of JSON.

Each peer returns a function that fits, which is timed, and one that gives the primal objective of that fit.
"""

import json
import resource
import signal
import sys
import time
import warnings

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import StratifiedKFold
from sklearn.svm import SVC, SVR
from sksurv import svm
from sksurv.metrics import concordance_index_censored
from sksurv.util import Surv

from conic import fit_with_clarabel, labels_at_horizon


def kernel_options(kernel):
    return {"kernel": "linear"} if kernel["type"] == "linear" else {"kernel": "rbf", "gamma": 0.5 / kernel["sigma"] ** 2}


def libsvm_objective(model, x, loss):
    scores = model.decision_function if isinstance(model, SVC) else model.predict
    norm = model.dual_coef_[0] @ (scores(model.support_vectors_) - model.intercept_[0])
    return norm / 2 + model.C * loss(scores(x)).sum()


def svc(x, t, d, spec):
    label, event_free = labels_at_horizon(t, d, spec["horizon"])
    y = np.where(label > 0, 1, -1)
    weight = np.where(label == 0, event_free, 1)
    # A cache that holds the whole kernel, as ours does.
    model = SVC(C=spec["cost"], cache_size=1000, **kernel_options(spec["kernel"]))
    return (
        lambda: model.fit(x, y, sample_weight=weight),
        lambda fit: libsvm_objective(fit, x, lambda score: weight * np.maximum(0, 1 - y * score)),
    )


def svr(x, t, d, spec):
    model = SVR(C=spec["cost"], epsilon=spec["epsilon"], cache_size=1000, **kernel_options(spec["kernel"]))
    return (
        lambda: model.fit(x, t),
        lambda fit: libsvm_objective(fit, x, lambda score: np.maximum(0, abs(score - t) - spec["epsilon"])),
    )


def pair_loss(risk, t, d, power):
    order = np.argsort(t)
    risk = risk[order]
    return sum((np.maximum(0, 1 - risk[j] + risk[j + 1 :]) ** power).sum() for j in np.flatnonzero(d[order])) / power


def fast_linear(x, t, d, spec):
    model = svm.FastSurvivalSVM(alpha=spec["cost"], max_iter=1000, random_state=0)
    y = Surv.from_arrays(d, t)
    return (
        lambda: model.fit(x, y),
        lambda fit: fit.coef_ @ fit.coef_ / 2 + spec["cost"] * pair_loss(fit.predict(x), t, d, 2),
    )


def fast_kernel(x, t, d, spec):
    options = kernel_options(spec["kernel"])
    model = svm.FastKernelSurvivalSVM(alpha=spec["cost"], max_iter=1000, random_state=0, **options)
    y = Surv.from_arrays(d, t)

    def objective(fit):
        norm = fit.coef_ @ rbf_kernel(x, gamma=options["gamma"]) @ fit.coef_
        return norm / 2 + spec["cost"] * pair_loss(fit.predict(x), t, d, 2)

    return lambda: model.fit(x, y), objective


def hinge(x, t, d, spec):
    model = svm.HingeLossSurvivalSVM(alpha=spec["cost"], pairs="all")
    y = Surv.from_arrays(d, t)

    def objective(fit):
        weights = fit.predict(np.eye(x.shape[1]))
        return weights @ weights / 2 + spec["cost"] * pair_loss(x @ weights, t, d, 1)

    return lambda: model.fit(x, y), objective


def minlip(x, t, d, spec):
    """The nearest problem to ours, but not the same one: the objectives cannot be compared."""
    y = Surv.from_arrays(d, t)
    return lambda: svm.MinlipSurvivalAnalysis(alpha=1).fit(x, y), lambda fit: None


def nested(peer, risk_of):
    """5 x 5 folds over the grid, choosing by Harrell's C. Its "objective" is the mean C of the outer folds."""

    def prepare(x, t, d, spec):
        def folds(rows):
            for train, test in StratifiedKFold(5, shuffle=True, random_state=0).split(rows, d[rows]):
                z = (x - x[rows[train]].mean(0)) / x[rows[train]].std(0)
                yield z, rows[train], rows[test]

        def score(z, train, test, setting):
            fit = peer(z[train], t[train], d[train], setting)[0]()
            return concordance_index_censored(d[test], t[test], risk_of(fit, z[test]))[0]

        grid = [
            {**spec["parameters"], "cost": cost, "kernel": {"type": "gaussian", "sigma": sigma}}
            for sigma in spec["grid"]["sigma"]
            for cost in spec["grid"]["cost"]
        ]

        def outer(z, train, test):
            inner = np.mean([[score(*fold, setting) for setting in grid] for fold in folds(train)], axis=0)
            return score(z, train, test, grid[inner.argmax()])

        return lambda: np.mean([outer(*fold) for fold in folds(np.arange(len(t)))]), float

    return prepare


PEERS = {
    "SVC": svc,
    "SVR": svr,
    "FastSurvivalSVM": fast_linear,
    "FastKernelSurvivalSVM": fast_kernel,
    "HingeLossSurvivalSVM": hinge,
    "MinlipSurvivalAnalysis": minlip,
    "nested SVC": nested(svc, lambda fit, z: fit.decision_function(z)),
    "nested FastKernelSurvivalSVM": nested(fast_kernel, lambda fit, z: fit.predict(z)),
    "Clarabel": lambda x, t, d, spec: (lambda: fit_with_clarabel(x, t, d, spec), float),
}


PATIENCE = 90


def report(**figures):
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    print(json.dumps({**figures, "megabytes": megabytes}))
    sys.exit()


def main():
    signal.signal(signal.SIGALRM, lambda *_: report(seconds=PATIENCE, value=None, unfinished=True))
    warnings.simplefilter("ignore")
    name, path, rows, spec = sys.argv[1:]
    table = np.fromfile(path).reshape(-1, int(rows))
    fit, objective = PEERS[name](np.ascontiguousarray(table[2:].T), table[0], table[1] == 1, json.loads(spec))
    times = []
    signal.alarm(PATIENCE)
    while not times or (sum(times) < 1 and len(times) < 200):
        start = time.perf_counter()
        result = fit()
        times.append(time.perf_counter() - start)
    signal.alarm(0)
    report(seconds=min(times), value=objective(result))


main()
