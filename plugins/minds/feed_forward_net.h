#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace populace::minds {

/// The shape of a feed-forward neural network. Its hidden units' activation is x / √(1 + x²), which
/// every processor rounds alike, and its outputs are linear. With no hidden layer it is a
/// perceptron.
///
/// Weights go layer by layer and unit by unit: one for each input of the unit, and then its bias.
class FeedForwardNet {
public:
    /// The inputs first, and the outputs last.
    explicit FeedForwardNet(std::vector<std::size_t> sizes) : sizes_(std::move(sizes)) {}

    const std::vector<std::size_t>& sizes() const { return sizes_; }
    std::size_t weightCount() const;

    /// `values` holds the inputs, and gains each layer's values. It returns the last of them.
    std::span<const double> forward(std::span<const double> weights,
                                    std::vector<double>& values) const;

    /// The squared error of one example, which is its inputs and then its wanted outputs.
    double loss(std::span<const double> weights, std::span<const double> example) const;
    /// Returns the same loss, and adds its derivative by each weight to `gradient`, by
    /// back-propagation.
    double backward(std::span<const double> weights, std::span<const double> example,
                    std::span<double> gradient) const;

private:
    std::vector<std::size_t> sizes_;
};

} // namespace populace::minds
