# Writes the two examples that are reshaped from R's survival package. Run from this folder: Rscript derive.R
library(survival)

# Competing risks: whichever came first, progression or death.
mgus <- with(mgus2, data.frame(
  months = ifelse(pstat == 1, ptime, futime),
  outcome = ifelse(pstat == 1, "progression", ifelse(death == 1, "death", "censored")),
  age, sex, hgb, creat, mspike
))
write.csv(mgus, "mgus.csv", row.names = FALSE, quote = FALSE, na = "")

# Interval censoring: ascites began between the last visit without it and the first visit with it.
visits <- pbcseq[!is.na(pbcseq$ascites), ]
onset <- lapply(split(visits, visits$id), function(patient) {
  first <- patient[1, ]
  if (first$day > 0 || first$ascites == 1 || nrow(patient) < 2) return(NULL)
  seen <- match(1, patient$ascites)
  data.frame(
    lower_days = patient$day[if (is.na(seen)) nrow(patient) else seen - 1], upper_days = patient$day[seen],
    age = round(first$age, 1), first[c("sex", "hepato", "spiders", "edema", "bili", "albumin", "protime", "stage")]
  )
})
write.csv(do.call(rbind, onset), "ascites.csv", row.names = FALSE, quote = FALSE, na = "")
