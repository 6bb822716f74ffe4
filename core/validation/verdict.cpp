#include "core/validation/verdict.hpp"

#include <algorithm>
#include <cmath>

#include "core/base/text.hpp"

namespace survsvm {
namespace {

constexpr double kLevel = 0.05;
/// A large cohort can prove a smaller difference in C, but no one would act on it.
constexpr double kLeastDifference = 0.001;

/// A gain in C below this is real but small.
constexpr double kSmallDifference = 0.02;

std::string strength_of(double concordance) {
  return concordance < 0.6 ? "weak" : concordance < 0.75 ? "moderate" : "strong";
}

std::string with_interval(const Pooled& figure, double least) {
  const Interval interval = figure.interval(least, 1);
  return three_places(interval.estimate) + ", 95% interval " + three_places(interval.lower) + " to " +
         three_places(interval.upper);
}

std::string allowing_for(Index count, const std::string& noun) {
  return count > 1 ? ", allowing for " + counted(count, noun) : "";
}

const Standing& most_concordant(const std::vector<Standing>& standings) {
  return *std::ranges::max_element(standings, {},
                                   [](const Standing& standing) { return standing.concordance.estimate; });
}

/// `rivals` all have a difference from the reference.
Verdict compare_with(const Standing& reference, const std::vector<Standing>& rivals) {
  const Index count = std::ssize(rivals);
  const auto difference = [&](const Standing& rival) {
    return rival.difference.value_or(Pooled{}).interval(-1, 1, kLevel / static_cast<double>(count));
  };
  std::vector<Standing> better = rivals;
  std::erase_if(better, [&](const Standing& rival) {
    const Interval found = difference(rival);
    return found.lower <= 0 || found.estimate < kLeastDifference;
  });
  const Standing& subject = most_concordant(better.empty() ? rivals : better);
  const bool worse = difference(subject).upper < 0 && difference(subject).estimate <= -kLeastDifference;
  const std::string figures = allowing_for(count, "comparison") + " (C " +
                              three_places(subject.concordance.estimate) + " against " +
                              three_places(reference.concordance.estimate) + "; difference " +
                              with_interval(subject.difference.value_or(Pooled{}), -1) + ").";
  const std::string who = subject.name + (count > 1 && better.empty() ? ", the best of the others," : "");
  const std::string other = "the " + reference.name + figures;
  if (!better.empty() || worse) {
    const bool small = std::abs(difference(subject).estimate) < kSmallDifference;
    return {true, worse ? Conclusion::worse : Conclusion::better, subject.id,
            "The " + who + " ranks patients " + (small ? "slightly " : "") + (worse ? "worse" : "better") +
                " than " + other};
  }
  const double best = std::max(subject.concordance.estimate, reference.concordance.estimate);
  return {true, Conclusion::no_clear_difference, subject.id,
          "The predictors carry a " + strength_of(best) +
              " signal, but there is no clear difference between the " + who + " and " + other};
}

}  // namespace

Verdict reach_verdict(const std::vector<Standing>& standings, const std::optional<std::string>& reference) {
  const Index count = std::ssize(standings);
  // The test is one-sided, so an interval may miss twice as often; but none is narrower than the one shown.
  const double miss = std::min(kLevel, 2 * kLevel / static_cast<double>(count));
  std::vector<Standing> credible = standings;
  std::erase_if(credible, [&](const Standing& standing) {
    return standing.concordance.interval(0, 1, miss).lower <= 0.5;
  });
  if (credible.empty()) {
    const Standing& best = most_concordant(standings);
    return {false, Conclusion::no_signal, best.id,
            "There is no evidence of any signal: no model ranks patients credibly better than chance" +
                allowing_for(count, "model") + " (best C " + with_interval(best.concordance, 0) + ")."};
  }
  std::vector<Standing> rivals = standings;
  std::erase_if(rivals, [](const Standing& standing) { return !standing.difference; });
  const auto found = std::ranges::find(standings, reference.value_or(""), &Standing::id);
  if (found != standings.end() && !rivals.empty()) return compare_with(*found, rivals);
  const Standing& best = most_concordant(credible);
  return {true, Conclusion::alone, best.id,
          "The " + best.name + " ranks patients better than chance" + allowing_for(count, "model") + " (C " +
              with_interval(best.concordance, 0) + ")."};
}

}  // namespace survsvm
