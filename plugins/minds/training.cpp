#include "training.h"

#include "core/language.h"
#include "network.h"

#include <fmt/core.h>

namespace populace::minds {
namespace {

/// Neighbouring examples are nearly alike, so whole stretches are held out.
constexpr std::size_t stretch = 6;
constexpr std::size_t heldOutEvery = 5;
constexpr std::size_t batch = 32;

using Examples = std::vector<std::vector<double>>;

struct Scale {
    double mean = 0;
    double spread = 1;
};

/// Brings each input to a mean of 0 and a spread of 1.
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
        scales[i].spread = squares > 1e-6 * count ? std::sqrt(squares / count) : 1;
        for (auto& example : examples) {
            example[i] = (example[i] - scales[i].mean) / scales[i].spread;
        }
    }
    return scales;
}

/// Makes the first layer take raw inputs, and rounds for the file.
List finished(std::vector<double> weights, const Net& net, std::span<const Scale> scales) {
    for (std::size_t unit = 0; unit < net.sizes()[1]; ++unit) {
        const std::span<double> own =
            std::span(weights).subspan(unit * (scales.size() + 1), scales.size() + 1);
        for (std::size_t i = 0; i < scales.size(); ++i) {
            own[i] /= scales[i].spread;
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
    explicit Adam(const Net& net) : net_(net), mean_(net.weightCount()), power_(mean_) {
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
        for (std::size_t first = 0; first < examples.size(); first += batch) {
            gradient.assign(weights.size(), 0);
            for (std::size_t i = first; i < std::min(first + batch, examples.size()); ++i) {
                loss += net_.backward(weights, examples[i], gradient);
            }
            descend(gradient, rate);
        }
        return loss / static_cast<double>(examples.size());
    }

    std::vector<double> weights;

private:
    void descend(std::span<const double> gradient, double rate) {
        constexpr double meanKept = 0.9;
        constexpr double powerKept = 0.999;
        meanLeft_ *= meanKept;
        powerLeft_ *= powerKept;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            mean_[i] = meanKept * mean_[i] + (1 - meanKept) * gradient[i];
            power_[i] = powerKept * power_[i] + (1 - powerKept) * gradient[i] * gradient[i];
            weights[i] -= rate * mean_[i] / (1 - meanLeft_) /
                          (std::sqrt(power_[i] / (1 - powerLeft_)) + 1e-8);
        }
    }

    const Net& net_;
    std::vector<double> mean_;
    std::vector<double> power_;
    double meanLeft_ = 1;
    double powerLeft_ = 1;
};

Result<Examples> examplesOf(const Network::Design& design) {
    if (const std::string fault = design.faultInShape(); !fault.empty()) {
        return error(fault);
    }
    const std::size_t width = design.senses.size() + Network::outputs;
    Examples examples;
    for (const Network::Lesson& lesson : design.lessons) {
        if (const std::string fault = design.faultIn(lesson); !fault.empty()) {
            return error(say("the lesson {} cannot be used: {}", inQuotes(lesson.name), fault));
        }
        for (std::size_t first = 0; first < lesson.examples.size(); first += width) {
            examples.emplace_back(&lesson.examples[first], &lesson.examples[first] + width);
        }
    }
    if (examples.size() < stretch * heldOutEvery) {
        return error(say("training needs at least {} examples, and there are {}; possess an "
                         "agent that has this mind, and steer it for 5 s or more",
                         stretch * heldOutEvery, examples.size()));
    }
    return examples;
}

} // namespace

Result<Record> trainNetwork(const Record& record, const std::function<bool(const Epoch&)>& watch) {
    const auto design = resolve<Network::Design>(record);
    Result<Examples> all = examplesOf(design);
    if (!all) {
        return all.diagnostics();
    }
    const Net net = design.net();
    const std::vector<Scale> scales = standardise(*all, design.senses.size());
    Examples taught;
    Examples heldOut;
    for (std::size_t i = 0; i < all->size(); ++i) {
        (i / stretch % heldOutEvery == heldOutEvery / 2 ? heldOut : taught).push_back((*all)[i]);
    }
    Adam adam(net);
    std::vector<double> best = adam.weights;
    std::optional<double> least;
    for (std::uint32_t pass = 0; pass < design.epochs; ++pass) {
        const double rate = design.rate * (1 - 0.95 * pass / design.epochs);
        Epoch epoch{adam.epoch(taught, rate, Random(pass))};
        for (const auto& example : heldOut) {
            epoch.heldOutLoss +=
                net.loss(adam.weights, example) / static_cast<double>(heldOut.size());
        }
        if (!least || epoch.heldOutLoss < *least) {
            least = epoch.heldOutLoss;
            best = adam.weights;
        }
        if (!watch(epoch)) {
            break;
        }
    }
    return Record{{{keyOf<&Network::Design::weights>(), finished(std::move(best), net, scales)}}};
}

} // namespace populace::minds
