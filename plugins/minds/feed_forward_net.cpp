#include "feed_forward_net.h"

#include <cmath>

namespace populace::minds {

std::size_t FeedForwardNet::weightCount() const {
    std::size_t count = 0;
    for (std::size_t layer = 1; layer < sizes_.size(); ++layer) {
        count += sizes_[layer] * (sizes_[layer - 1] + 1);
    }
    return count;
}

std::span<const double> FeedForwardNet::forward(std::span<const double> weights,
                                                std::vector<double>& values) const {
    std::size_t weight = 0;
    for (std::size_t layer = 1; layer < sizes_.size(); ++layer) {
        const std::size_t end = values.size();
        for (std::size_t unit = 0; unit < sizes_[layer]; ++unit) {
            double sum = 0;
            for (std::size_t input = end - sizes_[layer - 1]; input < end; ++input) {
                sum += weights[weight++] * values[input];
            }
            sum += weights[weight++];
            values.push_back(layer + 1 < sizes_.size() ? sum / std::sqrt(1 + sum * sum) : sum);
        }
    }
    return std::span(values).last(sizes_.back());
}

double FeedForwardNet::loss(std::span<const double> weights,
                            std::span<const double> example) const {
    thread_local std::vector<double> values;
    values.assign(example.data(), example.data() + sizes_.front());
    double sum = 0;
    for (std::size_t wanted = sizes_.front(); const double output : forward(weights, values)) {
        const double miss = output - example[wanted++];
        sum += miss * miss;
    }
    return sum;
}

double FeedForwardNet::backward(std::span<const double> weights, std::span<const double> example,
                                std::span<double> gradient) const {
    thread_local std::vector<double> values;
    thread_local std::vector<double> derivatives; // Of the loss, by each value.
    values.assign(example.data(), example.data() + sizes_.front());
    forward(weights, values);
    derivatives.assign(values.size(), 0);
    std::size_t first = values.size() - sizes_.back();
    double sum = 0;
    for (std::size_t unit = 0; unit < sizes_.back(); ++unit) {
        const double miss = values[first + unit] - example[sizes_.front() + unit];
        derivatives[first + unit] = 2 * miss;
        sum += miss * miss;
    }
    std::size_t firstWeight = weights.size();
    for (std::size_t layer = sizes_.size() - 1; layer > 0; --layer) {
        const std::size_t inputs = sizes_[layer - 1];
        firstWeight -= sizes_[layer] * (inputs + 1);
        for (std::size_t unit = 0; unit < sizes_[layer]; ++unit) {
            double derivative = derivatives[first + unit];
            if (layer + 1 < sizes_.size()) {
                const double room = 1 - values[first + unit] * values[first + unit];
                derivative *= room > 0 ? room * std::sqrt(room) : 0;
            }
            const std::size_t own = firstWeight + unit * (inputs + 1);
            for (std::size_t input = 0; input < inputs; ++input) {
                gradient[own + input] += derivative * values[first - inputs + input];
                derivatives[first - inputs + input] += derivative * weights[own + input];
            }
            gradient[own + inputs] += derivative;
        }
        first -= inputs;
    }
    return sum;
}

} // namespace populace::minds
