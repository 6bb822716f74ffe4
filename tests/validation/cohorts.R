# Writes the real cohorts of R's survival package to the folder given: time, event, then predictors.
library(survival)
folder <- commandArgs(trailingOnly = TRUE)[1]

save_cohort <- function(name, data, time, event, predictors, categories = c()) {
  for (column in categories) data[[column]] <- ifelse(is.na(data[[column]]), NA, paste0("c", data[[column]]))
  table <- data.frame(time = time, event = as.integer(event), data[predictors])
  write.csv(table[!is.na(time) & time > 0, ], file.path(folder, paste0(name, ".csv")), row.names = FALSE, na = "")
}

save_cohort("veteran", veteran, veteran$time, veteran$status, c("trt", "celltype", "karno", "diagtime", "age", "prior"))
save_cohort("lung", lung, lung$time, lung$status == 2, names(lung)[4:10])
trial <- pbc[1:312, ]
save_cohort("pbc", trial, trial$time, trial$status == 2, names(pbc)[4:20])
save_cohort("stanford2", stanford2, stanford2$time, stanford2$status, c("age", "t5"))
save_cohort("gbsg", gbsg, gbsg$rfstime, gbsg$status, c("age", "meno", "size", "grade", "nodes", "pgr", "er", "hormon"))
deaths <- colon[colon$etype == 2, ]
save_cohort("colon", deaths, deaths$time, deaths$status,
            c("rx", "sex", "age", "obstruct", "perfor", "adhere", "nodes", "differ", "extent", "surg"))
save_cohort("rotterdam", rotterdam, rotterdam$dtime, rotterdam$death,
            c("age", "meno", "size", "grade", "nodes", "pgr", "er", "hormon", "chemo"))
save_cohort("mgus2", mgus2, mgus2$futime, mgus2$death, c("age", "sex", "hgb", "creat", "mspike"))
save_cohort("mgus", mgus, mgus$futime, mgus$death, c("age", "sex", "alb", "creat", "hgb", "mspike"))
save_cohort("nwtco", nwtco, nwtco$edrel, nwtco$rel, c("instit", "histol", "stage", "study", "age"), "stage")
treated <- retinopathy[retinopathy$trt == 0, ]
save_cohort("retinopathy", treated, treated$futime, treated$status, c("laser", "eye", "age", "type", "risk"))
save_cohort("udca", udca1, udca1$futime, udca1$status, c("trt", "stage", "bili", "riskscore"))
save_cohort("flchain", flchain, flchain$futime, flchain$death, c("age", "sex", "kappa", "lambda", "creatinine", "mgus"))
save_cohort("nafld", nafld1, nafld1$futime, nafld1$status, c("age", "male", "weight", "height", "bmi"))
first <- cgd[cgd$enum == 1, ]
save_cohort("cgd", first, first$tstop, first$status,
            c("treat", "sex", "age", "height", "weight", "inherit", "steroids", "propylac", "hos.cat"))
save_cohort("transplant", transplant, transplant$futime, transplant$event == "ltx", c("age", "sex", "abo", "year"))
