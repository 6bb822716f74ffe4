"""The problems of docs/methods.md that no survival package has, posed for the general solver Clarabel.

The SVMs go in as their duals, which are the smaller form. Weights are "proportional" or "none", and times are untied.
"""

import clarabel
import numpy as np
from scipy import sparse
from sklearn.metrics.pairwise import euclidean_distances


def labels_at_horizon(t, d, horizon):
    label = np.where(d & (t <= horizon), 1, np.where(t >= horizon, -1, 0))
    return label, np.where(label == 0, t / horizon, label < 0)


def gaussian(x, z, variance):
    return np.exp(-euclidean_distances(x, z, squared=True) / (2 * variance))


def minimum(quadratic, linear, rows, bounds, cones):
    """The least x'Px / 2 + q'x with bounds - rows x in the cones, at the accuracy that we are timed at."""
    settings = clarabel.DefaultSettings()
    settings.verbose = False
    settings.max_threads = 1
    settings.tol_gap_rel = 1e-4
    padding = len(linear) - quadratic.shape[0]
    upper = sparse.block_diag([sparse.triu(quadratic), sparse.csc_matrix((padding, padding))], format="csc")
    solution = clarabel.DefaultSolver(upper, linear, sparse.csc_matrix(rows), bounds, cones, settings).solve()
    assert "Solved" in str(solution.status), solution.status
    return solution.obj_val, solution.obj_val_dual


def hinge_dual(gram, lower, upper, cost, has_intercept):
    """A band adds a variable for |a|, since lower max(a, 0) - upper max(-a, 0) = middle a - half width |a|."""
    count = len(cost)
    band = np.isfinite(lower) & np.isfinite(upper)
    middle = np.where(band, (lower + upper) / 2, np.where(np.isfinite(lower), lower, upper))
    eye, pick, own = sparse.eye(count), sparse.eye(count, format="csr")[band], sparse.eye(band.sum())
    rows = sparse.bmat([[sparse.csr_matrix(has_intercept * 1.0), None], [eye, None], [-eye, None], [pick, -own], [-pick, -own]])
    bounds = np.r_[0, cost * np.isfinite(lower), cost * np.isfinite(upper), np.zeros(2 * band.sum())]
    cones = [clarabel.ZeroConeT(1), clarabel.NonnegativeConeT(len(bounds) - 1)]
    return -minimum(gram, np.r_[-middle, (upper - lower)[band] / 2], rows, bounds, cones)[1]


def hinge_bounds(label):
    return np.where(label > 0, 1, -np.inf), np.where(label > 0, np.inf, -1)


def psvm(x, t, d, spec, variance):
    label, event_free = labels_at_horizon(t, d, spec["horizon"])
    eta = spec["eta"]

    def score(probability):
        probability = np.clip(probability, 0, 1)
        return (np.log(probability) - np.log(1 - probability)) / np.log(1 / eta - 1)

    lower, upper = hinge_bounds(label)
    lower = np.where(label == 0, score(1 - event_free - eta), lower)
    upper = np.where(label == 0, score(1 - event_free + eta), upper)
    cost = np.where(label == 0, spec["censoredCost"], spec["cost"])
    return hinge_dual(gaussian(x, x, variance), lower, upper, cost, np.ones(len(t)))


def insvm(x, t, d, spec, variance):
    label, _ = labels_at_horizon(t, d, spec["horizon"])
    known, unknown, p = x[label != 0], x[label == 0], x.shape[1]
    if spec["invariance"] == "averaging":

        def g(r, a, b):
            wider = variance + r * spec["neighbourhood"] ** 2
            return (variance / wider) ** (p / 2) * gaussian(a, b, wider)

        cross = g(1, unknown, known) - g(0, unknown, known)
        own = g(2, unknown, unknown) - 2 * g(1, unknown, unknown) + g(0, unknown, unknown)
    else:
        cross = np.einsum("imj,im->ijm", known - unknown[:, None], gaussian(unknown, known, variance) / variance)
        cross = cross.reshape(-1, len(known))
        apart = unknown[:, None] - unknown
        shape = variance * np.eye(p)[None, :, None, :] - np.einsum("imj,iml->ijml", apart, apart)
        own = (shape * gaussian(unknown, unknown, variance)[:, None, :, None] / variance**2).reshape(len(cross), -1)
    gram = np.block([[gaussian(known, known, variance), cross.T], [cross, own]])
    lower, upper = hinge_bounds(label[label != 0])
    ones = np.ones(len(own))
    return hinge_dual(
        gram,
        np.r_[lower, -spec["epsilon"] * ones],
        np.r_[upper, spec["epsilon"] * ones],
        np.r_[np.full(len(known), spec["cost"]), spec["censoredCost"] * ones],
        np.r_[np.ones(len(known)), 0 * ones],
    )


def lupi(x, t, d, spec, variance):
    """In the variables alpha and e = alpha + beta - C."""
    label, event_free = labels_at_horizon(t, d, spec["horizon"])
    y, n, cost = np.where(label > 0, 1.0, -1.0), len(t), spec["cost"]
    privileged = np.c_[t / spec["horizon"], event_free]
    correcting = gaussian(privileged, privileged, spec["privilegedKernel"]["sigma"] ** 2) / spec["gamma"]
    quadratic = sparse.block_diag([np.outer(y, y) * gaussian(x, x, variance), correcting])
    eye = sparse.eye(n)
    rows = sparse.bmat([[sparse.csr_matrix(y), None], [None, sparse.csr_matrix(np.ones(n))], [-eye, None], [eye, None], [eye, -eye]])
    bounds = np.r_[0, 0, np.zeros(n), np.full(n, spec["theta"] * cost), np.full(n, cost)]
    cones = [clarabel.ZeroConeT(2), clarabel.NonnegativeConeT(3 * n)]
    return -minimum(quadratic, np.r_[-np.ones(n), np.zeros(n)], rows, bounds, cones)[1]


def kernel_cox(x, t, d, spec, variance):
    """With r_i the log of the risk set's sum: exp(f_i - r_i) <= u_i, exp(r_(i+1) - r_i) <= v_i and u_i + v_i <= 1."""
    order, n = np.argsort(t), len(t)
    d = d[order] * 1.0
    quadratic = spec["penalty"] * np.linalg.inv(gaussian(x[order], x[order], variance))
    f, r, u, v = np.split(np.eye(4 * n), 4)
    zero = np.zeros(4 * n)
    cones = [(f[i] - r[i], zero, u[i]) for i in range(n)] + [(r[i + 1] - r[i], zero, v[i]) for i in range(n - 1)]
    rows = np.vstack([u + v, -v[-1], -np.vstack(cones)])
    bounds = np.r_[np.ones(n), 0, np.tile([0, 1, 0], len(cones))]
    kinds = [clarabel.NonnegativeConeT(n + 1)] + [clarabel.ExponentialConeT()] * len(cones)
    return minimum(quadratic, d @ (r - f), rows, bounds, kinds)[0]


def fit_with_clarabel(x, t, d, spec):
    solve = {"psvm": psvm, "insvm": insvm, "lupi": lupi, "kernel-cox": kernel_cox}[spec["model"]]
    return solve(x, t, d, spec, spec["kernel"]["sigma"] ** 2)
