# Times R's survival package on one job: Rscript peers.R PEER DATA ROWS. Prints one line of JSON.
suppressMessages(library(survival))
args <- commandArgs(trailingOnly = TRUE)
table <- matrix(readBin(args[2], "double", file.size(args[2]) / 8), nrow = as.integer(args[3]))
outcome <- Surv(table[, 1], table[, 2])
x <- table[, -(1:2)]
risk <- x[, 1]

run <- switch(args[1],
  coxph.fit = function() {
    -coxph.fit(x, outcome, NULL, NULL, NULL, coxph.control(), NULL, "efron", NULL, resid = FALSE)$loglik[2]
  },
  concordance = function() concordance(outcome ~ risk, reverse = TRUE)$concordance
)
invisible(gc(reset = TRUE))
seconds <- Inf
for (attempt in 1:5) seconds <- min(seconds, system.time(value <- run())[["elapsed"]])
memory <- gc()
cat(sprintf('{"seconds": %.6f, "value": %.15g, "megabytes": %.1f}\n', seconds, value, sum(memory[, ncol(memory)])))
