#include "training.h"

#include "core/language.h"
#include "network.h"

#include <fmt/core.h>

namespace populace::minds {
namespace {

/// Neighbouring examples are nearly alike, so whole blocks of this many are held out.
constexpr std::size_t holdOutBlock = 6;
constexpr std::size_t heldOutEvery = 5;
constexpr std::size_t batchSize = 32;

using Examples = std::vector<std::vector<double>>;

struct Scale {
    double mean = 0;
    double deviation = 1;
};

/// Brings each input to a mean of 0 and a standard deviation of 1.
std::vector<Scale> standardise(Examples& examples, std::size_t inputs) {
    const auto count = static_cast<double>(examples.size());
    std::vector<Scale> scales(inputs);
    for (std::size_t i = 0; i < inputs; ++i) {
        double squares = 0;
        for (const auto& example : examples) {
            scales[i].mean += example[i] / count;
        }
        for (const auto& example : examples) {
            squares += (example[i] - scales[i].mean) * (example[i] - scales[i].mean);
        }
        scales[i].deviation = squares > 1e-6 * count ? std::sqrt(squares / count) : 1;
        for (auto& example : examples) {
            example[i] = (example[i] - scales[i].mean) / scales[i].deviation;
        }
    }
    return scales;
}

/// Folds the standardisation into the first layer, so that it takes raw inputs, and rounds the
/// weights for the file.
List exportWeights(std::vector<double> weights, const FeedForwardNet& net,
                   std::span<const Scale> scales) {
    for (std::size_t unit = 0; unit < net.sizes()[1]; ++unit) {
        const std::span<double> own =
            std::span(weights).subspan(unit * (scales.size() + 1), scales.size() + 1);
        for (std::size_t i = 0; i < scales.size(); ++i) {
            own[i] /= scales[i].deviation;
            own.back() -= own[i] * scales[i].mean;
        }
    }
    List written;
    for (const double weight : weights) {
        written.emplace_back(parseNumber(fmt::format("{:.5g}", weight)).value_or(0));
    }
    return written;
}

class Adam {
public:
    explicit Adam(const FeedForwardNet& net)
        : net_(net), firstMoment_(net.weightCount()), secondMoment_(firstMoment_) {
        for (std::size_t layer = 1; layer < net.sizes().size(); ++layer) {
            const std::size_t inputs = net.sizes()[layer - 1] + 1;
            for (std::size_t i = 0; i < inputs * net.sizes()[layer]; ++i) {
                weights.push_back(Random(layer)[i].between(-1, 1) /
                                  std::sqrt(static_cast<double>(inputs)));
            }
        }
    }

    /// One pass, in an order that `random` decides. Returns the mean loss.
    double epoch(Examples& examples, double rate, Random random) {
        for (std::size_t i = examples.size(); i > 1; --i) {
            std::swap(examples[i - 1], examples[random[i].bits() % i]);
        }
        double loss = 0;
        std::vector<double> gradient;
        for (std::size_t first = 0; first < examples.size(); first += batchSize) {
            gradient.assign(weights.size(), 0);
            for (std::size_t i = first; i < std::min(first + batchSize, examples.size()); ++i) {
                loss += net_.backward(weights, examples[i], gradient);
            }
            descend(gradient, rate);
        }
        return loss / static_cast<double>(examples.size());
    }

    std::vector<double> weights;

private:
    void descend(std::span<const double> gradient, double rate) {
        constexpr double beta1 = 0.9;
        constexpr double beta2 = 0.999;
        beta1Power_ *= beta1;
        beta2Power_ *= beta2;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            firstMoment_[i] = beta1 * firstMoment_[i] + (1 - beta1) * gradient[i];
            secondMoment_[i] = beta2 * secondMoment_[i] + (1 - beta2) * gradient[i] * gradient[i];
            weights[i] -= rate * firstMoment_[i] / (1 - beta1Power_) /
                          (std::sqrt(secondMoment_[i] / (1 - beta2Power_)) + 1e-8);
        }
    }

    const FeedForwardNet& net_;
    std::vector<double> firstMoment_;
    std::vector<double> secondMoment_;
    double beta1Power_ = 1;
    double beta2Power_ = 1;
};

Result<Examples> examplesOf(const Network::Design& design) {
    if (const std::string fault = design.shapeError(); !fault.empty()) {
        return error(fault);
    }
    const std::size_t width = design.senses.size() + Network::outputs;
    Examples examples;
    for (const Network::Lesson& lesson : design.lessons) {
        if (const std::string fault = design.lessonError(lesson); !fault.empty()) {
            return error(
                say("the demonstration {} cannot be used: {}", inQuotes(lesson.name), fault));
        }
        for (std::size_t first = 0; first < lesson.examples.size(); first += width) {
            examples.emplace_back(&lesson.examples[first], &lesson.examples[first] + width);
        }
    }
    if (examples.size() < holdOutBlock * heldOutEvery) {
        return error(say("training needs at least {} examples, and there are {}; possess an "
                         "inhabitant that has this mind, and steer it for 5 s or more",
                         holdOutBlock * heldOutEvery, examples.size()));
    }
    return examples;
}

} // namespace

Result<Record> trainNetwork(const Record& record,
                            const std::function<bool(const Epoch&)>& onEpoch) {
    const auto design = resolve<Network::Design>(record);
    Result<Examples> all = examplesOf(design);
    if (!all) {
        return all.diagnostics();
    }
    const FeedForwardNet net = design.net();
    const std::vector<Scale> scales = standardise(*all, design.senses.size());
    Examples trainingSet;
    Examples heldOut;
    for (std::size_t i = 0; i < all->size(); ++i) {
        (i / holdOutBlock % heldOutEvery == heldOutEvery / 2 ? heldOut : trainingSet)
            .push_back((*all)[i]);
    }
    Adam adam(net);
    std::vector<double> best = adam.weights;
    std::optional<double> least;
    for (std::uint32_t pass = 0; pass < design.epochs; ++pass) {
        const double rate = design.rate * (1 - 0.95 * pass / design.epochs);
        Epoch epoch{adam.epoch(trainingSet, rate, Random(pass))};
        for (const auto& example : heldOut) {
            epoch.heldOutLoss +=
                net.loss(adam.weights, example) / static_cast<double>(heldOut.size());
        }
        if (!least || epoch.heldOutLoss < *least) {
            least = epoch.heldOutLoss;
            best = adam.weights;
        }
        if (!onEpoch(epoch)) {
            break;
        }
    }
    return Record{
        {{keyOf<&Network::Design::weights>(), exportWeights(std::move(best), net, scales)}}};
}

} // namespace populace::minds
