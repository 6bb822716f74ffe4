# Writes statistics.json: seeded data with many ties, and what R's survival package makes of them.
# From this folder: Rscript statistics.R && python statistics.py
library(survival)
set.seed(20)
n <- 160
age <- round(rnorm(n, 60, 10))
marker <- round(rlnorm(n), 1)
stage <- factor(sample(3, n, replace = TRUE))
risk <- round((age - 60) / 15 + 0.3 * marker + 0.4 * (stage == 3), 1)
latent <- 12 * (rexp(n) / exp(risk))^0.8
other <- rexp(n, 1 / 40)
end <- runif(n, 0, 25)
untied <- pmin(latent, other, end)
time <- ceiling(untied)
cause <- ifelse(untied == latent, 1, ifelse(untied == other, 2 + (runif(n) < 0.3), 0))
event <- as.numeric(cause == 1)
probability <- round(plogis(risk - 0.5), 3)
y <- Surv(time, event)
states <- Surv(time, factor(cause))
horizon <- 8

# Exact, right-, left- and interval-censored rows. NA is an open end.
kind <- sample(c("exact", "left", "interval"), n, replace = TRUE, prob = c(0.2, 0.15, 0.65))
lower <- ifelse(event == 0 | kind == "exact", time, ifelse(kind == "left", NA, time - sample(4, n, TRUE)))
lower[lower <= 0] <- NA
upper <- ifelse(event == 0, NA, ifelse(kind == "exact", time, time + sample(0:2, n, TRUE)))
bounds <- Surv(lower, upper, type = "interval2")

summarise_curve <- function(keep) {
  fit <- survfit(y[keep] ~ 1)
  list(time = fit$time, survival = fit$surv, lower = fit$lower, upper = fit$upper, atRisk = fit$n.risk,
       summary = as.list(summary(fit, rmean = 15)$table),
       followUp = summary(survfit(Surv(time, 1 - event)[keep] ~ 1))$table[["median"]],
       atRiskAt = summary(fit, times = c(0, 5, 10, 15), extend = TRUE)$n.risk)
}

summarise_cox <- function(ties) {
  fit <- coxph(y ~ age + marker + stage, ties = ties, control = coxph.control(eps = 1e-14, toler.chol = 1e-15))
  report <- summary(fit)
  drift <- cox.zph(fit)$table
  baseline <- basehaz(fit, centered = FALSE)
  list(coefficients = unname(coef(fit)), covariance = unname(vcov(fit)), loglik = fit$loglik[2],
       lower = unname(report$conf.int[, 3]), upper = unname(report$conf.int[, 4]),
       pValues = unname(report$coefficients[, 5]), likelihoodRatio = 2 * diff(fit$loglik),
       wald = drop(coef(fit) %*% solve(vcov(fit), coef(fit))), score = fit$score,
       drift = unname(drift[, "chisq"]), driftP = unname(drift[, "p"]),
       baseline = baseline$hazard[baseline$time %in% time[event == 1]])
}

summarise_aft <- function(dist, outcome) {
  fit <- survreg(outcome ~ age + marker + stage, dist = dist, control = survreg.control(rel.tolerance = 1e-13))
  order <- c(2:5, 1, 6)
  list(coefficients = unname(coef(fit)[-1]), intercept = coef(fit)[[1]], scale = fit$scale,
       covariance = unname(vcov(fit)[order, order]), loglik = fit$loglik[2])
}

summarise_incidence <- function(keep) {
  fit <- survfit(states[keep] ~ 1)
  lapply(2:4, function(k) list(estimate = fit$pstate[, k], standardError = fit$std.err[, k],
                               lower = fit$lower[, k], upper = fit$upper[, k]))
}

summarise_concordance <- function(...) {
  fit <- concordance(y ~ risk, reverse = TRUE, ...)
  list(estimate = fit$concordance, standardError = sqrt(fit$var))
}

# R places each drop in the middle of its interval, so its curve can be read at the bounds.
turnbull <- survfit(bounds ~ 1)
above <- stepfun(turnbull$time, c(1, turnbull$surv))
from <- ifelse(is.na(lower), 1, above(lower - ifelse(!is.na(upper) & lower == upper, 1e-6, 0)))
turnbull_loglik <- sum(log(from - ifelse(is.na(upper), 0, above(upper))))

# Half a unit before the horizon, so that no row ends exactly then.
summarise_horizon <- function(outcome) {
  at <- horizon - 0.5
  weight <- rttright(outcome ~ 1)
  weight[time > at] <- (n - sum(weight[time <= at])) / sum(time > at)
  status <- as.numeric(event == 1 & time <= at)
  # Fisher scoring converges slowly with this link, so run it to the end.
  slope <- suppressWarnings(glm(status ~ log(-log(1 - probability)), quasibinomial("cloglog"), weights = weight,
                                control = list(epsilon = 1e-300, maxit = 200)))
  known <- weight > 0
  list(time = at, weight = weight, brier = weighted.mean((status - probability)^2, weight), slope = coef(slope)[[2]],
       auc = concordance(status[known] ~ risk[known], weights = weight[known])$concordance)
}

calibration <- coxph(y ~ risk, control = coxph.control(eps = 1e-14, toler.chol = 1e-15))
predicted <- summary(survfit(calibration, data.frame(risk = c(-1, 0.5, 2))), times = c(2, 8, 15))
distributions <- c(weibull = "weibull", lognormal = "lognormal", loglogistic = "loglogistic")
test <- survdiff(y ~ stage)

jsonlite::write_json(list(
  versions = list(R = as.character(getRversion()), survival = as.character(packageVersion("survival"))),
  data = list(time = time, untied = untied, event = event, competing = pmax(cause - 1, 0), lower = lower,
              upper = upper, age = age, marker = marker, stage = as.numeric(stage) - 1, risk = risk,
              probability = probability),
  kaplanMeier = summarise_curve(TRUE),
  byStage = lapply(1:3, function(level) summarise_curve(stage == level)),
  logRank = list(statistic = test$chisq, pValue = test$pvalue),
  stageRatios = unname(summary(coxph(y ~ stage, control = coxph.control(eps = 1e-14, toler.chol = 1e-15)))$conf.int[, -2]),
  cox = list(efron = summarise_cox("efron"), breslow = summarise_cox("breslow")),
  aft = list(right = lapply(distributions, summarise_aft, y), interval = lapply(distributions, summarise_aft, bounds)),
  incidenceByStage = lapply(1:3, function(level) summarise_incidence(stage == level)),
  turnbullLoglik = turnbull_loglik,
  harrell = summarise_concordance(),
  uno = c(horizon = horizon, summarise_concordance(timewt = "n/G2", ymax = horizon)),
  atTime = list(single = summarise_horizon(y), competing = summarise_horizon(Surv(time, cause > 0))),
  calibration = list(slope = coef(calibration)[[1]], survival = unname(predicted$surv))
), "statistics.json", digits = I(15), auto_unbox = TRUE, na = "null")
