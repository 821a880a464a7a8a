#include "tools/ordering/training.hpp"

#include <bit>
#include <cstring>
#include <fstream>
#include <ostream>
#include <vector>

#include "tools/ordering/habit_tuner.hpp"
#include "tools/ordering/network_fit.hpp"

namespace four::tools::ordering {

template class Sampler<search::GridOf<kStandardBoard>>;

namespace {

using search::Weights;
template <typename G>
using SampleBytes = std::array<char, sizeof(Sample<G>)>;

template <typename G>
bool isPlausible(const Sample<G>& sample) {
  if (((sample.mover | sample.waiter) & ~G::kHoles) != 0 || (sample.mover & sample.waiter) != 0 ||
      sample.target <= -search::Bounds::kLimit || sample.target >= search::Bounds::kLimit) {
    return false;
  }
  const Problem<G> problem = sample.problem();
  bool plausible = !problem.isNearTheEnd() && std::ranges::max(sample.costs) > 0;
  for (int column = 0; column < G::kColumns; ++column) {
    plausible = plausible && (sample.costs[static_cast<std::size_t>(column)] == 0 ||
                              (problem.replies & G::columnMask(column)) != 0);
  }
  return plausible;
}

template <typename G>
Checked<std::vector<Sample<G>>> readSamples(const std::filesystem::path& path) {
  std::vector<Sample<G>> samples;
  std::ifstream file(path, std::ios::binary);
  for (SampleBytes<G> bytes{}; file.read(bytes.data(), bytes.size());) {
    samples.push_back(std::bit_cast<Sample<G>>(bytes));
  }
  if (!std::ranges::all_of(samples, isPlausible<G>) || (samples.empty() && file.gcount() > 0)) {
    return Complaint{path.string() + " is not a file of samples"};
  }
  if (file.gcount() > 0) {
    // An interrupted run left part of a sample.
    std::filesystem::resize_file(path, samples.size() * sizeof(Sample<G>));
  }
  return samples;
}

template <typename G>
Checked<std::vector<Sample<G>>> gatherSamples(const Training& training, const Weights& weights,
                                              std::ostream& progress) {
  Checked<std::vector<Sample<G>>> samples = readSamples<G>(training.samples);
  if (!samples) {
    return samples;
  }
  const std::uint64_t firstSeed = samples->size();
  std::ofstream file(training.samples, std::ios::binary | std::ios::app);
  Sampler<G> sampler(weights);
  for (int done = 0; done < training.searches && file; ++done) {
    for (const Sample<G>& sample : sampler.sample(firstSeed + static_cast<std::uint64_t>(done))) {
      samples->push_back(sample);
      file.write(std::bit_cast<SampleBytes<G>>(sample).data(), sizeof(Sample<G>));
    }
    if (done % 500 == 0) {
      progress << "search " << done << " of " << training.searches << '\n';
    }
  }
  if (!file.flush()) {
    return Complaint{"cannot write " + training.samples.string()};
  }
  return samples;
}

template <typename G>
Checked<std::string> trainOn(const Training& training, std::ostream& progress) {
  // The file of a new board is empty, and so starts as zeros.
  std::string file(Weights::shippedFile(G::kSize));
  file.resize(Weights::fileBytes(G::kSize));
  const Checked<std::vector<Sample<G>>> samples =
      gatherSamples<G>(training, Weights::parse(file), progress);
  if (!samples) {
    return samples.error();
  }
  if (samples->empty()) {
    return Complaint{"there are no samples to learn from"};
  }
  progress << "fitting the network to " << samples->size() << " samples\n";
  const std::vector<std::int8_t> rows = fitNetwork<G>(*samples, training.epochs);
  std::memcpy(&file[file.size() - rows.size()], rows.data(), rows.size());

  progress << "tuning the habits\n";
  Weights weights = Weights::parse(file);
  tuneHabits(G::kSize, weights, training.trials, samples->size());
  std::size_t offset = 0;
  for (const search::Habits& set : weights.habits) {
    for (const std::int16_t habit : set) {
      file[offset++] = static_cast<char>(habit);
      file[offset++] = static_cast<char>(habit >> 8);
    }
  }
  return file;
}

}  // namespace

Checked<std::string> train(const Training& training, std::ostream& progress) {
  return withNarrowBoard(training.size, [&]<BoardSize Size>() {
    return trainOn<search::GridOf<Size>>(training, progress);
  });
}

}  // namespace four::tools::ordering
