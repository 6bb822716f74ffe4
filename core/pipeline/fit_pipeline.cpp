#include <algorithm>
#include <set>
#include <utility>

#include "core/base/order.hpp"
#include "core/base/text.hpp"
#include "core/base/vectors.hpp"
#include "core/data/causes.hpp"
#include "core/estimators/risk_table.hpp"
#include "core/pipeline/pipeline.hpp"
#include "core/pipeline/textbook.hpp"

namespace survsvm {
namespace {

/// With fewer events, a competing cause gets no model.
constexpr Index kLeastCompetingEvents = 10;

/// One cause's part of a pipeline.
struct CauseFit {
  Scorer scorer;
  /// Out of fold, at the inner splits' held-out rows. Empty if the scorer's own scores serve.
  Vector scores;
  std::optional<TuningReport> tuning;
  double time_unit = 1;
};

std::vector<Split> inner_splits(const Dataset& data, const Rows& rows, const Outcome& outcome,
                                const PipelineOptions& options) {
  Index events = outcome.event_count();
  const auto count = static_cast<int>(std::clamp<Index>(events, 2, options.inner_folds));
  for (int cause = 1; cause < std::ssize(options.causes); ++cause) {
    const Index competing = std::ranges::count(outcome.competing, cause);
    if (competing >= kLeastCompetingEvents) events = std::min(events, competing);
  }
  Random random(options.seed, {kInnerFolds});
  const Rows folds = stratified_folds(data, rows, count, random);
  std::vector<Split> splits;
  for (int fold = 0; fold < inner_folds_used(count, events); ++fold) {
    Split split = split_off(folds, fold);
    if (!split.held_out.empty() && !split.training.empty()) splits.push_back(std::move(split));
  }
  if (splits.empty())
    throw Error("too_few_rows", "The training rows are too few to be split again for tuning.");
  return splits;
}

double number_in(const ModelSpec& spec, const std::string& name) {
  return name == kSigma ? spec.kernel.value_or(Kernel{}).sigma.value_or(0) : spec.number(name);
}

TuningReport tuning_report(const Tuned& tuned, const Search& search, PreparedRows& prepared,
                           double time_unit) {
  TuningReport report{.chosen = tuned.chosen};
  for (const TunedSetting& tried : tuned.tried) report.trials.push_back({{}, tried.concordance});
  for (std::size_t axis = 0; axis < search.axes.size(); ++axis) {
    std::set<double> values;
    for (const TunedSetting& tried : tuned.tried) values.insert(tried.setting[axis]);
    for (std::size_t i = 0; i < tuned.tried.size(); ++i) {
      report.trials[i].position.push_back(
          std::distance(values.begin(), values.find(tuned.tried[i].setting[axis])));
    }
    GridAxis& shown = report.axes.emplace_back(GridAxis{search.axes[axis].name, {}});
    Setting setting = tuned.tried[tuned.chosen].setting;

    for (const double value : values) {
      setting[axis] = value;
      shown.values.push_back(shown.name == kCurves
                                 ? value
                                 : number_in(in_user_time(prepared.resolve(setting), time_unit), shown.name));
    }
  }
  return report;
}

class PipelineFitter {
 public:
  PipelineFitter(const Dataset& data, const Rows& rows, const PipelineOptions& options)
      : data_(data), rows_(rows), options_(options), outcome_(data.outcome.subset(rows)) {}

  FittedPipeline fit(const Choice& choice) {
    std::vector<CauseFit> fits;
    fits.push_back(fit_cause(choice, 0, result_.diagnostics));
    for (int cause = 1; cause < std::ssize(options_.causes); ++cause)
      fits.push_back(fit_competing(choice, cause));
    calibrate_scores(fits);
    if (const std::optional<Model>& model = fits[0].scorer.model)
      result_.spec = in_user_time(model->spec, fits[0].time_unit);
    result_.tuning = std::move(fits[0].tuning);
    for (CauseFit& fit : fits) result_.pipeline.scorers.push_back(std::move(fit.scorer));
    renumber_columns();
    return std::move(result_);
  }

 private:
  CauseFit fit_cause(const Choice& choice, int cause, Diagnostics& diagnostics) {
    const Problem problem{data_.table, rows_, cause_specific(outcome_, cause), options_.screening};
    CauseFit fit =
        is_textbook(choice) ? fit_regression(problem, choice, diagnostics) : fit_tuned(problem, choice);
    if (const std::optional<Model>& model = fit.scorer.model) {
      diagnostics.insert(diagnostics.end(), model->diagnostics.begin(), model->diagnostics.end());
    }
    return fit;
  }

  /// A competing cause that cannot be modelled keeps the cohort's own hazard.
  CauseFit fit_competing(const Choice& choice, int cause) {
    const std::string name = in_quotes(options_.causes[cause]);
    const Index events = std::ranges::count(outcome_.competing, cause);
    std::string reason = "It has only " + counted(events, "event") + " among the training rows.";
    if (events >= kLeastCompetingEvents) {
      try {
        Diagnostics own;
        CauseFit fit = fit_cause(choice, cause, own);
        for (const auto& [code, message] : own) {
          result_.diagnostics.push_back(
              {"competing_" + code, std::string("For the cause ").append(name).append(": ").append(message)});
        }
        return fit;
      } catch (const Error& error) {
        reason = error.what();
      }
    }
    result_.diagnostics.push_back(
        {"cause_not_modelled",
         "The competing cause " + name + " has the same hazard for every patient. " + reason});
    return {};
  }

  /// Maximum likelihood calibrates a regression on its own training rows, so these keep their textbook
  /// curves.
  CauseFit fit_regression(const Problem& problem, const Choice& choice, Diagnostics& diagnostics) {
    try {
      return {fit_textbook(problem, choice.spec, diagnostics)};
    } catch (const Error& error) {
      const std::string& code = error.code();
      if (code != "too_few_events" && code != "singular_hessian" && code != "diverging_coefficient") throw;
      if (choice.spec.model == textbook_model(false)) {
        diagnostics.push_back(
            {"ridge",
             std::string("This is ridge Cox with a tuned penalty, not the textbook fit. ") + error.what()});
        return fit_tuned(problem, ridge_choice(choice));
      }
      Scorer scorer = fit_on_fewer_columns(problem, choice.spec, diagnostics);
      diagnostics.push_back({"fewer_columns", "It uses only the strongest " +
                                                  counted(std::ssize(scorer.preparation), "column") + ". " +
                                                  error.what()});
      return {std::move(scorer)};
    }
  }

  CauseFit fit_tuned(const Problem& problem, const Choice& choice) {
    if (splits_.empty()) splits_ = inner_splits(data_, rows_, outcome_, options_);
    const Search search =
        search_for(choice, options_.intervals, problem.outcome.event_count(), options_.horizon);
    Tuned tuned = tune(problem, search, splits_);
    PreparedRows prepared(problem, search, all_rows(std::ssize(rows_)));
    const ModelSpec spec = prepared.resolve(tuned.tried[tuned.chosen].setting);
    CauseFit fit{fit_scorer(prepared.preparation(), prepared.fitter(), spec),
                 std::move(tuned.scores),
                 {},
                 problem.time_unit};
    if (tuned.tried.size() > 1) fit.tuning = tuning_report(tuned, search, prepared, problem.time_unit);
    return fit;
  }

  void calibrate_scores(const std::vector<CauseFit>& fits) {
    Rows positions;
    for (const Split& split : splits_)
      positions.insert(positions.end(), split.held_out.begin(), split.held_out.end());
    if (splits_.empty()) positions = all_rows(std::ssize(rows_));
    Matrix scores(positions.size(), fits.size());
    for (Index cause = 0; cause < scores.cols(); ++cause) {
      const CauseFit& fit = fits[cause];
      scores.col(cause) =
          fit.scores.size() > 0 ? fit.scores : fit.scorer.scores(data_.table, gather(rows_, positions));
    }
    Pipeline& pipeline = result_.pipeline;
    pipeline.calibration = calibrate(outcome_.subset(positions), scores);
    for (Diagnostic& diagnostic : std::exchange(pipeline.calibration.diagnostics, {})) {
      result_.diagnostics.push_back(std::move(diagnostic));
    }
    const Rows order = ascending_order(scores.col(0));
    pipeline.percentiles.resize(101);
    for (Index percent = 0; percent <= 100; ++percent) {
      pipeline.percentiles[percent] = scores(order[(percent * (scores.rows() - 1) + 50) / 100], 0);
    }
  }

  void renumber_columns() {
    std::set<int> used;
    for (const Scorer& scorer : result_.pipeline.scorers) {
      for (const PreparedColumn& column : scorer.preparation) used.insert(column.source);
    }
    std::vector<int>& columns = result_.columns;
    columns.assign(used.begin(), used.end());
    for (Scorer& scorer : result_.pipeline.scorers) {
      for (PreparedColumn& column : scorer.preparation) {
        column.source = static_cast<int>(std::ranges::lower_bound(columns, column.source) - columns.begin());
      }
    }
  }

  const Dataset& data_;
  const Rows& rows_;
  const PipelineOptions& options_;
  Outcome outcome_;
  /// Shared by the causes, and made when the first needs them.
  std::vector<Split> splits_;
  FittedPipeline result_;
};

}  // namespace

FittedPipeline fit_pipeline(const Dataset& data, const Rows& rows, const Choice& choice,
                            const PipelineOptions& options) {
  return PipelineFitter(data, rows, options).fit(choice);
}

}  // namespace survsvm
