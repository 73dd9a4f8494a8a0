#pragma once

#include <map>
#include <memory>
#include <mutex>

namespace populace {

/// Remembers what was derived from an immutable, shared source for as long as the source lives, so
/// that an edit does not derive it again. Thread-safe.
template <class Key, class Derived>
class DerivedCache {
public:
    /// `derive` returns a `Derived`. Other threads that ask meanwhile wait for it.
    std::shared_ptr<const Derived> get(const std::shared_ptr<const void>& source, const Key& key,
                                       const auto& derive) {
        const std::shared_ptr<Entry> entry = entryFor(source, key);
        std::call_once(entry->derived, [&] { entry->value = derive(); });
        return {entry, &entry->value};
    }

private:
    struct Entry {
        std::once_flag derived;
        Derived value;
    };

    std::shared_ptr<Entry> entryFor(const std::shared_ptr<const void>& source, const Key& key) {
        constexpr std::size_t maxVariants = 256;
        const std::scoped_lock lock(mutex_);
        // Among many sources, those that are gone are looked for only each time their number
        // doubles.
        if (!sources_.contains(source) &&
            (sources_.size() < 64 || sources_.size() > 2 * sourcesAtSweep_)) {
            std::erase_if(sources_, [](const auto& known) { return known.first.expired(); });
            sourcesAtSweep_ = sources_.size();
        }
        auto& variants = sources_[source];
        if (variants.size() >= maxVariants && !variants.contains(key)) {
            std::erase_if(variants, [](const auto& it) { return it.second.use_count() == 1; });
        }
        std::shared_ptr<Entry>& entry = variants[key];
        if (!entry) {
            entry = std::make_shared<Entry>();
        }
        return entry;
    }

    std::mutex mutex_;
    std::size_t sourcesAtSweep_ = 0;
    std::map<std::weak_ptr<const void>, std::map<Key, std::shared_ptr<Entry>>, std::owner_less<>>
        sources_;
};

} // namespace populace
