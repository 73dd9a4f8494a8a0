#pragma once

#include <rapidcheck.h>

namespace populace::test {

/// Tries a RapidCheck property on the same cases at every run. RC_PARAMS chooses others.
template <class Property>
bool holds(Property&& property, int cases = 100) {
    auto parameters = rc::detail::configuration().testParams;
    if (std::getenv("RC_PARAMS") == nullptr) {
        parameters.seed = 20261225;
        parameters.maxSuccess = cases;
    }
    const auto result = rc::detail::checkTestable(std::forward<Property>(property),
                                                  rc::detail::TestMetadata{}, parameters);
    rc::detail::printResultMessage(result, std::cerr);
    std::cerr << '\n';
    return result.template is<rc::detail::SuccessResult>();
}

} // namespace populace::test
