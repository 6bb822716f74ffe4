#include "core/pipeline/tuning.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "core/base/vectors.hpp"
#include "core/metrics/concordance.hpp"

namespace survsvm {
namespace {

constexpr int kMostExtensions = 3;
/// Up to this many rows, each fold's fitter is kept between extensions of the grid.
constexpr std::size_t kKeptRows = 1000;

struct Candidate {
  Setting setting;
  /// Held-out rows, one split after another. A fold that failed scores 0, and so counts as chance.
  Vector scores;
  Vector influence;
  double concordance_sum = 0;
  bool fitted = false;
};

struct InnerFold {
  const Split& split;
  Outcome held_out;
  /// Where its rows begin in a candidate's vectors.
  Index offset = 0;
  std::unique_ptr<PreparedRows> prepared;
};

/// Every combination of the axes' values, the last axis changing fastest.
std::vector<Setting> settings_of(const std::vector<SearchAxis>& axes) {
  std::vector<Setting> settings(1);
  for (const SearchAxis& axis : axes) {
    for (const Setting& start : std::exchange(settings, {})) {
      for (const double value : axis.values) settings.emplace_back(start).push_back(value);
    }
  }
  return settings;
}

class Tuner {
 public:
  Tuner(const Problem& problem, const Search& search, const std::vector<Split>& splits)
      : problem_(problem), search_(search), axes_(search.axes) {
    for (const Split& split : splits) {
      folds_.push_back({split, problem.outcome.subset(split.held_out), rows_, nullptr});
      rows_ += std::ssize(split.held_out);
    }
  }

  Tuned run() {
    evaluate(settings_of(axes_));
    if (std::ranges::none_of(candidates_, &Candidate::fitted) && failure_)
      throw Error(failure_->code, failure_->message);
    std::size_t middle = 0;
    for (const SearchAxis& axis : axes_) middle = middle * axis.values.size() + (axis.values.size() - 1) / 2;
    std::size_t winner = choose(middle);
    for (int round = 0; round < kMostExtensions && extend_beyond(candidates_[winner].setting); ++round) {
      winner = choose(middle);
    }
    Tuned tuned{{}, static_cast<int>(winner), std::move(candidates_[winner].scores)};
    for (Candidate& candidate : candidates_) {
      const bool judged = candidate.fitted && judged_folds_ > 0;
      tuned.tried.push_back(
          {std::move(candidate.setting),
           judged ? std::optional(candidate.concordance_sum / judged_folds_) : std::nullopt});
    }
    return tuned;
  }

 private:
  void evaluate(std::vector<Setting> settings) {
    const std::size_t first = candidates_.size();
    for (Setting& setting : settings)
      candidates_.push_back({std::move(setting), Vector::Zero(rows_), Vector::Zero(rows_)});
    judged_folds_ = 0;
    for (InnerFold& fold : folds_) {
      const Index count = fold.held_out.size();
      bool judged = false;
      for (std::size_t i = first; i < candidates_.size(); ++i) {
        Candidate& candidate = candidates_[i];
        score(fold, candidate);
        const std::optional<Estimate> found =
            concordance(fold.held_out, candidate.scores.segment(fold.offset, count));
        if (!found) continue;
        judged = true;
        candidate.concordance_sum += found->estimate;
        candidate.influence.segment(fold.offset, count) = found->influence;
      }
      judged_folds_ += judged ? 1 : 0;
      if (problem_.rows.size() > kKeptRows) fold.prepared.reset();
    }
  }

  void score(InnerFold& fold, Candidate& candidate) {
    try {
      if (!fold.prepared) {
        fold.prepared = std::make_unique<PreparedRows>(problem_, search_, fold.split.training);
        fold.prepared->fitter().hold_out(standard_features(fold.prepared->preparation(), problem_.table,
                                                           gather(problem_.rows, fold.split.held_out)));
      }
      const Trial trial = fold.prepared->fitter().trial(fold.prepared->resolve(candidate.setting));
      candidate.scores.segment(fold.offset, fold.held_out.size()) =
          ScoreScale::of(trial.training_risk).apply(trial.held_out_risk);
      candidate.fitted = true;
    } catch (const Error& error) {
      if (!failure_) failure_ = {error.code(), error.what()};
    }
  }

  /// A setting must gain to displace the middle of the grid, or an earlier setting, so a plateau ends a
  /// search.
  [[nodiscard]] std::size_t choose(std::size_t middle) const {
    constexpr double kRounding = 1e-9;
    const Candidate& usual = candidates_[middle];
    std::size_t winner = middle;
    double most = usual.fitted ? 0 : -kInfinity;
    for (std::size_t i = 0; i < candidates_.size(); ++i) {
      const Candidate& candidate = candidates_[i];
      // Curves that are picked by luck do more harm than a cost that is, so they need twice the evidence.
      const bool curved =
          !axes_.empty() && axes_[0].name == kCurves && candidate.setting[0] != usual.setting[0];
      const double doubt =
          (curved ? 2 : 1) * search_.caution * (candidate.influence - usual.influence).norm();
      const double gain = candidate.concordance_sum - usual.concordance_sum - doubt;
      if (candidate.fitted && gain > most + kRounding) {
        most = gain;
        winner = i;
      }
    }
    return winner;
  }

  /// Continues each axis that the winner lies at an end of by the ratio of its last two values, and tries the
  /// winner with those. False if there is none.
  bool extend_beyond(const Setting& winner) {
    std::vector<SearchAxis> around = axes_;
    const Descriptor& descriptor = find_model(search_.fixed.model);
    bool extended = false;
    for (std::size_t i = 0; i < axes_.size(); ++i) {
      std::vector<double>& values = axes_[i].values;
      // At too low a cost the curves win just by adding to the fit, so both forms go on to the new cost.
      if (axes_[i].name == kCurves) continue;
      around[i].values = {winner[i]};
      const Parameter* const parameter = descriptor.parameter(axes_[i].name);
      const bool unbounded = parameter == nullptr || parameter->range == Range::positive;
      if (!axes_[i].extendable || !unbounded || values.size() < 2) continue;
      const bool low = winner[i] == values.front();
      if (!low && winner[i] != values.back()) continue;
      const double value = winner[i] * winner[i] / (low ? values[1] : values[values.size() - 2]);
      values.insert(low ? values.begin() : values.end(), value);
      around[i].values.insert(low ? around[i].values.begin() : around[i].values.end(), value);
      extended = true;
    }
    if (!extended) return false;
    std::vector<Setting> settings = settings_of(around);
    std::erase_if(settings, [&](const Setting& setting) {
      return std::ranges::count(candidates_, setting, &Candidate::setting) > 0;
    });
    evaluate(std::move(settings));
    return true;
  }

  const Problem& problem_;
  const Search& search_;
  std::vector<SearchAxis> axes_;
  std::vector<InnerFold> folds_;
  Index rows_ = 0;
  std::vector<Candidate> candidates_;
  /// The folds that have a pair to order.
  int judged_folds_ = 0;
  std::optional<Diagnostic> failure_;
};

}  // namespace

Tuned tune(const Problem& problem, const Search& search, const std::vector<Split>& splits) {
  return Tuner(problem, search, splits).run();
}

}  // namespace survsvm
