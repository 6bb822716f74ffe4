const references = {
  kaplanMeier:
    "Kaplan EL, Meier P. Nonparametric estimation from incomplete observations. J Am Stat Assoc 1958;53:457–481.",
  turnbull:
    "Turnbull BW. The empirical distribution function with arbitrarily grouped, censored and truncated data. J R Stat Soc B 1976;38:290–295.",
  aalenJohansen:
    "Aalen OO, Johansen S. An empirical transition matrix for non-homogeneous Markov chains based on censored observations. Scand J Stat 1978;5:141–150.",
  cox: "Cox DR. Regression models and life-tables. J R Stat Soc B 1972;34:187–220.",
  grambsch:
    "Grambsch PM, Therneau TM. Proportional hazards tests and diagnostics based on weighted residuals. Biometrika 1994;81:515–526.",
  chapter:
    "Bender A, Sonabend R. Machine Learning for Survival Analysis, chapter 13. CRC Press. www.mlsabook.com.",
  paper:
    "Sanz H, Reverter F, Valim C. Enhancing SVM for survival data using local invariances and weighting. BMC Bioinformatics 2020;21:193.",
  polsterl:
    "Pölsterl S, Navab N, Katouzian A. Fast training of support vector machines for survival analysis. In: Machine Learning and Knowledge Discovery in Databases (ECML PKDD 2015). Lecture Notes in Computer Science 2015;9285:243–259.",
  harrell:
    "Harrell FE Jr, Califf RM, Pryor DB, Lee KL, Rosati RA. Evaluating the yield of medical tests. JAMA 1982;247:2543–2546.",
  uno: "Uno H, Cai T, Pencina MJ, D'Agostino RB, Wei LJ. On the C-statistics for evaluating overall adequacy of risk prediction procedures with censored survival data. Stat Med 2011;30:1105–1117.",
  graf: "Graf E, Schmoor C, Sauerbrei W, Schumacher M. Assessment and comparison of prognostic classification schemes for survival data. Stat Med 1999;18:2529–2545.",
  vickers:
    "Vickers AJ, Elkin EB. Decision curve analysis: a novel method for evaluating prediction models. Med Decis Making 2006;26:565–574.",
  nadeau: "Nadeau C, Bengio Y. Inference for the generalization error. Mach Learn 2003;52:239–281.",
  tripod:
    "Collins GS, Moons KGM, Dhiman P, et al. TRIPOD+AI statement: updated guidance for reporting clinical prediction models that use regression or machine learning methods. BMJ 2024;385:e078378.",
};

export type Source = keyof typeof references;

/** Numbers sources in the order of their first citation. */
export class Bibliography {
  readonly #cited: Source[] = [];

  cite(source: Source): string {
    if (!this.#cited.includes(source)) this.#cited.push(source);
    return `[${this.#cited.indexOf(source) + 1}]`;
  }

  entries(): string[] {
    return this.#cited.map((source) => references[source]);
  }
}
